"""Times `treeduel grade` on 30 mixed submissions, against a loop over `treeduel test`."""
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


def hand_in(folder: Path) -> None:
    """Every third asks for too large a region. No two are alike, so that no compiler's cache holds the result."""
    extensions = [extension if shutil.which(tool) else "py" for extension, tool, count in MIX for _ in range(count)]
    for i, extension in enumerate(extensions):
        text = Path(f"tests/solutions/right.{extension}").read_text().replace("HERE", f"{i} at {time.time()}")
        if i % 3 == 0:
            text = re.sub(r"> n /+ 2", r"\g<0> + 1", text)
        (folder / f"s{i * 7 % len(extensions):02}.{extension}").write_text(text)


def seconds(as_loop: bool) -> float:
    with tempfile.TemporaryDirectory() as name:
        hand_in(Path(name))
        start = time.perf_counter()
        if as_loop:
            codes = [subprocess.run(["build/treeduel", "test", file], capture_output=True).returncode
                     for file in sorted(Path(name).iterdir())]
            counts = codes.count(0), codes.count(1)
        else:
            table = subprocess.run(["build/treeduel", "grade", name], stdout=subprocess.PIPE, text=True).stdout
            counts = table.count(",pass,"), table.count(",wrong-answer,")
        if counts != (20, 10):
            raise SystemExit(f"20 should pass and 10 fail, not {counts}")
        return time.perf_counter() - start


def main() -> None:
    rounds = [(seconds(True), seconds(False)) for _ in range(ROUNDS)]
    loop, grade = (statistics.median(times[i] for times in rounds) for i in (0, 1))
    print("\n| Submissions | Loop over `test` | `grade` | Ratio |\n|---|---|---|---|")
    print(f"| 30 mixed, on {len(os.sched_getaffinity(0))} cores | {loop:.1f} s | {grade:.1f} s | {grade / loop:.2f} |")


if __name__ == "__main__":
    main()
