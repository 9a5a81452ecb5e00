"""`make bench`: the processor time of many small cases in each form, and of other work, for docs/speed.md."""
import functools
import json
import os
import random
import resource
import subprocess
import sys
from typing import Callable, Optional

from run import FOLDER, input_file, print_row

PROGRAMS = {"treeduel": os.environ.get("TREEDUEL", "build/treeduel"),
            **({"other build": os.environ["OTHER"]} if os.environ.get("OTHER") else {})}
CASES = 200_000
ROUNDS = int(os.environ.get("ROUNDS", "3"))
WORDS = "the tree has a root and blue wins if one side of x holds more than half of all nodes in it".split()


@functools.cache
def sentence(seed: int, words: int) -> str:
    return " ".join(random.Random(seed).choices(WORDS, k=words)).capitalize() + "."


def row(root: str, x: str, **others: str) -> str:
    return json.dumps(others)[:-1] + f', "root": {root}, "n": 21, "x": {x}}}\n'


# The command, the first line, and how a case is written from its number, list and x.
FORMS: dict[str, tuple[str, str, Callable[[int, str, str], str]]] = {
    "three lines": ("solve", "", lambda i, root, x: f"{root}\n21\n{x}\n"),
    "three lines, under `validate`": ("validate", "", lambda i, root, x: f"{root}\n21\n{x}\n"),
    "one line a case": ("solve", "", lambda i, root, x: f"{root} 21 {x}\n"),
    "a comment above each": ("solve", "", lambda i, root, x: f"# case {i}, a random tree\n{root}\n21\n{x}\n"),
    "named": ("solve", "", lambda i, root, x: f"root = {root}, n = 21, x = {x}\n"),
    "as in the statement": ("solve", "", lambda i, root, x: f"Input: root = {root}, n = 21, x = {x}\nOutput: true\n\n"),
    "JSONL": ("solve", "", lambda i, root, x: f'{{"root": {root}, "n": 21, "x": {x}}}\n'),
    "JSONL with an id and a sentence": ("solve", "", lambda i, root, x: row(
        root, x, id=f"{i:x}", note=sentence(i % 997, 12))),
    "JSONL with a prompt of 1,000 characters": ("solve", "", lambda i, root, x: row(
        root, x, prompt=f"{sentence(i % 997, 120)}\nLabels lie in [1, n].\n{sentence(i % 991, 120)}")),
    "CSV": ("solve", "root,n,x\n", lambda i, root, x: f'"{root}",21,{x}\n'),
    "CSV with an id and a sentence": ("solve", "id,note,root,n,x\n",
                                      lambda i, root, x: f'{i:x},{sentence(i % 997, 12)},"{root}",21,{x}\n'),
}
PEER = [sys.executable, "-c", "import json, sys\nfor line in open(sys.argv[1]): json.loads(line)"]


def processor_seconds(command: list[str]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def measure(title: str, arguments: list[str], peer: Optional[bool] = None) -> None:
    """The programs take turns, and each one's best round counts. `peer` is None in a table with no such column."""
    commands = [[program, *arguments] for program in PROGRAMS.values()] + [[*PEER, arguments[-1]]] * bool(peer)
    best = [min(times) for times in zip(*([processor_seconds(each) for each in commands] for _ in range(ROUNDS)))]
    print_row(title, *(f"{seconds * 1000:,.0f} ms" for seconds in best), *[""] * (peer is False))


def saved(text: str) -> str:
    (FOLDER / "form.txt").write_text(text)
    return str(FOLDER / "form.txt")


def print_heading(*titles: str) -> None:
    print_row(*titles)
    print_row(*["---"] * len(titles))


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    lines = subprocess.run([PROGRAMS["treeduel"], "gen", "-n", "21", "--count", str(CASES)], stdout=subprocess.PIPE,
                           text=True, check=True).stdout.split()
    print_heading(f"{CASES:,} cases of 21 nodes", *PROGRAMS, "Python's `json.loads`")
    for title, (command, header, write) in FORMS.items():
        text = header + "".join(map(write, range(CASES), lines[::3], lines[2::3]))
        measure(title, [command, saved(text)], title.startswith("JSONL"))
    print()
    print_heading("Other work", *PROGRAMS)
    measure("`solve` on the batch", ["solve", str(input_file("batch"))])
    measure("`validate` on the batch", ["validate", str(input_file("batch"))])
    measure("`explain` on the random tree", ["explain", str(input_file("random"))])
    measure("`gen` of 1,000,000 cases of 99 nodes", ["gen", "-n", "99", "--count", "1000000"])
    measure(f"one case after {CASES:,} lines like `v1 = 1`",
            ["solve", saved("".join(f"v{i} = 1\n" for i in range(CASES)) + "[1,2,3] 3 1\n")])


if __name__ == "__main__":
    main()
