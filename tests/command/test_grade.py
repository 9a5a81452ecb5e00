"""`treeduel grade`: its table, and each guard of its sandbox."""
import csv
import io
import json
import os
import shutil
import signal
import socket
import subprocess
import time
import unittest
from pathlib import Path

from common import ENVIRONMENT, TREEDUEL
from solutions import TOOLS, RunnerTest, has_sandbox, hook_line, right, wrong

COLUMNS = "file language status score true_right true_cases false_right false_cases failing_case pattern remark".split()
FEW = "[1,2,3] 3 1\n[1,2,3] 3 2\n[1,2,3,4,5] 5 2\n[1,2,3,4,5] 5 3\n"  # false, true, false, true
slow = unittest.skipUnless(os.environ.get("TREEDUEL_SKIP_NONE"), "it is slow; make test-languages runs it")


class GradeTest(RunnerTest):
    def setUp(self):
        super().setUp()
        self.few = ("--cases", self.write("few.txt", FEW))

    def hand_in(self, files):
        for name, text in files.items():
            self.write(f"class/{name}", text)

    def rows(self, *arguments, **options):
        lines = self.treeduel("grade", "class", "--json", *arguments, **options).stdout.splitlines()
        return {row["file"]: row for row in map(json.loads, lines)}


class Table(GradeTest):
    def test_a_class(self):
        self.hand_in({"s23 Mary Ann (1).py": right("py", "return None"),
                      "s3/a.py": "from collection import deque\n" + right("py"),
                      "guess.py": right("py", "return True"), "broken.py": right("py", "return ("),
                      "crash.py": right("py", "assert n > 1"), "notes.docx": "PK", ".git/config": ""})
        (self.folder / "class/late").mkdir()
        (self.folder / "class/link.py").symlink_to("guess.py")
        os.mkfifo(self.folder / "class/pipe.py")
        rows = self.rows("--no-sandbox", "-o", "reports")
        self.assertEqual([(name, row["status"]) for name, row in rows.items()], [
            (".git", "error"), ("broken.py", "error"), ("crash.py", "crash"), ("guess.py", "wrong-answer"),
            ("late", "error"), ("link.py", "error"), ("notes.docx", "error"), ("pipe.py", "error"), ("s3/a.py", "pass"),
            ("s23 Mary Ann (1).py", "wrong-answer")])
        self.assertEqual(list(rows["guess.py"]), COLUMNS)
        self.assertEqual([rows[name]["score"] for name in ("s3/a.py", "guess.py", "broken.py")], [100, 0, None])
        self.assertEqual(rows["s3/a.py"]["remark"], "lines left out: 1")
        self.assertIn("SyntaxError", rows["broken.py"]["remark"])
        crash = rows["crash.py"]
        self.assertEqual((crash["failing_case"], crash["remark"]), ("[1] 1 1", "it crashed: AssertionError"))
        self.assertEqual((crash["true_right"], crash["false_right"]), (crash["true_cases"], crash["false_cases"] - 1))
        self.assertEqual(rows["guess.py"]["pattern"], "constant")
        self.assertEqual((self.folder / "reports/guess.py.txt").read_text(),
                         self.treeduel("test", "guess.py", cwd=self.folder / "class", code=1).stdout)
        self.assertEqual(len(list((self.folder / "reports").rglob("*.txt"))), len(rows))

    def test_a_failure_outside_the_suite_costs_a_point(self):
        self.hand_in({"a.py": right("py", "if (n, x, root.val) == (7, 2, 6): return None")})
        row = self.rows("--no-sandbox")["a.py"]
        self.assertEqual((row["score"], row["true_right"]), (99, row["true_cases"]))

    def test_scoring_goes_on_after_a_timeout(self):
        self.hand_in({"a.py": right("py", "while x == 1: pass")})
        row = self.rows("--no-sandbox", "--timeout", 0.2, *self.few)["a.py"]
        self.assertEqual([row[key] for key in COLUMNS[2:9]], ["timeout", 50, 2, 2, 1, 2, "[1,2,3] 3 1"])

    def test_no_cell_is_a_formula_or_has_a_control_character(self):
        names = ["=1+1.txt", " @a.txt", "-a.txt", "a;=1.txt", 'a,"b".txt', "\ta\n\x1b[2J.txt", "＝1.txt"]
        self.hand_in(dict.fromkeys(names, ""))
        said = self.treeduel("grade", "class", "--no-sandbox").stdout
        table = list(csv.reader(io.StringIO(said)))
        self.assertEqual((table[0], {len(row) for row in table}, len(table)), (COLUMNS, {11}, said.count("\n")))
        self.assertEqual([row[0] for row in table[2:]],
                         ["' @a.txt", "'-a.txt", "'=1+1.txt", 'a,"b".txt', "a;'=1.txt", "'＝1.txt"])
        self.assertNotRegex(said, "[\t\x1b]")
        self.assertEqual(set(self.rows("--no-sandbox")), set(names))
        with open(self.folder / "scores.csv", "wb") as file:
            self.treeduel("grade", "class", "--no-sandbox", stdout=file)
        self.assertEqual((self.folder / "scores.csv").read_bytes(), b"\xef\xbb\xbf" + said.encode())

    def test_reports_speak_the_language_and_overwrite_nothing(self):
        self.hand_in({"a.py": wrong("py")})
        arguments = ("grade", "../class/a.py", "--no-sandbox", "-o", "../out", "--lang", "zh", *self.few)
        self.treeduel(*arguments, cwd=self.folder / "class")
        report = self.folder / "out/__/class/a.py.txt"
        self.assertRegex(report.read_text(), "[\u4e00-\u9fff]")
        report.write_text("kept")
        done = self.treeduel(*arguments, cwd=self.folder / "class", code=2)
        self.assertEqual((done.stdout, report.read_text()), ("", "kept"))

    def test_nothing_to_grade(self):
        self.assertIn("cannot read class", self.treeduel("grade", "class", code=2).stderr)
        (self.folder / "class").mkdir()
        self.assertIn("empty", self.treeduel("grade", "class", code=2).stderr)

    def test_a_solution_that_kills_its_worker_has_a_row(self):
        self.hand_in({"a.py": right("py", "import os; os.kill(os.getppid(), 15)"), "b.py": right("py")})
        self.assertEqual([row["status"] for row in self.rows("--no-sandbox", *self.few).values()], ["error", "pass"])

    @unittest.skipIf(len(os.sched_getaffinity(0)) < 2, "it takes two cores")
    def test_ctrl_c_keeps_the_finished_rows(self):
        begun = self.folder / "begun"
        self.hand_in({"a.py": right("py", "import time; time.sleep(500)"), "b.py": right("py"),
                      "c.py": right("py", f"import time; open('{begun}', 'w'); time.sleep(500)")})
        cores = sorted(os.sched_getaffinity(0))[:2]
        with subprocess.Popen([TREEDUEL, "grade", "class", "--no-sandbox", "--timeout", "500", *self.few], text=True,
                              cwd=self.folder, env={**ENVIRONMENT, "TMPDIR": str(self.temporary)},
                              stdout=subprocess.PIPE, stderr=subprocess.PIPE,
                              preexec_fn=lambda: os.sched_setaffinity(0, cores)) as grade:
            deadline = time.time() + 120
            while not begun.exists() and time.time() < deadline:
                time.sleep(0.05)
            grade.send_signal(signal.SIGINT)
            table, said = grade.communicate()
        self.assertEqual([line[:15] for line in table.splitlines()[1:]], ["b.py,python,pas"])
        self.assertIn("2 of 3 files have no row", said)
        self.assertEqual((grade.returncode, list(self.temporary.iterdir())), (-signal.SIGINT, []))

    def test_without_bubblewrap_it_refuses(self):
        self.hand_in({"a.py": right("py")})
        done = self.treeduel("grade", "class", env={"PATH": str(self.folder)}, code=2)
        self.assertRegex(done.stdout + done.stderr, "^treeduel.*bubblewrap.*not installed.*--no-sandbox")
        self.write("bwrap", "#!/bin/sh\necho 'no permission' >&2; exit 1").chmod(0o755)
        done = self.treeduel("grade", "class", env={"PATH": str(self.folder)}, code=2)
        self.assertRegex(done.stdout + done.stderr, "^no permission\n.*cannot start.*--no-sandbox")


class Sandbox(GradeTest):
    def setUp(self):
        super().setUp()
        self.need(has_sandbox(), "a bubblewrap that can start")

    def succeeding(self, acts, *arguments, name="ann/a.py", **options):
        """Which of these statements run without an error in a solution."""
        tries = (f"import os, socket\ndone = []\nfor i, act in enumerate({acts!r}):\n"
                 "    try: exec(act); done.append(i)\n    except (OSError, KeyError): pass\n")
        self.hand_in({name: tries + right("py", "raise ValueError(done)")})
        remark = self.rows("--cases", "[1] 1 1", *arguments, **options)[name]["remark"]
        return [acts[i] for i in json.loads(remark.split("ValueError: ")[1])]

    def assert_only_without_sandbox(self, acts, **options):
        self.assertEqual(self.succeeding(acts, **options), [])
        self.assertEqual(self.succeeding(acts, "--no-sandbox", **options), acts)

    def test_no_network(self):
        with socket.create_server(("127.0.0.1", 0)) as server, socket.socket(socket.AF_UNIX) as local:
            local.bind(str(self.folder / "socket"))
            local.listen()
            self.assert_only_without_sandbox([f"socket.create_connection({server.getsockname()})",
                                              f"socket.socket(socket.AF_UNIX).connect('{self.folder}/socket')"])

    def test_only_its_temporary_folder_is_writable(self):
        names = ["new", "tmp/new", "class/new", "class/ann/new", "class/ann/a.py", "tools/new"]
        self.write("tools/kept", "")
        env = {"TREEDUEL_TOOLS": str(self.folder / "tools")}
        acts = [f"open('{self.folder / name}', 'a')" for name in names]
        own = "open(os.environ['TMPDIR'] + '/new', 'w')"
        system = [f"os.access('{folder}', os.W_OK) or {{}}[0]" for folder in ("/", "/usr", "/dev", "/dev/shm", "/tmp")]
        self.assertEqual(self.succeeding([*acts, *system, own], env=env), [own])

    def test_nothing_of_others_is_in_sight(self):
        self.hand_in({"bob/b.py": "# btreeGameWinningMove", "c.py": "", "ann/helper.txt": ""})
        self.write("home/diary", "")
        self.write("home/bin/node", "").chmod(0o755)
        names = ["class/bob/b.py", "class/c.py", "few.txt", "home/diary"]
        env = {"HOME": str(self.folder / "home"), "PATH": f"{os.environ['PATH']}:{self.folder}/home/bin", "DIARY": "1"}
        acts = [*(f"open('{self.folder / name}')" for name in names), "os.environ['DIARY']",
                f"os.stat('/proc/{os.getpid()}')"]
        self.assert_only_without_sandbox(acts, env=env)
        # The class stays hidden inside a folder that is shown.
        helper, few = f"open('{self.folder}/class/ann/helper.txt')", acts[2]
        env = {"TREEDUEL_TOOLS": str(self.folder)}
        self.assertEqual(self.succeeding([*acts[:3], helper], env=env), [few, helper])

    def test_beside_another_solution_it_sees_only_the_helpers(self):
        others = {"ann/README.md": "My btreeGameWinningMove", "ann/test.py": "# btreeGameWinningMove", "ann/b.zip": "",
                  "ann/bob/tree.py": "", "tree.py": ""}
        self.hand_in({**others, "ann/tree.py": "", "ann/tree.h": ""})
        acts = [f"open('{self.folder}/class/{name}')" for name in ("ann/tree.py", "ann/tree.h", *others)]
        self.assertEqual(self.succeeding(acts), acts[:2])
        shutil.rmtree(self.folder / "class/ann")
        self.assertEqual(self.succeeding(acts[-1:], name="a.py"), [])  # the class's own folder has no helpers

    def test_a_link_in_the_workspace_leads_no_write_outside(self):
        kept = self.write("kept", "kept")
        plant = f"import os; copy = os.environ['TMPDIR'] + '/submitted.py'; os.remove(copy); os.symlink('{kept}', copy)"
        self.hand_in({"a.py": f"{plant}\nimport no_such_module\n" + right("py")})
        self.rows(*self.few)
        self.assertEqual(kept.read_text(), "kept")

    def test_no_process_is_left(self):
        mark = f"987.{os.getpid()}"
        start = f"import subprocess; subprocess.Popen(['sleep', '{mark}'], start_new_session=True)"
        self.hand_in({"a.py": right("py", start)})
        self.assertEqual(self.rows(*self.few)["a.py"]["status"], "pass")
        self.assertEqual(self.call("sh", "-c", f"grep -ls '[9]{mark[1:]}' /proc/[0-9]*/cmdline; true").stdout, "")

    @slow
    def test_reports_are_those_of_test(self):
        self.hand_in({"a.py": right("py", "while True: pass"), "b.py": right("py", "import os; os.abort()")})
        self.rows("--cases", "[1] 1 1", "--timeout", 0.2, "-o", "out")
        self.assertIn(f'"a.py", line {hook_line("py")}', (self.folder / "out/a.py.txt").read_text())
        self.assertIn("signal 6", (self.folder / "out/b.py.txt").read_text())

    @slow
    def test_no_solution_starves_the_others(self):
        self.hand_in({"hoard.py": right("py", "kept = [b'a' * (n << 26) for _ in range(60)]")})
        self.assertIn("2 GiB", self.rows("--cases", "[1] 1 1", "--timeout", 50)["hoard.py"]["remark"])
        self.write("class/hoard.py", right("py", "import time; time.sleep(0.01)"))
        self.assertIn("after 30 s", self.rows("--timeout", 0.1)["hoard.py"]["remark"])

    @slow
    def test_every_language(self):
        self.hand_in({f"a.{extension}": right(extension) for extension in TOOLS})
        self.hand_in({"a.go": 'import _ "container/ring"\n' + right("go")})  # a package that Go's cache lacks
        rows = self.rows(*self.few)
        self.assertEqual({name: (row["score"], row["remark"]) for name, row in rows.items()},
                         {f"a.{extension}": (100, None) for extension in TOOLS})


@slow
class BusyMachine(GradeTest):
    def test_waiting_for_a_processor_is_no_timeout(self):
        self.need(Path("/proc/self/schedstat").exists() and shutil.which("taskset"), "Linux's schedstat")
        core = ("taskset", "-c", str(min(os.sched_getaffinity(0))))
        for _ in range(3):
            rival = subprocess.Popen([*core, "sh", "-c", "while :; do :; done"])
            self.addCleanup(rival.wait)
            self.addCleanup(rival.kill)
        spin = "import time; end = time.process_time() + 0.2\n        while time.process_time() < end: pass"
        self.hand_in({"a.py3": right("py", spin)})
        done = self.call(*core, TREEDUEL, "grade", "class", "--no-sandbox", "--cases", "[1] 1 1", "--timeout", 0.6)
        self.assertIn("a.py3,python,pass", done.stdout)


if __name__ == "__main__":
    unittest.main()
