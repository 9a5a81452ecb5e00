"""Times `treeduel test` on a right solution in each language, after an edit: languages.py [OTHER_TREEDUEL].

Another build, if given, is timed in turn with this one, in the languages that it knows.
"""
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Optional

ROUNDS = int(os.environ.get("ROUNDS", "5"))
TOOLS = {"c": "cc", "cpp": "c++", "py": "python3", "java": "javac", "js": "node", "ts": "tsc", "go": "go",
         "rs": "rustc", "cs": "dotnet", "kt": "kotlinc", "rb": "ruby", "php": "php"}


def seconds(program: str, solution: Path, edit: int) -> Optional[float]:
    """The edit changes the file, so that no compiler's cache holds the result."""
    with tempfile.TemporaryDirectory() as folder:
        edited = Path(folder) / solution.name
        edited.write_text(solution.read_text().replace("HERE", f"edit {edit} at {time.time()}"))
        start = time.perf_counter()
        done = subprocess.run([program, "test", edited], capture_output=True)
        return time.perf_counter() - start if done.returncode == 0 else None


def main() -> None:
    programs = ["build/treeduel", *sys.argv[1:]]
    print(f"\n| Solution | {' | '.join(programs)} |\n|---|{'---|' * len(programs)}")
    for extension, tool in TOOLS.items():
        solution = Path(f"tests/solutions/right.{extension}")
        if not shutil.which(tool):
            print(f"| {solution.name} | skipped: no {tool} |")
            continue
        # The first round warms the caches, and does not count.
        rounds = [[seconds(program, solution, edit) for program in programs] for edit in range(ROUNDS + 1)][1:]
        if any(times[0] is None for times in rounds):
            sys.exit(f"{solution} did not pass")
        cells = [f"{statistics.median(times):.2f} s" if all(times) else "" for times in zip(*rounds)]
        print(f"| {solution.name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
