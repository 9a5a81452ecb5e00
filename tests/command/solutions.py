"""What the tests of `treeduel test` share."""
import os
import re
import shutil
import subprocess

from common import ROOT, CommandTest

SOLUTIONS = ROOT / "tests" / "solutions"
TOOLS = {"c": "cc", "cpp": "c++", "py": "python3", "java": "javac", "js": "node", "ts": "tsc", "go": "go",
         "rs": "rustc", "cs": "dotnet", "kt": "kotlinc", "rb": "ruby", "php": "php"}


def right(extension, statement=""):
    """A right solution as in the editor, with a statement before its last."""
    return re.sub("(//|#) HERE", lambda _: statement, (SOLUTIONS / f"right.{extension}").read_text())


def wrong(extension):
    """From 5 nodes on it asks for too large a region, so it passes all smaller cases."""
    return re.sub(r"> (\$?n) (/+) 2", r"\g<0> + (\1 - 1) * (\1 - 3) \2 8", right(extension))


def hook_line(extension):
    return (SOLUTIONS / f"right.{extension}").read_text().split("HERE")[0].count("\n") + 1


def runs(*command):
    return shutil.which(command[0]) and subprocess.run(command, input=b"", capture_output=True).returncode == 0


def has_sandbox():
    return runs("bwrap", "--unshare-all", "--unshare-user", "--ro-bind", "/", "/", "--proc", "/proc", "true")


class RunnerTest(CommandTest):
    searches = False  # for the faulty line, which takes seconds

    def setUp(self):
        super().setUp()
        self.temporary = self.folder / "tmp"
        self.temporary.mkdir()

    def treeduel(self, *arguments, env=None, **options):
        if arguments[0] in ("test", "grade") and not self.searches:
            arguments = (arguments[0], "--no-where", *arguments[1:])
        done = super().treeduel(*arguments, env={"TMPDIR": str(self.temporary), **(env or {})}, **options)
        self.assertEqual(list(self.temporary.iterdir()), [])
        return done

    def failure(self, *arguments, **options):
        return self.json_of("test", *arguments, code=1, **options)["failure"]

    def need(self, is_there, what):
        """Skips a test for what this machine lacks, except under `make test-languages`."""
        if not is_there:
            (self.fail if os.environ.get("TREEDUEL_SKIP_NONE") else self.skipTest)(f"{what} is not installed")

    def need_language(self, extension):
        self.need(shutil.which(TOOLS[extension]), TOOLS[extension])
