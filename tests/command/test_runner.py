"""treeduel test."""
import os
import signal
import subprocess
import sys
import time
import unittest

from common import ENVIRONMENT, PLAIN, ROOT, TREEDUEL, CommandTest

SOLUTIONS = ROOT / "tests" / "solutions"
MISTAKES = (SOLUTIONS / "mistakes.py").read_text()
METHOD = "btreeGameWinningMove"
# Name, kind and the least n that shows it.
EXPECTED = [("parent_side_only", "wrong-answer", 3), ("children_only_at_the_root", "wrong-answer", 5),
            ("largest_plus_smallest", "wrong-answer", 5), ("left_twice", "wrong-answer", 3),
            ("assumes_a_complete_tree", "wrong-answer", 3), ("counts_links", "wrong-answer", 3),
            ("compares_with_n", "wrong-answer", 3), ("ignores_x", "wrong-answer", 3),
            ("reads_by_heap_position", "wrong-answer", 3), ("assumes_two_children", "crash", 3),
            ("keeps_a_global", "stale-state", 3), ("stops_eleven_levels_down", "wrong-answer", 13),
            ("breaks_on_large_wide_trees", "wrong-answer", 21)]
# Each language's frame around the body of a solution, which starts on line 3.
FRAMES = {
    "py": f"class Solution:\n  def {METHOD}(self, root: Optional[TreeNode], n: int, x: int) -> bool:\n    %s\n",
    "c": f"bool {METHOD}(struct TreeNode *root, int n, int x)\n{{\n%s\n}}\n",
    "cpp": f"class Solution {{ public:\nbool {METHOD}(TreeNode *root, int n, int x) {{\n%s\n}} }};\n",
    "java": f"class Solution {{\npublic boolean {METHOD}(TreeNode root, int n, int x) {{\n%s\n}} }}\n",
    "js": f"var {METHOD} =\nfunction (root, n, x) {{\n%s\n}};\n",
}


class RunnerTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.temporary = self.folder / "tmp"
        self.temporary.mkdir()

    def treeduel(self, *arguments, env=None, **options):
        done = super().treeduel(*arguments, env={"TMPDIR": str(self.temporary), **(env or {})}, **options)
        self.assertEqual(list(self.temporary.iterdir()), [])
        return done

    def solution(self, extension, body, after=""):
        return self.write(f"my $(solution) 'a\".{extension}", FRAMES[extension] % body + after).name

    def mistake(self, name):
        return self.write("mistake.py", MISTAKES + FRAMES["py"] % f"return {name}(root, n, x)")

    def failure(self, *arguments):
        return self.json_of("test", *arguments, code=1)["failure"]


class Solutions(RunnerTest):
    def test_a_right_solution_passes_in_each_language(self):
        for path in [ROOT / "examples/leetcode.c", SOLUTIONS / "right.cpp", SOLUTIONS / "Right.java",
                     SOLUTIONS / "right.js", self.mistake("right")]:
            with self.subTest(path.name):
                result = self.json_of("test", path)
                self.assertEqual((result["passed"], result["failure"]), (True, None))
                self.assertGreater(result["cases"], 46987)

    def test_each_mistake_is_caught_at_its_least_size(self):
        for name, kind, n in EXPECTED:
            with self.subTest(name):
                failure = self.failure(self.mistake(name))
                self.assertEqual((failure["kind"], failure["n"]), (kind, n))
                self.assertEqual(len(failure.get("after", [])), kind == "stale-state")
                self.treeduel("validate", stdin=str(failure))
                self.assertEqual(failure["got"], None if kind == "crash" else not failure["expected"])

    def test_the_suite_catches_each_mistake(self):
        self.treeduel("gen", "--suite", "data")
        cases = self.write("all.txt", "".join(path.read_text() for path in self.folder.glob("data/*/*.in")))
        for name, kind, _ in EXPECTED:
            with self.subTest(name):
                self.assertEqual(self.failure(self.mistake(name), "--cases", cases)["kind"], kind)

    def test_the_report_shows_the_case_and_why(self):
        said = self.treeduel("test", self.mistake("largest_plus_smallest"), code=1).stdout
        self.assertIn("[1,2,3,4,5]\n5\n2\n\nExpected: false\nGot:      true\n", said)
        self.assertIn("parent side  2", said)

    def test_crashes_and_compiler_messages_point_at_the_users_line(self):
        for extension, crash in [("py", "return root.left.val > 0"), ("c", "return root->left->val;"),
                                 ("cpp", "vector<int> v(1); return v[n];"), ("java", "return root.left.val > 0;"),
                                 ("js", "return root.left.val > 0;")]:
            with self.subTest(extension):
                place = rf"a\"\.{extension}(:|\", line )3\b"
                said = self.treeduel("test", self.solution(extension, crash), code=1).stdout
                self.assertRegex(said, "(?s)^Crash on this case of 1 node.*" + place)
                self.assertNotIn("driver", said.lower())
                self.assertRegex(self.treeduel("test", self.solution(extension, "return )"), code=2).stderr, place)

    def test_a_file_may_bring_its_own_node_and_example(self):
        self.write("case.txt", "[1,2,3] 3 2")
        node = "struct TreeNode { long extra; struct TreeNode *right, *left; int val; };\n"
        for extension, before, after in [
            ("py", "\ufefffrom __future__ import annotations\r\nclass TreeNode:\n  def __init__(s, v): s.val = v\n",
             f"print(defaultdict(int))\nassert not Solution().{METHOD}(None, 1, 1)\ninput()\nexit()\n"),
            ("c", node, "int main(void) { return (int)sqrt(rand()); }"),
            ("cpp", "#include <iostream>\n" + node, "int main() { cout << 1; }"),
            ("java", "package a.b;\nimport java.util.List;\npublic class TreeNode { int val; TreeNode left, right; "
             "TreeNode(int v) { val = v; } }\npublic ", "public class Main { public static void main(String[] a) {} }"),
            ("js", "class TreeNode { constructor(v) { this.val = v; } }\n", f"console.log({METHOD}(null, 1, 1));"),
        ]:
            with self.subTest(extension):
                body = "return root->left->val == x;" if extension[0] == "c" else "return root.left.val == x;"
                path = self.write(f"own.{extension}", before + FRAMES[extension] % body + after)
                self.assertEqual(self.treeduel("test", path, "--cases", "case.txt").stdout, "Passed 1 case.\n")

    def test_example_code_does_not_run_a_python_solution(self):
        example = f"def main():\n  print(Solution().{METHOD}(TreeNode(1), 3, 1))\nmain()\nLATER = 1\n"
        failure = self.failure(self.solution("py", "return n > LATER and any(False for _ in count())", example),
                               "--timeout", 1)
        self.assertEqual((failure["kind"], failure["n"]), ("timeout", 3))

    def test_what_is_missing_is_named(self):
        for extension, tool in [("py", "python3"), ("c", "cc"), ("java", "javac")]:
            done = self.treeduel("test", self.solution(extension, ""), env={"PATH": "/none"}, code=2)
            self.assertIn(tool, done.stderr)
        for extension in FRAMES:
            self.assertIn("Solution" if extension in ("cpp", "java") else METHOD,
                          self.treeduel("test", self.write(f"empty.{extension}", ""), code=2).stderr)

    def test_an_answer_that_is_no_boolean(self):
        failure = self.failure(self.solution("py", "pass"))
        self.assertEqual((failure["kind"], failure["got"]), ("wrong-answer", None))

    def test_stale_state_that_takes_several_cases(self):
        failure = self.failure(self.solution("c", "static int calls; return ++calls > 3 ? n < 0 : n > 1 && x != 1;"),
                               "--cases", self.write("cases", "[1,2,3] 3 1\n" + "[1,2,3] 3 2\n" * 5))
        self.assertEqual((failure["kind"], len(failure["after"])), ("stale-state", 3))


class Processes(RunnerTest):
    def test_commands(self):
        self.assertTrue(self.json_of("test", "--", PLAIN, "solve")["passed"])
        for script, kind, n, got in [("echo The answer: FALSE.", "wrong-answer", 3, False),
                                     ("echo untrue", "wrong-answer", 1, None), ("echo false; exit 1", "crash", 1, None),
                                     ("kill -SEGV $$", "crash", 1, None), ("yes", "timeout", 1, None)]:
            failure = self.failure("--timeout", 1, "--", "sh", "-c", script)
            self.assertEqual((failure["kind"], failure["n"], failure["got"]), (kind, n, got))

    def test_endless_loops_and_floods_time_out(self):
        for extension, body in [("c", "for (;;);"), ("py", "while True: print('x' * 999)"),
                                ("js", "for (;;) console.log(1);")]:
            said = self.treeduel("test", self.solution(extension, body), "--timeout", 0.3, code=1).stdout
            self.assertRegex(said, "^Timeout on this case of 1 node")
            self.assertLess(len(said), 4000)

    def test_time_spent_suspended_is_not_the_solutions(self):
        """The solution stops the runner for longer than the timeout, and needs it again to finish."""
        body = ("import os, signal, time; os.kill(os.getppid(), signal.SIGSTOP); time.sleep(3.5); "
                "os.kill(os.getppid(), signal.SIGCONT); print('x' * 999999); return False")
        self.treeduel("test", self.solution("py", body), "--timeout", 3, "--cases", self.write("cases", "[1] 1 1"))

    def spawner(self):
        """A solution that starts a process in a session of its own, notes both, and hangs."""
        return self.solution("py", "import os, subprocess; "
                             "child = subprocess.Popen(['sleep', '999'], start_new_session=True); "
                             "print(os.getpid(), child.pid, file=open('pids', 'a'), flush=True); child.wait()")

    def assert_all_gone(self):
        for pid in (self.folder / "pids").read_text().split():
            self.assertRaises(ProcessLookupError, os.kill, int(pid), 0)
        self.assertEqual(list(self.temporary.iterdir()), [])

    @unittest.skipUnless(sys.platform == "linux", "only Linux hands over orphans that left the group")
    def test_nothing_is_left_behind(self):
        self.assertEqual(self.failure(self.spawner(), "--timeout", 1)["kind"], "timeout")
        self.assert_all_gone()
        for number in (signal.SIGINT, signal.SIGTERM):
            pids = self.write("pids", "")
            with subprocess.Popen([TREEDUEL, "test", self.spawner(), "--timeout", "99"], cwd=self.folder,
                                  env={**ENVIRONMENT, "TMPDIR": str(self.temporary)}) as runner:
                while not pids.read_text().endswith("\n") and runner.poll() is None:
                    time.sleep(0.02)
                runner.send_signal(number)
            self.assertEqual(runner.returncode, -number)
            self.assert_all_gone()


if __name__ == "__main__":
    unittest.main()
