"""What people stored with earlier releases still opens, and a seed still gives the same bytes."""
import hashlib
import unittest

from common import ROOT, CommandTest

STORED = ROOT / "tests/stored"


def digest(paths, root):
    hashed = hashlib.sha256()
    for path in sorted(paths):
        hashed.update(f"{path.relative_to(root)}\n".encode() + path.read_bytes())
    return hashed.hexdigest()[:16]


class Stored(CommandTest):
    def test_seeds(self):
        """Today's files are the old ones byte for byte, so opening them is opening those."""
        for line in (STORED / "seeds.txt").read_text().splitlines():
            if not line.startswith("#"):
                with self.subTest(line):
                    _release, wanted, cases, *options = line.split()
                    self.setUp()
                    self.write("written.in", self.treeduel("gen", *options).stdout)
                    files = [path for kind in ("in", "ans", "out") for path in self.folder.glob(f"made/**/*.{kind}")]
                    self.assertEqual(digest(files or [self.folder / "written.in"], self.folder), wanted)
                    done = self.treeduel("validate", "--max-n", 1001, "made" if files else "written.in")
                    self.assertRegex(done.stdout + done.stderr, f"^{cases} valid, 0 at fault")

    def test_tables(self):
        tables = sorted(STORED.glob("table-*"))
        self.assertEqual(len(tables), 4)
        for table in tables:
            with self.subTest(table.name):
                done = self.treeduel("solve", table)
                self.assertEqual((done.stdout, done.stderr), ("true\nfalse\ntrue\n", ""))
                done = self.treeduel("validate", table)
                self.assertEqual(done.stdout + done.stderr, "3 valid, 0 at fault; 3 stated answers checked\n")


if __name__ == "__main__":
    unittest.main()
