"""Runs a solution inside Pyodide. Each step gives a bare mark, or the JSON of an Ending (see protocol.js)."""
import contextlib
import io
import json
import re
import statistics
import sys
import traceback
from typing import Any, Callable

import dialect
import treeduel_judge as judge
import treeduel_recorder as recorder

FILE = "solution.py"
MOST_PRINTED_BYTES = 20000
DEEP = 100


class Output(io.BytesIO):
    """Keeps the start of what is printed. A solution may wrap, reconfigure or close its stdout, as with a real one."""

    def write(self, data: Any) -> int:
        super().write(data[:MOST_PRINTED_BYTES - self.tell()])
        return len(data)

    def close(self) -> None:
        pass


output = Output()
entry: Any = None
make: Any = None
kept_nodes: list[Any] = []


def ended(mark: str, **facts: object) -> str:
    with contextlib.suppress(Exception):  # the solution may have put anything there
        sys.stdout.flush()
    if not facts and not output.tell():
        return mark
    printed = output.getvalue().decode(errors="replace")
    output.seek(0)
    output.truncate()
    return json.dumps({"mark": mark, "printed": printed, **facts})


def release_frames(error: BaseException) -> None:
    """Python frees a chain by recursion, for which a Worker's stack is too small. This frees it from its far end."""
    links = []
    link, error.__traceback__ = error.__traceback__, None
    while link:
        links.append(link)
        link = link.tb_next
    while links:
        links.pop().tb_next = None


def facts_of(error: BaseException) -> dict[str, Any]:
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]
    if isinstance(error, SyntaxError) and not lines:
        return {"cause": "syntax", "message": f"{type(error).__name__}: {error.msg}", "line": error.lineno}
    told = traceback.TracebackException.from_exception(error, limit=0).format_exception_only()
    release_frames(error)
    callers = sorted(set(lines))
    if isinstance(error, RecursionError) and lines:
        lines = [statistics.mode(lines)]  # the call that repeats, and not the one that happened to be last
    facts = {"message": "".join(told).strip(), "line": lines[-1] if lines else None, "callers": callers}
    lacking = isinstance(error, NameError) and re.match("Sorted(List|KeyList|Dict|Set)$", error.name or "")
    return {**facts, "cause": "missing"} if lacking or isinstance(error, ModuleNotFoundError) else facts


def load(source: str, holder: str, name: str, whole: str) -> str:
    """With no name to call, it only runs the top level."""
    global entry, make
    sys.stdout = sys.stderr = io.TextIOWrapper(output, "utf-8", "backslashreplace")
    sys.setrecursionlimit(10000)
    try:
        if not name:
            judge.run(source, FILE, "/" + FILE)
        elif evidence := dialect.why_python_2(whole, source, f"{holder}.{name}"):
            return ended("!", cause="python2", message=evidence)
        else:
            entry, make = judge.load(source, FILE, "/" + FILE, holder, name)
    except BaseException as error:
        return ended("c", **facts_of(error))
    return ended("")


def make_kept(label: int) -> Any:
    """A deep tree cannot be freed by recursion either, so its nodes stay."""
    kept_nodes.append(make(label))
    return kept_nodes[-1]


def call(lines: str) -> str:
    items, n, x = lines.split()
    try:
        root = judge.build(json.loads(items), make if int(n) < DEEP else make_kept)
        answer = entry()(root, int(n), int(x))
        return ended("t") if answer == 1 else ended("f") if answer == 0 else ended("?", message=repr(answer))
    except BaseException as error:
        facts = facts_of(error)
        # An error with no line of the solution is in how it is called.
        return ended("!" if "cause" in facts or not facts["line"] else "c", **facts)


def passes(source: str, holder: str, name: str, cases: str, expected: str) -> str:
    return ended("t" if judge.passes(source, "/" + FILE, holder, name, cases, expected) else "f")


def record(items: str, verdict: str, emit: Callable[[str], None]) -> None:
    """Steps through the solution that was last loaded."""
    root = judge.build(json.loads(items), make)
    error = recorder.record(entry, root, json.loads(verdict), FILE, lambda step: emit(json.dumps(step)))
    if error:
        release_frames(error)
    ended("")


def watch_imports(begun: Callable[[], None]) -> None:
    """A module is compiled when it is first imported. On a slow device that takes seconds, and is no hang."""
    class Watcher:
        def find_spec(self, fullname: str, path: object, target: object = None) -> None:
            if fullname not in asked:
                asked.add(fullname)
                begun()

    asked: set[str] = set()
    sys.meta_path.insert(0, Watcher())
