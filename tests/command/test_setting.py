"""gen and validate."""
import unittest

from common import CommandTest


class Setting(CommandTest):
    def test_shapes_and_labels(self):
        def first_line(*options):
            return self.treeduel("gen", "-n", 7, "--labels", "ordered", *options).stdout.split()[0]
        self.assertEqual(first_line("--shape", "complete"), "[1,2,3,4,5,6,7]")
        self.assertRegex(first_line("--shape", "path"), r"^\[1(,\d,null|,null,\d){5}(,null)?,7]$")
        self.assertRegex(first_line("--shape", "comb"), r"^\[1,2,3(,\d,null|,null,\d){3}(,null)?,7]$")
        self.assertEqual(self.treeduel("gen", "-n", 5, "--all").stdout.count("\n"), 3 * 42 * 5)
        outputs = [self.treeduel("gen", "-n", 99, *seed).stdout for seed in ([], [], ["--seed", 1])]
        self.assertEqual(outputs[0], outputs[1])
        self.assertNotEqual(outputs[0], outputs[2])

    def test_the_suite_is_valid_and_answered(self):
        self.treeduel("gen", "--suite", "new/data", "--ext", "out")
        inputs = sorted(self.folder.glob("new/data/*/*.in"))
        self.assertEqual({path.parent.name for path in inputs}, {"sample", "secret"})
        self.treeduel("validate", "--judge", "kattis", *inputs, code=42)
        self.assertEqual(self.treeduel("solve", *inputs).stdout,
                         "".join(path.with_suffix(".out").read_text() for path in inputs))

    def test_the_suite_overwrites_nothing(self):
        mine = self.write("data/secret/one-node.ans", "mine")
        self.assertIn("one-node.ans", self.treeduel("gen", "--suite", "data", code=2).stderr)
        self.assertEqual([path for path in self.folder.rglob("*") if path.is_file()], [mine])
        self.assertEqual(mine.read_text(), "mine")

    def test_validate_goes_on_across_cases_and_files(self):
        self.write("a", "[1,1] 2 1\n[1] 1 1\n[1,2,3] 3 2 false\n[1,")
        self.write("b", "")
        done = self.treeduel("validate", "a", "b", code=1)
        self.assertEqual([line.split(" ")[0] for line in done.stderr.splitlines()],
                         ["a:1:4:", "a:3:13:", "a:4:4:", "b:1:1:"])
        self.assertEqual(done.stdout, "1 valid, 4 at fault; 0 stated answers checked\n")
        self.treeduel("validate", "absent", code=2)
        self.treeduel("validate", ".", "--judge", "kattis", code=2)

    def test_a_judge_takes_one_spelling(self):
        for text, place in [("[1,2,3]\r\n3\r\n1\r\n", "1:8"), ("[1,2,3,null]\n3\n1\n", "1:7"),
                            ("[1,None,2,3]\n3\n1\n", "1:4"), ("[01]\n1\n1\n", "1:2"), ("[1]\n1\n1\n\n", "4:1"),
                            ("\ufeff[1]\n1\n1\n", "1:1"), ("[1]\n1\n1\n[1]\n1\n1\n", "4:1"), ("[1]\n1\n1", "3:2"),
                            ("[1,2]\n2\n1\n", "2:1"), ("", "1:1"), ("\0" * 2_000_000, "1:1")]:
            with self.subTest(text[:30]):
                done = self.treeduel("validate", "--judge", "testlib", stdin=text, code=3)
                self.assertIn(f"<stdin>:{place}: error: ", done.stderr)
        self.treeduel("validate", "--judge", "kattis", "--max-n", 101, code=42,
                      stdin=self.treeduel("gen", "-n", 101).stdout)


if __name__ == "__main__":
    unittest.main()
