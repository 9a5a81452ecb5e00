"""`make bench`: makes the inputs, checks that all answers agree, and prints the tables of docs/speed.md."""
import os
import platform
import random
import re
import resource
import statistics
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path("build/bench")
TREEDUEL = "build/treeduel"
NODES = 10_000_001
ROUNDS = int(os.environ.get("ROUNDS", "9"))
SHAPES = ("complete", "random", "path", "comb")
YARDSTICK = "simdjson"
PROGRAMS = {
    "treeduel": [TREEDUEL, "solve"],
    "one thread": [TREEDUEL, "solve", "--threads", "1"],
    **({"other build": [os.environ["OTHER"], "solve"]} if os.environ.get("OTHER") else {}),
    **({"AVX2 kernel": [TREEDUEL, "solve", "--kernel", "avx2"]} if platform.machine() == "x86_64" else {}),
    "portable kernel": [TREEDUEL, "solve", "--kernel", "portable"],
    YARDSTICK: [f"{FOLDER}/simdjson_solver"],
    "textbook": [f"{FOLDER}/textbook"],
    "read loop": [f"{FOLDER}/read_loop"],
}


@dataclass(frozen=True)
class Run:
    program: str
    file: Path
    piped: bool = False


@dataclass
class Result:
    seconds: float
    mebibytes: float

    def __str__(self) -> str:
        return f"{self.seconds * 1000:,.0f} ms, {self.mebibytes:,.1f} MiB"


def build() -> None:
    FOLDER.mkdir(exist_ok=True)
    subprocess.run(["g++", "-O3", "-march=native", "-std=c++17", "-DNDEBUG", "bench/simdjson_solver.cpp", "-lsimdjson",
                    "-o", FOLDER / "simdjson_solver"], check=True)
    for name in ("textbook", "read_loop", "measure"):
        subprocess.run(["cc", "-O2", f"bench/{name}.c", "-o", FOLDER / name], check=True)


def generate(*options: object) -> bytes:
    return subprocess.run([TREEDUEL, "gen", *map(str, options)], stdout=subprocess.PIPE, check=True).stdout


def with_x_at_root(case: bytes) -> bytes:
    return case[:case.rindex(b"\n", 0, -1) + 1] + case[1:case.index(b",")] + b"\n"


def small_cases() -> bytes:
    cases = [case for n in range(1, 100, 2)
             for case in re.findall(rb"\[[^[]*", generate("-n", n, "--count", 20_000, "--seed", n))]
    random.Random(0).shuffle(cases)
    return b"".join(cases)


def content_of(name: str) -> bytes:
    if name in SHAPES:
        return with_x_at_root(generate("-n", NODES, "--shape", name))
    if name == "python":
        return input_file("random").read_bytes().replace(b",", b", ").replace(b"null", b"None")
    if name == "crlf":
        return input_file("random").read_bytes().replace(b",", b",\n").replace(b"\n", b"\r\n")
    if name == "huge":
        return with_x_at_root(generate("-n", 100_000_001))
    return generate("-n", NODES, "--answer", "false") if name == "centroid" else small_cases()


def input_file(name: str) -> Path:
    path = FOLDER / f"{name}.txt"
    if not path.exists():
        print(f"making {path}", file=sys.stderr)
        draft = path.with_suffix(".part")
        draft.write_bytes(content_of(name))
        draft.rename(path)
        os.sync()  # or writing it back would disturb the timing
    return path


def allow_deep_recursion() -> None:
    most = resource.getrlimit(resource.RLIMIT_STACK)[1]
    resource.setrlimit(resource.RLIMIT_STACK, (most, most))


def run_once(run: Run) -> tuple[Result, bytes]:
    output = FOLDER / "answers.txt"
    tunables = {"GLIBC_TUNABLES": "glibc.malloc.hugetlb=1"} if run.program == YARDSTICK else {}
    with subprocess.Popen(["cat", run.file if run.piped else os.devnull], stdout=subprocess.PIPE) as feeder:
        if not run.piped:
            feeder.wait()
        said = subprocess.run([f"{FOLDER}/measure", str(output), *PROGRAMS[run.program],
                               "-" if run.piped else str(run.file)],
                              stdin=feeder.stdout, stdout=subprocess.PIPE, env={**os.environ, **tunables}, check=True,
                              preexec_fn=allow_deep_recursion if run.program == "textbook" else None).stdout.split()
    return Result(float(said[0]), int(said[1]) / 1024), output.read_bytes()


def interleave(runs: list[Run]) -> list[Result]:
    """The median time and the largest peak of each run, after one round that warms the cache."""
    answers: dict[Path, bytes] = {}
    results: list[list[Result]] = [[] for _ in runs]
    for _ in range(1 + (min(ROUNDS, 2) if runs[0].program == "textbook" else ROUNDS)):
        for run, found in zip(runs, results):
            result, answer = run_once(run)
            if run.program != "read loop" and (not answer or answers.setdefault(run.file, answer) != answer):
                sys.exit(f"{run} gives other answers")
            found.append(result)
    return [Result(statistics.median(each.seconds for each in found[1:]), max(each.mebibytes for each in found))
            for found in results]


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def compare_programs() -> None:
    """Each program alternates with the yardstick alone, whose figure is the best of those series."""
    names = (*SHAPES, "batch")
    rows: dict[str, list[Result]] = {program: [] for program in PROGRAMS}
    for file in map(input_file, names):
        pairs = {program: interleave([Run(program, file), Run(YARDSTICK, file)])
                 for program in PROGRAMS if program != YARDSTICK}
        for program, (result, _) in pairs.items():
            rows[program].append(result)
        rows[YARDSTICK].append(min((pair[1] for pair in pairs.values()), key=lambda result: result.seconds))
    print_row("Program", *names)
    print_row(*["---"] * (len(names) + 1))
    for program, results in rows.items():
        print_row(program, *results)
    for program in ("treeduel", "one thread"):
        print_row(f"**{YARDSTICK} / {program}**", *(f"**{theirs.seconds / ours.seconds:.1f}**"
                                                    for ours, theirs in zip(rows[program], rows[YARDSTICK])))


def compare_inputs() -> None:
    programs = [program for program in ("treeduel", "one thread", "other build") if program in PROGRAMS]
    print_row("Random tree", *programs)
    print_row(*["---"] * (len(programs) + 1))
    for title, name, piped in (("in three lines", "random", False), ("x at the centroid", "centroid", False),
                               ("as Python prints it", "python", False), ("an item a line, with CRLF", "crlf", False),
                               ("from a pipe", "random", True), ("100,000,001 nodes", "huge", False)):
        print_row(title, *interleave([Run(program, input_file(name), piped) for program in programs]))


if __name__ == "__main__":
    build()
    compare_programs()
    print()
    compare_inputs()
