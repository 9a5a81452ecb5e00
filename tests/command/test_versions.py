"""Files with two versions of a solution. Only one case is run, so a version is right if it returns true."""
import os
import unittest

from solutions import RunnerTest

# For each language: the entry point's name, a function with a name and an answer, and a class around that.
SYNTAX = {
    "c": ("btreeGameWinningMove", "bool %s(struct TreeNode *root, int n, int x) { return %s; }", ""),
    "cpp": ("btreeGameWinningMove", "bool %s(TreeNode *root, int n, int x) { return %s; }", "struct %s {\n%s\n};"),
    "py": ("btreeGameWinningMove", "def %s(root, n, x): return %s", "class %s:\n    @staticmethod\n    %s"),
    "java": ("btreeGameWinningMove", "public boolean %s(TreeNode root, int n, int x) { return %s; }",
             "class %s {\n%s\n}"),
    "js": ("btreeGameWinningMove", "function %s(root, n, x) { return %s; }", ""),
    "ts": ("btreeGameWinningMove", "function %s(root: TreeNode, n: number, x: number): boolean { return %s; }", ""),
    "go": ("btreeGameWinningMove", "func %s(root *TreeNode, n int, x int) bool { return %s }", ""),
    "rs": ("btree_game_winning_move", "pub fn %s(root: Option<Rc<RefCell<TreeNode>>>, n: i32, x: i32) -> bool { %s }",
           "pub struct %s;\nimpl @ {\n%s\n}"),
    "cs": ("BtreeGameWinningMove", "public bool %s(TreeNode root, int n, int x) { return %s; }", "class %s {\n%s\n}"),
    "kt": ("btreeGameWinningMove", "fun %s(root: TreeNode?, n: Int, x: Int): Boolean { return %s }",
           "open class %s {\n%s\n}"),
    "rb": ("btree_game_winning_move", "def %s(root, n, x)\n  %s\nend", ""),
    "php": ("btreeGameWinningMove", "function %s($root, $n, $x) { return %s; }", "class %s {\n%s\n}"),
}
# A form is the version that the judge would call, the other version, and what follows both. In a version, <F2> is the
# function with 2 after the entry point's name, and <Name> a class around it; a pair after it is a change to that text.
# In what follows, F is the entry point's name, and ^ puts it first.
FUNCTIONS = [("<F>", "<F2>", "")]
CLASSES = [("<Solution>", "<Reference>", "")]
BOUND = {
    "c": FUNCTIONS + [
        ("<F1>", "<F2>", "#define F F1"),
        ("<F1>", "<F2>", "bool (*F)(struct TreeNode *, int, int) = F1;"),
        ("#if 1\n<F>\n#endif", "#ifdef OLD\n<F>\n#endif", "")],
    "cpp": CLASSES + [
        ("<One>", "<Two>", "using Solution = One;"),
        ("<One>", "<Two>", "typedef One Solution;"),
        ("<One>", "<Two>", "#define Solution One"),
        ("<One>", "<Two>", "struct Solution : One {};"),
        ("<Solution>", "namespace reference {\n<Solution>\n}", ""),
        ("namespace a {\n<Solution>\n}", "namespace b {\n<Solution>\n}", "using namespace a;"),
        (("<Solution>", "int x", "int x, int more = 0"), "<Reference>", ""),
        ('#include "lost.h"\n<One>', "<Two>", "using Solution = One;")],
    "py": CLASSES + [
        ("<One>", "<Two>", "Solution = One"),
        ("<One>", "<Two>", "class Solution(One): pass"),
        ("<One>", "<Two>", "if True:\n    Solution = One\nelse:\n    Solution = Two"),
        ("<One>", "<Solution>", "for Solution in [One]:\n    Solution().F(None, 1, 1)"),
        (("if True:\n<Solution>", "\n", "\n    "), "<Reference>", ""),
        ("<One>", "<Two>", "globals()['Solution'] = One"),
        ("<F1>", "<Solution>", "Solution.F = staticmethod(F1)"),
        ("<F1>", "<Solution>", "setattr(Solution, 'F', staticmethod(F1))"),
        ("<F1>", "<F2>", "F = F1"),
        (("<Solution>", "n, x", "n, x, more=0"), "<Reference>", ""),
        ("import lost\n<One>", "<Two>", "Solution = One\nprint(Two().F(lost.tree, 1, 1))")],
    "java": CLASSES + [
        ("<One>", "<Two>", "class Solution extends One {}"),
        (("<One>", "class One {\npublic", "interface One {\ndefault"), "<Two>", "class Solution implements One {}"),
        ("<Solution>", "class Reference {\n<Solution>\n}", ""),
        ("<F>", ("<F>", "int n", "long n"), ""),
        (("<Solution>", "int x", "int x, int... more"), "<Reference>", "")],
    "js": FUNCTIONS + [
        ("<F1>", "<F2>", "const F = F1;"),
        ("<F1>", "<F>", "F = F1;"),
        ("<F1>", "<F2>", "globalThis.F = (...all) => F1(...all);"),
        ("<F1>", "<F2>", "module.exports = F1;"),
        ("<F1>", "<F2>", "module.exports = { F: F1 };"),
        (("<F>", "n, x", "n, x, more = 0"), "{\nconst f = <F>\n}", ""),
        ('const lost = require("./lost");\n<F1>', "<F2>", "var F = F1;\nconsole.log(F2(lost.tree, 1, 1));")],
    "ts": FUNCTIONS + [
        ("<F1>", "<F2>", "export const F: typeof F2 = F1;"),
        ("<F>", "namespace Reference {\nexport <F>\n}", "")],
    "go": FUNCTIONS + [
        ("<F1>", "<F2>", "var F = F1"),
        ("<F>", ("type Reference struct{}\n<F>", "func ", "func (Reference) "), "")],
    "rs": CLASSES + [
        ("<One>", "<Two>", "type Solution = One;"),
        ("<One>", "<Two>", "use One as Solution;"),
        ("mod a {\nuse super::*;\n<Solution>\n}", "mod b {\nuse super::*;\n<Solution>\n}", "use a::Solution;")],
    "cs": CLASSES + [
        ("<One>", "<Two>", "class Solution : One {}"),
        ("<One>", "<Two>", "^using Solution = One;"),
        ("<Solution>", "namespace Reference {\n<Solution>\n}", ""),
        (("<Solution>", "int x", "int x, int more = 0"), "<Reference>", "")],
    "kt": CLASSES + [
        ("<One>", "<Two>", "typealias Solution = One"),
        ("<One>", "<Two>", "class Solution : One()"),
        (("<Solution>", "x: Int", "x: Int, more: Int = 0"), "<Reference>", "")],
    "rb": FUNCTIONS + [
        ("<F1>", "<F2>", "alias F F1"),
        ("<F1>", "<F2>", "define_method(:F) { |*all| F1(*all) }"),
        (("module One\n<F>\nend", "\ndef", "\n  def", "\nend\n", "\n  end\n", "x)\n", "x)\n  "),
         ("module Two\n<F>\nend", "\ndef", "\n  def", "\nend\n", "\n  end\n", "x)\n", "x)\n  "), "include One")],
    "php": CLASSES + [
        ("<One>", "<Two>", "class_alias('One', 'Solution');"),
        ("<One>", "<Two>", "class Solution extends One {}"),
        ("if (!class_exists('Solution')) {\n<Solution>\n}", "<Reference>", ""),
        (("<One>", "class", "trait"), "<Two>", "class Solution { use One; }")],
}
# These languages keep the last of two definitions. In the others neither is marked.
KEEP_THE_LAST = {"py", "js", "rb"}


def spell(extension, version, answer):
    name, function, holder = SYNTAX[extension]
    text, *changes = (version,) if isinstance(version, str) else version
    word = str(answer) if extension == "py" else str(answer).lower()
    for suffix in ("", "1", "2"):
        text = text.replace(f"<F{suffix}>", function % (name + suffix, word))
    for type_name in ("Solution", "Reference", "One", "Two") if holder else ():
        whole = holder.replace("impl @", f"impl {type_name}") % (type_name, function % (name, word))
        text = text.replace(f"<{type_name}>", whole)
    for old, new in zip(changes[::2], changes[1::2]):
        assert old in text, old
        text = text.replace(old, new)
    return text


class Versions:
    def setUp(self):
        super().setUp()
        if self.extension not in ("py", "js") and not os.environ.get("TREEDUEL_SKIP_NONE"):
            self.skipTest("it is slow, and runs under make test-languages")
        self.need_language(self.extension)
        self.has_class = bool(SYNTAX[self.extension][2])

    def verdict(self, passes, *parts, binding=""):
        binding = binding.replace("F", SYNTAX[self.extension][0])
        parts = (binding[1:], *parts) if binding.startswith("^") else (*parts, binding)
        with self.subTest("\n".join(parts)):
            path = self.write(f"duel.{self.extension}", "\n".join(parts) + "\n")
            result = self.json_of("test", path, "--cases", self.write("case.txt", "[1,2,3] 3 2"), code=1 - passes)
            self.assertEqual(result["failure"] and result["failure"]["kind"], None if passes else "wrong-answer")

    def test_the_language_resolves_the_name(self):
        for called, other, binding in BOUND[self.extension]:
            right, wrong = spell(self.extension, called, True), spell(self.extension, other, False)
            self.verdict(True, right, wrong, binding=binding)
            self.verdict(False, spell(self.extension, other, True), spell(self.extension, called, False),
                         binding=binding)

    def test_each_unmarked_version_is_tested(self):
        first, second = ("<One>", "<Two>") if self.has_class else ("<F1>", "<F2>")
        for answers in [(True, False), (False, True), (True, True)]:
            self.verdict(all(answers), *map(spell, [self.extension] * 2, (first, second), answers))

    def test_a_name_that_stands_twice(self):
        version = "<Solution>" if self.has_class else "<F>"
        if self.extension == "rs":
            version = "impl Solution {\n<F>\n}"
        for answers in [(True, False), (False, True)]:
            passes = answers[1] if self.extension in KEEP_THE_LAST else all(answers)
            self.verdict(passes, *(spell(self.extension, version, answer) for answer in answers))

    def test_the_editors_markers_choose(self):
        comment = "#" if self.extension in ("py", "rb") else "//"
        first, second = ("<One>", "<Two>") if self.has_class else ("<F1>", "<F2>")
        marked = f"{comment} @lc code=start\n{spell(self.extension, second, True)}\n{comment} @lc code=end"
        self.verdict(True, spell(self.extension, first, False), marked)


for each in SYNTAX:
    globals()[each.title()] = type(each.title(), (Versions, RunnerTest), {"extension": each})

if __name__ == "__main__":
    unittest.main()
