"""Times `treeduel grade` on 30 mixed submissions, against a loop over `treeduel test`, and on a zip of 40."""
import os
import re
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

ROUNDS = int(os.environ.get("ROUNDS", "3"))
# A class's mix: the extension, its compiler, and how many hand it in.
MIX = [("py", "python3", 12), ("cpp", "c++", 6), ("java", "javac", 4), ("js", "node", 4), ("c", "cc", 2),
       ("go", "go", 1), ("rs", "rustc", 1)]


def hand_in(folder: Path, students: int) -> None:
    """Every third asks for too large a region. No two are alike, so that no compiler's cache holds the result."""
    extensions = [extension if shutil.which(tool) else "py" for extension, tool, count in MIX for _ in range(count)]
    for i in range(students):
        extension = extensions[i * len(extensions) // students]
        text = Path(f"tests/solutions/right.{extension}").read_text().replace("HERE", f"{i} at {time.time()}")
        if i % 3 == 0:
            text = re.sub(r"> n /+ 2", r"\g<0> + 1", text)
        (folder / f"s{i * 7 % students:02}.{extension}").write_text(text)


def seconds(way: str, students: int) -> float:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name, "class")
        folder.mkdir()
        hand_in(folder, students)
        graded = shutil.make_archive(str(folder), "zip", folder) if way == "zip" else str(folder)
        start = time.perf_counter()
        if way == "loop":
            codes = [subprocess.run(["build/treeduel", "test", file], capture_output=True).returncode
                     for file in sorted(folder.iterdir())]
            counts = codes.count(0), codes.count(1)
        else:
            table = subprocess.run(["build/treeduel", "grade", graded], capture_output=True, text=True).stdout
            counts = table.count(",pass,"), table.count(",wrong-answer,")
        wrong = len(range(0, students, 3))
        if counts != (students - wrong, wrong):
            raise SystemExit(f"{students - wrong} should pass and {wrong} fail, not {counts}")
        return time.perf_counter() - start


def medians(students: int, *ways: str) -> list[float]:
    rounds = [[seconds(way, students) for way in ways] for _ in range(ROUNDS)]
    return [statistics.median(times) for times in zip(*rounds)]


def main() -> None:
    cores = len(os.sched_getaffinity(0))
    loop, grade = medians(30, "loop", "folder")
    print("\n| Submissions | Loop over `test` | `grade` | Ratio |\n|---|---|---|---|")
    print(f"| 30 mixed, on {cores} cores | {loop:.1f} s | {grade:.1f} s | {grade / loop:.2f} |")
    loose, packed = medians(40, "folder", "zip")
    print("\n| Submissions | Loose | As a zip | Difference (target: at most 1 s) |\n|---|---|---|---|")
    print(f"| 40 mixed, on {cores} cores | {loose:.1f} s | {packed:.1f} s | {packed - loose:+.1f} s |")


if __name__ == "__main__":
    main()
