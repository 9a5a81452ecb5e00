"""A program built against an earlier release must run on today's shared library."""
import re
import shutil
import sys
import unittest

from common import ROOT, CommandTest

BASELINES = sorted(ROOT.glob("tests/abi/release-*.abi"))
CHANGED = 4  # abidiff's exit code


@unittest.skipUnless(sys.platform == "linux" and sys.maxsize > 2**32, "the baseline is for 64-bit Linux")
class Abi(CommandTest):
    def compare(self, old="", new="", code=0):
        """Builds the library from a copy of the project, with that regular expression replaced in the header.

        Returns what abidiff says against each release.
        """
        shutil.copytree(ROOT, self.folder, dirs_exist_ok=True,
                        ignore=shutil.ignore_patterns(".*", "build", "node_modules"))
        header = self.folder / "include/treeduel/treeduel.h"
        header.write_text(re.sub(old, new, header.read_text()))
        self.call("cmake", "-S", ".", "-B", "b", "-DCMAKE_BUILD_TYPE=Debug", "-DTREEDUEL_COMMAND=OFF")
        self.call("cmake", "--build", "b", "--target", "treeduel")
        return [self.call("abidiff", "--no-added-syms", "--no-architecture", "--no-default-suppression",
                          baseline, "b/libtreeduel.so", code=code).stdout for baseline in BASELINES]

    def test_the_library_keeps_the_abi_of_every_release(self):
        self.assertGreaterEqual(len(BASELINES), 2)
        self.assertNotRegex("".join(self.compare()), r"[1-9]\d* (Removed|Changed)")

    def test_a_new_field_in_any_struct_is_caught_even_in_padding(self):
        reports = self.compare(r"(typedef struct (\w+) {[^}]*)}", r"\1 bool more_in_\2; }", CHANGED)
        for baseline, said in zip(BASELINES, reports):
            frozen = set(re.findall(r"<class-decl name='(td_\w+)' size-in-bits", baseline.read_text()))
            self.assertIn("td_style", frozen)
            self.assertEqual(frozen - set(re.findall(r"more_in_(\w+)", said)), set())

    def test_a_new_enumerator_that_is_not_last_is_caught(self):
        for said in self.compare("TD_SHAPE_COMB,", "TD_SHAPE_NEW, TD_SHAPE_COMB,", CHANGED):
            self.assertIn("TD_SHAPE_COMB", said)


if __name__ == "__main__":
    unittest.main()
