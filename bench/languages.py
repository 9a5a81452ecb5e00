"""Times `treeduel test` on a right solution in each language, after an edit: languages.py [OTHER_TREEDUEL].

Another build, if given, is timed in turn with this one, in the languages that it knows.
"""
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Optional

ROUNDS = int(os.environ.get("ROUNDS", "5"))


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
    for solution in sorted(Path("tests/solutions").glob("right.*")):
        # A first run warms the caches, and says what is not installed.
        first = [subprocess.run([program, "test", solution], capture_output=True, text=True) for program in programs][0]
        if "not on the PATH" in first.stderr:
            print(f"| {solution.name} | skipped: {first.stderr.splitlines()[0]} |")
            continue
        rounds = [[seconds(program, solution, edit) for program in programs] for edit in range(ROUNDS)]
        if any(times[0] is None for times in rounds):
            sys.exit(f"{solution} did not pass")
        cells = [f"{statistics.median(times):.2f} s" if all(times) else "" for times in zip(*rounds)]
        print(f"| {solution.name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
