"""Runs every command that the README and docs/ show in a `console` block, and compares the output.

A line `...` stands for any lines. A block whose first line is a comment that names a file is saved under that name.
`sh` blocks hold only make targets, which the other tests and `.ci/run` exercise.
"""
import os
import re
import subprocess
import unittest
from pathlib import Path

from common import ENVIRONMENT, ROOT, TREEDUEL, CommandTest
from solutions import has_sandbox

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md")),
         *(ROOT / folder / "README.md" for folder in ("cli/solution", "search", "src/read", "web"))]


class Docs(CommandTest):
    def check_session(self, block):
        if "treeduel grade" in block and not has_sandbox():
            self.skipTest("bubblewrap cannot start here")
        env = {**ENVIRONMENT, "LC_ALL": "C.UTF-8", "PATH": f"{Path(TREEDUEL).parent}:{os.environ['PATH']}"}
        for command, shown in re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", block):
            said = subprocess.run(["bash", "-c", command], cwd=self.folder, env=env, stdin=subprocess.DEVNULL,
                                  stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8").stdout
            pattern = "".join("(?:.*\n)*" if line == "...\n" else re.escape(line) for line in shown.splitlines(True))
            if not re.fullmatch(pattern, re.sub(r"(?m) +$", "", said)):
                self.assertEqual(said, shown, command)

    def test_commands_give_the_output_shown(self):
        for folder in ("build", "examples", "include"):
            (self.folder / folder).symlink_to(ROOT / folder)
        targets = re.search(r"\.PHONY:(.*)", (ROOT / "Makefile").read_text())[1].split()
        for page in PAGES:
            for language, block in re.findall(r"(?ms)^```(\w*)\n(.*?)^```", page.read_text(encoding="utf-8")):
                with self.subTest(page=page.name, block=block[:60]):
                    if name := re.match(r"(?:#|//) (\w+\.\w+)\n", block):
                        self.write(name[1], block)
                    elif language == "console":
                        self.check_session(block)
                    elif language == "sh":
                        for line in block.splitlines():
                            self.assertIn(re.match(r"make ?([a-z]*)", line)[1] or "all", targets)
        self.assertEqual((self.folder / "example.svg").read_text(), (ROOT / "docs/example.svg").read_text())

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for target, anchor in re.findall(r"\]\(([\w./-]+)(?:#([\w-]+))?\)", page.read_text(encoding="utf-8")):
                self.assertTrue((page.parent / target).exists(), f"{page.name}: {target}")
                if anchor:
                    headings = re.findall(r"(?m)^#+ (.*)", (page.parent / target).read_text(encoding="utf-8"))
                    self.assertIn(anchor, [heading.lower().replace(" ", "-") for heading in headings], page.name)


if __name__ == "__main__":
    unittest.main()
