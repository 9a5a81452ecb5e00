"""`make bench`: the processor time that many small cases take in each form of input, as a table of docs/speed.md."""
import os
import resource
import subprocess
from pathlib import Path
from typing import Callable

FOLDER = Path("build/bench")
PROGRAMS = {"treeduel": os.environ.get("TREEDUEL", "build/treeduel"),
            **({"other build": os.environ["OTHER"]} if os.environ.get("OTHER") else {})}
CASES = 200_000
ROUNDS = int(os.environ.get("ROUNDS", "9"))

# The command, the first line, and how a case is written from its number, list and x.
FORMS: dict[str, tuple[str, str, Callable[[int, str, str], str]]] = {
    "three lines": ("solve", "", lambda i, root, x: f"{root}\n21\n{x}\n"),
    "three lines, validate": ("validate", "", lambda i, root, x: f"{root}\n21\n{x}\n"),
    "one line a case": ("solve", "", lambda i, root, x: f"{root} 21 {x}\n"),
    "a comment above each": ("solve", "", lambda i, root, x: f"# case {i}, a random tree\n{root}\n21\n{x}\n"),
    "named": ("solve", "", lambda i, root, x: f"root = {root}, n = 21, x = {x}\n"),
    "as in the statement": ("solve", "", lambda i, root, x: f"Input: root = {root}, n = 21, x = {x}\nOutput: true\n\n"),
    "JSONL": ("solve", "", lambda i, root, x: f'{{"root": {root}, "n": 21, "x": {x}}}\n'),
    "CSV": ("solve", "root,n,x\n", lambda i, root, x: f'"{root}",21,{x}\n'),
}
NAMES: dict[str, Callable[[int], str]] = {"`v1 = 1`": lambda i: f"v{i} = 1\n", "`c1.k = 1`": lambda i: f"c{i}.k = 1\n"}


def processor_seconds(command: list[str]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def print_row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def measure(title: str, command: str, text: str) -> None:
    """The programs take turns, and each one's best round counts."""
    file = FOLDER / "form.txt"
    file.write_text(text)
    rounds = [[processor_seconds([program, command, str(file)]) for program in PROGRAMS.values()]
              for _ in range(ROUNDS)]
    best = [min(times) for times in zip(*rounds)]
    print_row(title, *(f"{seconds * 1000:,.0f} ms" for seconds in best),
              *(f"{best[0] / other:.1f}" for other in best[1:]))


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    lines = subprocess.run([PROGRAMS["treeduel"], "gen", "-n", "21", "--count", str(CASES)], stdout=subprocess.PIPE,
                           text=True, check=True).stdout.split()
    headings = [f"{CASES:,} cases of 21 nodes", *PROGRAMS, *["ratio"] * (len(PROGRAMS) - 1)]
    print_row(*headings)
    print_row(*["---"] * len(headings))
    for title, (command, header, write) in FORMS.items():
        measure(title, command, header + "".join(map(write, range(CASES), lines[::3], lines[2::3])))
    for title, name in NAMES.items():
        for count in (CASES // 10, CASES):
            measure(f"one case after {count:,} names like {title}", "solve",
                    "".join(map(name, range(count))) + "[1,2,3] 3 1\n")


if __name__ == "__main__":
    main()
