"""`treeduel grade`: its table, what it takes for a submission, and each guard of its sandbox."""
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
import uuid
import zipfile
from pathlib import Path

from common import ENVIRONMENT, TREEDUEL
from solutions import TOOLS, RunnerTest, has_sandbox, hook_line, right, runs, wrong

COLUMNS = ("file language status score true_right true_cases false_right false_cases failing_case pattern remark "
           "student id fix_line").split()
FEW = "[1,2,3] 3 1\n[1,2,3] 3 2\n[1,2,3,4,5] 5 2\n[1,2,3,4,5] 5 3\n"  # false, true, false, true
slow = unittest.skipUnless(os.environ.get("TREEDUEL_SKIP_NONE"), "it is slow; make test-languages runs it")
RIGHT, WRONG = right("py"), right("py", "return (n, x) == (3, 2)")  # on FEW, 100 and 50
USES_HELPER = "import helper\n" + right("py", "helper.act()")
HELPER = "def act(): pass\n"


def packed(content):
    """A dict of files becomes a zip."""
    if not isinstance(content, dict):
        return content
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, inner in content.items():
            archive.writestr(name, packed(inner))
    return data.getvalue()


class GradeTest(RunnerTest):
    def setUp(self):
        super().setUp()
        self.few = ("--cases", self.write("few.txt", FEW))

    def hand_in(self, files):
        for name, text in files.items():
            self.write(f"class/{name}", packed(text))

    def rows(self, *arguments, of="class", by="file", **options):
        lines = self.treeduel("grade", of, "--json", *arguments, **options).stdout.splitlines()
        return {row[by]: row for row in map(json.loads, lines)}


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
            ("broken.py", "error"), ("crash.py", "crash"), ("guess.py", "wrong-answer"),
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
        self.assertEqual((table[0], {len(row) for row in table}, len(table)), (COLUMNS, {14}, said.count("\n")))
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
        self.assertIn("2 of 3 submissions have no row", said)
        self.assertEqual((grade.returncode, list(self.temporary.iterdir())), (-signal.SIGINT, []))

    def test_without_bubblewrap_it_refuses(self):
        self.hand_in({"a.py": right("py")})
        done = self.treeduel("grade", "class", env={"PATH": str(self.folder)}, code=2)
        self.assertRegex(done.stdout + done.stderr, "^treeduel.*bubblewrap.*not installed.*--no-sandbox")
        self.write("bwrap", "#!/bin/sh\necho 'no permission' >&2; exit 1").chmod(0o755)
        done = self.treeduel("grade", "class", env={"PATH": str(self.folder)}, code=2)
        self.assertRegex(done.stdout + done.stderr, "^no permission\n.*cannot start.*AppArmor.*--no-sandbox")

    def test_a_crash_is_remarked_with_its_cause(self):
        self.need_language("c")
        self.hand_in({"a.c": right("c", "*(volatile int *)(1L << 40) = 1;"), "b.c": right("c", "assert(n > 1);"),
                      "c.py": right("py", "import os; os.abort()")})
        remarks = "\n".join(row["remark"] for row in self.rows("--no-sandbox", "--cases", "[1] 1 1").values())
        self.assertRegex(remarks, f"SEGV.*a.c:{hook_line('c')}.*\n.*n > 1' failed.\n.*Abort")


class Submissions(GradeTest):
    def setUp(self):
        super().setUp()
        self.need(has_sandbox() and shutil.which("bsdtar"), "bsdtar, or a bubblewrap that can start,")

    def graded(self, files, *arguments):
        """The rows by student, which are the same for the folder and for its zip."""
        self.hand_in(files)
        before = sorted((self.folder / "class").rglob("*"))
        self.write("class.zip", packed(files))
        rows = self.rows(*self.few, *arguments, by="student")
        self.assertEqual(self.rows(*self.few, *arguments, by="student", of="class.zip"), rows)
        self.assertEqual(sorted((self.folder / "class").rglob("*")), before)
        return rows

    def assert_marks(self, rows, marks):
        self.assertEqual({name: (row["id"], row["score"]) for name, row in rows.items()}, marks)

    def test_moodle(self):
        rows = self.graded({
            "สมชาย ใจดี_7_assignsubmission_file/งาน.zip": {"hw/a.py": USES_HELPER, "hw/helper.py": HELPER},
            "王 芳_8_assignsubmission_file_a.py": USES_HELPER, "王 芳_8_assignsubmission_file_helper.py": HELPER,
            "王 芳_9_assignsubmission_file_/a.py.txt": WRONG, "王 芳_9_assignsubmission_onlinetext_/onlinetext.html": "",
            "-[a]* 100%_10_assignsubmission_onlinetext/onlinetext.html": RIGHT,
            "Default group_assignsubmission_file/a.py": RIGHT, ". Budi_11_assignsubmission_file/a.py": RIGHT,
            "._Ann_12_assignsubmission_file": ""})
        self.assert_marks(rows, {"สมชาย ใจดี": ("7", 100), "王 芳": ("9", 50), "-[a]* 100%": ("10", None),
                                 "Default group": (None, 100), ". Budi": ("11", 100)})
        self.assertEqual(rows["สมชาย ใจดี"]["file"], "สมชาย ใจดี_7_assignsubmission_file/งาน.zip/hw/a.py")
        self.assertIn("online text", rows["-[a]* 100%"]["remark"])
        done = self.treeduel("grade", "class.zip", "-o", "out", *self.few)
        self.assertIn("6 submissions, of which 1 needs a look", done.stderr)
        self.assertEqual([path.name for path in sorted(self.folder.glob("out/王*"))], ["王 芳_8.txt", "王 芳_9.txt"])
        self.assertRegex((self.folder / "out/王 芳_8.txt").read_text(), "^Passed")

    def test_canvas(self):
        rows = self.graded({"one_11_901_1145_a-1.py": USES_HELPER, "one_11_902_helper-2.py": HELPER,
                            "five_15_907_a.py": USES_HELPER, f"five_15_908_helper-{uuid.UUID(int=9)}.py": HELPER,
                            "two_LATE_12_903_a-1.py": RIGHT, "two_LATE_12_904_a.py": WRONG, "three_13_text.html": "",
                            "four_14_905_a.py": USES_HELPER, "four_14_906_b.zip": {"helper.py": HELPER},
                            "hw_1_2_ann.py": RIGHT, "hw_1_2_bob.py": WRONG})
        self.assert_marks(rows, {"one": ("11", 100), "two": ("12", None), "three": ("13", None), "four": ("14", 100),
                                 "five": ("15", 100),
                                 "hw_1_2_ann": (None, 100), "hw_1_2_bob": (None, 50)})
        self.assertEqual(rows["two"]["status"], "several")
        self.assertRegex(rows["two"]["remark"], "903_a-1.py: 100; .*904_a.py: 50$")

    def test_names_that_only_look_like_canvas_lose_nobody(self):
        names = ["hw_1_2023001_li.py", "hw_1_2023002_wang.py"]
        self.hand_in(dict.fromkeys(names, RIGHT))
        done = self.treeduel("grade", "class", *self.few)
        self.assertRegex(done.stdout, "li.py: 100; .*wang.py: 100")
        self.assertIn("1 needs a look", done.stderr)
        self.assertEqual(list(self.rows(names[1], *self.few, "-o", "../out", of=names[0], cwd=self.folder / "class")),
                         names)
        self.assertEqual(sorted(path.stem for path in self.folder.glob("out/*")), names)

    def test_a_hint_gives_no_mark_unseen(self):
        hint = f"```python\n{RIGHT}```\n"
        rows = self.graded({"idle/README.md": hint, "own.md": hint, "scala/README.md": hint,
                            "scala/a.scala": "def btreeGameWinningMove(root: TreeNode, n: Int, x: Int) = false"})
        self.assert_marks(rows, {"idle": (None, 100), "own": (None, 100), "scala": (None, None)})
        self.assertEqual([bool(row["remark"]) for row in rows.values()], [True, False, True])
        self.assertIn("2 need a look", self.treeduel("grade", "class", *self.few).stderr)

    def test_any_name_in_a_zip_has_its_row_and_report(self):
        names = ["%s\n\t0.py", "-n.py", "ก" * 90 + ".py"]
        self.write("a.zip", packed(dict.fromkeys(names, RIGHT)))
        rows = self.rows(*self.few, "-o", "out", of="a.zip")
        self.assertEqual([(name, row["score"]) for name, row in rows.items()], list(zip(names, (100, 100, None))))
        self.assertIn("too long", (self.folder / "out/3.txt").read_text())

    def test_which_file_is_the_solution(self):
        hint = f"```python\n{RIGHT}```\n"
        template = "class Solution:\n    def btreeGameWinningMove(self, root, n, x):\n        pass\n"
        others = ["env/a.py", ".old/a.py", "build/a.py", "node_modules/a.py", "a.py~", "a.py.bak", "hint.txt"]
        rows = self.graded({
            "repo.1/a.py": WRONG, "repo.1/README.md": hint, "repo.1/starter.py": template, "repo.1/env/pyvenv.cfg": "",
            "repo.1/test_a.py": "from a import Solution\nSolution().btreeGameWinningMove(None, 1, 1)\n",
            **{f"repo.1/{name}": RIGHT for name in others}, "idle/a.py": template, "idle/README.md": hint,
            "notes/a.md": hint, "notes/b.py": HELPER, "plain.txt": RIGHT, "same/a.py": WRONG, "same/b.py": WRONG,
            "object/a.js": "module.exports = { btreeGameWinningMove(root, n, x) { return false; } };",
            "object/a.md": hint, "none/a.py": HELPER, "none/b.py": HELPER, "other.js": right("js")},
            "--language", "python")
        self.assertEqual(rows.pop("object")["file"], "object/a.js")
        self.assertEqual({name: row["score"] for name, row in rows.items()},
                         {"repo.1": 50, "idle": 0, "notes": 100, "plain": 100, "same": 50, "none": None, "other": 100})
        self.assertIn("--language", self.rows(of="class/plain.txt")["class/plain.txt"]["remark"])
        self.write("class/plain.txt", RIGHT.encode("utf-16"))
        self.assertIn("--language", self.rows(of="class/plain.txt")["class/plain.txt"]["remark"])

    def test_a_single_top_folder_is_entered_unless_it_is_a_student(self):
        self.write("a.zip", packed({"hw/": "", "hw/b.py": RIGHT, "hw/c/c.py": WRONG, "__MACOSX/hw/._b.py": ""}))
        self.assertEqual(list(self.rows(*self.few, of="a.zip")), ["b.py", "c/c.py"])
        self.write("a.zip", packed({"b_1_assignsubmission_file/c.py": RIGHT}))
        self.assertEqual(list(self.rows(*self.few, of="a.zip", by="id")), ["1"])

    def test_a_bad_zip_costs_only_its_own_row(self):
        rows = self.graded({"cut.zip": packed({"a.py": RIGHT})[:99], "huge.zip": {"a.py": RIGHT, "b": bytes(260 << 20)},
                            "out.zip": {"../../a.py": RIGHT}, "right.zip": {"a.zip": {"a.py": RIGHT}}})
        self.assertEqual([row["score"] for row in rows.values()], [None, None, None, 100])
        self.assertIn("damaged", rows["cut"]["remark"])
        self.assertIn("256 MiB", rows["huge"]["remark"])
        self.write("class.zip", (self.folder / "class.zip").read_bytes()[:300])
        self.assertIn("damaged", self.treeduel("grade", "class.zip", code=2).stderr)

    def test_a_message_names_a_helper_as_its_student_does(self):
        self.hand_in({"a/a.py": USES_HELPER, "a/helper.py": "def act(): 1 / 0", "b.ipynb": "{"})
        self.assertIn("cannot read b.ipynb", self.rows(*self.few, "-o", "out")["b.ipynb"]["remark"])
        self.assertIn('File "a/helper.py", line 1', (self.folder / "out/a.txt").read_text())

    def test_a_link_leads_to_no_classmate(self):
        self.hand_in({"a/a.py": RIGHT, "b/notes.txt": ""})
        (self.folder / "class/b/a.py").symlink_to(self.folder / "class/a/a.py")
        self.assertEqual([row["score"] for row in self.rows(*self.few).values()], [100, None])

    def test_without_bsdtar_it_names_the_remedy(self):
        self.write("class.zip", packed({"a.py": RIGHT}))
        done = self.treeduel("grade", "class.zip", "--no-sandbox", env={"PATH": str(self.folder)}, code=2)
        self.assertRegex(done.stderr, "lacks bsdtar.*libarchive-tools")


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
        for name in ("bin/node", "pyvenv.cfg", "marks.csv"):
            self.write(f"course/{name}", "").chmod(0o755)
        names = ["class/bob/b.py", "class/c.py", "few.txt", "home/diary", "course/marks.csv"]
        path = f"{os.environ['PATH']}:{self.folder}/home/bin:{self.folder}/course/bin"
        env = {"HOME": str(self.folder / "home"), "PATH": path, "DIARY": "1"}
        acts = [*(f"open('{self.folder / name}')" for name in names), "os.environ['DIARY']",
                f"os.stat('/proc/{os.getpid()}')"]
        self.assert_only_without_sandbox(acts, env=env)
        # The class stays hidden inside a folder that is shown.
        helper, few = "open(os.path.dirname(os.environ['TREEDUEL_FILE']) + '/helper.txt')", acts[2]
        env = {"TREEDUEL_TOOLS": str(self.folder)}
        self.assertEqual(self.succeeding([*acts[:3], helper], env=env), [few, helper])

    def test_nothing_of_a_classmate_is_in_the_temporary_folder(self):
        self.hand_in({"aaa/theirs.py": right("py", "import time; time.sleep(0.5)")})
        look = f"[0 for _, _, names in os.walk('{self.folder}') if 'theirs.py' in names][0:1] or {{}}[0]"
        self.assert_only_without_sandbox([look])

    def test_the_disk_is_bounded(self):
        log = "import os; open(os.environ['TMPDIR'] + '/log%d' % i, 'wb').write(bytes(SIZE << 20))"
        self.hand_in({name: right("py", f"for i in range(10): {log.replace('SIZE', size)}")
                      for name, size in (("less.py", "24"), ("more.py", "27"))})
        for way in ((), ("--no-sandbox",)):
            rows = self.rows("--cases", "[1] 1 1", "--timeout", 50, *way)
            self.assertEqual(rows["less.py"]["score"], 100)
            self.assertIn("may write 256 MiB", rows["more.py"]["remark"])

    def test_processes_and_threads_are_bounded(self):
        start = ("import threading, time; threading.stack_size(1 << 18); [each.join() for each in "
                 "[t for t in (threading.Thread(target=time.sleep, args=[2]) for _ in range(COUNT)) if not t.start()]]")
        self.hand_in({f"{count}.py": right("py", start.replace("COUNT", count)) for count in ("512", "600")})
        self.hand_in({"forks.py": right("py", "import subprocess as s; [s.Popen(['sleep', '9']) for _ in range(600)]"
                                              "[-1].wait()")})
        rows = self.rows("--cases", "[1] 1 1", "--timeout", 50)
        self.assertEqual(rows["512.py"]["score"], 100)
        self.assertIn("may start 512", rows["600.py"]["remark"])
        self.assertIn("may start 512", rows["forks.py"]["remark"])

    def test_a_full_disk_is_no_result(self):
        self.need(runs("unshare", "-rm", "mount", "-t", "tmpfs", "none", self.temporary), "a mount namespace")
        self.hand_in({"a.py": right("py", "raise OSError(28, 'No space left on device')"),
                      "b.zip": {"a.py": RIGHT, "b": bytes(2 << 20)}})
        script = 'mount -t tmpfs -o size=1m none "$TMPDIR" && exec "$@"'
        done = self.call("taskset", "-c", min(os.sched_getaffinity(0)), "unshare", "-rm", "sh", "-c", script, "sh",
                         TREEDUEL, "grade", "class", *self.few, env={"TMPDIR": str(self.temporary)}, code=2)
        self.assertEqual([line[:17] for line in done.stdout.splitlines()[1:]], ["a.py,python,crash"])
        self.assertRegex(done.stderr, "No space left.*TMPDIR.*\n.*1 of 2 submissions have no row")

    def test_a_solution_that_spoils_its_workspace_stops_nobody(self):
        spoil = "import os; copy = os.environ['TMPDIR'] + '/submitted.py'; os.remove(copy); os.makedirs(copy + '/a')"
        self.hand_in({"a.py": f"{spoil}\nimport no_such_module\n{RIGHT}", "b.py": RIGHT})
        self.assertEqual([row["score"] for row in self.rows("--no-sandbox", *self.few).values()], [None, 100])

    def test_an_older_bubblewrap_serves_and_no_link_leads_a_write_outside(self):
        older = f'#!/bin/sh\ncase "$*" in *--size*) exit 1;; esac\nexec {shutil.which("bwrap")} "$@"'
        self.write("bin/bwrap", older).chmod(0o755)
        kept = self.write("kept", "kept")
        plant = f"import os; copy = os.environ['TMPDIR'] + '/submitted.py'; os.remove(copy); os.symlink('{kept}', copy)"
        self.hand_in({"a.py": f"{plant}\nimport no_such_module\n{RIGHT}", "b.py": RIGHT})
        rows = self.rows(*self.few, env={"PATH": f"{self.folder}/bin:{os.environ['PATH']}"})
        self.assertEqual((kept.read_text(), rows["b.py"]["score"]), ("kept", 100))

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
