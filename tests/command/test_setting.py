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
        self.assertEqual(first_line("--shape", "left"), "[1,2,null,3,null,4,null,5,null,6,null,7]")
        self.assertEqual(first_line("--shape", "right"), "[1,null,2,null,3,null,4,null,5,null,6,null,7]")
        self.assertEqual(self.treeduel("gen", "-n", 5, "--all").stdout.count("\n"), 3 * 42 * 5)
        outputs = [self.treeduel("gen", "-n", 99, *seed).stdout for seed in ([], [], ["--seed", 1])]
        self.assertEqual(outputs[0], outputs[1])
        self.assertNotEqual(outputs[0], outputs[2])

    def test_validate_checks_a_folder_against_its_answer_files(self):
        self.assertIn(" data/sample ", self.treeduel("gen", "--suite", "data/").stdout)
        self.assertEqual(self.treeduel("validate", "data").stdout, "60 valid, 0 at fault; 60 stated answers checked\n")
        self.write("data/sample/1.ans", "false\n")
        for operands in (["data"], ["data/secret", "data/sample/"], sorted(self.folder.glob("data/*/*.in"))):
            done = self.treeduel("validate", *operands, code=1)
            self.assertRegex(done.stderr, r"^\S*data/sample/1\.ans:1:1: error: .* right one is true.*\n$")
            self.assertEqual(done.stdout, "59 valid, 1 at fault; 60 stated answers checked\n")
        self.treeduel("validate", "--judge", "kattis", "data", code=43)

    def test_answer_files_as_people_save_them(self):
        self.write("a.in", "[1,2,3] 3 2\n[1] 1 1\n")
        self.write("a.ans", "true false")
        for answers, said in [("\ufeffTrue\r\n\r\n FALSE\r\n", None), ("true\n true", "2:2: .*right one is false"),
                              ("true\n", "2:1: .*end of the file"), ("", "1:1: .*end of the file"),
                              ("true false\nfalse", "2:1: .*expected the end"), ("yes no", "1:1: .*'yes'"),
                              ("truest false", "1:1: .*'truest'"), ("true\0", "1:1: .*binary"),
                              ("true\r\rtrue\r", "3:1: .*right one is false"), ("\ufefftrue\r\n  no", "2:3: .*'no'"),
                              ("\ufefftrue\r\nfalse\r\n".encode("utf-16-le"), None),
                              ("\ufefftrue\r\n true".encode("utf-16-be"), "2:2: .*right one is false"),
                              ("\u0174rue false".encode("utf-16"), "1:1: .*'.rue'")]:
            with self.subTest(answers):
                self.write("a.out", answers)
                done = self.treeduel("validate", ".", code=1 if said else 0)
                self.assertRegex(done.stderr, f"^./a.out:{said}.*\n$" if said else "^$")

    def test_extensions_pair_up_in_any_letter_case_and_strays_are_named(self):
        self.write("d/1.In", "[1]\n1\n1\n")
        for name in ("d/1.Ans", "d/1.oUT"):
            wrong = self.write(name, "true\n")
            self.assertRegex(self.treeduel("validate", "d", code=1).stderr, f"^{name}:1:1: error: .*\n$")
            wrong.write_text("false\n")
        for name in ("d/2.in.txt", "d/2.ans", "d/3.ans"):
            self.write(name, "")
        self.assertRegex(self.treeduel("validate", "d").stderr, r"^d/2\.ans: note: there is no \.in .*\n$")

    def test_a_judge_is_told_of_bytes_that_cannot_be_seen(self):
        case = "[1]\n1\n1\n"
        for text, cause in [("\ufeff" + case, "not a byte-order mark"), (case.encode("utf-16"), "not UTF-16"),
                            (case.replace("\n", "\r\n"), "not a carriage return")]:
            self.assertIn(cause, self.treeduel("validate", "--judge", "kattis", stdin=text, code=43).stderr)
        self.write("a.in", case)
        self.write("a.ans", "\ufefffalse\n")
        self.assertRegex(self.treeduel("validate", "--judge", "kattis", ".", code=43).stderr,
                         "^./a.ans:1:1: .*byte-order mark.*\n$")

    def test_answers_stay_in_step_after_a_refused_case(self):
        self.write("a.in", "[1,1,3] 3 1\n[1,2,3] 3 2\n[1] 1 1\n")
        self.write("a.ans", "false\ntrue\nfalse\n")
        self.assertEqual(self.treeduel("validate", "a.in", code=1).stdout,
                         "2 valid, 1 at fault; 2 stated answers checked\n")

    def test_a_folder_goes_in_natural_order_and_hides_no_gap(self):
        for name in ("d/10.in", "d/9.IN", "d/g10/1.in", "d/g2/1.in", "d/._9.in", "d/notes.txt"):
            self.write(name, "[1] 1 2")
        lines = self.treeduel("validate", "d", code=1).stderr.splitlines()
        self.assertEqual([line.split(":")[0] for line in lines if "error" in line],
                         ["d/9.IN", "d/10.in", "d/g2/1.in", "d/g10/1.in"])
        self.assertEqual(sum("no .ans or .out" in line for line in lines), 1)
        (self.folder / "empty").mkdir()
        self.assertIn("no .in file", self.treeduel("validate", "empty", code=2).stderr)
        (self.folder / "d/loop").symlink_to(".")
        self.assertIn("cannot read", self.treeduel("validate", "d", code=2).stderr)

    def test_remedies_fit_the_fault_and_notes_come_once(self):
        self.assertIn("--max-n", self.treeduel("validate", "--max-n", 1, "[1,2,3] 3 1", code=1).stderr)
        self.assertNotIn("--max-n", self.treeduel("validate", "[1,2] 2 1", code=1).stderr)
        for text in ("[1,2,3]\n3\n", "1 -1 2 3 -1 -1 -1\n3\n1\n"):
            self.assertNotRegex(self.treeduel("validate", "--judge", "kattis", stdin=text, code=43).stderr, " -x|--")
        self.write("a.in", "[1] 1 1\n\n// [1,2,3] 3 2\n")
        self.write("a.ans", "false\n")
        self.assertEqual(self.treeduel("validate", "a.in").stderr.count("note:"), 1)

    def test_kattis_may_pass_any_arguments(self):
        case = "[1,2,3,4,5]\n5\n1\n"
        for flags, code in [("max_n=5", 42), ("max_n=3", 43), ("--maxn 3", 43), ("--max_n=3", 43), ("N_MAX=3", 43),
                            ("--max-n 3", 43), ("max_n 3", 43), ("max_n=many", 2), ("absent.in", 2),
                            ("small -q --eps 0.5 k=1", 42)]:
            with self.subTest(flags):
                done = self.treeduel("validate", "--judge", "kattis", *flags.split(), stdin=case, code=code)
        self.assertEqual(done.stderr.count("is ignored"), 5)

    def test_testlib_gets_its_files(self):
        self.write("tests/1.in", "")  # a value that names a folder is no input
        flags = ["--testset", "tests", "--group", "", "--testCase", 1, "--testCaseFileName", "case",
                 "--testOverviewLogFileName", "stdout", "--testMarkupFileName", "markup"]
        self.treeduel("validate", "--judge", "testlib", *flags, stdin="[1,2]\n2\n1\n", code=3)
        self.assertFalse((self.folder / "markup").exists())
        done = self.treeduel("validate", *flags, "--judge", "testlib", stdin="[1,2,3]\n3\n1\n")
        self.assertEqual(done.stderr, "")
        self.assertEqual(done.stdout, '"n":\n"x": min-value-hit\nconstant-bounds "n": 1 99\nconstant-bounds "x": 1 3\n'
                                      'variable "n"\nvariable "x"\n')
        self.assertEqual((self.folder / "markup").read_bytes(), b"MU\xf3\x01[1,2,3]\n3\n1\n")

    def test_validate_goes_on_across_cases_and_files(self):
        self.write("a", "[1,1] 2 1\n[1] 1 1\n[1,2,3] 3 2 false\n[1,")
        self.write("b", "")
        done = self.treeduel("validate", "a", "b", code=1)
        self.assertEqual([line.split(" ")[0] for line in done.stderr.splitlines()],
                         ["a:1:4:", "a:3:13:", "a:4:4:", "b:1:1:"])
        self.assertEqual(done.stdout, "1 valid, 4 at fault; 1 stated answer checked\n")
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
