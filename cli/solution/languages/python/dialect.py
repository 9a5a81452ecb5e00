"""Tells whether a solution is Python 2: dialect.py ORIGINAL SUBMITTED NAME. If it is, this prints the evidence."""
import ast
import re
import sys

NAMES_OF_2 = "xrange raw_input unichr basestring cmp long .maxint .iteritems .iterkeys .itervalues .has_key".split()
SYNTAX_OF_2 = r"""(^|:)\s*print( +[\w>]| *['"])|<>|\b(except|raise) [\w.]+ *,|lambda *\(|\b\d+L\b"""
SYNTAX_OF_3 = r"""\) *-> *[\w.\[\], |]+:|(?m:^\s*nonlocal )|(return |[(=] *)f['"]"""


def lacking_names(tree: ast.AST, read: "set[str]") -> "set[str]":
    """What the top level and the definitions in `read` come to use, and the file does not define."""
    nodes = [tree]
    for node in nodes:
        name = node.name if isinstance(node, (ast.FunctionDef, ast.ClassDef)) else "__"
        if name.startswith("__") or read & {name, "." + name}:
            nodes += ast.iter_child_nodes(node)
    words = [(mark + str(getattr(node, key)), isinstance(getattr(node, "ctx", None), ast.Load)) for node in nodes
             for key in ("id", "attr", "name", "asname", "arg") if hasattr(node, key)
             for mark in {"id": [""], "attr": ["."]}.get(key, ["", "."])]
    more = {word for word, is_read in words if is_read} - read
    return lacking_names(tree, read | more) if more else read - {word for word, is_read in words if not is_read}


def why_python_2(original: str, submitted: str, called: str) -> str:
    """`called` is the function's name, after those of its classes and a dot."""
    told = re.search(r"\blang=python3?\b|^#!.*python[23]", original)
    if told or re.search(SYNTAX_OF_3, submitted):
        return told[0] if told and not told[0].endswith("3") else ""
    for source in (original, submitted):  # only the second is free of a notebook's lines
        try:
            lacking = lacking_names(ast.parse(source), set(called.split(".")))
            # Code that asks which Python runs it is meant for both.
            return "" if lacking & {"NameError", ".version_info"} else min(lacking & {*NAMES_OF_2}, default="")
        except SyntaxError as error:
            if re.search(SYNTAX_OF_2, error.text or ""):
                return f"the syntax of line {error.lineno}"
    return ""


if __name__ == "__main__":
    whole, copy = (open(path, encoding="utf-8").read() for path in sys.argv[1:3])
    print(why_python_2(whole, copy, sys.argv[3]))
