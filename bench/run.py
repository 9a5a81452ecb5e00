"""`make bench`: makes the inputs, checks that all answers agree, and prints the tables of docs/speed.md."""
import os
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
PROGRAMS = {
    "treeduel": [TREEDUEL, "solve"],
    "portable kernel": [TREEDUEL, "solve", "--kernel", "portable"],
    "simdjson": [f"{FOLDER}/simdjson_solver"],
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
    tunables = {"GLIBC_TUNABLES": "glibc.malloc.hugetlb=1"} if run.program == "simdjson" else {}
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
    for _ in range(1 + ROUNDS):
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
    print_row("Input", *PROGRAMS, "simdjson / treeduel", "3x in 16 MiB")
    print_row(*["---"] * (len(PROGRAMS) + 3))
    for name in (*SHAPES, "batch"):
        results = dict(zip(PROGRAMS, interleave([Run(program, input_file(name)) for program in PROGRAMS])))
        ratio = results["simdjson"].seconds / results["treeduel"].seconds
        met = ratio >= 3 and results["treeduel"].mebibytes <= 16
        print_row(name, *results.values(), f"{ratio:.1f}x", "met" if met else "MISSED")


def compare_inputs() -> None:
    files = [input_file(name) for name in ("random", "python", "huge", "centroid")]
    plain, python, huge, centroid, piped = interleave([*(Run("treeduel", file) for file in files),
                                                       Run("treeduel", files[0], piped=True)])
    per_byte = (python.seconds / files[1].stat().st_size) / (plain.seconds / files[0].stat().st_size)
    print_row("Random tree", "treeduel", "Figure", "Target")
    print_row(*["---"] * 4)
    print_row("as above", plain, "", "")
    print_row("x at the centroid", centroid, f"{centroid.seconds / plain.seconds:.2f} times the time", "none")
    print_row("from a pipe", piped, f"{piped.mebibytes * 2 ** 20 / NODES:.1f} bytes a node", "at most 6")
    print_row("as Python prints it", python, f"{per_byte:.2f} times the cost per byte", "at most 1.5")
    print_row("100,000,001 nodes", huge, f"{huge.seconds / plain.seconds:.1f} times the time", "at most 20")


if __name__ == "__main__":
    build()
    compare_programs()
    print()
    compare_inputs()
