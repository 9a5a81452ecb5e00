"""Feeds cases to a Python solution. It runs under Python 2 and 3, so its types are comments."""
import io
import json
import os
import re
import signal
import sys
import time
import traceback
import types  # noqa: F401

import treeduel_judge as judge

if sys.version_info[0] > 2:
    from typing import Any, Dict, Optional  # noqa: F401

# What the judge has and this machine may lack: a pattern for the error, and the remedy.
LACKS = [(r"name 'Sorted(List|KeyList|Dict|Set)'|'?sortedcontainers'?", "the package sortedcontainers")]
if (3,) < sys.version_info < (3, 11):
    LACKS.append((r"'(pairwise|bit_count|cache|lcm|cbrt|exp2)'", "Python 3.11 or newer"))
COPY = os.path.join(os.path.dirname(os.path.abspath(__file__)), "submitted.py")
TIMED = "TREEDUEL_TIMED" in os.environ
CLOCK = getattr(time, "process_time", None) or getattr(time, "clock")
ENTRY = os.environ["TREEDUEL_ENTRY"]


def flush():
    # type: () -> None
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except (ValueError, AttributeError):
            pass  # the solution has closed it, or put something else there


def leave(mark):
    # type: (bytes) -> None
    flush()
    os.write(4, mark)
    os._exit(1)


def fail():
    # type: () -> None
    """Prints the exception without the driver's frames, and exits."""
    kind, error, frames = sys.exc_info()
    while frames and frames.tb_frame.f_globals.get("__name__") in (__name__, judge.__name__, "inspect"):
        frames = frames.tb_next
    traceback.print_exception(kind, error, frames, 10000)
    for pattern, remedy in LACKS:
        if isinstance(error, (NameError, AttributeError, ImportError)) and re.search(pattern, str(error)):
            sys.stderr.write("The code needs %s, which the judge has. Install it.\n" % remedy)
            leave(b"!" if started else b"")
    leave(b"!" if started and isinstance(error, ImportError) else b"")


def say_where(number, frame):
    # type: (int, Optional[types.FrameType]) -> None
    sys.stderr.write("It was here:\n")
    places = [place for place in traceback.extract_stack(frame, 1000) if place[0] == COPY]
    sys.stderr.writelines(traceback.format_list(places[-3:]))
    leave(b"")


def record(entry, root, verdict):
    # type: (Any, Any, Dict[str, Any]) -> None
    """For `trace --solution`, which starts its one case with the verdict. The last step ends the process."""
    sys.path.append(os.path.dirname(COPY))
    import treeduel_recorder
    import treeduel_steps
    treeduel_recorder.record(entry, root, verdict, COPY, treeduel_steps.send)


def serve(entry, make):
    # type: (Any, Any) -> None
    cases = io.open(3, encoding="ascii")
    least_limit = max(sys.getrecursionlimit(), 10000)
    for items in iter(cases.readline, ""):
        if items.startswith("{"):
            record(entry, judge.build(json.loads(cases.readline()), make), json.loads(items))
        root, n, x = judge.build(json.loads(items), make), int(cases.readline()), int(cases.readline())
        # The limit grows with the tree, so that endless recursion on a small one ends at once.
        sys.setrecursionlimit(least_limit + 4 * n)
        began = CLOCK() if TIMED else 0
        answer = entry()(root, n, x)
        spent = b"%d" % ((CLOCK() - began) * 1e6) if TIMED else b""
        mark = b"t" if answer == 1 else b"f" if answer == 0 else b"?"
        if mark == b"?":
            sys.stderr.write("%s returned %r\n" % (ENTRY, answer))
        flush()
        os.write(4, spent + mark)


def read(name):
    # type: (str) -> str
    with io.open(os.path.join(os.path.dirname(COPY), name), encoding="utf-8", errors="replace") as file:
        return file.read()


def try_copies(expected):
    # type: (str) -> None
    cases = read("cases.txt")
    os.write(4, b"R")
    os.read(3, 1)
    for copy in read("copies.txt").split("\f")[:-1]:
        if judge.passes(copy, os.environ["TREEDUEL_FILE"], os.environ["TREEDUEL_HOLDER"], ENTRY, cases, expected):
            leave(b"t")
        os.write(4, b"f")
    leave(b"")


started = False
if "TREEDUEL_COPIES" in os.environ:
    try_copies(os.environ["TREEDUEL_COPIES"])
try:
    sys.setrecursionlimit(10000)
    signal.signal(signal.SIGTERM, say_where)
    finder, maker = judge.load(read(COPY), COPY, os.environ["TREEDUEL_FILE"], os.environ["TREEDUEL_HOLDER"], ENTRY)
    flush()
    started = os.write(4, b"R") == 1
    serve(finder, maker)
except BaseException:
    fail()
