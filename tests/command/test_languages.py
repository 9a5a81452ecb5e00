"""Each language's driver, with solutions as in the editor."""
import os
import re
import shutil
import unittest

from common import ROOT
from solutions import RunnerTest, hook_line, right, runs, wrong


class Language:
    """A subclass gives one statement for each fault. `counter` stands at the end of the file, and `stale` uses it."""
    counter = ""
    hang_has_line = True
    prints_list = False

    def setUp(self):
        super().setUp()
        self.need_language(self.extension)

    def file(self, text):
        return self.write(f"my $(solution) 'a\".{self.extension}", text).name

    def place(self):
        return rf"a\"\.{self.extension}(:|\(|\", line | on line ){hook_line(self.extension)}\b"

    def test_pass(self):
        result = self.json_of("test", self.file(right(self.extension, self.printer)))
        self.assertEqual((result["passed"], result["failure"]), (True, None))
        self.assertGreater(result["cases"], 46987)

    def test_wrong_answer(self):
        text = wrong(self.extension).split("\n")
        text[hook_line(self.extension) - 1] += self.printer
        failure = self.failure(self.file("\n".join(text)))
        self.assertEqual((failure["kind"], failure["n"], failure["got"]), ("wrong-answer", 5, False))
        shown = str(failure["root"]).replace(" ", "").replace("None", "null") if self.prints_list else failure["x"]
        self.assertEqual(failure["printed"], f"{shown}\n")

    def test_crash(self):
        said = self.treeduel("test", self.file(right(self.extension, self.crash)), code=1).stdout
        self.assertRegex(said, "(?s)^Crash on this case of 1 node.*" + self.place())
        self.assertNotRegex(said, "(?i)driver|submitted|/tmp/treeduel-")

    def test_timeout(self):
        said = self.treeduel("test", self.file(right(self.extension, self.hang)), "--timeout", 1, code=1).stdout
        self.assertRegex(said, "(?s)^Timeout on this case of 3 nodes.*" + (self.place() if self.hang_has_line else ""))

    def test_stale_state(self):
        failure = self.failure(self.file(right(self.extension, self.stale) + self.counter))
        self.assertEqual((failure["kind"], len(failure["after"])), ("stale-state", 1))

    def test_compile_error(self):
        said = self.treeduel("test", self.file(right(self.extension, "return 1 +* = 2;")), code=2).stderr
        self.assertRegex(said, self.place())
        self.assertNotRegex(said, "(?i)driver|submitted|left out")


class Native(Language):
    def test_a_variable_that_is_never_set(self):
        for use in ["int most; for (int i = 0; i < 2; i++) if (n > most) most = n; n = most;",
                    "int least; for (int i = 0; i < 2; i++) if (n < least) least = n; n = least;",
                    "bool lost; if (n < 0) lost = true; if (lost) return false;",
                    "int *most = (int *)malloc(4); if (n > *most) *most = n; n = *most;"]:
            with self.subTest(use):
                self.assertLessEqual(self.failure(self.file(right(self.extension, use)))["n"], 3)


class C(Native, RunnerTest):
    extension, printer = "c", 'printf("%d\\n", x);'
    crash, hang = "n += root->left->val;", "while (n == 3) {}"
    stale = "static int runs; if (runs++) return false;"

    def test_a_forgotten_return_is_a_crash_at_its_line(self):
        text = "int half(int n)\n{\n    if (n < 3) return n / 2;\n}\n"
        done = self.treeduel("test", self.file(text + right("c", "n += 0 * half(n);")), code=1)
        self.assertRegex(done.stdout, r"(?s)^Crash on this case of 3 nodes.*\.c:4:.*without returning")
        self.assertRegex(done.stderr, r"\.c:4:\d+: warning")
        self.treeduel("test", self.file(text + right("c", "n += half(1);")))

    def test_a_forgotten_return_counts_only_where_its_value_is_used(self):
        text = "int *lost(int n) { if (n < 3) return 0; } // }\n"
        self.assertEqual(self.failure(self.file(text + right("c", "void *p = (void *) lost(n);")))["kind"], "crash")
        text = "int lost(int n) { if (n > 9) return lost(n - 1); }\n"
        calls = '/* a, */ lost(n), lost(1); (void)"= lost()"; switch (n) { case 1: (void)lost(n); } // = lost(n)'
        self.treeduel("test", self.file(text + right("c", calls)))

    def test_a_global_may_have_the_name_of_a_system_function_or_of_the_drivers(self):
        names = "int signal, read, write, stack_t, sigaction, sysconf, syscall;\n#define byte unsigned char\n"
        self.treeduel("test", self.file(names + right("c")))

    def test_a_function_must_be_declared_before_its_use(self):
        said = self.treeduel("test", self.file(right("c", "later();") + "int later() { return 0; }"), code=2).stderr
        self.assertRegex(said, self.place() + ".*implicit")

    def test_uthash(self):
        self.need(runs("cc", "-E", "-idirafter", "/usr/include", "-include", "uthash.h", "-x", "c", "-"), "uthash")
        self.treeduel("test", self.file(right("c", "UT_hash_handle unused;")))


class Cpp(Native, RunnerTest):
    extension, printer = "cpp", "cout << x << '\\n';"
    crash, hang, stale = "n += vector<int>(1)[n];", C.hang, C.stale
    compiler = "c++"

    def test_a_missing_semicolon_is_all_that_is_said(self):
        for text in (right("cpp", "n = 1"), right("cpp").rstrip(";\n"), right("cpp").replace("= 0;", "= 0")):
            said = self.treeduel("test", self.file(text), code=2).stderr
            self.assertIn("';'", said)
            self.assertNotRegex(said, "TREEDUEL|command.line|older version")

    def test_a_forgotten_return_is_a_crash_at_its_line(self):
        text = "int half(int n)\n{\n    if (n < 3) return n / 2;\n}\n" + right("cpp", "half(n);")
        done = self.treeduel("test", self.file(text), code=1)
        self.assertRegex(done.stdout, r"(?s)^Crash on this case of 3 nodes.*\.cpp:1:.*without returning")
        self.assertRegex(done.stderr, r"\.cpp:4:\d+: warning")

    def test_undefined_behaviour_is_a_crash(self):
        self.assertEqual(self.failure(self.file(right("cpp", "x += INT_MAX;")))["kind"], "crash")

    def test_a_global_that_clashes_with_a_standard_name_is_refused(self):
        said = self.treeduel("test", self.file("int count;\n" + right("cpp", "count = 0;")), code=2).stderr
        self.assertIn("ambiguous", said)

    def test_a_compiler_that_is_too_old_is_named(self):
        lambda23 = "auto same = [](this auto &&, int n) { return n; };"
        is_new = runs("sh", "-c", f"echo '{lambda23}' | {self.compiler} -std=c++2b -fsyntax-only -x c++ -")
        said = self.treeduel("test", self.file(right("cpp", lambda23)), code=0 if is_new else 2).stderr
        self.assertEqual("older version than the judge's" in said, not is_new)


class WithClang:
    """The same tests, where clang is the machine's compiler."""

    def setUp(self):
        super().setUp()
        if not os.environ.get("TREEDUEL_SKIP_NONE"):
            self.skipTest("make test-languages has a clang with its sanitizers")
        for name, clang in (("cc", "clang"), ("c++", "clang++")):
            self.need(shutil.which(clang), clang)
            self.write(f"clang/{name}", f'#!/bin/sh\nexec {clang} "$@"\n').chmod(0o755)

    def treeduel(self, *arguments, **options):
        return super().treeduel(*arguments, env={"PATH": f"{self.folder}/clang:{os.environ['PATH']}"}, **options)


class CWithClang(WithClang, C):
    pass


class CppWithClang(WithClang, Cpp):
    compiler = "clang++"


class Python(Language, RunnerTest):
    extension, printer, prints_list = "py", "print(root)", True
    crash, hang = "n += root.left.val", "while n == 3: pass"
    stale, counter = "if calls.append(1) or len(calls) > 1: return False", "calls = []\n"
    PYTHON_2 = re.sub(r": (Optional\[TreeNode\]|int)| -> bool", "", right("py")).replace(
        "Solution:", "Solution(object):").replace("> n // 2", ">= n / 2 + 1").replace("*sides[x]", "max(sides[x])")

    def test_the_old_template_is_no_sign_of_python_2(self):
        done = self.treeduel("test", self.file(self.PYTHON_2), code=1)
        self.assertRegex(done.stdout, "for Python 3.*--language python2")
        both = "try:\n    xrange\nexcept NameError:\n    pass\n" + self.PYTHON_2.replace("n / 2", "n // 2")
        self.assertNotIn("Python", self.treeduel("test", self.file(both)).stderr)

    def test_python_2_is_asked_for_or_the_only_one_that_runs_it(self):
        self.need(runs("python2.7", "-c", ""), "Python 2")
        for sign in ("# lang=python\n", "#!/usr/bin/python2\n", 'print "hello"\n', "K = xrange(1)\n", "K = long(1)\n",
                     "K = 1 <> 2\n", "print Solution().btreeGameWinningMove(None, 1, 1)\n"):
            self.assertIn("Python 2", self.treeduel("test", self.file(sign + self.PYTHON_2)).stderr)
        self.treeduel("test", self.write("two.py2", self.PYTHON_2))
        self.assertEqual(self.failure(self.write("three.py3", "# lang=python\n" + self.PYTHON_2))["n"], 3)

    def test_python_2_in_code_that_never_runs_is_no_sign(self):
        three = self.PYTHON_2.replace("n / 2 + 1", "n / 2")
        for idle in ("def old(k):\n    return [old(i) for i in xrange(k)]\n", "import filecmp\nfilecmp.cmp\n",
                     "class Old:\n    def btreeGameWinningMove(self, root, n, x):\n        return xrange(n)\n"):
            self.assertNotIn("is Python 2", self.treeduel("test", self.file(three + idle)).stderr)

    def test_it_may_close_its_output(self):
        self.treeduel("test", self.file(right("py", "sys.stdout.close(); sys.stderr.close()")))

    def test_python_2_is_never_run_as_python_3(self):
        tools = self.folder / "tools"
        for name in ("python", "python2", "python2.7"):
            self.write(f"tools/{name}", "#!/bin/sh\nexit 127\n").chmod(0o755)
        env = {"PATH": f"{tools}:/usr/bin:/bin", "PYENV_ROOT": str(tools)}
        path = self.file("# lang=python\n" + self.PYTHON_2)
        self.assertIn("Install python2", self.treeduel("test", path, env=env, code=2).stderr)

    def test_sortedcontainers(self):
        has_it = runs("python3", "-c", "import sortedcontainers")
        said = self.treeduel("test", self.file(right("py", "SortedList()")), code=0 if has_it else 2).stderr
        self.assertEqual("needs the package sortedcontainers" in said, not has_it)


class Java(Language, RunnerTest):
    extension, printer, prints_list = "java", "System.out.println(root);", True
    crash, hang = "root.val = root.left.val;", "while (n == 3) {}"
    stale, counter = "if (Calls.count++ > 0) return false;", "class Calls { static int count; }"

    def test_an_error_on_line_1_shows_only_that_line(self):
        said = self.treeduel("test", self.file("class Solution { int a = 1 }"), code=2).stderr
        self.assertIn("\nclass Solution { int a = 1 }\n" + " " * 26 + "^\n", said)
        self.assertNotIn("older version", said)

    def test_previews_are_enabled(self):
        version = int(re.search(r"\d+", self.call("javac", "-version").stdout)[0])
        preview = {17: "switch ((Object) n) { case Integer i -> {} default -> {} }", 21: "var _ = n;"}.get(version)
        if not preview and version < 23:
            self.skipTest(f"no preview of Java {version} is known here")
        self.treeduel("test", self.file(right("java", preview or "if (n instanceof byte small) {}")))


class JavaScript(Language, RunnerTest):
    extension, printer, prints_list, hang_has_line = "js", "console.log(root);", True, False
    crash, hang = Java.crash, Java.hang
    stale, counter = "if (calls++) return false;", "let calls = 0;"

    def test_a_string_that_it_returns_is_shown_as_one(self):
        done = self.treeduel("test", self.file(right(self.extension, "if (n) return JSON.parse('\"false\"');")), code=1)
        self.assertIn("returned 'false'", done.stdout)

    def test_the_judges_libraries(self):
        self.need((ROOT / "node_modules" / "lodash").exists(), "lodash")
        uses = "new Queue().enqueue(_.max([1])); new MinPriorityQueue();"
        self.treeduel("test", self.file(right(self.extension, uses)), env={"NODE_PATH": str(ROOT / "node_modules")})

    def test_a_missing_library_is_not_the_solutions_fault(self):
        text = right(self.extension, "try { new Deque(); } catch {}")
        said = self.treeduel("test", self.file(text), code=2, env={"NODE_PATH": ""}).stderr
        self.assertIn("npm install --global @datastructures-js/deque", said)


class TypeScript(JavaScript):
    extension = "ts"

    def test_the_judges_strict_checks(self):
        for refused in ("Math.abs.call(null, 'a');", "const f: (a: string | number) => void = (a: string) => {};"):
            self.assertRegex(self.treeduel("test", self.file(right("ts", refused)), code=2).stderr, self.place())


class Go(Language, RunnerTest):
    extension, printer = "go", "fmt.Println(x)"
    crash, hang = "n += root.Left.Val", "for n == 3 {}"
    stale, counter = "if calls++; calls > 1 { return false }", "var calls int"

    def test_gods_has_its_remedy(self):
        for head in ("", 'import "github.com/emirpasic/gods/queues/arrayqueue"\n'):
            path = self.file(head + right("go", "arrayqueue.New()"))
            said = self.treeduel("test", path, env={"GOMODCACHE": str(self.folder / "none")}, code=2).stderr
            self.assertIn("go mod download github.com/emirpasic/gods@v1.18.1", said)


class Rust(Language, RunnerTest):
    extension, printer, hang_has_line = "rs", 'println!("{}", x);', False
    crash, hang = "root.unwrap().borrow().left.clone().unwrap();", "while n == 3 {}"
    stale, counter = "unsafe { CALLS += 1; if CALLS > 1 { return false; } }", "static mut CALLS: i32 = 0;"

    def test_the_judges_crates_have_a_remedy_that_works(self):
        self.treeduel("test", self.file("use itertools::Itertools;\n" + right("rs")))
        path = self.file(right("rs", "rand::random();"))
        self.assertIn("cargo add rand", self.treeduel("test", path, code=2).stderr)
        self.call("rustc", "--crate-type", "lib", self.write("rand.rs", "pub fn random() {}"))
        self.treeduel("test", path, env={"RUSTFLAGS": f"-L {self.folder}"})


class CSharp(Language, RunnerTest):
    extension, printer, hang_has_line = "cs", "Console.WriteLine(x);", False
    crash, hang = Java.crash, Java.hang
    stale, counter = Java.stale, "class Calls { public static int count; }"


class Kotlin(Language, RunnerTest):
    extension, printer = "kt", "println(x)"
    crash, hang = "root!!.left!!", "while (n == 3) {}"
    stale, counter = "if (calls++ > 0) return false", "var calls = 0"


class Ruby(Language, RunnerTest):
    extension, printer, prints_list = "rb", "p root", True
    crash, hang = "n += root.left.val", "nil while n == 3"
    stale = "return false if (@calls = @calls.to_i + 1) > 1"

    def test_the_judges_node_may_be_reopened(self):
        opened = "class TreeNode\n  def leaf?\n    !left && !right\n  end\nend\n"
        self.treeduel("test", self.file(opened + right("rb", "root.leaf?")))


class Php(Language, RunnerTest):
    extension, printer, hang_has_line = "php", 'echo $x, "\\n";', False
    crash, hang = "$root->left->count();", "while ($n == 3) {}"
    stale = "static $calls = 0; if ($calls++) return false;"


if __name__ == "__main__":
    unittest.main()
