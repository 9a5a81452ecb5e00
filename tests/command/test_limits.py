"""Each language's stack and memory. These fill gigabytes, so they run under `make test-languages` alone."""
import os
import unittest

from common import TREEDUEL
from solutions import RunnerTest, hook_line, right, runs


@unittest.skipUnless(os.environ.get("TREEDUEL_SKIP_NONE"), "it is slow; make test-languages runs it")
class Limits:
    """`hoard` fills and keeps BLOCKS times 64 MiB. `endless` is a statement, and a function for the file's end."""
    overflow_has_line = True

    def setUp(self):
        super().setUp()
        self.need_language(self.extension)

    def run_with(self, statement, cases, code, after=""):
        path = self.write(f"a.{self.extension}", right(self.extension, statement) + after)
        cases = self.write("cases.txt", cases)
        return self.treeduel("test", path, "--cases", cases, "--timeout", 50, code=code).stdout

    def test_a_path_of_200000_nodes(self):
        self.run_with("", self.treeduel("gen", "-n", 200001, "--shape", "path", "--count", 2).stdout, 0)

    def test_endless_recursion_is_a_crash_at_its_line(self):
        said = self.run_with(self.endless[0], "[1] 1 1", 1, self.endless[1])
        self.assertRegex(said, "^Crash")
        line = right(self.extension).count("\n") + 1
        if self.overflow_has_line:
            self.assertRegex(said, rf"a\.{self.extension}(:|\", line | on line )({line}|{hook_line(self.extension)})\b")

    def test_memory_up_to_the_limit(self):
        self.run_with(self.hoard.replace("BLOCKS", "24"), "[1] 1 1", 0)
        self.assertRegex(self.run_with(self.hoard.replace("BLOCKS", "60"), "[1] 1 1", 1), "(?s)^Crash.*may use 2 GiB")


class C(Limits, RunnerTest):
    extension = "c"
    hoard = "for (int i = 0; i < BLOCKS; i++) memset(malloc(1 << 26), 1, 1 << 26);"
    endless = "int again(int); again(n);", "int again(int n) { return again(n) + 1; }"


class Cpp(C):
    extension = "cpp"


class Python(Limits, RunnerTest):
    extension = "py"
    hoard = "kept = [b'a' * (n << 26) for _ in range(BLOCKS)]"
    endless = "again()", "def again(): return again() + 1"


class Java(Limits, RunnerTest):
    extension = "java"
    hoard = "byte[][] kept = new byte[BLOCKS][1 << 26]; for (byte[] it : kept) Arrays.fill(it, (byte) 1);"
    endless = "Calls.again();", "class Calls { static int again() { return again() + 1; } }"


class Kotlin(Limits, RunnerTest):
    extension = "kt"
    hoard = "List(BLOCKS) { ByteArray(1 shl 26).apply { fill(1) } }"
    endless = "again()", "fun again(): Int = again() + 1"


class JavaScript(Limits, RunnerTest):
    extension = "js"
    hoard = "Array.from({ length: BLOCKS }, () => new Uint8Array(1 << 26).fill(1));"
    endless = "again();", "function again() { return again() + 1; }"


class TypeScript(JavaScript):
    extension = "ts"


class Go(Limits, RunnerTest):
    extension = "go"
    hoard = 'var kept []string; for len(kept) < BLOCKS { kept = append(kept, strings.Repeat("a", 1<<26)) }'
    endless = "again()", "func again() int { return again() + 1 }"


class Rust(Limits, RunnerTest):
    extension = "rs"
    hoard = "let kept = vec![vec![1u8; 1 << 26]; BLOCKS];"
    endless = "again();", "fn again() -> i32 { again() + 1 }"


class CSharp(Limits, RunnerTest):
    extension, overflow_has_line = "cs", False
    hoard = "Enumerable.Range(0, BLOCKS).Select(_ => new string('a', 1 << 25)).ToList();"
    endless = "Calls.Again();", "class Calls { public static int Again() => Again() + 1; }"


class Ruby(Limits, RunnerTest):
    extension = "rb"
    hoard = "Array.new(BLOCKS) { 'a' * (1 << 26) }"
    endless = "again", "def again; again + 1; end"


class Php(Limits, RunnerTest):
    extension = "php"
    hoard = "for ($kept = []; count($kept) < BLOCKS;) $kept[] = str_repeat('a', 1 << 26);"
    endless = "again();", "function again() { return again() + 1; }"


class TemporaryFolder(RunnerTest):
    def said_with(self, mount_options, extension="c"):
        self.need(runs("unshare", "-rm", "mount", "-t", "tmpfs", "none", self.temporary), "a mount namespace")
        script = f'mount -t tmpfs -o {mount_options} none "$TMPDIR" && exec "$@"'
        path = self.write(f"a.{extension}", right(extension))
        said = self.call("unshare", "-rm", "sh", "-c", script, "sh", TREEDUEL, "test", path, code=2,
                         env={"TMPDIR": str(self.temporary)}).stderr
        self.assertNotRegex(said, "does not (compile|load)")
        return said

    def test_noexec(self):
        self.assertRegex(self.said_with("noexec"), "noexec.*TMPDIR")

    def test_full(self):
        for size in ("8k", "44k", "64k"):
            self.assertRegex(self.said_with(f"size={size}"), "(?i)no space left")


if __name__ == "__main__":
    unittest.main()
