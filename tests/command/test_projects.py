"""Solutions as they lie in a project. Each has a mistake that first shows at 5 nodes, and that must be found."""
import unittest

from common import ROOT
from solutions import RunnerTest, right, wrong

ENTRY = "btreeGameWinningMove"
# A frame, in which @@ stands for the solution; then pairs of a text in the solution and what takes its place.
FORMS = {
    "c": [
        ['#include "../kit/tree.h"\n@@\nint main() { check(build(1)); }'],
        ["typedef struct TreeNode { int val; struct TreeNode *left, *right; } Node;\n@@\n"
         f"void check(void) {{ missing({ENTRY}(0, 1, 1)); }}"],
        ['#include "kit.h"\n@@', "struct TreeNode", "TreeNode"],
    ],
    "cpp": [
        ['#include <gtest/gtest.h>\n#include "lost.h"\nnamespace a::b {\n@@\n}\n'
         f"TEST(Duel, one) {{ EXPECT_FALSE(a::b::P1145().{ENTRY}(make({{1}}), 1, 1)); }}", "Solution", "P1145"],
        ["namespace own { struct TreeNode { int val; TreeNode *left, *right; };\n@@\n}", "*root", "*&root"],
        ["Notes: it's a tree (so recurse.\n// @lc code=start\n@@\n// @lc code=end\n"],
        ["#define EACH(i) for (;;) {\n#ifdef LOCAL\nstruct TreeNode {};\n#endif\n@@\nint main() { lost(); }"],
        ['#include "lost.h"\nusing namespace lost;\n@@', "TreeNode", "lost::TreeNode"],
    ],
    "py": [
        ["import pytest\nfrom kit import (\n    TreeNode,\n    build,\n)\n@@\ntree = build([1])\nn = int(input())\n"
         f"answer = Solution().{ENTRY}(tree, 1, 1)\nprint(answer)\nend = 1\n"
         "@pytest.mark.x\ndef test_it():\n    pass\nexit()\n"],
        ["from ..kit import tree\n@@", "Solution", "P1145", "Optional[TreeNode]", "tree.Node", ENTRY,
         "btree_game_winning_move"],
        ["from dataclasses import dataclass\n@dataclass\nclass TreeNode:\n    val: int\n    left: object\n"
         "    right: object\n@@"],
        ["It's a tree (so recurse.\n# leetcode submit region begin(x)\n@@\n# leetcode submit region end(x)\n"],
        [f'"""\nSolution().{ENTRY}(1)\n"""\n@@\ndef main():\n    Solution().{ENTRY}(None, 1, 1)\nmain()\nLATE = 1\n',
         "measure(root)", "measure(LATE and root)"],
        ["import solution\n@@", "Solution", "Solution(solution.Base)"],
        ["@@\nclass Solution(Base):\n    def hook(self): pass", "Solution", "Base", "measure(root)",
         "measure(self.hook() or root)"],
        ["while True:\n    try:\n        age = int(input('Age? '))\n        break\n    except:\n        pass\n@@"],
        ["import time\n@@\ndef ask():\n    return int(input())\nwhile True:\n    try:\n        age = ask()\n"
         "        break\n    except Exception:\n        time.sleep(1)\n"],
        ["pip install it\nfiles = !ls\nlen?\n!echo it's (\nif True:\n    %time 1\nK = (3\n% 2)\n@@",
         "Solution", "Lösung", "measure(root)", "measure(K == 1 and root)"],
        ["class Node:\n    def __init__(self): self.next = None\n@@", ".val", ".__dict__['val']"],
        [right("py") + "@@\nSolution = Second", "Solution", "Second"],
    ],
    "java": [
        ["package a.b;\nimport kit.*;\nimport org.junit.Test;\n@Problem(id = 1145)\npublic class P extends Base {\n"
         f"static @@\n@Test public void one() {{ check(new Solution().{ENTRY}(Kit.tree(1), 1, 1)); }}\n"
         "private TreeNode sample() { return Kit.tree(1); }\n}"],
        ["import javafx.util.Pair;\nimport javax.swing.tree.TreeNode;\n@@", "Solution", "Solution implements Solver",
         "public boolean", "@Override\npublic boolean"],
        ["public class Outer { Outer() { lost(); }\n// @lc code=start\nstatic @@\n// @lc code=end\n}"],
        ["public class Outer { private class TreeNode { int val; TreeNode left, right; }\n@@\n}"],
        ["import static java.lang.Math.abs;\npublic @@", "Solution", "着色游戏", "n / 2", "abs(n) / 2"],
        ["abstract @@\nclass Solution extends Base {}", "Solution", "Base"],
    ],
    "js": [
        ['import assert from "node:assert"\nimport {\n  TreeNode,\n  build as make\n} from "../kit.js"\nexport @@\n'
         f"const root = make([1])\nassert(!{ENTRY}(root, 1, 1))\nexport default {ENTRY}\n", "/* exported", "/*"],
        [f"@@\nconst rule = /[({{]/;\nfunction main() {{ {ENTRY}(null); }}\nmain();\nprocess.exit(0);\n"
         "const LATE = 1;", "measure(root)", "measure(LATE && root)"],
        ["class Solution {\n@@\n}", f"var {ENTRY} = function ", ENTRY],
        ["@@\ndescribe('it', () => { it('works', () => {}); });", f"var {ENTRY}", f"module.exports.{ENTRY}"],
        [f";(function () {{\n@@\nwhile ({ENTRY}) {{}}\n}})();"],
        ["@@\nlet age;\nwhile (!age) age = require('fs').readFileSync(0, 'utf8');"],
        ["{\n@@\n}", "var ", "const "],
        [right("js") + f"@@\n{ENTRY} = second;", f"var {ENTRY}", "var second"],
        ["@@\nconst tree = JSON.parse('');\nconst more = await tree.read();"],
    ],
    "ts": [
        [f"namespace P1145 {{\n@@\nconsole.log({ENTRY}(null, 1, 1));\n}}"],
        [f'import {{ TreeNode, make }} from "@/kit";\nexport default @@\n'
         f'test("one", () => expect({ENTRY}(make(), 1, 1)));'],
        ["(() => {\n@@\n})()"],
        ["export class TreeNode { constructor(public val = 0, public left = null, public right = null) {} }\n@@\n"
         "const parent = 1;\nexport {};"],
    ],
    "go": [
        ['//go:build ignore\n\npackage p1145\n\nimport (\n\t"fmt"\n\t"sort"\n\t. "example.org/kit"\n)\n\n@@\n'
         f"func Check() {{ fmt.Println({ENTRY}(Tree(1), 1, 1)) }}"],
        ['package main\nimport "example.org/kit"\n@@\nfunc main() {}', "*TreeNode", "*kit.TreeNode", ENTRY,
         "BtreeGameWinningMove"],
    ],
    "rs": [
        ["#![allow(dead_code)]\nuse crate::kit::{to_tree, TreeNode};\npub struct Solution {}\n@@\n#[cfg(test)]\n"
         "mod tests { use super::*; }\nfn main() { to_tree(); }"],
        ["mod tree;\nuse tree::TreeNode;\nstruct P1145;\n@@", "impl Solution", "impl P1145", "pub fn", "pub(crate) fn"],
        ["@@\nimpl super::Contest for Solution {\nfn btree_game_winning_move(root: Tree, n: i32, x: i32) -> bool {\n"
         "Self::btree_game_winning_move(root, n, x)\n}\n}"],
    ],
    "cs": [
        ["using Xunit;\nusing Kit;\nnamespace A.B\n{\n@@\npublic class Tests\n{\n[Fact]\npublic void One() => "
         "Assert.False(new Solution().BtreeGameWinningMove(null, 1, 1));\n}\n}", "Solution", "Solution : ISolution"],
        ["Console.WriteLine(new Solution().BtreeGameWinningMove(null, 1, 1));\n@@\npublic class TreeNode(int val)\n{\n"
         "public int val { get; set; } = val;\npublic TreeNode? left { get; set; }\npublic TreeNode? right;\n}"],
    ],
    "kt": [
        ['@file:Suppress("x")\npackage a.b\n\nimport kit.TreeNode\nimport org.junit.Test\n\n@@\n'
         f"class Tests {{\n    @Test\n    fun one() = check(Solution().{ENTRY}(null, 1, 1))\n}}\n\nfun main() {{}}"],
        ["data class TreeNode(val `val`: Int, var left: TreeNode? = null, var right: TreeNode? = null)\n"
         "class P1145 {\n@@\n}", "class Solution", "companion object", "sides = LinkedList<Int>()",
         "sides = LinkedList<Int>()\n", "measure(root, x)", "sides.clear(); measure(root, x)"],
    ],
    "rb": [
        ["require_relative '../kit'\n@@\ntree = Kit.tree([1])\np btree_game_winning_move(tree, 1, 1)\n"
         "describe 'it' do\n  it 'works' do\n  end\nend\nexit\n"],
        ["class TreeNode\n  attr_accessor :val, :left, :right\n  def initialize(val)\n    @val = val\n  end\nend\n"
         "class P1145\n  @@\nend", "\n", "\n  "],
        ["class Solution\ndef one = 1\n@@\nend\nloop do\nbreak if gets.to_i > 0\nend\n", "  ", ""],
    ],
    "php": [
        ["<?php\ndeclare(strict_types=1);\nnamespace A\\B;\nuse Kit\\TreeNode;\nrequire __DIR__ . '/../kit.php';\n@@\n"
         f"var_dump((new P())->{ENTRY}(null, 1, 1));\nexit;\n?>", "Solution", "P", "Move($root", "Move(TreeNode $root"],
        ["<?php\n@@\ndo { $age = fgets(STDIN); } while (!$age);"],
        ["<?php\nnamespace A;\nuse Kit\\Base;\nclass TreeNode { public $val, $left, $right; }\n@@", "Solution",
         "Solution extends Base"],
    ],
}
# A TreeNode with one more member, in a file beside the solution: the file, its text, the import, and a use.
BESIDE = {
    "cpp": ("node.h", "struct TreeNode { int val, mark; TreeNode *left, *right; };", '#include "node.h"\n',
            "root->mark = 1;"),
    "py": ("node.py", "class TreeNode:\n    mark = 1\n", "from node import TreeNode\n", "root.mark"),
    "java": ("TreeNode.java", "package a;\npublic class TreeNode { int val, mark; TreeNode left, right; }",
             "package a;\n", "root.mark = 1;"),
    "js": ("node.cjs", "exports.TreeNode = class { mark() {} };", 'const { TreeNode } = require("./node.cjs");\n',
           "root.mark();"),
    "ts": ("node.ts", "export class TreeNode { val = 0; left = null; right = null; mark() {} }",
           'import { TreeNode } from "./node";\n', "root.mark();"),
    "go": ("tree.go", "package a\n\ntype TreeNode struct {\n\tVal, Mark int\n\tLeft, Right *TreeNode\n}\n",
           "package a\n", "root.Mark = 1"),
    "rb": ("node.rb", "class TreeNode\n  attr_accessor :mark\nend\n", "require_relative 'node'\n", "root.mark"),
}

JAVA_NODE = "public class TreeNode { public int val; public TreeNode left, right; }"
JAVA_HELPER = "public class Trees { public static int one(TreeNode t) { return 1; } }"
# Projects of several files: the solution's file, its first lines, a use of the rest, and the other files.
PROJECTS = [
    ("A.java", "", "Trees.one(root);",
     {"Kit.java": "class Trees { static int one(TreeNode t) { return Größe.ONE; } }",
      "Unit.java": "enum Größe { A; static int ONE = 1;\n"
                   f"static void main(String[] a) {{ new Solution().{ENTRY}(null, 1, 1); }} }}",
      "Other.java": "class Other { broken }"}),
    ("A.java", "package hw;\n", "Trees.one(root);",
     {"Trees.java": "package hw;\n" + JAVA_HELPER, "TreeNode.java": "package hw;\n" + JAVA_NODE}),
    ("app/A.java", "package app;\nimport model.*;\nimport static util.Trees.one;\n", "one(root);",
     {"util/Trees.java": "package util;\nimport model.TreeNode;\n" + JAVA_HELPER,
      "model/TreeNode.java": "package model;\n" + JAVA_NODE,
      "app/Pair.java": "package app;\n" + (ROOT / "cli/solution/languages/java/Pair.java").read_text()}),
    ("src/a.cpp", '#include "kit.h"\n', "n *= one();",
     {"include/kit.h": "int one();", "src/kit.cpp": '#include "unit.h"\nint one() { return unit; }\nint main() {}',
      "src/unit.h": "extern int unit;", "src/unit.cc": "int unit = 1;"}),
    ("a.h", "#pragma once\nint one();\n", "n *= one();", {"a.cpp": "int one() { return 1; }"}),
    ("a.c", '#include "kit.h"\n', "n *= one();", {"kit.h": "int one(void);", "kit.c": "int one(void) { return 1; }"}),
    ("src/a.py", "from .kit import one\nfrom src.unit import ONE\n", "n *= one() * ONE",
     {"src/kit.py": "def one(): return 1", "src/unit.py": "ONE = 1"}),
    ("a.js", 'import { one } from "./kit.mjs";\n', "n *= one();", {"kit.mjs": "export const one = () => 1;"}),
    ("a.ts", 'import { one } from "./kit";\n', "n *= one();", {"kit.ts": "export function one() { return 1; }"}),
    ("a.rs", "mod kit;\n", "let n = n * kit::one();", {"kit.rs": "pub fn one() -> i32 { 1 }"}),
    ("a.cs", "namespace Kit;\n", "n *= Unit.One;",
     {"Unit.cs": "namespace Kit\n{\n    static class Unit { public const int One = 1; }\n}"}),
    ("a.go", "package hw\n", "n *= one()", {"kit.go": "package hw\nfunc one() int { return 1 }"}),
]


class Projects(RunnerTest):
    def assert_found(self, extension, text):
        path = self.write(f"{extension}/1145 duel.{extension}", text)
        failure = self.failure(path)
        self.assertEqual((failure["kind"], failure["n"]), ("wrong-answer", 5))
        self.assertEqual(path.read_text(), text)

    def test_the_solution_is_taken_out(self):
        for extension, forms in FORMS.items():
            for frame, *changes in forms:
                with self.subTest(extension, frame=frame):
                    self.need_language(extension)
                    text = wrong(extension)
                    for old, new in zip(changes[::2], changes[1::2]):
                        self.assertIn(old, text)
                        text = text.replace(old, new)
                    self.assert_found(extension, frame.replace("@@", text))

    def test_a_node_beside_the_file(self):
        for extension, (name, node, imports, use) in BESIDE.items():
            with self.subTest(extension):
                self.need_language(extension)
                self.write(f"{extension}/{name}", node)
                path = self.write(f"{extension}/duel.{extension}", imports + right(extension, use))
                self.treeduel("test", path, "--cases", self.write("case.txt", "[1,2,3] 3 2"))

    def test_the_sources_that_it_needs_are_built_with_it(self):
        for index, (name, head, use, others) in enumerate(PROJECTS):
            with self.subTest(name, head=head):
                extension = name.split(".")[1].replace("h", "cpp")
                self.need_language(extension)
                for other, text in others.items():
                    self.write(f"my {index}/{other}", text + "\n")
                path = self.write(f"my {index}/{name}", head + right(extension, use))
                self.treeduel("test", path, "--cases", self.write("case.txt", "[1,2,3] 3 2"))

    def test_what_was_left_out_is_said(self):
        self.write("a.py", "import lost\n" + right("py") + f"print(Solution().{ENTRY}(None, 1, 1))\n")
        self.assertRegex(self.treeduel("test", "a.py").stderr,
                         r"^a.py:1:1: note: left out: import lost\na.py:15:1: note: left out: print\(")

    def test_a_lost_import_that_the_solution_uses_is_not_its_fault(self):
        for extension, imports, use in [("py", "from kit import helper\n", "helper()"),
                                        ("py", "from kit import *\n", "helper()"),
                                        ("js", 'const { helper } = require("./kit");\n', "helper();"),
                                        ("py", "try:\n    import kit\nexcept ImportError:\n    pass\n", "kit.help()"),
                                        ("js", 'let kit;\ntry { kit = require("./kit"); } catch {}\n', "kit.help();"),
                                        ("js", "", 'require("./kit").helper();'),
                                        ("rb", "require_relative 'kit'\n", "helper(1)"),
                                        ("php", "require 'kit.php';\n", "helper();")]:
            with self.subTest(extension, imports=imports):
                self.need_language(extension)
                path = self.write(f"a.{extension}", imports + right(extension, use))
                self.assertRegex(self.treeduel("test", path, code=2).stderr, "(?i)install")

    def test_a_lost_base_excuses_only_its_own_members(self):
        for use, code in [("self.helper()", 2), ("root.left.val", 1)]:
            text = "from kit import Base\n" + right("py", use).replace("Solution", "Solution(Base)")
            self.treeduel("test", self.write("a.py", text), code=code)

    def test_a_constructor_that_fails_is_a_crash(self):
        for extension, before, member in [("py", "    def bt", "    def __init__(self): [][0]\n"),
                                          ("java", "    public bool", "int[] none = new int[-1];\n"),
                                          ("cs", "    public bool", "int none = (new int[0])[0];\n")]:
            with self.subTest(extension):
                self.need_language(extension)
                path = self.write(f"a.{extension}", right(extension).replace(before, member + before))
                self.assertEqual(self.failure(path)["kind"], "crash")

    def test_a_misspelt_name_is_the_solutions_fault(self):
        self.assertEqual(self.failure(self.write("a.py", "from kit import helper\n" + right("py", "hlep")))["kind"],
                         "crash")

    def test_a_faulty_helper_is_not_left_out_of_a_plain_solution(self):
        path = self.write("a.c", right("c") + "int unused(void) { return missing; }\n")
        self.assertIn("missing", self.treeduel("test", path, code=2).stderr)

    def test_a_fault_in_the_solution_is_named_after_its_project_is_gone(self):
        self.write("A.java", "import kit.TreeNode;\n" + right("java", "n = missing;"))
        said = self.treeduel("test", "A.java", code=2).stderr
        self.assertRegex(said, r"A.java:18: error: cannot find symbol")
        self.assertNotIn("does not exist", said)

    def test_an_entry_point_that_the_judge_cannot_call(self):
        self.write("a.cpp", f"class Solution {{\nbool {ENTRY}(TreeNode *root, int n, int x) {{ return true; }} }};")
        said = self.treeduel("test", "a.cpp", code=2).stderr
        self.assertRegex(said, r"a.cpp:2:")
        self.assertNotIn("driver", said)


if __name__ == "__main__":
    unittest.main()
