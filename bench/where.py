"""Counts the wrong solutions whose place `treeduel test` proves, and times what the search adds.

A model wrote and labelled them. Those in slips/ helped to shape the table of edits, and those in unseen/ did not.
"""
import json
import statistics
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from typing import Any

from growth import SOLUTIONS, test

NAMES = {".py": "Python", ".js": "JavaScript", ".c": "C", ".cpp": "C++", ".java": "Java"}
MEDIAN_SECONDS = {".py": 1, ".js": 1, ".c": 4, ".cpp": 4, ".java": 4}
MOST_SECONDS = 20
LEAST = {"slips": (17, 0), "unseen": (32, 22)}  # places and edits


def passes(solution: Path, edits: list[dict[str, Any]]) -> bool:
    lines = solution.read_text().split("\n")
    for edit in edits:
        lines[edit["line"] - 1] = edit["text"]
    with tempfile.TemporaryDirectory() as folder:
        mended = Path(folder) / solution.name
        mended.write_text("\n".join(lines))
        return test(mended, "--no-where")[0].get("passed") is True


def main() -> None:
    added: dict[str, list[float]] = defaultdict(list)
    misses = []
    print("\n| Solutions | Count | Places | Edits | Within a line of the bug |\n|---|---|---|---|---|")
    for folder, (least_places, least_edits) in LEAST.items():
        index = [json.loads(line) for line in (SOLUTIONS / folder / "index.jsonl").read_text().splitlines()]
        places = edits = near = 0
        for entry in index:
            solution = SOLUTIONS / folder / entry["file"]
            result, seconds = test(solution)
            added[solution.suffix].append(seconds - test(solution, "--no-where")[1])
            if where := result["failure"].get("where"):
                places += 1
                edits += "edits" in where
                near += any(abs(where["line"] - line) <= 1 for line in entry["line"])
                if "edits" in where and not passes(solution, where["edits"]):
                    sys.exit(f"the edit of {solution} does not pass")
        print(f"| {folder} | {len(index)} | {places} | {edits} | {near} |", flush=True)
        misses += [folder] if places < least_places or edits < least_edits else []
    print("\n| Language | The search adds, median | The most |\n|---|---|---|")
    for suffix, name in NAMES.items():
        median, most = statistics.median(added[suffix]), max(added[suffix])
        print(f"| {name} | {median:.1f} s | {most:.1f} s |")
        misses += [name] if median > MEDIAN_SECONDS[suffix] or most > MOST_SECONDS else []
    if misses:
        print(f"\nBelow the target: {', '.join(misses)}")


if __name__ == "__main__":
    main()
