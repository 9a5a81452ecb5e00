"""Tells whether a solution is Python 2: dialect.py ORIGINAL SUBMITTED.

It prints nothing for Python 3. Otherwise it prints "needs", or "prefers" if Python 3 would do, and then the evidence.
"""
import ast
import re
import sys
import warnings

ONLY_IN_2 = (r"(?<![\w.])(xrange|raw_input|unichr|basestring|cmp)\(|\bsys\.maxint\b"
             r"|\.(iter(items|keys|values)|has_key)\(|\b(import|from) Queue\b")
ONLY_IN_3 = (r"\b(nonlocal|lru_cache|accumulate|yield from|typing|dataclasses)\b|:=|@cache|super\(\)"
             r"|\binf\b(?!['\"]| *=)")
# These run in both, and may give different answers.
DIFFERENT = r"(?<!/)/(?!/)|\b(map|filter|zip|round)\(|\.(keys|values|items)\(\)|= *range\("


def has_syntax_of_3(tree: ast.AST) -> bool:
    return any(getattr(node, "annotation", None) or getattr(node, "returns", None) or isinstance(node, ast.JoinedStr)
               for node in ast.walk(tree))


def why_python_2(original: str, submitted: str) -> str:
    code = re.sub(r"(?s)\"\"\".*?\"\"\"|'''.*?'''|#[^\n]*", "", submitted)
    if re.search(r"\blang=python3|^#!.*python3", original) or re.search(ONLY_IN_3, code):
        return ""
    try:
        if has_syntax_of_3(ast.parse(submitted)):
            return ""
    except SyntaxError:
        return "needs a print statement" if re.search(r"(?m)(^|:)\s*print +[^(= ]", code) and "->" not in code else ""
    name = re.search(ONLY_IN_2, code)
    if name and not re.search(rf"def {re.escape(name[0])}|\b{re.escape(name[0][:-1])} *=", code):
        return "needs " + name[0].strip(".(")
    template = re.search(r"\blang=python\b|^#!.*python2|class Solution\(object\)|:type root", original)
    return ("needs " if re.search(DIFFERENT, code) else "prefers ") + template[0] if template else ""


def read(path: str) -> str:
    with open(path, encoding="utf-8", errors="replace") as file:
        return file.read()


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    print(why_python_2(read(sys.argv[1]), read(sys.argv[2])))
