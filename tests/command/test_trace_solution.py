"""trace --solution: someone's own Python, step by step."""
import json
import re
import unittest

from common import EXAMPLE, ROOT, CommandTest

HEAD = "class Solution:\n    def btreeGameWinningMove(self, root: TreeNode, n: int, x: int) -> bool:\n"
NO_NONLOCAL = HEAD + """\
        left = right = 0
        def count(node):
            if not node:
                return 0
            l, r = count(node.left), count(node.right)
            if node.val == x:
                left, right = l, r
            return l + r + 1
        count(root)
        return max(left, right, n - left - right - 1) > n // 2
"""
MENDED = NO_NONLOCAL.replace("            if not", "            nonlocal left, right\n            if not")
HEIGHT = MENDED.replace("l + r + 1", "max(l, r) + 1")
NO_RETURN = HEAD + """\
        def find(node):
            if not node or node.val == x:
                return node
            find(node.left) or find(node.right)
        return find(root).left is None
"""
CASE = ("[1,2,3,4,5]", 5, 2)


class TraceSolution(CommandTest):
    def trace(self, source, *arguments, where=False, **options):
        flags = [] if where else ["--no-where"]
        return self.treeduel("trace", "--solution", self.write("mine.py", source), *flags, *(arguments or CASE),
                             **options)

    def steps(self, source, *case):
        return [json.loads(line) for line in self.trace(source, "--json", *(case or CASE)).stdout.splitlines()]

    def assert_says(self, said, *parts):
        for part in parts:
            self.assertIn(part, said)

    def test_a_missing_nonlocal(self):
        self.assert_says(self.trace(NO_NONLOCAL, where=True).stdout, "returned True", "right answer is False",
                         "just above line 5 makes it pass")
        mended = self.trace(MENDED, where=True).stdout
        self.assertIn("changes left from 0 to 1", mended)
        self.assertNotRegex(mended, r"<-|\?|makes it pass")

    def test_a_right_helper_is_not_blamed(self):
        shadows = MENDED.replace("nonlocal left, right", "left, right = 1, 1").replace("> n", ">= n")
        self.assertNotRegex(self.trace(shadows).stdout, r"<-|\?|nonlocal")

    def test_a_height_taken_for_a_size(self):
        self.assert_says(self.trace(HEIGHT, "[1,2,null,3,null,4,5]", 5, 2).stdout, "3=2#3",
                         "count(<node 3>) returns 2  (true size 3)")

    def test_a_find_that_forgets_to_return(self):
        self.assert_says(self.trace(NO_RETURN).stdout, "find(<node 2>) returns <node 2>",
                         "find(<node 1>) returns None", "line 7 raises AttributeError")
        self.assertEqual([(step["event"], step["value"]) for step in self.steps(NO_RETURN) if "value" in step][:2],
                         [("return", "[2,4,5]"), ("return", "None")])

    def test_steps_nest_and_sizes_are_true(self):
        steps, stack = self.steps(MENDED, EXAMPLE, 11, 3), []
        self.assertEqual([step["step"] for step in steps], list(range(1, len(steps) + 1)))
        for step in steps:
            stack += [(step["function"], step["node"])] if step["event"] == "call" else []
            self.assertEqual((step["depth"], (step["function"], step["node"])), (len(stack), stack[-1]))
            del stack[len(stack) - (step["event"] == "return"):]
        returns = [step for step in steps if step["event"] == "return" and step["function"] == "count" and step["node"]]
        self.assertEqual([step["node"] for step in returns], [8, 9, 4, 10, 11, 5, 2, 6, 7, 3, 1])
        self.assertEqual([step["value"] for step in returns], [str(step["size"]) for step in returns])
        self.assertEqual(stack, [])

    def test_every_kind_of_lasting_variable(self):
        said = self.trace("total = 0\ndef walk(solution, node, seen):\n    global total\n    total += 1\n"
                          "    passing = 7\n    seen[90] = node.val\n    Solution.last = node\n"
                          "    solution.sides['a'] = [1]\n" + HEAD +
                          "        self.sides, seen = {}, [0] * 101\n        walk(self, root.left, seen)\n").stdout
        self.assert_says(said, "total from 0 to 1", "Solution.last = <node 2>", "self.sides from {} to {'a': [1]}")
        self.assertRegex(said, r"changes seen from .* to \.\.\..*0, 2, 0")
        self.assertNotRegex(said, "passing|sets total")

    def test_an_exception_is_no_return(self):
        source = HEAD + ("        def down(node):\n            try:\n                down(node.left)\n"
                         "            finally:\n                pass\n        down(root)\n")
        self.assertNotIn("return", [step["event"] for step in self.steps(source)])
        self.assertEqual(self.trace(source).stdout.count("raises"), 1)

    def test_an_endless_run_gives_its_first_steps(self):
        stubborn = HEAD + ("        while True:\n            try:\n                while n:\n"
                           "                    n += 1\n            except BaseException:\n                pass\n")
        self.assertEqual(len(self.steps(stubborn)), 10000)
        said = self.trace(HEAD + "        return self.btreeGameWinningMove(root, n, x)\n").stdout
        self.assert_says(said, "[depth 5000]", "Stopped after 10,000 steps, at line 3")

    def test_a_hang_or_an_exit_within_a_line_keeps_the_steps(self):
        for line, ending in [("import time; time.sleep(99)", "in time"), ("import os; os._exit(0)", "ended the")]:
            said = self.trace(f"{HEAD}        {line}\n").stdout
            self.assert_says(said, "call btree", f">   3          {line}", ending)

    def test_their_text_stays_text(self):
        source = HEAD + "        print('\\x1b[2J{x}\\0')  # \x1b[2J\n        raise ValueError('\\x1b[2J')\n"
        for flags in [(), ("--json",), ("--interactive",)]:
            said = self.trace(source, *flags, *CASE, stdin="nne").stdout
            self.assertIn("[2J", said)
            self.assertNotRegex(said, "[\x00\x1b]")

    def test_interactive_shows_their_code_and_stack(self):
        said = self.trace(NO_NONLOCAL, "-i", *CASE, stdin="xxeq", where=True).stdout
        frames = re.split(r"(?m)^(?=Step )", said)[1:]
        self.assert_says(frames[1], "{(2)}#3", "*1#5", ">   4          def count(node):", "count(<node 1>)")
        self.assert_says(frames[2], "{(2)}=3#3", "l = 1", "Outside the calls: left = 0, right = 0")
        self.assertIn("just above line 5", frames[3])

    def test_it_speaks_the_learners_language(self):
        self.assertIn("返回 3（真实大小 3）", self.trace(NO_NONLOCAL, "--lang", "zh", *CASE).stdout)

    def test_the_solution_is_found_as_test_finds_it(self):
        steps = self.steps("from nowhere import TreeNode\n" + MENDED + "print(Solution)\n")
        self.assertEqual((steps[0]["line"], steps[-1]["value"]), (3, "False"))
        self.assertIn("SyntaxError", self.trace(HEAD + "        return (\n", code=2).stderr)

    def test_of_several_solutions_the_failing_one_is_traced(self):
        notes = self.write("notes.md", f"```python\n{MENDED}```\nOr:\n```python\n{NO_NONLOCAL}```\n")
        done = self.treeduel("trace", "--solution", notes, *CASE)
        self.assertIn("just above line 22", done.stdout)
        self.assertIn("notes.md:19:1: note", done.stderr)

    def test_other_languages_are_refused(self):
        said = self.treeduel("trace", "--solution", ROOT / "tests/solutions/right.c", *CASE, code=2)
        self.assertIn("Python", said.stderr)
        self.assertEqual(said.stdout, "")


if __name__ == "__main__":
    unittest.main()
