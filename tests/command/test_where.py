"""treeduel test: the faulty line, and its proof. Each proof is checked here without the search."""
import csv
import io
import json
import os
import random
import re
import signal
import subprocess
import time
import unittest

from common import ENVIRONMENT, TREEDUEL
from solutions import SOLUTIONS, RunnerTest, has_sandbox

PARTS = {path.suffix[1:]: path.read_text() for path in (SOLUTIONS / "parts").iterdir()}
# What a slip replaces, and with what.
SLIPS = [(r"> n", ">= n"), (r" - 1\b", ""), (r" \+ 1;", ";"), (r"\+= 1", "= 1"), (r"(?<=[.>])left\b", "right"),
         (r"(?<=[.>])right\b", "left"), (r" \|\| ", " && "), (r" or ", " and "), (r"return 0", "return 1"),
         (r"(?<=n) - right", " + right"), (r"if top.right", "elif top.right"), (r"return (?=(self\.)?find)", ""),
         (r"(?<=node)\.val", ""), (r"(?<=val )===?", "!="), (r"\babove >", "left >"), (r"total = 0", "total = 1"),
         (r"top = stack.pop\(\)", "top = stack[-1]"), (r"        return False", "            return False")]
ROUNDS = {"py": 8, "js": 6, "c": 4, "java": 1, "cpp": 1}


def line_of(words, code):
    return code[:code.index(words)].count("\n") + 1


class Where(RunnerTest):
    searches = True

    def where(self, name, code, *options):
        path = self.write(name, code)
        found = self.failure(name, *options).get("where")
        self.assertEqual(path.read_text(), code)
        return found

    def check_edit(self, name, code, where):
        lines = code.split("\n")
        self.assertEqual((where["proof"], where["line"]), ("edit", where["edits"][0]["line"]))
        self.assertIn(len(where["edits"]), (1, 2))
        for edit in where["edits"]:
            lines[edit["line"] - 1] = edit["text"]
        self.assertTrue(self.json_of("test", self.write(name, "\n".join(lines)), "--no-where")["passed"])

    def check_part(self, extension, code, where):
        """The right solution's own function or lines, put where the proof says, make it pass."""
        right, lines = PARTS[extension].split("\n"), code.split("\n")
        first = where["line"] - 1
        last = first + (where["proof"] == "sides")
        if where["proof"] in ("size", "find"):
            self.assertIn({"size": "count(", "find": "find("}[where["proof"]], lines[first])
            last = right.index("", first) - 1
        lines[first:last + 1] = right[first:last + 1]
        self.assertTrue(self.json_of("test", self.write(f"a.{extension}", "\n".join(lines)), "--no-where")["passed"])

    def test_every_planted_slip_gets_a_true_proof(self):
        chance = random.Random(1145)
        for extension, rounds in ROUNDS.items():
            right = PARTS[extension]
            slips = [right[:found.start()] + wrong + right[found.end():]
                     for pattern, wrong in SLIPS for found in re.finditer(pattern, right)]
            chance.shuffle(slips)
            for code in slips:
                done = subprocess.run([TREEDUEL, "test", "--json", self.write(f"a.{extension}", code)],
                                      capture_output=True, env=ENVIRONMENT)
                if done.returncode != 1:
                    continue  # it does not compile, or is no mistake
                with self.subTest(code):
                    where = json.loads(done.stdout)["failure"]["where"]
                    if where["proof"] == "edit":
                        self.check_edit(f"a.{extension}", code, where)
                    else:
                        self.check_part(extension, code, where)
                rounds -= 1
                if rounds == 0:
                    break
            self.assertEqual(rounds, 0)

    def test_a_truth_takes_the_place_of_a_part(self):
        ideas = [("js", "count(node.left) + count(node.right) + 1", "node.val % 3", "size", "function count"),
                 ("c", "find(node->right, x)", "node->val < x ? node : NULL", "find", "struct TreeNode *find"),
                 ("java", "n - left - right - 1", "Math.abs(x % 4)", "parent", "int above"),
                 ("py", "self.count(red.left)", "len(str(red))", "left", "left = "),
                 ("cpp", "count(red->left);\n        right = count(red->right)", "x % 2;\n        right = x % 3",
                  "sides", "left = x")]
        for extension, right, wrong, proof, words in ideas:
            with self.subTest(proof):
                code = PARTS[extension].replace(right, wrong)
                where = self.where(f"a.{extension}", code)
                self.assertEqual(where, {"proof": proof, "line": line_of(words, code)})
                self.check_part(extension, code, where)

    def test_kinds_of_edit(self):
        for name, texts in [("py_nonlocal.py", ["nonlocal left, right"]), ("js_global.js", ["let l = "]),
                            ("py_adj_oneway.py", ["graph[child.val].append(node.val)"]),
                            ("py_sim_early.py", ["range(1, n + 1)"]), ("c_ptrinc.c", ["(*total)++"]),
                            ("java_shadow.java", ["this.left = left", "this.right = right"])]:
            with self.subTest(name):
                edits = self.where(name, (SOLUTIONS / "slips" / name).read_text())["edits"]
                self.assertEqual([words in edit["text"] for words, edit in zip(texts, edits)], [True] * len(texts))

    def test_the_report_shows_the_line_and_keeps_the_change_back(self):
        self.write("a.js", PARTS["js"].replace(" - 1;", "; // \x1b[2J"))
        said = self.treeduel("test", "a.js", code=1).stdout
        self.assertRegex(said, r"on line 17 .*\n +17 \|     let above = n - left - right; // \\x1b\[2J\n.*--show-fix")
        self.assertNotRegex(said, r"\?|right - 1")
        self.assertIn("+     |     let above = n - left - right - 1; //",
                      self.treeduel("test", "a.js", "--show-fix", code=1).stdout)
        self.assertRegex(self.treeduel("test", "a.js", "--lang", "zh", code=1).stdout, "第 17 行")
        asked = self.treeduel("test", "a.js", "--no-where", code=1).stdout
        self.assertEqual((asked.count("?"), "line 17" in asked), (1, False))
        self.assertIsNone(self.where("a.js", PARTS["js"].replace(" - 1;", ";"), "--cases", "[1] 1 1"))

    def test_a_wrong_idea_gets_one_question_and_no_place(self):
        self.write("a.js", "function btreeGameWinningMove(root, n, x) {\n    return root.val !== x;\n}\n")
        self.assertNotIn("where", self.failure("a.js"))
        self.assertEqual(self.treeduel("test", "a.js", code=1).stdout.count("?"), 1)

    def test_lines_are_those_of_the_users_file(self):
        slip = PARTS["py"].replace("> n", ">= n")
        example = "print(Solution().btreeGameWinningMove(TreeNode(1), 1, 1))"
        for name, code in [("a.md", f"# Notes\n\nSize >= half.\n\n```python\n{slip}```\n"),
                           ("a.py", f"import os\n\n{slip}\n{example}\n")]:
            where = self.where(name, code)
            self.assertEqual(where["line"], line_of("size >= n", code))
            self.check_edit(name, code, where)

    def test_what_stands_around_a_solution_hides_no_place(self):
        main = "int main(void) { return btreeGameWinningMove(0, 1, 1); }\n"
        self.assertEqual(self.where("a.c", PARTS["c"].replace(" - 1;", ";") + main)["line"], 19)
        docstring = '(node):\n            """Counts.\n\n            Fast."""\n'
        code = (SOLUTIONS / "slips/py_nonlocal.py").read_text().replace("(node):\n", docstring)
        self.assertEqual(self.where("a.py", code)["line"], line_of("if not node", code))
        node = "class TreeNode { int val; TreeNode left, right; TreeNode(int v) { val = v; } }\n"
        code = node + PARTS["java"].replace("find(node.right, x)", "node.val < x ? node : null")
        self.assertEqual(self.where("a.java", code), {"proof": "find", "line": 3})

    def test_a_first_value_is_not_blamed(self):
        code = PARTS["py"].replace("n - left - right - 1", "0")
        self.assertIsNone(self.where("a.py", code))

    def test_a_string_stays_as_it_is(self):
        code = PARTS["py"].replace("size > n // 2", "eval('size >= n // 2')")
        self.assertNotIn("size > n", str(self.where("a.py", code)))

    def test_copies_run_in_the_sandbox(self):
        self.need(has_sandbox(), "bubblewrap")
        witness = self.folder / "loads"
        code = f"try: open({str(witness)!r}, 'a').write('.')\nexcept OSError: pass\n"
        code += PARTS["py"].replace("> n", ">= n")
        self.failure(self.write("a.py", code), "--no-where")
        own_loads = witness.read_text()
        witness.unlink()
        self.assertEqual(self.where("a.py", code)["proof"], "edit")
        self.assertEqual(witness.read_text(), own_loads)

    def test_grade_tells_a_slip_from_a_stub(self):
        self.write("class/slip.py", PARTS["py"].replace("return True", "return False"))
        self.write("class/stub.py", "def btreeGameWinningMove(root, n, x):\n    return False\n")
        loose = [] if has_sandbox() else ["--no-sandbox"]
        for options, line in [(["-o", "reports", "--show-fix"], "29"), (["--no-where"], "")]:
            rows = csv.DictReader(io.StringIO(self.treeduel("grade", "class", *loose, *options).stdout))
            self.assertEqual([(row["score"], row["fix_line"]) for row in rows], [("0", line), ("0", "")])
        self.assertIn("+     |                 return True", (self.folder / "reports/slip.py.txt").read_text())

    def start_slow_search(self, *options):
        """Each copy takes a second to load, so the search would take all its time."""
        self.write("a.py", "import os, time\nif 'TREEDUEL_COPIES' in os.environ: time.sleep(1)\n" +
                   PARTS["py"].replace("size > n // 2", "size % 2"))
        child = subprocess.Popen([TREEDUEL, "test", "a.py", *options], cwd=self.folder, stdout=subprocess.PIPE,
                                 text=True, env={**ENVIRONMENT, "TMPDIR": str(self.temporary)})
        self.enterContext(child)
        self.addCleanup(child.kill)
        while "treeduel trace" not in child.stdout.readline():
            self.assertIsNone(child.poll())
        time.sleep(0.5)
        return child

    def test_ctrl_c_ends_the_search(self):
        child = self.start_slow_search()
        child.send_signal(signal.SIGINT)
        self.assertEqual((child.wait(), os.listdir(self.temporary)), (-signal.SIGINT, []))

    def test_a_save_ends_the_search(self):
        child = self.start_slow_search("--watch")
        self.write("a.py", PARTS["py"])
        said = "".join(iter(child.stdout.readline, "The last failure now passes.\n"))
        self.assertNotIn("?", said)


if __name__ == "__main__":
    unittest.main()
