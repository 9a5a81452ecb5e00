"""Tells whether a solution is Python 2: dialect.py ORIGINAL SUBMITTED. If it is, this prints the evidence."""
import ast
import re
import sys

ONLY_IN_2 = {"xrange", "raw_input", "unichr", "basestring", "cmp", "maxint", "iteritems", "iterkeys", "itervalues",
             "has_key"}


def why_python_2(original: str, submitted: str) -> str:
    told = re.search(r"\blang=python3?\b|^#!.*python[23]", original)
    if told or re.search(r"\) *-> *[\w.\[\], |]+:|(?m:^\s*nonlocal )", submitted):
        return told[0] if told and not told[0].endswith("3") else ""
    try:
        nodes = list(ast.walk(ast.parse(submitted)))
    except SyntaxError as error:
        return "a print statement" if re.search(r"(^|:)\s*print +[\w'\">]", error.text or "") else ""
    words = [(getattr(node, key), isinstance(getattr(node, "ctx", None), ast.Load))
             for node in nodes for key in ("id", "attr", "name", "asname", "arg") if hasattr(node, key)]
    lacking = {word for word, is_read in words if is_read} - {word for word, is_read in words if not is_read}
    # Code that asks which Python runs it is meant for both.
    return "" if lacking & {"NameError", "version_info"} else min(lacking & ONLY_IN_2, default="")


if __name__ == "__main__":
    print(why_python_2(*(open(path, encoding="utf-8").read() for path in sys.argv[1:])))
