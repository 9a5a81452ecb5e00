"""treeduel test: the search, the report and the processes."""
import json
import os
import signal
import subprocess
import sys
import time
import unittest

from common import ENVIRONMENT, PLAIN, ROOT, TREEDUEL
from solutions import SOLUTIONS, RunnerTest, right, wrong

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


class FramedTest(RunnerTest):
    def solution(self, extension, body, after=""):
        return self.write(f"my $(solution) 'a\".{extension}", FRAMES[extension] % body + after).name

    def mistake(self, name):
        return self.write("mistake.py", MISTAKES + FRAMES["py"] % f"return {name}(root, n, x)")


class Solutions(FramedTest):
    def test_the_example_passes(self):
        self.assertTrue(self.json_of("test", ROOT / "examples/leetcode.c")["passed"])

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
        for name, kind, _ in EXPECTED:
            with self.subTest(name):
                self.assertEqual(self.failure(self.mistake(name), "--cases", "data")["kind"], kind)

    def test_the_report_shows_the_case_and_why(self):
        said = self.treeduel("test", self.mistake("largest_plus_smallest"), code=1).stdout
        self.assertIn("[1,2,3,4,5]\n5\n2\n\nExpected: false\nGot:      true\n", said)
        self.assertIn("parent side  2", said)
        self.assertIn(f"  treeduel trace --solution {self.folder}/mistake.py '[1,2,3,4,5]' 5 2\n", said)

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
                result = self.json_of("test", path, "--cases", "case.txt")
                self.assertEqual("left_out" in result, extension in ("py", "js"))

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


class EditLoop(FramedTest):
    def test_choosing_the_language(self):
        self.write("case.txt", "[1,2,3] 3 2")
        for name, extension in [("a.cc", "cpp"), ("a.py3", "py"), ("A.MJS", "js")]:
            self.treeduel("test", self.write(name, right(extension)), "--cases", "case.txt")
        self.treeduel("test", self.write("a.txt", right("cpp")), "--language", "C++", "--cases", "case.txt")
        said = self.treeduel("test", "-", "--language", "py", stdin=right("py", "1 / 0"), code=1).stdout
        self.assertIn('"<stdin>", line 12', said)
        for arguments in (["-"], ["a.txt"], ["a.swift"], ["a.cc", "--language", "scala"]):
            self.assertRegex(self.treeduel("test", *arguments, code=2).stderr, "kotlin.*-- COMMAND")

    def test_verbose_shows_all_that_was_printed(self):
        self.write("cases", "[1] 1 1\n[1,2,3] 3 2\n")
        self.write("a.py", right("py", "print(*range(20 * n), sep='\\n')"))
        self.assertEqual(self.treeduel("test", "a.py", "--cases", "cases").stdout, "Passed 2 cases.\n")
        shown = "".join(f"On {case} it printed:\n" + "".join(f"  {i}\n" for i in range(count))
                        for case, count in [("[1] 1 1", 20), ("[1,2,3] 3 2", 60)])
        self.assertEqual(self.treeduel("test", "a.py", "--cases", "cases", "-v").stdout, shown + "Passed 2 cases.\n")
        done = self.treeduel("test", "a.py", "--cases", "cases", "-v", "--json")
        self.assertEqual((done.stderr, json.loads(done.stdout)["passed"]), (shown, True))
        self.write("a.py", right("py", "print(*range(20), sep='\\n'); return True"))
        self.assertNotIn("  0\n  1\n", self.treeduel("test", "a.py", code=1).stdout)
        self.assertIn("  0\n  1\n", self.treeduel("test", "a.py", "--verbose", code=1).stdout)

    def test_printed_is_of_the_failing_case_alone(self):
        self.write("a.py", right("py", "print(n); calls.append(1); n *= len(calls)") + "calls = []")
        failure = self.failure("a.py")
        self.assertEqual((failure["kind"], failure["printed"]), ("stale-state", f"{failure['n']}\n"))

    def test_a_record_has_only_the_end_of_a_flood(self):
        self.write("a.py", right("py", "sys.stdout.buffer.write('\\u0e01'.encode() * 10 ** 5); return True"))
        self.assertEqual(self.failure("a.py", "--cases", "[1] 1 1")["printed"], "\u0e01" * (128 * 1024 // 3))
        self.assertEqual(len(self.failure("a.py", "--cases", "[1] 1 1", "--verbose")["printed"]), 10 ** 5)
        self.write("a.py", right("py", "sys.stderr.write('a\\n' * 10 ** 4); import lost"))
        self.assertLess(len(self.json_of("test", "a.py", code=2)["error"]["message"]), 9000)

    def test_control_characters_are_escaped(self):
        printed = '\x1b[2J\x9b\u202e\0"\\\u0e01\n'
        self.write("a.py", right("py", f"os.write(1, {printed.encode() + bytes([255])}); raise Exception('\\x1b')")
                   + "import os")
        self.assertEqual(self.failure("a.py")["printed"], printed + "\ufffd")
        for options in ([], ["--json"], ["--verbose"]):
            self.assertNotRegex(self.treeduel("test", "a.py", *options, code=1).stdout, "[\x1b\x9b\u202e\0]")
        self.assertNotIn("\x1b", self.treeduel("test", self.write("a.c", "int \x1b[2J;"), code=2).stderr)

    def test_watch_tries_the_last_failure_first(self):
        path = self.write("a.py", wrong("py"))
        with subprocess.Popen([TREEDUEL, "test", path, "--watch", "--json"], stdout=subprocess.PIPE,
                              stderr=subprocess.STDOUT, env={**ENVIRONMENT, "TMPDIR": str(self.temporary)}) as watcher:
            def save(text):
                self.write("draft", text).replace(path)
                return next(line for line in watcher.stdout if line.startswith(b"{"))

            try:
                first = json.loads(watcher.stdout.readline())
                self.assertIn(b"does not load", save(right("py", "def (")))
                again = json.loads(save(wrong("py") + "\n"))
                self.assertEqual((again["cases"], again["failure"]), (1, first["failure"]))
                self.assertGreater(json.loads(save(right("py")))["cases"], 46987)
            finally:
                watcher.terminate()
        self.assertEqual(list(self.temporary.iterdir()), [])


class Processes(FramedTest):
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
