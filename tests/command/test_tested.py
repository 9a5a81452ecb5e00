"""What `test` leaves out of a file and how it says so, files as people keep them, and its refusals."""
import json
import unittest

from solutions import RunnerTest, right, wrong

ENTRY = "btreeGameWinningMove"


class OneCase(RunnerTest):
    def result(self, name, text, code=0, *more):
        self.need_language(name.split(".")[-1].replace("md", "py"))
        return self.json_of("test", self.write(name, text), "--cases", self.write("case.txt", "[1,2,3,4,5] 5 3\n"
                            "[1,2,3,4,5] 5 2\n[1,2,null,3,null,4,null,5] 5 2"), *more, code=code)

    def refusal(self, name, text, *more):
        return self.result(name, text, 2, *more)["error"]


class LeftOut(OneCase):
    def test_a_file_that_loads_is_whole(self):
        for name, rest in [("a.py", f"def main():\n    Solution().{ENTRY}(None, 1, 1)\n"
                                    "if __name__ == '__main__':\n    main()\n"),
                           ("a.js", f"module.exports = {{ {ENTRY} }};\n"),
                           ("a.c", f"int main(void) {{ return {ENTRY}(0, 1, 1); }}\n")]:
            with self.subTest(name):
                self.assertNotIn("left_out", self.result(name, right(name[2:]) + rest))

    def test_the_verdict_lists_the_lines(self):
        rest = "tree = lost(\n    '1')\n\n# the example\nprint(tree)\nLAST = 1\n"
        self.assertEqual(self.result("a.py", "from collection import deque\n" + right("py") + rest)["left_out"],
                         [[1, 1], [15, 19]])
        self.assertIn("1, 15-19", self.treeduel("test", "a.py", "--cases", "case.txt").stdout)
        self.assertEqual(self.result("a.py", "import lost\n" + wrong("py"), 1)["left_out"], [[1, 1]])

    def test_code_that_sets_the_solutions_values_stays(self):
        for extension, before, use, after in [
            ("py", "import lost\nT = [0]\nfor i in lost.all():\n    T[i] = 1\n", "n *= T[0]", ""),
            ("py", "import lost\nT = []\nlost.fill(T)\n", "n *= len(T)", ""),
            ("py", "import lost\nK = 0\ndef fill():\n    global K\n    K = lost.one\nfill()\n", "n *= K", ""),
            ("py", "import lost\nJ, K = 0, 0\nK += lost.one\n", "n *= K", ""),
            ("py", "import lost\nK = 0\nK = lost.one\n", "n *= K", ""),
            ("py", "import lost\n", "n *= getattr(self, 'k', 0)", "Solution.k = lost.one\n"),
            ("py", "import lost\ndef one(): return 0\none = lost.mend(one)\n", "n *= one()", ""),
            ("py", "from lost import mend\n@mend\ndef one(): return 0\n", "n *= one()", ""),
            ("js", 'const lost = require("./lost");\nlet j = 0, k = 0;\nk = lost.one;\n', "n *= k;", ""),
            ("js", 'const lost = require("./lost");\nconst t = [];\nlost.all.forEach((i) => t.push(i));\n',
             "n *= t.length;", ""),
            ("rb", "require 'lost'\nT = []\nLost.all.each { |i| T << i }\n", "n *= T.size", ""),
            ("php", "require 'lost.php';\n$k = 0;\n$k = lost();\n", "global $k; $n *= $k;", ""),
            ("go", 'import "example.org/lost"\nvar k int\nfunc init() { k = lost.One }\n', "n *= k", ""),
            ("c", '#include "lost.h"\nint k;\n__attribute__((constructor)) void fill(void) { k = ONE; }\n',
             "n *= k;", ""),
            ("cpp", '#include "lost.h"\nint k;\nbool fill() { return k = ONE; }\nbool filled = fill();\n',
             "n *= k;", ""),
        ]:
            with self.subTest(extension, before=before):
                self.assertIn(self.refusal(f"a.{extension}", before + right(extension, use) + after)["kind"],
                              ("missing", "compile"))

    def test_an_example_that_sets_them_runs(self):
        main = f"T = []\ndef main():\n    T.append(1)\n    Solution().{ENTRY}(TreeNode(1), 1, 1)\nmain()\n"
        self.assertNotIn("left_out", self.result("a.py", right("py", "n *= len(T)") + main))

    def test_an_example_may_share_names_with_the_solution(self):
        rest = f"root = lost()\nn, x = lost(), 1\nsides = lost(LIMIT)\nassert Solution().{ENTRY}(root, n, x)\n"
        self.result("a.py", "LIMIT = 100\n" + wrong("py").replace("n // 2", "n % LIMIT // 2") + rest, 1)

    def test_an_example_may_reset_a_counter(self):
        rest = f"for (const tree of lost()) {{\n    calls = 0;\n    {ENTRY}(tree, 1, 1);\n}}\n"
        self.result("a.js", "let calls = 0, more = 0;\n" + right("js", "more += calls++;") + rest)

    def test_the_solutions_of_other_problems(self):
        for extension, other in [("py", "class Solution:\n    def twoSum(self): pass\n"),
                                 ("cpp", "class Solution {};\n")]:
            with self.subTest(extension):
                self.assertEqual(len(self.result(f"a.{extension}", other + right(extension) + other)["left_out"]), 2)

    def test_a_pass_without_a_decorator_says_so(self):
        self.assertEqual(self.result("a.py", "from kit import timed\n@timed\n" + right("py"))["left_out"], [[1, 2]])


class Markdown(OneCase):
    def test_lines_are_the_files_own(self):
        indented = "".join("   " + line for line in right("py", "[][0]").splitlines(True))
        self.write("a.md", f"# Notes\n```text\n[1,2,3]\n```\n1. So:\n   ~~~~Python3 [first]\n{indented}   ~~~~\n")
        self.assertRegex(self.treeduel("test", "a.md", code=1).stdout, r'a\.md", line 18\b')

    def test_each_solution_is_tested(self):
        self.need_language("js")
        text = (f"```python\n{right('py')}```\nCall it:\n```py\nSolution().{ENTRY}(t, 1, 1)\n```\n"
                f"```js\n{wrong('js')}```\n")
        self.assertEqual(self.result("a.md", text, 1)["failure"]["kind"], "wrong-answer")
        self.assertNotIn("left_out", self.result("a.md", text, 0, "--language", "python"))
        self.assertEqual(self.refusal("a.md", text, "--language", "go")["kind"], "no-entry")

    def test_a_helper_in_a_block_of_its_own(self):
        self.result("a.md", "```py\ndef measure(node):\n    ...oops\n```\n```py\ndef one():\n    return 1\n```\n"
                    f"```py\n{right('py', 'n *= one()')}```")

    def test_helpers_are_the_nearest_and_bring_their_own(self):
        blocks = ["def one(): return 0\n", "def unit(): return 1\n", "def one(): return unit()\n",
                  right("py", "n *= one()"), "def one(): return 0\n"]
        self.result("a.md", "".join(f"```py\n{code}```\n" for code in blocks))

    def test_a_fence_may_open_a_list_item(self):
        item = "".join("   " + line for line in wrong("py").splitlines(True))
        self.result("a.md", f"1. ```py\n{item}   ```\n```py\n{right('py')}```\n", 1)

    def test_the_judges_template_is_no_solution(self):
        stub = f"class Solution:\n    def {ENTRY}(self, root, n, x) -> bool:\n        pass\n"
        stub += "```\n```py\n" + stub.replace("pass", "...")
        self.result("a.md", f"```py\n{stub}```\n```c\nbool {ENTRY}(void) {{\n}}\n```\n```py\n{right('py')}```\n")

    def test_a_fence_of_no_language(self):
        bare = f"```\n{right('py')}```\n"
        self.assertIn("--language", self.refusal("a.md", bare)["message"])
        self.result("a.md", bare, 0, "--language", "python")
        self.assertEqual(self.result("a.md", f"{bare}```python\n{right('py')}```\n")["left_out"], [[2, 14]])


class Saved(OneCase):
    def test_comments_in_other_encodings(self):
        comments = "// 统计子树 昞\n".encode("gbk") + "// größer\n".encode("latin-1")
        self.assertIn(b"\\\n", comments)
        for extension in ("c", "java", "go", "rs"):
            with self.subTest(extension):
                self.result(f"a.{extension}", comments + comments[:15] + right(extension).encode())

    def test_text_as_other_tools_save_it(self):
        code = right("py", "n *= len('é\\n') - 1")
        cells = [{"source": "Solution = 1 +", "cell_type": "markdown"},
                 {"cell_type": "code", "source": ["%%bash\n", "echo 'a\n"]},
                 {"outputs": [{"source": "(", "text": ["}"]}], "source": "!pip install it", "cell_type": "code"},
                 {"cell_type": "code", "metadata": {"source": "("}, "source": code.splitlines(True)}]
        notebook, case = json.dumps({"cells": cells}), self.write("case.txt", "[1,2,3] 3 2")
        for name, saved in [("a.ipynb", notebook), ("a.py.txt", code), ("a.py", code.encode("utf-16")),
                            ("b.py", ("\ufeff" + code).encode("utf-16-be"))]:
            with self.subTest(name):
                self.treeduel("test", self.write(name, saved), "--cases", case)
        self.assertIn("notebook", self.treeduel("test", self.write("a.ipynb", notebook[:-9]), code=2).stderr)

    def test_a_node_type_of_its_own(self):
        node = "class Node:\n    def __init__(self, data):\n        self.left = self.right = None\n"
        untyped = right("py").replace("Optional[TreeNode]", "object")
        for extension, text, name in [
            ("py", node + untyped.replace(".val", ".data"), "Node"),
            ("py", "class BinTree:\n    low = right = None\n" + untyped.replace(".left", ".low"), "BinTree"),
            ("py", node + "    def key(self): return self.val\n" + untyped.replace(".val", ".key()"), "Node"),
            ("js", "class Node { data; left; right; }\n" + right("js").replace(".val", ".data"), "Node"),
            ("cpp", "struct Vertex { int val; Vertex *left, *right; };\n" + right("cpp").replace("TreeNode", "Vertex"),
             "Vertex"),
            ("java", right("java").replace("TreeNode", "Node"), "Node"),
            ("rs", "use kit::TreeLink;\n" + right("rs").replace("Option<Rc<RefCell<TreeNode>>>", "TreeLink"),
             "TreeLink"),
        ]:
            with self.subTest(extension):
                self.assertIn(f"node type of its own, {name}:", self.refusal(f"a.{extension}", text)["message"])
        self.assertEqual(self.result("a.py", node + untyped.replace(".right", ".rihgt"), 1)["failure"]["kind"], "crash")


class Refusals(OneCase):
    def test_each_kind_has_its_record(self):
        self.assertEqual(self.refusal("a.py", "def other(): pass\n")["kind"], "no-entry")
        self.assertEqual(self.refusal("a.py", "import lost\n" + right("py", "lost.help()"))["kind"], "missing")
        self.assertEqual(self.refusal("a.py", "K = __import__('lost')\n" + right("py", "K.help()"))["kind"], "missing")
        self.assertEqual(self.refusal("a.py", b"\0")["kind"], "unreadable")
        self.assertEqual(self.json_of("test", "none.py", code=2)["error"]["kind"], "unreadable")
        self.assertIn("--seed", self.json_of("test", "a.py", "--seed", "one", code=2)["error"]["message"])
        self.assertEqual(self.json_of("test", "a.swift", code=2)["error"]["kind"], "unreadable")
        self.assertEqual(self.json_of("test", self.write("a.go", right("go")), env={"PATH": ""},
                                      code=2)["error"]["kind"], "missing")
        self.assertEqual(self.json_of("test", "a.py", "--cases", "none", code=2)["error"]["kind"], "unreadable")
        self.assertEqual(self.json_of("test", "--", "./none", code=2)["error"]["kind"], "missing")
        error = self.refusal("a.py", right("py", "1 +* 2"))
        self.assertEqual(error["kind"], "compile")
        self.assertIn("line 12", error["message"])

    def test_a_version_that_cannot_run_is_no_pass_and_hides_no_fault(self):
        broken = right("py").replace("Solution:", "One:\n    def __init__(self, more): pass")
        self.refusal("a.py", broken + right("py").replace("Solution", "Two"))
        self.assertEqual(self.result("a.py", broken + wrong("py").replace("Solution", "Two"), 1)["failure"]["n"], 5)

    def test_a_reference_does_not_stand_in_for_a_solution_that_does_not_run(self):
        reference = right("c").replace(ENTRY, ENTRY + "2").replace("measure", "size")
        misspelt = right("py").replace("Solution", "Reference") + right("py").replace("Winning", "Wining")
        self.assertIn(ENTRY, self.refusal("a.py", misspelt)["message"])
        self.assertEqual(self.refusal("a.c", reference + right("c", "n = missing;"))["kind"], "compile")


if __name__ == "__main__":
    unittest.main()
