"""Times `treeduel grade` on 40 mixed submissions, against a loop over `treeduel test` and against their zip."""
import os
import re
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

STUDENTS = 40
# A class's mix: the extension, its compiler, and how many hand it in.
MIX = [("py", "python3", 12), ("cpp", "c++", 6), ("java", "javac", 4), ("js", "node", 4), ("c", "cc", 2),
       ("go", "go", 1), ("rs", "rustc", 1)]


def hand_in(folder: Path) -> None:
    """Every third asks for too large a region. No two are alike, so that no compiler's cache holds the result."""
    extensions = [extension if shutil.which(tool) else "py" for extension, tool, count in MIX for _ in range(count)]
    for i in range(STUDENTS):
        extension = extensions[i * len(extensions) // STUDENTS]
        text = Path(f"tests/solutions/right.{extension}").read_text().replace("HERE", f"{i} at {time.time()}")
        if i % 3 == 0:
            text = re.sub(r"> n /+ 2", r"\g<0> + 1", text)
        (folder / f"s{i * 7 % STUDENTS:02}.{extension}").write_text(text)


def treeduel(command: str, operand: str) -> "subprocess.CompletedProcess[str]":
    return subprocess.run(["build/treeduel", command, "--no-where", operand], capture_output=True, text=True)


def seconds(way: str) -> float:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name, "class")
        folder.mkdir()
        hand_in(folder)
        graded = shutil.make_archive(str(folder), "zip", folder) if way == "zip" else str(folder)
        start = time.perf_counter()
        if way == "loop":
            codes = [treeduel("test", str(file)).returncode for file in sorted(folder.iterdir())]
            counts = codes.count(0), codes.count(1)
        else:
            table = treeduel("grade", graded).stdout
            counts = table.count(",pass,"), table.count(",wrong-answer,")
        wrong = len(range(0, STUDENTS, 3))
        if counts != (STUDENTS - wrong, wrong):
            raise SystemExit(f"{STUDENTS - wrong} should pass and {wrong} fail, not {counts}")
        return time.perf_counter() - start


def main() -> None:
    cores = len(os.sched_getaffinity(0))
    loop, loose, packed = (seconds(way) for way in ("loop", "folder", "zip"))
    print("\n| Submissions | Loop over `test` | `grade` | Ratio | As a zip | Difference (target: at most 1 s) |")
    print("|---|---|---|---|---|---|")
    print(f"| {STUDENTS} mixed, on {cores} cores | {loop:.1f} s | {loose:.1f} s | {loose / loop:.2f} | {packed:.1f} s "
          f"| {packed - loose:+.1f} s |")


if __name__ == "__main__":
    main()
