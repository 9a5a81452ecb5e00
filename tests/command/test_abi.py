"""A program built against release 1.0 must run on today's shared library."""
import re
import shutil
import sys
import unittest

from common import ROOT, CommandTest

BASELINE = ROOT / "tests/abi/release-1.0.abi"
CHANGED = 4  # abidiff's exit code


@unittest.skipUnless(sys.platform == "linux" and sys.maxsize > 2**32, "the baseline is for 64-bit Linux")
class Abi(CommandTest):
    def compare(self, old="", new="", code=0):
        """Builds the library from a copy of the project, with that regular expression replaced in the header."""
        shutil.copytree(ROOT, self.folder, dirs_exist_ok=True,
                        ignore=shutil.ignore_patterns(".*", "build", "node_modules"))
        header = self.folder / "include/treeduel/treeduel.h"
        header.write_text(re.sub(old, new, header.read_text()))
        self.call("cmake", "-S", ".", "-B", "b", "-DCMAKE_BUILD_TYPE=Debug", "-DTREEDUEL_COMMAND=OFF")
        self.call("cmake", "--build", "b", "--target", "treeduel")
        return self.call("abidiff", "--no-added-syms", "--no-architecture", "--no-default-suppression",
                         BASELINE, "b/libtreeduel.so", code=code).stdout

    def test_the_library_keeps_the_abi_of_1_0(self):
        self.assertNotRegex(self.compare(), r"[1-9]\d* (Removed|Changed)")

    def test_a_new_field_in_any_struct_is_caught_even_in_padding(self):
        said = self.compare(r"(typedef struct (\w+) {[^}]*)}", r"\1 bool more_in_\2; }", CHANGED)
        frozen = set(re.findall(r"<class-decl name='(td_\w+)' size-in-bits", BASELINE.read_text()))
        self.assertIn("td_style", frozen)
        self.assertEqual(frozen - set(re.findall(r"more_in_(\w+)", said)), set())

    def test_a_new_enumerator_that_is_not_last_is_caught(self):
        self.assertIn("TD_SHAPE_COMB", self.compare("TD_SHAPE_COMB,", "TD_SHAPE_NEW, TD_SHAPE_COMB,", CHANGED))


if __name__ == "__main__":
    unittest.main()
