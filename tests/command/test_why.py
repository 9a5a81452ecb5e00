"""treeduel test: the pattern of a solution's mistakes, its growth, and the report's language."""
import shlex
import unicodedata
import unittest

from solutions import SOLUTIONS, RunnerTest, right, wrong

MISTAKES = (SOLUTIONS / "mistakes.py").read_text()
FRAME = "class Solution:\n  def btreeGameWinningMove(self, root, n, x):\n    return %s\n"
# A mistake, its pattern, and how many cases prove that.
PATTERNS = [("sorts_as_text", "large", 0), ("wins_alone", "one-node", 0), ("forgets_nonlocal", "constant", 1),
            ("answers_for_red", "inverted", 1), ("keeps_the_last_counts", "ignores-x", 2),
            ("searches_by_label", "labels", 2), ("counts_levels", "shape", 2), ("half_is_enough", "near-half", 1),
            ("children_only", "parent-side", 1), ("parent_side_only", "children", 1),
            ("largest_plus_smallest", "other", 1)]


class Reports(RunnerTest):
    def mistake(self, name, file="a.py"):
        return self.write(file, MISTAKES + FRAME % f"{name}(root, n, x)").name

    def said(self, *arguments, code=1, **options):
        return self.treeduel("test", *arguments, code=code, **options).stdout

    def test_each_pattern_has_a_real_solution(self):
        for name, pattern, shown in PATTERNS:
            with self.subTest(name):
                why = self.failure(self.mistake(name))["why"]
                self.assertEqual((why["pattern"], len(why["cases"]), why["of"]), (pattern, shown, 6458))
                self.assertEqual(why["wrong"] == 0, pattern == "large")

    def test_a_failure_on_one_node_comes_with_a_larger_one(self):
        said = self.said(self.mistake("half_is_enough"))
        self.assertRegex(said, r"(?s)^Wrong answer on this case of 1 node.*\[1,2,3\] 3 1\n.*true, wrongly.*majority")
        self.assertLessEqual(said.count("\n"), 36)

    def test_a_sentence_claims_only_the_cases_seen(self):
        said = self.said(self.write("a.py", right("py", "if n in (1, 25): return True")))
        self.assertIn("Among these cases it errs only on the tree of one node", said)
        self.write("a.py", right("py").replace("return max", "return str(max").replace("// 2", "// 2).lower()"))
        self.assertEqual(self.failure("a.py")["why"]["pattern"], "other")
        self.assertNotRegex(self.said("a.py"), "one answer|same answer|missing")

    def test_a_report_fits_a_screen(self):
        self.assertLessEqual(self.said(self.mistake("counts_levels")).count("\n"), 31)
        self.write("a.py", right("py", "if n > 40: return None"))
        chain = self.treeduel("gen", "-n", 41, "--shape", "path").stdout
        self.assertLessEqual(self.said("a.py", "--cases", chain).count("\n"), 31)

    def test_where_there_is_no_pattern(self):
        self.assertNotIn("why", self.failure("--", "sh", "-c", "echo true"))
        self.assertNotIn("why", self.failure(self.mistake("half_is_enough"), "--cases", "[1] 1 1"))
        for body in ["n == 1 or 1 // (n - 5) > 9", "n == 1 or keeps_a_global(root, n, x)"]:
            failure = self.failure(self.write("a.py", MISTAKES + FRAME % body))
            self.assertEqual((failure["kind"], failure.get("why")), ("wrong-answer", None))

    def test_the_suggested_command_runs(self):
        for file, options in [("it's $(a).py", []), ("a.txt", ["--language", "python"])]:
            said = self.said(self.mistake("counts_levels", file), *options)
            words = shlex.split(said[said.index("treeduel trace"):].splitlines()[0])
            self.assertEqual(words[:4], ["treeduel", "trace", "--solution", file])
            self.assertIn("counts_levels", self.treeduel(*words[1:]).stdout)

    def test_a_long_case_is_named_and_not_printed(self):
        self.write("data/big.in", "[1] 1 1\n" + self.treeduel("gen", "-n", 100001, "--answer", "true").stdout)
        said = self.said(self.write("a.py", FRAME % "print(n) is not None"), "--cases", "data", "--verbose")
        self.assertIn("Case 2 of data/big.in, with x = ", said)
        self.assertLess(len(said), 1500)

    def test_cases_takes_a_case_itself(self):
        self.mistake("parent_side_only")
        for case in (["[1,2,3,4,5] 5 1"], ["[1,2,3,4,5]", 5, 1], ["root = [1,2,3,4,5], x = 1"]):
            self.assertEqual(self.failure("a.py", "--cases", *case)["root"], [1, 2, 3, 4, 5])
        self.assertIn("<arguments>:1:", self.treeduel("test", "a.py", "--cases", "[1,2,3] 3 9", code=2).stderr)

    def test_the_report_is_in_the_learners_language(self):
        self.mistake("counts_levels")
        for options, env, words in [(["--lang", "th"], {}, "คำตอบผิด"), ([], {"LC_ALL": "zh_CN.UTF-8"}, "答案错误")]:
            said = self.said("a.py", *options, env=env)
            self.assertIn(words, said)
            self.assertNotRegex(said, r"\b(It|the|of|Expected|Got)\b|[{}]")

    def test_thai_captions_stand_under_their_pictures(self):
        said = self.said(self.mistake("counts_levels"), "--lang", "th")
        lines = ["".join(c for c in line if unicodedata.category(c) != "Mn") for line in said.splitlines()]
        starts = [line.rindex("   ") for line in lines if line.count("] 5 1") == 2 or line.count("parent 0") == 2]
        self.assertEqual(starts, starts[:1] * 2)

    def test_lang_takes_a_programming_language_too(self):
        self.write("a.txt", wrong("py"))
        for flag in ["--lang", "--langu"]:
            said = self.said("a.txt", flag, "python", "--lang=zh", "--lay", "heap", "--cases", "[1] 1 1", code=0)
            self.assertEqual(said, "通过了 1 个用例。\n")
        self.assertRegex(self.treeduel("test", "a.txt", "--lang", "scala", code=2).stderr, "'scala'.* th.*kotlin")

    def test_growth_is_never_a_fault(self):
        """The benchmark checks the classes, which depend on time."""
        self.write("a.py", right("py", "assert n <= 100"))
        self.assertEqual(self.json_of("test", "a.py", "--cases", "[1] 1 1", "--growth")["growth"], "unknown")
        self.assertEqual(self.json_of("test", "--growth", "--cases", "[1] 1 1", "--", "echo", "false")["growth"],
                         "unknown")
        self.assertNotIn("growth", self.json_of("test", "a.py", "--cases", "[1] 1 1"))
        self.assertNotIn("growth", self.json_of("test", self.mistake("wins_alone"), "--growth", code=1))

    def test_a_pass_mentions_growth(self):
        self.assertRegex(self.said(SOLUTIONS / "right.js", code=0), r"^Passed .*\n.*--growth.*\n$")


if __name__ == "__main__":
    unittest.main()
