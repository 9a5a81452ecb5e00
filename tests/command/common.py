"""What the tests of the command share."""
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
# The plain build serves where sanitizers would get in the way, as under a cap on memory.
PLAIN = str(ROOT / "build" / "treeduel")
TREEDUEL = os.environ.get("TREEDUEL", PLAIN)
EXAMPLE = "[1,2,3,4,5,6,7,8,9,10,11]"
ENVIRONMENT = {**{k: v for k, v in os.environ.items() if k not in ("NO_COLOR", "MAKEFLAGS", "MAKELEVEL")},
               "LC_ALL": "C"}


class CommandTest(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def call(self, *command, stdin="", code=0, env=None, **options):
        """Runs a program in the scratch folder and checks its exit code."""
        options = {"cwd": self.folder, "stdout": subprocess.PIPE, **options}
        done = subprocess.run([str(word) for word in command], stderr=subprocess.PIPE, timeout=600,
                              input=stdin.encode() if isinstance(stdin, str) else stdin,
                              env={**ENVIRONMENT, **(env or {})}, **options)
        done.stdout, done.stderr = ((data or b"").decode(errors="replace") for data in (done.stdout, done.stderr))
        self.assertEqual(done.returncode, code, f"{command}\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
        return done

    def treeduel(self, *arguments, **options):
        return self.call(TREEDUEL, *arguments, **options)

    def json_of(self, *arguments, **options):
        return json.loads(self.treeduel(arguments[0], "--json", *arguments[1:], **options).stdout)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path
