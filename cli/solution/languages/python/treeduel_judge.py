"""What the judge gives a Python solution, for the command's driver and for the page. It knows no file or pipe.

It runs under Python 2 and 3, so its types are comments. Its name keeps clear of the modules that a solution imports.
"""
import __future__
import array
import inspect
import io
import json
import os
import re
import sys
import traceback
import types

if sys.version_info[0] > 2:
    from typing import Any, Dict, List, Optional, Tuple  # noqa: F401

# What the judge imports unasked, in its order: a later name hides an earlier one.
MODULES = ("string re datetime collections heapq bisect copy math random statistics itertools functools operator "
           "io sys json builtins __builtin__ typing sortedcontainers").split()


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


class NoInput(io.BytesIO):
    """Nobody types. A loop that asks again and again would catch any error, so one is raised in its handler too."""
    asked = 0

    def read1(self, size=-1):
        # type: (Optional[int]) -> bytes
        def stop(frame, event, value):
            # type: (Any, str, Any) -> Any
            if event == "line":
                raise EOFError("there is no input")
            return stop

        self.asked += 1
        if self.asked < 100:
            return b""
        for place in inspect.stack(0):
            place[0].f_trace = stop if place[0].f_globals.get("__name__") == "submitted" else None
        sys.settrace(lambda *_: None)
        raise EOFError("there is no input")


def imported_unasked():
    # type: () -> Dict[str, Any]
    names = {}  # type: Dict[str, Any]
    for template in ("from %s import *", "import %s"):
        for each in MODULES:
            try:
                exec(template % each, names)
            except ImportError:
                pass  # it belongs to the other Python, or the driver says that it is lacking
    # Solutions use both array(...) and array.array(...) unimported.
    names["array"] = type("array", (array.array,), {"array": array.array})
    return names


def step():
    # type: () -> None
    """A changed copy calls this in every loop and function."""
    steps[0] -= 1
    if steps[0] < 0:
        raise SystemExit("too many steps")


MOST_STEPS = 3000
steps = [0]
UNASKED = dict(imported_unasked(), treeduel_step=step)


def run(source, name, path):
    # type: (str, str, str) -> Dict[str, Any]
    """Runs a solution's top level afresh, and returns its names. Its frames bear `name`, and `path` is its __file__."""
    module = sys.modules["submitted"] = types.ModuleType("submitted")
    scope = vars(module)
    # The file's folder is also its package, by a relative import or by its name.
    sys.path[0] = os.path.dirname(path)
    if os.path.dirname(sys.path[0]) not in sys.path:
        sys.path.append(os.path.dirname(sys.path[0]))
    scope.update(UNASKED, __file__=path, __package__="submitted", __path__=sys.path[:1])
    scope["TreeNode"] = type("TreeNode", (TreeNode,), {})  # a solution may keep its state on the class
    sys.stdin = io.TextIOWrapper(NoInput(), "utf-8")
    source = re.sub(r"(?m)^(#.*coding)[:=]", r"\1 ", source)
    # A type in an annotation may come from an import that was left out.
    lazy = getattr(__future__, "annotations", None)
    exec(compile(source, name, "exec", lazy.compiler_flag if lazy else 0, True), scope)
    return scope


def load(source, name, path, holder, entry):
    # type: (str, str, str, str, str) -> Tuple[Any, Any]
    """Runs a solution as `run` does. Returns two functions: one gives the function to call, on a fresh object of the
    class `holder` unless that is empty, and one makes a node for `build`.

    What cannot be made or called shows now, and is not taken for a crash."""
    scope = run(source, name, path)
    find = eval("lambda: %s().%s" % (holder, entry) if holder else "lambda: " + entry, scope)
    make = node_maker(scope["TreeNode"])
    sample = build([1, 2, 3], make)
    try:
        function = find()
    except Exception:
        if traceback.extract_tb(sys.exc_info()[2])[-1][0] != name:
            raise
        return find, make  # the solution's own constructor fails, as it will on the first case
    if inspect.ismethod(function) or inspect.isfunction(function):
        inspect.getcallargs(function, sample, 3, 1)
    return find, make


def passes(source, path, holder, entry, cases, expected):
    # type: (str, str, str, str, str, str) -> bool
    """Tries a changed copy. `cases` has three lines for each letter of `expected`."""
    sys.setrecursionlimit(1000)
    lines = (json.loads(line) for line in cases.split())
    try:
        steps[0] = MOST_STEPS
        find, make = load(source, "copy", path, holder, entry)
        for right in expected:
            items, n, x = next(lines), next(lines), next(lines)
            steps[0] = MOST_STEPS + 5 * n ** 3
            if find()(build(items, make), n, x) != (right == "t"):
                return False
        return True
    except BaseException:
        return False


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
