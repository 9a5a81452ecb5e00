"""The examples in tests/cases, each from a pipe and from a file."""
import json
import re
import unittest

from common import ROOT, CommandTest


class Cases(CommandTest):
    def assert_contains(self, found, wanted):
        if isinstance(wanted, dict):
            for key in wanted:
                self.assert_contains(found[key], wanted[key])
        elif isinstance(wanted, list):
            self.assertEqual(len(found), len(wanted))
            for pair in zip(found, wanted):
                self.assert_contains(*pair)
        else:
            self.assertEqual(repr(found), repr(wanted))

    def check(self, case, *operands, stdin=b""):
        done = self.treeduel(*case["args"], *operands, stdin=stdin, code=case.get("exit", 0))
        if "stdout" in case:
            self.assertEqual(done.stdout, case["stdout"])
        if "json" in case:
            self.assert_contains([json.loads(line) for line in done.stdout.splitlines()], case["json"])
        for pattern in case.get("says", []):
            self.assertRegex(done.stderr if done.returncode == 2 else done.stdout + done.stderr,
                             re.compile(pattern, re.I))

    def test_cases(self):
        lines = [line for path in sorted((ROOT / "tests/cases").glob("*.jsonl"))
                 for line in path.read_text(encoding="utf-8").splitlines()]
        self.assertGreater(len(lines), 80)
        for case in map(json.loads, lines):
            with self.subTest(case["name"]):
                data = case.get("input", "").encode(case.get("encoding", "utf-8"))
                self.check(case, stdin=data)
                if "input" in case:
                    self.check(case, self.write("case.txt", data).name)


if __name__ == "__main__":
    unittest.main()
