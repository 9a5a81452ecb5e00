"""Runs inside Pyodide, at build time: compiles the modules that every start loads, which is most of a start's work."""
import importlib.util
import io
import marshal
import sys
import zipfile

UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)  # the header of a .pyc file that has no source to be held to


def precompiled(path: str) -> bytes:
    """The standard library at that path, with each module that is loaded now as bytecode in place of its source."""
    loaded = {getattr(module, "__file__", "") for module in sys.modules.values()}
    result = io.BytesIO()
    # Nothing is deflated, since the page's own packing does better on the whole.
    with zipfile.ZipFile(path) as old, zipfile.ZipFile(result, "w") as new:
        for name in old.namelist():
            content = old.read(name)
            if f"{path}/{name}" in loaded:
                # Docstrings are left out to keep the page small, but Pyodide reads its own.
                level = 0 if "pyodide" in name else 2
                code = compile(content, f"{path}/{name}", "exec", dont_inherit=True, optimize=level)
                name, content = name + "c", importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(code)
            new.writestr(zipfile.ZipInfo(name), content)
    return result.getvalue()
