"""gen --package, checked as a judge would check it."""
import re
import resource
import signal
import subprocess
import sys
import time
import unittest

from common import ROOT, TREEDUEL, CommandTest


class Package(CommandTest):
    def compile(self, source):
        self.call("c++", "-std=c++11", source, "-o", source.stem)
        return self.folder / source.stem

    def files(self, folder):
        return {str(path.relative_to(self.folder / folder)): path.read_bytes()
                for path in (self.folder / folder).rglob("*") if path.is_file()}

    def test_each_submission_gets_the_verdict_of_its_folder(self):
        self.treeduel("gen", "--package", "duel", "--max-n", 1001, "--seed", 3)
        inputs = sorted(self.folder.glob("duel/data/*/*.in"))
        sources = list(self.folder.glob("duel/submissions/*/*"))
        self.assertEqual({path.parent.name for path in sources}, {"accepted", "wrong_answer", "run_time_error"})
        self.assertIn(self.folder / "duel/submissions/accepted/regions.py", sources)
        for source in sources:
            program = [sys.executable, "-S", source] if source.suffix == ".py" else [self.compile(source)]
            verdicts = {"accepted"}
            for path in inputs:
                done = subprocess.run(program, input=path.read_bytes(), capture_output=True, cwd=self.folder)
                if done.returncode or done.stdout != path.with_suffix(".ans").read_bytes():
                    verdicts.add("run_time_error" if done.returncode else "wrong_answer")
            self.assertEqual(verdicts, {"accepted", source.parent.name}, source.name)

    def test_the_validator_agrees_with_validate(self):
        self.treeduel("gen", "--package", "duel", "--max-n", 151)
        validator = self.compile(self.folder / "duel/input_validators/validate.cpp")
        for path in self.folder.glob("duel/data/*/*.in"):
            self.call(validator, stdin=path.read_bytes(), code=42)
        good = "[3,null,1,2,5,null,null,4]\n5\n2\n"
        texts = {good[:at] + new + good[at + cut:] for at in range(len(good) + 1) for cut in (0, 1)
                 for new in ("", " ", "0", "4", "\n", ",null")}
        texts |= {"", "[]\n0\n0\n", "[1,2]\n2\n1\n", "[1,null,null,2,3]\n3\n1\n", good.replace("\n", "\r\n"),
                  "[1]\n1\n4294967297\n", self.treeduel("gen", "-n", 153).stdout}
        for text in sorted(texts):
            verdict = subprocess.run([validator], input=text.encode(), capture_output=True).returncode
            self.assertIn(verdict, (42, 43))
            self.treeduel("validate", "--judge", "kattis", "max_n=151", stdin=text, code=verdict)
        self.call(validator, "max_n=3", stdin=good, code=43)
        for flag in ("max_n=9e9", "max_n=4294967305", "max_n="):
            self.assertIn("max_n=", self.call(validator, flag, stdin=good, code=43).stderr)

    def test_the_layout_is_the_format_s(self):
        self.assertEqual(self.treeduel("gen", "--package", "duel/", "--max-n", 100000).stderr, "")
        files = self.files("duel")
        for name in files:
            self.assertRegex(name, r"^(problem\.yaml|(problem_statement|input_validators|(data|submissions)/\w+)"
                                   r"/[a-z0-9][\w.-]*)$")
            self.assertNotIn(b"PACKAGE_", files[name])
        self.assertIn("submissions/time_limit_exceeded/quadratic.cpp", files)
        self.assertRegex(files["problem.yaml"], rb"(?m)^uuid: [0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$")
        statement = files["problem_statement/problem.en.tex"].decode()
        self.assertIn(r"n \le 100000$", statement)
        picture = "problem_statement/" + re.search(r"includegraphics.*{(.*)}", statement)[1]
        self.assertEqual(files[picture], (ROOT / "cli/package/parts" / picture).read_bytes())
        sizes = [int(files[name].split()[1]) for name in sorted(files) if re.match(r"data/secret/.*\.in", name)]
        self.assertEqual((sizes, sizes[-1]), (sorted(sizes), 99999))
        self.assertIn("a-z", self.treeduel("gen", "--package", "Tree-Duel", "--max-n", 100000).stderr)
        self.assertTrue(self.files("Tree-Duel") == files)

    def test_a_failure_leaves_what_was_there(self):
        self.write("duel/submissions/wrong_answer/two_regions.cpp", "mine")
        before = sorted(self.folder.rglob("*"))
        self.assertIn("two_regions.cpp exists", self.treeduel("gen", "--package", "duel", code=2).stderr)
        done = self.treeduel("gen", "--package", "new/duel", code=2,
                             preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000)))
        self.assertIn("cannot write new/duel/problem_statement", done.stderr)
        self.assertEqual(sorted(self.folder.rglob("*")), before)
        self.assertEqual(list(self.files("duel").values()), [b"mine"])

    def test_an_interruption_leaves_nothing(self):
        with subprocess.Popen([TREEDUEL, "gen", "--package", "duel", "--max-n", "10000000"], cwd=self.folder) as gen:
            while not (self.folder / "duel/data/secret").exists() and gen.poll() is None:
                time.sleep(0.01)
            gen.terminate()
        self.assertEqual((gen.returncode, list(self.folder.iterdir())), (-signal.SIGTERM, []))


if __name__ == "__main__":
    unittest.main()
