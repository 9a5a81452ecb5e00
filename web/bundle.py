"""Joins the page's parts into one file: bundle.py LIBRARY.wasm OUTPUT.html"""
import base64
import re
import sys
from pathlib import Path

FOLDER = Path(__file__).parent
MODULES = ("engine.js", "session.js", "address.js", "board.js", "page.js")  # each after those it imports
LARGEST_PAGE = 250_000


def source(name: str) -> str:
    return (FOLDER / name).read_text(encoding="utf-8")


def main() -> None:
    library, output = map(Path, sys.argv[1:])
    parts = {
        "STYLE": source("page.css"),
        "LIBRARY": base64.b64encode(library.read_bytes()).decode(),
        "SCRIPT": re.sub(r"(?m)^import .*\n|^export ", "", "\n".join(map(source, MODULES))),
    }
    page = re.sub(r"@([A-Z]+)@", lambda mark: parts[mark[1]], source("page.html")).encode()
    if len(page) > LARGEST_PAGE:
        sys.exit(f"the page has {len(page)} bytes, above the limit of {LARGEST_PAGE}")
    output.write_bytes(page)
    print(f"{output}: {len(page)} bytes")


if __name__ == "__main__":
    main()
