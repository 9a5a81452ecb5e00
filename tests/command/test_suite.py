"""gen --suite: what it catches, and what it keeps."""
import hashlib
import runpy
import unittest

from common import ROOT, CommandTest

MISTAKES = runpy.run_path(str(ROOT / "tests/setting/mistakes.py"))
Case, right = MISTAKES["Case"], MISTAKES["right"]


def is_caught(solution, case):
    try:
        return solution(case) != right(case)
    except IndexError:
        return True


class Suite(CommandTest):
    def suite(self, folder, *options):
        self.treeduel("gen", "--suite", folder, *options)
        return {path: Case(path.read_text()) for path in sorted(self.folder.glob(f"{folder}/*/*.in"))}

    def test_it_is_valid_and_answered(self):
        cases = self.suite("new/data", "--ext", "out")
        self.assertEqual({path.parent.name for path in cases}, {"sample", "secret"})
        self.treeduel("validate", "--judge", "kattis", "new", code=42)
        for path, case in cases.items():
            self.assertEqual(path.with_suffix(".out").read_text(), "true\n" if right(case) else "false\n")

    def test_every_mistake_is_caught_on_every_seed(self):
        for seed in range(12):
            cases = self.suite(f"s{seed}", "--seed", seed).values()
            missed = [name for name, wrong in MISTAKES["WRONG"].items()
                      if not any(is_caught(wrong, case) for case in cases)]
            self.assertEqual(missed, [], f"seed {seed}")

    def test_the_files_of_release_1_0_keep_their_names_and_bytes(self):
        self.suite("data")
        for line in (ROOT / "tests/setting/suite-1.0.txt").read_text().splitlines():
            digest, name = line.split()
            both = b"".join((self.folder / "data" / f"{name}.{kind}").read_bytes() for kind in ("in", "ans"))
            self.assertEqual(hashlib.sha256(both).hexdigest()[:16], digest, name)

    def test_max_n_adds_cases_up_to_the_largest_odd_size(self):
        usual = {path.name: path.read_text() for path in self.suite("usual")}
        for limit, largest in [(101, 101), (999, 999), (1000, 999), (20002, 20001)]:
            cases = self.suite(f"to{limit}", "--max-n", limit)
            self.treeduel("validate", "--judge", "testlib", "--max-n", limit, f"to{limit}")
            self.assertEqual({path.name: path.read_text() for path in cases if cases[path].n < 100}, usual)
            answers = [right(case) for case in cases.values() if case.n == largest]
            self.assertEqual((answers.count(True), answers.count(False)), (5, 5))
            deep = MISTAKES["searching"](MISTAKES["inorder"](largest - 1, "left", "right"))
            self.assertTrue(any(is_caught(deep, case) for case in cases.values()))

    def test_it_overwrites_nothing(self):
        mine = self.write("data/secret/one-node.ans", "mine")
        self.assertIn("one-node.ans", self.treeduel("gen", "--suite", "data", code=2).stderr)
        self.assertEqual(sorted(self.folder.rglob("*")), [mine.parent.parent, mine.parent, mine])
        self.assertEqual(mine.read_text(), "mine")


if __name__ == "__main__":
    unittest.main()
