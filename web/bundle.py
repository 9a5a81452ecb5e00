"""Joins the page's parts into one file: bundle.py LIBRARY.wasm OUTPUT.html"""
import base64
import gzip
import re
import sys
from graphlib import TopologicalSorter
from pathlib import Path

FOLDER = Path(__file__).parent
IMPORT = re.compile(r'(?m)^import [^;]* from "\./(.*)";\n')
LARGEST_PAGE = 350_000


def source(name: str) -> str:
    return (FOLDER / name).read_text(encoding="utf-8")


def script() -> str:
    """The modules as one, each after those it imports. They share a scope, so their top-level names must differ."""
    imports = {path.name: IMPORT.findall(source(path.name)) for path in sorted(FOLDER.glob("*.js"))}
    joined = "\n".join(map(source, TopologicalSorter(imports).static_order()))
    return re.sub(r"(?m)^export ", "", IMPORT.sub("", joined))


def main() -> None:
    library, output = map(Path, sys.argv[1:])
    parts = {
        "STYLE": source("style.css"),
        "LIBRARY": base64.b64encode(gzip.compress(library.read_bytes(), mtime=0)).decode(),
        "SCRIPT": script(),
    }
    page = re.sub(r"@([A-Z]+)@", lambda mark: parts[mark[1]], source("frame.html")).encode()
    if len(page) > LARGEST_PAGE:
        sys.exit(f"the page has {len(page)} bytes, above the limit of {LARGEST_PAGE}")
    output.write_bytes(page)
    print(f"{output}: {len(page)} bytes")


if __name__ == "__main__":
    main()
