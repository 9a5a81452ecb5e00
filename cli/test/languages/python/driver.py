"""Feeds cases to a Python solution. It runs under Python 2 and 3, so its types are comments."""
import __future__
import array
import inspect
import io
import json
import os
import re
import signal
import sys
import traceback
import types

if sys.version_info[0] > 2:
    from typing import Any, Dict, List, Optional  # noqa: F401

# What the judge imports unasked, in its order: a later name hides an earlier one.
MODULES = ("string re datetime collections heapq bisect copy math random statistics itertools functools operator "
           "io sys json builtins __builtin__ typing sortedcontainers").split()
# What the judge has and this machine may lack: a pattern for the error, and the remedy.
LACKS = [(r"name 'Sorted(List|KeyList|Dict|Set)'|'?sortedcontainers'?", "the package sortedcontainers")]
if (3,) < sys.version_info < (3, 11):
    LACKS.append((r"'(pairwise|bit_count|cache|lcm|cbrt|exp2)'", "Python 3.11 or newer"))
COPY = os.path.join(os.path.dirname(os.path.abspath(__file__)), "submitted.py")
ENTRY = os.environ["TREEDUEL_ENTRY"]


class TreeNode(object):
    def __init__(self, val=0, left=None, right=None):
        # type: (int, Optional[TreeNode], Optional[TreeNode]) -> None
        self.val = val
        self.left = left
        self.right = right

    def __repr__(self):
        # type: () -> str
        slots = [self]  # type: List[Any]
        for node in slots:
            if node is not None and len(slots) < 1000:
                slots += [node.left, node.right]
        return "[%s]" % re.sub("(,null)+$", "", ",".join("null" if node is None else str(node.val) for node in slots))


def leave(mark):
    # type: (bytes) -> None
    sys.stdout.flush()
    sys.stderr.flush()
    os.write(4, mark)
    os._exit(1)


def fail():
    # type: () -> None
    """Prints the exception without the driver's frames, and exits."""
    kind, error, frames = sys.exc_info()
    while frames and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    traceback.print_exception(kind, error, frames)
    for pattern, remedy in LACKS:
        if isinstance(error, (NameError, AttributeError, ImportError)) and re.search(pattern, str(error)):
            sys.stderr.write("The code needs %s, which the judge has. Install it.\n" % remedy)
            leave(b"!" if started else b"")
    leave(b"!" if started and isinstance(error, ImportError) else b"")


def say_where(number, frame):
    # type: (int, Optional[types.FrameType]) -> None
    sys.stderr.write("It was here:\n")
    places = [place for place in traceback.extract_stack(frame) if place[0] == COPY]
    sys.stderr.writelines(traceback.format_list(places[-3:]))
    leave(b"")


def load():
    # type: () -> Dict[str, Any]
    module = sys.modules["submitted"] = types.ModuleType("submitted")
    scope = vars(module)
    for template in ("from %s import *", "import %s"):
        for name in MODULES:
            try:
                exec(template % name, scope)
            except ImportError:
                pass  # it belongs to the other Python, or LACKS speaks for it
    # Solutions use both array(...) and array.array(...) unimported.
    scope["array"] = type("array", (array.array,), {"array": array.array})
    scope.update(TreeNode=TreeNode, __file__=os.environ["TREEDUEL_FILE"])
    sys.path[0] = os.path.dirname(scope["__file__"])
    with io.open(COPY, encoding="utf-8", errors="replace") as file:
        source = re.sub(r"(?m)^(#.*coding)[:=]", r"\1 ", file.read())
    # A type in an annotation may come from an import that was left out.
    lazy = getattr(__future__, "annotations", None)
    exec(compile(source, COPY, "exec", lazy.compiler_flag if lazy else 0, True), scope)
    return scope


def node_maker(node_class):
    # type: (Any) -> Any
    """A solution's own TreeNode may have any of the usual constructors."""
    for make in (node_class, lambda label: node_class(label, None, None)):
        try:
            make(1)
            return make
        except TypeError:
            pass
    return lambda label: node_class()


def build(items, make):
    # type: (List[Optional[int]], Any) -> Any
    nodes = []
    for slot, label in enumerate(items):
        if label is None:
            continue
        node = make(label)
        node.val = label
        node.left = node.right = None
        nodes.append(node)
        if slot % 2:
            nodes[slot // 2].left = node
        elif slot:
            nodes[slot // 2 - 1].right = node
    return nodes[0]


def find_entry(scope):
    # type: (Dict[str, Any]) -> Any
    """The function to call, on a fresh object if it is a method."""
    holder = os.environ["TREEDUEL_HOLDER"]
    return eval("lambda: %s().%s" % (holder, ENTRY) if holder else "lambda: " + ENTRY, scope)


def serve(entry, make):
    # type: (Any, Any) -> None
    cases = io.open(3, encoding="ascii")
    for items in iter(cases.readline, ""):
        root, n, x = build(json.loads(items), make), int(cases.readline()), int(cases.readline())
        answer = entry()(root, n, x)
        mark = b"t" if answer == 1 else b"f" if answer == 0 else b"?"
        if mark == b"?":
            sys.stderr.write("%s returned %r\n" % (ENTRY, answer))
        sys.stdout.flush()
        sys.stderr.flush()
        os.write(4, mark)


def check_call(entry, sample):
    # type: (Any, Any) -> None
    """What the driver cannot make or call shows now, and is not taken for a crash."""
    try:
        function = entry()
    except Exception:
        if traceback.extract_tb(sys.exc_info()[2])[-1][0] == COPY:
            return  # the solution's own constructor fails, as it will on the first case
        raise
    if inspect.ismethod(function) or inspect.isfunction(function):
        inspect.getcallargs(function, sample, 3, 1)


started = False
try:
    sys.setrecursionlimit(10000)
    signal.signal(signal.SIGTERM, say_where)
    names = load()
    maker, finder = node_maker(names["TreeNode"]), find_entry(names)
    check_call(finder, build([1, 2, 3], maker))
    sys.stdout.flush()
    started = os.write(4, b"R") == 1
    serve(finder, maker)
except BaseException:
    fail()
