"""No file depends on one that depends on it, by an include, an import or a call. Nor does a folder of the library."""
import graphlib
import re
import unittest
from collections import defaultdict

from common import ROOT, CommandTest

LENT = "out_of_memory"  # each front end defines it for the search


def includes():
    for top in ("src", "search", "cli"):
        for file in (ROOT / top).rglob("*.[ch]"):
            for name in re.findall(r'#include "(.*)"', file.read_text()):
                for found in (file.parent / name, ROOT / top / name, ROOT / name):
                    if found.exists():
                        yield file.relative_to(ROOT), found.resolve().relative_to(ROOT)


def imports():
    for file in (ROOT / "web").rglob("*.js"):
        for name in re.findall(r'(?:\bfrom |\bimport |await import\()"(\..*?)"', file.read_text()):
            yield file.resolve(), (file.parent / name).resolve()


class Structure(CommandTest):
    def calls(self):
        homes, uses = {}, []
        for target in ("treeduel_objects", "treeduel_commands"):
            folder = ROOT / "build" / "CMakeFiles" / f"{target}.dir"
            for compiled in folder.rglob("*.o"):
                source = compiled.relative_to(folder).with_suffix("")
                if (ROOT / source).exists():
                    for kind, name in re.findall(r"(\w) (\w+)\n", self.call("nm", "-g", compiled).stdout):
                        if kind == "U":
                            uses.append((source, name))
                        else:
                            homes[name] = source
        return [(user, homes[name]) for user, name in uses if name in homes and name != LENT]

    def assert_no_circle(self, edges):
        graph = defaultdict(set)
        for user, used in edges:
            if user != used:
                graph[str(user)].add(str(used))
        self.assertGreater(len(graph), 5)
        try:
            graphlib.TopologicalSorter(graph).prepare()
        except graphlib.CycleError as error:
            self.fail(" <- ".join(error.args[1]))

    def test_there_is_no_circle(self):
        calls = self.calls()
        self.assertGreater(len(calls), 100)
        edges = [*calls, *includes()]
        self.assert_no_circle(edges)
        self.assert_no_circle((user.parent, used.parent) for user, used in edges if user.parts[0] == "src")
        self.assert_no_circle(imports())

    def test_the_search_uses_no_front_end(self):
        used = {used.parts[0] for user, used in [*self.calls(), *includes()] if user.parts[0] == "search"}
        self.assertEqual(used, {"search", "src"})
        self.assertNotIn(("search", "src"), {(user.parts[0], used.parts[0]) for user, used in includes()})


if __name__ == "__main__":
    unittest.main()
