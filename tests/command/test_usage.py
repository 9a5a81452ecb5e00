"""Options, operands, terminals and conversation."""
import os
import pty
import subprocess
import unittest

from common import ENVIRONMENT, EXAMPLE, TREEDUEL, CommandTest

COMMANDS = ["solve", "explain", "draw", "play", "gen", "validate", "test"]


def read_terminal(master):
    screen = b""
    try:
        while chunk := os.read(master, 65536):
            screen += chunk
    except OSError:  # how Linux says that the other side closed
        pass
    os.close(master)
    return screen.decode()


class Usage(CommandTest):
    def in_terminal(self, *arguments, **env):
        master, slave = pty.openpty()
        with subprocess.Popen([TREEDUEL, *arguments], stdout=slave, env={**ENVIRONMENT, "TERM": "xterm", **env}):
            os.close(slave)
            return read_terminal(master)

    def test_every_command_has_help_with_an_example(self):
        for command in COMMANDS:
            self.assertIn(f"  {command} ", self.treeduel("--help").stdout)
            self.assertIn(f"Example:\n  treeduel {command} ", self.treeduel(command, "--help").stdout)
            self.assertRegex(self.treeduel(command, "--version").stdout, r"^treeduel \d+\.\d+\.\d+\n$")

    def test_bad_usage_names_the_cause(self):
        for line, cause in [("", "command"), ("slove", "slove"), ("solve --layout tree", "level|heap|preorder"),
                            ("solve -x", "needs a value"), ("solve -x 2147483648", "2147483648"),
                            ("solve -x 1e3", "1e3"), ("solve --json=1", "no value"), ("gen", "-n"),
                            ("gen -n 0", "'0'"), ("gen -n 5 --all --count 2", "--count"), ("gen 5", "operand"),
                            ("gen --suite d -n 5", "-n"), ("gen -n 1 --answer true", "n = 1"), ("play -", "standard"),
                            ("play -n 2001", "2,000"), ("draw -o a.png", ".png"), ("draw [1] --scores", "needs x"),
                            ("test", "solution"), ("test a.py --timeout 0", "--timeout"), ("test a.xyz", "language"),
                            ("test absent.py", "absent.py"), ("test -- ./absent", "absent"),
                            ("validate --judge kattis -x 1", "-x"), ("validate --group 1", "--group"),
                            ("validate --judge testlib --group", "needs a value"), ("solve -q", "-q"),
                            ("gen --suite d --max-n 50", "99"), ("gen --package d --ext out", "--ext"),
                            ("gen --package d --max-n 10000001", "limit"), ("gen -n 5 --max-n 7", "--max-n"),
                            ("grade absent --reports=", "empty"), ("gen --suite= -n 5", "empty")]:
            with self.subTest(line):
                done = self.treeduel(*line.split(), code=2)
                self.assertIn(cause, done.stderr)
                self.assertEqual(done.stdout, "")

    def test_operands(self):
        self.write("a.txt", "[1,2,3] 3 2")
        self.write("x=1", "[1,2,3] 3 1")
        self.assertEqual(self.treeduel("solve", "x=1", "-", "a.txt", stdin="[1] 1 1").stdout, "false\nfalse\ntrue\n")
        self.assertEqual(self.treeduel("solve", *"[1, -1, 2, 3] 3 1".split()).stdout, "true\n")
        self.assertEqual(self.treeduel("--color", "never", "solve", "root=[1,2,3]", "x=2").stdout, "true\n")
        done = self.treeduel("solve", "a.txt", self.write("b.txt", "\n [1,\x1b").name, "a.txt", code=2)
        self.assertEqual(done.stdout, "true\n")
        self.assertRegex(done.stderr, r"^b\.txt:2:5: error: binary data \(byte \\x1b\)")
        self.assertRegex(self.treeduel("solve", stdin="[1] 1 2", code=2).stderr, "^<stdin>:1:7: error: ")

    def test_refusals_name_the_remedy(self):
        for text, remedy in [("[1,2,3] 1 3", "swapped"), ("[1,2,3] 1", "-x"), ("[1] 1 1".encode("utf-16-le"), "mark"),
                             ("[1,12] 2 12".encode("utf-16")[:-1], "binary"), ("1 2 3 #\n", "-x")]:
            with self.subTest(text):
                done = self.treeduel("solve", stdin=text, code=2)
                self.assertIn(remedy, done.stderr)
                self.assertEqual(done.stdout, "")

    def test_a_program_can_converse_with_solve(self):
        with subprocess.Popen([TREEDUEL, "solve"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as solver:
            for x, answer in [(1, b"false\n"), (2, b"true\n")]:
                solver.stdin.write(b"[1,2,3]\n3\n%d\n" % x)
                self.assertEqual(solver.stdout.readline(), answer)

    def test_stdin_may_be_a_file_that_is_partly_read(self):
        case = self.treeduel("gen", "-n", 99999, "--answer", "false").stdout
        with self.write("long.txt", "(1,2,3)\n" + case + "# 7\n").open("rb", buffering=0) as file:
            file.seek(8)
            done = subprocess.run([TREEDUEL, "solve", "--json"], stdin=file, capture_output=True, text=True)
        self.assertEqual(done.stdout, self.treeduel("solve", "--json", stdin=case).stdout)

    def test_the_number_of_threads_changes_nothing(self):
        batch = self.treeduel("gen", "-n", 51, "--count", 12000).stdout
        long = self.treeduel("gen", "-n", 400001, "--answer", "false").stdout
        late = long.rindex(",", 0, len(long) * 7 // 8)
        repeat = long[:late] + "," + long[1:long.index(",")] + long[late:]
        for text, code, answers in [(batch + "[1,2]\n2\n3\n" + batch, 2, 12000), (batch + long + batch, 0, 24001),
                                    (long.replace(",", ",\r\n") + repeat.replace(",", ",\r\n"), 2, 1), (repeat, 2, 0)]:
            file = self.write("large.txt", text)
            alone = self.treeduel("solve", "--json", "--threads", 1, file, code=code)
            self.assertEqual(alone.stdout.count("\n"), answers)
            for threads in [[], ["--threads", 2], ["--threads", 7]]:
                shared = self.treeduel("solve", "--json", *threads, file, code=code)
                self.assertTrue((shared.stdout, shared.stderr) == (alone.stdout, alone.stderr), shared.stderr)

    def test_colour_and_character_set(self):
        draw = ["draw", EXAMPLE, "11", "3"]
        self.assertIn("\x1b[", self.in_terminal(*draw))
        self.assertIn("\x1b[", self.treeduel(*draw, "--color", "always").stdout)
        for plain in [self.in_terminal(*draw, NO_COLOR="1"), self.in_terminal(*draw, TERM="dumb"),
                      self.in_terminal(*draw, "--color=never"), self.treeduel(*draw).stdout]:
            self.assertNotIn("\x1b", plain)
            self.assertTrue(plain.isascii())
        self.assertIn("┴", self.treeduel(*draw, env={"LC_ALL": "C.UTF-8"}).stdout)

    def test_slow_work_shows_progress_on_a_terminal(self):
        master, slave = pty.openpty()
        with subprocess.Popen([TREEDUEL, "solve"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              stderr=slave) as solver:
            os.close(slave)
            self.assertIn(b"reading", os.read(master, 100))
            self.assertEqual(solver.communicate(b"[1] 1 1")[0], b"false\n")
        self.assertRegex(read_terminal(master), r"\r +\r$")


if __name__ == "__main__":
    unittest.main()
