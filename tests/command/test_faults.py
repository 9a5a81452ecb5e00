"""Full disks, closed pipes and scarce memory."""
import resource
import signal
import subprocess
import unittest

from common import EXAMPLE, PLAIN, TREEDUEL, CommandTest


def capped(kind, size):
    return {"preexec_fn": lambda: resource.setrlimit(kind, (size, size))}


SMALL_MEMORY = capped(resource.RLIMIT_AS, 100 << 20)


class Faults(CommandTest):
    def test_every_command_reports_a_full_disk(self):
        lines = [f"{command} {EXAMPLE} 11 3" for command in ("solve", "explain", "draw", "play", "validate")]
        for line in lines + ["gen -n 99 --count 1000000000", "test -- true", "--help", "--version"]:
            with self.subTest(line), open("/dev/full", "wb") as full:
                self.assertIn("No space left", self.treeduel(*line.split(), stdout=full, code=2).stderr)
        self.assertIn("No space left", self.treeduel("draw", "[1]", "-o", "/dev/full", code=2).stderr)

    def test_a_closed_pipe_ends_it_quietly(self):
        for inherited, code in [(signal.SIG_DFL, -signal.SIGPIPE), (signal.SIG_IGN, 2)]:
            with subprocess.Popen([TREEDUEL, "gen", "-n", "19", "--all"], stdout=subprocess.PIPE,
                                  stderr=subprocess.PIPE,
                                  preexec_fn=lambda: signal.signal(signal.SIGPIPE, inherited)) as writer:
                writer.stdout.close()
                self.assertEqual((writer.stderr.read(), writer.wait()), (b"", code))

    def test_failed_writes_leave_files_as_they_were(self):
        old = self.write("old.svg", "precious")
        tiny = capped(resource.RLIMIT_FSIZE, 100)
        self.treeduel("draw", "[1,1]", "-o", old, code=2)
        for target in (old, "new.svg"):
            self.assertIn("cannot write", self.treeduel("draw", EXAMPLE, "-o", target, code=2, **tiny).stderr)
        self.assertIn("cannot write", self.treeduel("gen", "--suite", "data", code=2, **tiny).stderr)
        self.assertEqual(list(self.folder.iterdir()), [old])
        self.assertEqual(old.read_text(), "precious")

    def test_replacing_a_picture_keeps_links_and_modes(self):
        old = self.write("old.svg", "old")
        old.chmod(0o640)
        (self.folder / "link.svg").symlink_to(old)
        self.treeduel("draw", "[1]", "-o", "link.svg")
        self.assertEqual((old.read_text()[:4], old.stat().st_mode & 0o777), ("<svg", 0o640))

    def test_hostile_sizes_get_a_short_refusal_in_little_memory(self):
        million = 1_000_000
        for line, text, cause in [("solve", "[1] 999999999 1", "999999999"), ("solve /dev/zero", "", "binary"),
                                  ("solve", "[" * million, "64"), ("solve", "{" * million, "no case"),
                                  ("solve", '{"a":' * million, "64"), ("solve", "[" + "7" * million + "]", "too large"),
                                  ("solve", "[1,2," + "7" * million + "] 3 1", "too large"),
                                  ("solve", "7" * million, "stray"), ("solve", "[1] 1 " + "7" * million, "77"),
                                  ("gen -n 1000000001", "", "limit"), ("gen -n 1000000000", "", "memory"),
                                  ("solve .", "", "directory")]:
            with self.subTest(line + text[:10]):
                said = self.call(PLAIN, *line.split(), stdin=text, code=2, **SMALL_MEMORY).stderr
                self.assertIn(cause, said)
                self.assertLess(len(said), 300)

    def test_a_suite_too_large_for_memory_leaves_nothing(self):
        done = self.call(PLAIN, "gen", "--suite", "data", "--max-n", 9999999, code=2, **SMALL_MEMORY)
        self.assertIn("out of memory", done.stderr)
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_a_large_label_needs_little_memory(self):
        for command in ("solve", "explain"):
            said = self.call(PLAIN, command, "[1,2147483647,3]", 3, 3, **SMALL_MEMORY).stdout
            self.assertRegex(said, "true|Blue wins")

    def test_a_tree_too_large_for_memory_gets_a_message(self):
        self.write("large", self.call(PLAIN, "gen", "-n", 6000001, "--shape", "complete").stdout)
        self.assertIn("out of memory", self.call(PLAIN, "explain", "large", code=2, **SMALL_MEMORY).stderr)
        self.assertEqual(self.call(PLAIN, "solve", "large", **capped(resource.RLIMIT_AS, 16 << 20)).stdout, "true\n")

    def test_threads_that_lack_memory_leave_the_work_to_the_others(self):
        self.write("list", self.call(PLAIN, "gen", "-n", 3000001).stdout)
        self.write("batch", self.call(PLAIN, "gen", "-n", 21, "--count", 100000).stdout)
        for name in ("list", "batch"):
            alone = self.call(PLAIN, "solve", "--threads", 1, name, **capped(resource.RLIMIT_AS, 7 << 20)).stdout
            for mebibytes, threads in [(7, 2), (7, 64), (8, 8), (10, 8), (12, 1024), (39, 8)]:
                with self.subTest(name, mebibytes=mebibytes, threads=threads):
                    cap = capped(resource.RLIMIT_AS, mebibytes << 20)
                    self.assertEqual(self.call(PLAIN, "solve", "--threads", threads, name, **cap).stdout, alone)


if __name__ == "__main__":
    unittest.main()
