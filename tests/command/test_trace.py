"""trace, draw --step, and the programs that they show."""
import fcntl
import os
import pty
import re
import select
import signal
import struct
import subprocess
import termios
import unittest

from common import ENVIRONMENT, EXAMPLE, PLAIN, ROOT, TREEDUEL, CommandTest


class Trace(CommandTest):
    def test_the_log_ends_with_the_sum_and_the_cost(self):
        said = self.treeduel("trace", EXAMPLE, 11, 3).stdout
        self.assertEqual(re.findall(r"(?m)^ ?(\d+)  ", said), [str(step) for step in range(1, 23)])
        for part in ["count(3) returns 1 + 1 + 1 = 3  <- x", "11 - 1 - 1 - 1 = 8", "true", "visited: 11", "stack: 4"]:
            self.assertIn(part, said)

    def test_a_long_chain_gives_output_of_linear_size(self):
        chain = self.call(PLAIN, "gen", "-n", 1000001, "--shape", "path").stdout
        self.write("chain", chain)
        last = self.call("sh", "-c", '"$0" trace --json chain | tail -n 1', PLAIN).stdout
        self.assertRegex(last, r'^{"step":2000003,"event":"verdict",.*"max_depth":1000001}$')
        log = self.treeduel("trace", stdin=self.treeduel("gen", "-n", 5001, "--shape", "path").stdout).stdout
        self.assertLess(len(log), 10003 * 100)

    def test_frames_of_31_nodes_are_trees_that_keep_still_in_a_pipe(self):
        case = self.treeduel("gen", "-n", 31, "--shape", "complete", "--labels", "ordered").stdout
        branches = set()
        for step in range(1, 64):
            lines = self.treeduel("draw", "--step", step, stdin=case).stdout.split("\n\n")[0].splitlines()
            self.assertEqual([len(line.split()) for line in lines[::2]], [1, 2, 4, 8, 16])
            self.assertLessEqual(max(map(len, lines)), 100)
            branches.add(tuple(lines[1::2]))
        self.assertEqual(len(branches), 1)

    def test_refusals(self):
        for step in [0, 24, 4294967295]:
            self.assertIn("steps 1 to 23", self.treeduel("draw", EXAMPLE, 11, 3, "--step", step, code=2).stderr)
        self.assertIn("needs x", self.treeduel("draw", EXAMPLE, "--step", 1, code=2).stderr)
        self.assertIn("needs x", self.treeduel("trace", EXAMPLE, code=2).stderr)
        self.assertIn("--moves", self.treeduel("draw", EXAMPLE, 11, 3, "--step", 1, "--moves", 2, code=2).stderr)
        self.assertIn("--json", self.treeduel("trace", EXAMPLE, 11, 3, "-i", "--json", code=2).stderr)
        self.assertIn("terminal", self.treeduel("trace", "-i", stdin="[1] 1 1", code=2, start_new_session=True).stderr)

    def test_the_programs_on_show_are_right(self):
        for name in ["count.py", "count.c"]:
            self.assertTrue(self.json_of("test", ROOT / "examples/lesson" / name)["passed"], name)

    def test_the_picture_in_the_docs_is_current(self):
        frame = self.treeduel("draw", EXAMPLE, 11, 3, "--step", 13, "--format", "svg").stdout
        self.assertEqual(frame, (ROOT / "docs/step.svg").read_text())


class Interactive(CommandTest):
    def test_keys(self):
        said = self.treeduel("trace", "-i", EXAMPLE, 11, 3, stdin="bn\n\x1b[C\x1b[Dxxcenb?sqn").stdout
        self.assertEqual([int(step) for step in re.findall(r"Step (\d+) of 23", said)],
                         [1, 1, 2, 3, 2, 16, 21, 21, 23, 23, 22, 22, 1])
        frames = said.split("Step ")[1:]
        for part in ["{(3)}#3", ">         self.x_left, self.x_right = left, right", "count(1) left=7 right=?"]:
            self.assertIn(part, frames[6])
        self.assertIn(">         x_left = left;", frames[7])

    def test_a_terminal_gets_frames_that_fit_and_is_put_back(self):
        self.write("chain", self.treeduel("gen", "-n", 31, "--shape", "path").stdout)
        for code in [0, -signal.SIGINT]:
            ours, theirs = pty.openpty()
            self.addCleanup(os.close, ours)
            self.addCleanup(os.close, theirs)
            fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
            before = termios.tcgetattr(theirs)
            with subprocess.Popen([TREEDUEL, "trace", "-i", "chain"], cwd=self.folder, stdin=theirs, stdout=theirs,
                                  env={**ENVIRONMENT, "TERM": "xterm"}) as running:
                try:
                    for step in range(1, 41):
                        frame = self.read_until(ours, b"\x1b[J")
                        self.assertLessEqual(frame.count(b"\n"), 23)
                        self.assertRegex(frame, rb"(?s){\(?\d+\)?}.*> .*(Node|root)")
                        if step in (1, 31):  # dots show where the picture is cut
                            self.assertEqual(frame.count(b"..."), 1)
                            self.assertEqual(frame.index(b"...") < re.search(rb"{\S+}", frame).start(), step == 31)
                        os.write(ours, b" ")
                    self.read_until(ours, b"\x1b[J")
                    running.send_signal(-code) if code else os.write(ours, b"q")
                    self.assertEqual(running.wait(60), code)
                finally:
                    running.kill()
            self.read_until(ours, b"\x1b[?1049l")
            self.assertEqual(termios.tcgetattr(theirs), before)

    def read_until(self, terminal, end):
        shown = b""
        while not shown.endswith(end):
            self.assertTrue(select.select([terminal], [], [], 60)[0], shown)
            shown += os.read(terminal, 65536)
        return shown


if __name__ == "__main__":
    unittest.main()
