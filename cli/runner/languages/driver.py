"""Feeds cases to a Python solution: driver.py SOURCE NAME. The protocol is in ../subject.h."""
import __future__
import ast
import json
import linecache
import os
import sys
import traceback
import types
from typing import Any, NoReturn, Optional

# What the judge imports unasked, in its order: a later name hides an earlier one.
MODULES = ("string", "re", "datetime", "collections", "heapq", "bisect", "copy", "math", "random", "statistics",
           "itertools", "functools", "operator", "io", "sys", "json", "builtins", "typing")
METHOD = "btreeGameWinningMove"


class TreeNode:
    def __init__(self, val: int = 0, left: Optional["TreeNode"] = None, right: Optional["TreeNode"] = None) -> None:
        self.val = val
        self.left = left
        self.right = right


def fail(error: BaseException) -> NoReturn:
    """Prints the traceback without the driver's frames, and exits."""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename in (__file__, ast.__file__):
        frames = frames.tb_next
    traceback.print_exception(type(error), error, frames)
    sys.exit(1)


class Example(BaseException):
    """Ends a top-level statement that calls the solution, which may hang or leave state behind."""


def stop_examples(frame: types.FrameType, event: str, argument: object) -> None:
    if frame.f_code.co_name == METHOD:
        raise Example


def load(path: str, name: str) -> dict[str, Any]:
    module = sys.modules["solution"] = types.ModuleType("solution")
    scope = vars(module)
    for template in ("from {} import *", "import {}"):
        exec("\n".join(map(template.format, MODULES)), scope)
    scope.update(TreeNode=TreeNode, __file__=name)
    sys.path[0] = os.path.dirname(os.path.abspath(name))

    with open(path, encoding="utf-8", errors="replace") as file:
        source = file.read()
    linecache.cache[name] = (len(source), None, source.splitlines(True), name)
    flags = compile(source, name, "exec").co_flags & __future__.annotations.compiler_flag
    for statement in ast.parse(source, name).body:
        try:
            sys.settrace(stop_examples)
            exec(compile(ast.Module([statement], []), name, "exec", flags), scope)
        except Example:
            pass
        except (Exception, SystemExit):
            # What follows the solution is example code, and may fail.
            if "Solution" not in scope:
                raise
        finally:
            sys.settrace(None)
    return scope


def build(items: list[Optional[int]], node_class: Any) -> Any:
    nodes = []
    for slot, label in enumerate(items):
        if label is None:
            continue
        node = node_class(label)
        node.left = node.right = None
        nodes.append(node)
        if slot % 2:
            nodes[slot // 2].left = node
        elif slot:
            nodes[slot // 2 - 1].right = node
    return nodes[0]


def main() -> None:
    sys.setrecursionlimit(10_000)
    scope = load(sys.argv[1], sys.argv[2])
    if not hasattr(scope.get("Solution"), METHOD):
        print(f"{sys.argv[2]}: no class Solution with a method {METHOD}", file=sys.stderr)
        return
    sys.stdout.flush()
    os.write(4, b"R")
    with open(3, encoding="ascii") as cases:
        for items, n, x in zip(cases, cases, cases):
            root = build(json.loads(items), scope["TreeNode"])
            answer = getattr(scope["Solution"](), METHOD)(root, int(n), int(x))
            mark = b"t" if answer == 1 else b"f" if answer == 0 else b"?"
            if mark == b"?":
                print(f"{METHOD} returned {answer!r}", file=sys.stderr, flush=True)
            sys.stdout.flush()
            os.write(4, mark)


if __name__ == "__main__":
    try:
        main()
    except BaseException as caught:
        fail(caught)
