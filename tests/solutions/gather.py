"""Prints, as JSON, every Python and JavaScript file that the command's tests of solutions give to `test`.

It runs those tests with a stand-in for the command, and with no assertion.
"""
import json
import os
import sys
import unittest
from pathlib import Path
from unittest import mock

sys.path.insert(0, str(Path(__file__).parents[1] / "command"))
from solutions import RunnerTest  # noqa: E402

LANGUAGES = {".py": "python", ".js": "javascript"}
found = {}


def note(test, *arguments, **_):
    for path in (test.folder / str(each) for each in arguments[:2]):
        if path.suffix in LANGUAGES and path.exists() and b"\0" not in path.read_bytes():
            found[path.read_text()] = LANGUAGES[path.suffix]
    return mock.MagicMock()


for name in dir(RunnerTest):
    if name.startswith("assert"):
        setattr(RunnerTest, name, mock.Mock())
RunnerTest.treeduel = RunnerTest.json_of = note
RunnerTest.need = mock.Mock()
os.environ.pop("TREEDUEL_SKIP_NONE", None)
for module in ("test_languages", "test_projects", "test_tested", "test_versions"):
    unittest.defaultTestLoader.loadTestsFromName(module).run(unittest.TestResult())
found.update((path.read_text(), LANGUAGES[path.suffix]) for path in sorted(Path(__file__).parent.glob("slips/*"))
             if path.suffix in LANGUAGES)
json.dump([{"language": language, "code": code} for code, language in found.items()], sys.stdout)
