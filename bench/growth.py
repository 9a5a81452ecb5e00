"""Counts how often `treeduel test --growth` tells a linear solution from a quadratic one, and times the survey."""
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

RUNS = int(os.environ.get("RUNS", "20"))
SOLUTIONS = Path("tests/solutions")
EXTENSIONS = ["c", "py", "java", "js"]


def test(solution: Path, *options: str) -> tuple[dict[str, Any], float]:
    start = time.perf_counter()
    done = subprocess.run(["build/treeduel", "test", "--json", solution, *options], stdout=subprocess.PIPE)
    return json.loads(done.stdout), time.perf_counter() - start


def count_right(solution: Path, truth: str) -> bool:
    """One case stands in for the test before the timing, and a run without --growth for compiling."""
    plain = statistics.median(test(solution, "--cases", "[1] 1 1")[1] for _ in range(3))
    runs = [test(solution, "--cases", "[1] 1 1", "--growth", "--seed", str(seed)) for seed in range(RUNS)]
    said = [result.get("growth") for result, _ in runs]
    longest = max(seconds for _, seconds in runs) - plain
    print(f"| {solution.name} | {truth} | {said.count(truth)} of {RUNS} | {said.count('unknown')} | {longest:.2f} s |",
          flush=True)
    return said.count(truth) == RUNS


def time_survey(extension: str) -> None:
    """With its comparison turned round, the solution fails at once. A run with --cases has no survey."""
    with tempfile.TemporaryDirectory() as folder:
        wrong = Path(folder) / f"wrong.{extension}"
        wrong.write_text((SOLUTIONS / f"right.{extension}").read_text().replace("> n /", "< n /"))
        if "why" not in test(wrong, "--no-where")[0]["failure"]:
            sys.exit(f"{wrong.name} got no pattern")
        added = statistics.median(test(wrong, "--no-where")[1] - test(wrong, "--cases", "[1] 1 1")[1]
                                  for _ in range(5))
        print(f"| {extension} | {added:.2f} s |", flush=True)


def main() -> None:
    print("\n| Solution | Its growth | Told rightly | Unknown | The most that --growth added |\n|---|---|---|---|---|")
    results = [count_right(SOLUTIONS / f"{name}.{extension}", truth)
               for extension in EXTENSIONS for name, truth in [("right", "linear"), ("quadratic", "quadratic")]]
    print("\n| Language | Making the cases, and the survey |\n|---|---|")
    for extension in EXTENSIONS:
        time_survey(extension)
    if not all(results):
        sys.exit("a growth was not told rightly every time")


if __name__ == "__main__":
    main()
