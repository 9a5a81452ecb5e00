"""A program built against the first release of this soname must run on today's shared library."""
import re
import shutil
import sys
import unittest

from common import ROOT, CommandTest

BASELINE = ROOT / "tests/abi/libtreeduel.abi"
CHANGED = 4  # abidiff's exit code


@unittest.skipUnless(sys.platform == "linux" and sys.maxsize > 2**32, "the baseline is for 64-bit Linux")
class Abi(CommandTest):
    def compare(self, *changes, code=0):
        """What abidiff says of a copy of the project, with those regular expressions replaced in its header."""
        shutil.copytree(ROOT, self.folder, dirs_exist_ok=True,
                        ignore=shutil.ignore_patterns(".*", "build", "node_modules"))
        header = self.folder / "include/treeduel/treeduel.h"
        for old, new in changes:
            header.write_text(re.sub(old, new, header.read_text()))
        self.call("cmake", "-S", ".", "-B", "b", "-DCMAKE_BUILD_TYPE=Debug", "-DTREEDUEL_COMMAND=OFF")
        self.call("cmake", "--build", "b", "--target", "treeduel")
        return self.call("abidiff", "--no-added-syms", "--no-architecture", "--no-default-suppression",
                         BASELINE, "b/libtreeduel.so", code=code).stdout

    def test_the_library_keeps_its_abi(self):
        self.assertNotRegex(self.compare(), r"[1-9]\d* (Removed|Changed)")

    def test_a_new_field_in_any_struct_and_a_moved_enumerator_are_caught(self):
        frozen = set(re.findall(r"<class-decl name='(td_\w+)' size-in-bits", BASELINE.read_text()))
        self.assertIn("td_style", frozen)
        said = self.compare((f"}} ({'|'.join(frozen)});", r"bool more_in_\1; \g<0>"),  # often it fits in padding
                            ("TD_SHAPE_COMB,", "TD_SHAPE_NEW, TD_SHAPE_COMB,"), code=CHANGED)
        self.assertEqual(frozen - set(re.findall(r"more_in_(\w+)", said)), set())
        self.assertIn("TD_SHAPE_COMB", said)


if __name__ == "__main__":
    unittest.main()
