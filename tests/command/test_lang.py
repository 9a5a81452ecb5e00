"""--lang, the catalogues and their lint."""
import json
import re
import shutil
import unicodedata
import unittest
import xml.etree.ElementTree as xml
from pathlib import Path

from common import EXAMPLE, ROOT, CommandTest

CATALOGUES = sorted(ROOT.glob("po/*.po"))
BLUE_WINS = {"en": "Blue wins", "th": "ฝ่ายน้ำเงินชนะ", "zh": "蓝方获胜"}


def chain(n):
    return "[" + ",null,".join(str(label) for label in range(1, n + 1)) + "]"


def width(text):
    return sum(0 if unicodedata.category(c) == "Mn" else 1 + (unicodedata.east_asian_width(c) in "WF") for c in text)


def lessons():
    """Commands, with their input, that between them say every sentence of the terminal and the pictures."""
    small, even, both = "[1,2,3,4,5]", chain(4), ["--as", "both"]
    yield from (([command, *case], "") for command in ["explain", "trace"] for case in [
        [EXAMPLE, 11, 3], ["[1]", 1, 1], ["[1,2]", 2, 1], [small, 5, 2], [even, 4, 1], [even, 4, 2], [chain(41), 41, 1],
        ["[1,2,3,null,4,5,6,null,null,7]", 7, 1],
        ["[1,2,null,null,3,4,5,6,null,7,8,9,null,null,null,null,10,null,11,null,null,null,12,null,13]", 13, 12]])
    yield ["explain"], f"{small} 5 1\n{chain(2001)} 2001 1\n"
    for case, moves in [([small, 5, 2], "1,4,3,5"), ([small, 5, 2], "4,1,3"), ([small, 5, 1], "2,3,4,5"),
                        ([even, 4, 2], "3,1,4"), ([even, 4, 2], "3"), ([EXAMPLE, 11, 3], "2,6"),
                        ([EXAMPLE, 11, 3], "6"), ([EXAMPLE, 11, 3], "8,6")]:
        yield ["explain", *case, "--moves", moves], ""
        yield ["draw", *case, "--moves", moves, "--format=svg", "--scores"], ""
    # Each side fills in what lies behind it, and lets the other have the middle of the gap.
    yield ["explain", chain(201), 201, 51, "--moves", ",".join(f"{151 + i},{50 - i}" for i in range(50))], ""
    for kind in ["text", "svg"]:
        for case in [[EXAMPLE], ["[1]"], [EXAMPLE, 11, 3], [small, 5, 2], [even, 4, 2], [small, 5, 2, "--no-spoilers"],
                     [small, 5, 2, "--scores", "--sizes"], [small, 5, 2, "--step=11", "--no-spoilers"],
                     [small, 5, 1, "--step=11"], *([small, 5, 2, "--step", step] for step in [1, 7, 11])]:
            yield ["draw", *case, "--format", kind], ""
    yield ["trace", "-i", EXAMPLE, 11, 3], "n" * 22
    yield ["trace", "-i", chain(41), 41, 41], "x"
    yield ["trace", "-i", "--solution", ROOT / "examples/homework/forgetful.py", small, 5, 2], "e"
    yield ["play", EXAMPLE, *both], "undo\nhint\n3\nhint\n2\nhint\nx\n99\n99999999999\n3\n2\n8\n1\nhint\n9\nundo\n"
    yield ["play", chain(9), *both], "4\n7\nhint\n"
    yield ["play", EXAMPLE], ""
    yield ["play", EXAMPLE, "--as", "red"], ""


class Languages(CommandTest):
    def entries(self, catalogue, folders="src|cli|search"):
        """The sentences of the C sources, as (English, translation)."""
        text = self.call("msgcat", "--no-wrap", catalogue).stdout
        found = re.findall(rf'(?m)^#: (?:{folders})/.*\n(?:#.*\n)*msgid (".*")\nmsgstr (".*")', text)
        return [(json.loads(english), json.loads(translated)) for english, translated in found]

    def test_the_lessons_say_every_sentence_and_no_english(self):
        # No command shows these views of the library.
        unsaid = re.compile(r"No move has been|Red opens at {node}, which|.* (after this|is the next) move|"
                            r"your result|What your code returned")
        for catalogue in CATALOGUES:
            said = ""
            for command, typed in lessons():
                output = self.treeduel(*command, "--lang", catalogue.stem, stdin=typed).stdout
                if output.startswith("<svg"):
                    output = "\n".join(xml.fromstring(output).itertext())
                self.assertLessEqual(max(width(line) for line in output.splitlines() if "treeduel" not in line), 100)
                said += output
            self.assertNotRegex(said, r"{[a-z]+}|\ufffd|\u200b")
            said = re.sub(r"\s", "", said)
            entries = self.entries(catalogue, r"src/(?:view|words)|cli/commands(?!/test\.c)")
            self.assertGreater(len(entries), 100)
            for english, translated in entries:
                pattern = re.sub(r"\\{(labels|word)\\}", ".{1,200}?", re.escape(re.sub("[ \u200b]", "", translated)))
                pattern = re.sub(r"\\{[a-z]+\\}", "[0-9,]+", pattern)
                with self.subTest(language=catalogue.stem, sentence=english):
                    self.assertTrue(unsaid.match(english) or re.search(pattern, said))
                    if english.count(" ") > 3 and "{" not in english:
                        self.assertFalse(english.replace(" ", "") in said)

    def test_thai_fits_the_narrowest_terminal_without_a_break_in_a_word(self):
        for _, translated in self.entries(ROOT / "po/th.po"):
            self.assertLessEqual(max(map(width, re.split("[ \u200b]", translated))), 30, translated)

    def test_the_default_follows_the_locale(self):
        for language, settings in [("th", {"LANG": "th_TH.UTF-8"}), ("zh", {"LC_MESSAGES": "zh_CN.utf8"}),
                                   ("zh", {"LANG": "th_TH.UTF-8", "LC_MESSAGES": "zh_CN.UTF-8"}),
                                   ("en", {"LC_ALL": "C.UTF-8", "LC_MESSAGES": "zh_CN.UTF-8"}),
                                   ("en", {"LANG": "th_TH.TIS-620"}), ("en", {"LANG": "zh_CN"}),
                                   ("en", {"LANG": "eo.UTF-8"}), ("en", {})]:
            env = {"LC_ALL": "", "LC_CTYPE": "", "LC_MESSAGES": "", "LANG": "", **settings}
            self.assertIn(BLUE_WINS[language], self.treeduel("explain", EXAMPLE, 11, 3, env=env).stdout, settings)
            self.assertIn("Blue wins", self.treeduel("explain", EXAMPLE, 11, 3, "--lang=en", env=env).stdout)

    def test_a_locale_is_utf_8_if_the_c_library_says_so(self):
        if not Path("/usr/lib/locale/C.utf8").exists():
            self.skipTest("there is no compiled locale to copy")
        for name, language in [("en_IN", "en"), ("zh_XX", "zh")]:
            shutil.copytree("/usr/lib/locale/C.utf8", self.folder / name)
            env = {"LC_ALL": "", "LC_CTYPE": "", "LC_MESSAGES": "", "LANG": name, "LOCPATH": str(self.folder)}
            self.assertRegex(self.treeduel("explain", EXAMPLE, 11, 3, env=env).stdout, "(?s)┴.*" + BLUE_WINS[language])
        self.assertTrue(self.treeduel("explain", EXAMPLE, 11, 3, env={**env, "LANG": "zh_YY"}).stdout.isascii())

    def test_thai_sentences_stand_further_apart_than_phrases(self):
        self.assertIn("ฝ่ายน้ำเงินชนะ  โหนด 3", self.treeduel("explain", EXAMPLE, 11, 3, "--lang=th").stdout)
        self.assertIn("Blue wins. Red's", self.treeduel("explain", EXAMPLE, 11, 3).stdout)

    def test_play_quotes_words_as_typed_and_replays_in_its_language(self):
        said = self.treeduel("play", EXAMPLE, 11, 3, "--lang=zh_CN.$(a)", stdin="提示\n\x1b[2J\n2\n").stdout
        self.assertIn("“提示”", said)
        self.assertNotIn("\x1b", said)
        self.assertTrue(said.endswith(" --moves 2,1 --lang zh_CN\n"), said)

    def test_json_and_errors_never_change(self):
        for command in ["explain", "trace"]:
            english, thai = (self.treeduel(command, "--json", EXAMPLE, 11, 3, "--lang", code) for code in ["en", "th"])
            self.assertEqual(english.stdout, thai.stdout)
        self.assertIn("already red", self.treeduel("explain", EXAMPLE, 11, 3, "--moves=3", "--lang=zh", code=2).stderr)
        self.assertRegex(self.treeduel("draw", EXAMPLE, "--lang", "thai", code=2).stderr, "'thai'.* en, .*th")

    def test_graphviz_takes_every_language(self):
        for catalogue in CATALOGUES:
            dot = self.treeduel("draw", EXAMPLE, 11, 2, "--step=23", "--format=dot", "--lang", catalogue.stem).stdout
            self.assertEqual(self.call("dot", "-Tsvg", stdin=dot).stderr, "")


class Catalogues(CommandTest):
    def generate(self, code=0):
        return self.call("cmake", f"-DFOLDER={self.folder}/po", "-DOUTPUT=eo.c", "-P", ROOT / "cmake/catalogues.cmake",
                         code=code)

    def translate(self, *sentences):
        """Builds the one catalogue in po/ as the library does, and looks the sentences up."""
        self.write("main.c", '#include <stdio.h>\n#include "words/catalogue.h"\nint main(int count, char **words) {'
                   'while (--count) puts(td_translate(1, *++words)); }')
        self.generate()
        self.call("cc", "-std=c11", f"-I{ROOT}/include", f"-I{ROOT}/src", "main.c", "eo.c",
                  ROOT / "src/words/catalogue.c")
        return self.call("./a.out", *sentences).stdout

    def test_lint_finds_each_kind_of_fault(self):
        good = (ROOT / "po/zh.po").read_text(encoding="utf-8")
        entry = re.search(r'msgid "Took back {node}."\nmsgstr ".*"\n', good)[0]
        english = entry.splitlines(True)[0]
        lint = ROOT / "scripts/lint-catalogues"
        self.call(lint, self.write("zh.po", good))
        for bad, says in [("", "Took back"), (english + 'msgstr ""\n', "no translation"),
                          ("#, fuzzy\n" + entry, "fuzzy"),
                          (english + 'msgstr "{nod}"\n', "places"), (english + 'msgstr "{node}{x}"\n', "places"),
                          (entry + '\nmsgid "Gone."\nmsgstr "无"\n', "no longer")]:
            self.assertIn(says, self.call(lint, self.write("zh.po", good.replace(entry, bad)), code=1).stderr)

    def test_a_new_language_is_one_file_as_an_editor_saves_it(self):
        self.write("po/eo.po", '\ufeff# A comment; with "marks"\nmsgid ""\nmsgstr "Language: eo\\n"\n\n'
                   '#: a.c\nmsgid "Blue "\n"wins."\nmsgstr ""\n"Blua; \\"[venkas\\"??!"\n\n'
                   '#, fuzzy\n#| msgid "Old."\nmsgid "Red wins."\nmsgstr "Dubinda."\n\n'
                   'msgid "A draw."\nmsgstr ""\n\n#~ msgid "Gone."\n#~ msgstr "For."\n'.replace("\n", "\r\n"))
        self.assertEqual(self.translate("Blue wins.", "Red wins.", "A draw."),
                         'Blua; "[venkas"??!\nRed wins.\nA draw.\n')

    def test_the_layout_of_a_catalogue_does_not_matter(self):
        self.write("po/eo.po", '# Keep each msgid "as it is"; [\n#, fuzzy\n#~ msgid "Gone."\n#~ msgstr "For."\n\n'
                   '  msgid"A" msgstr\t"a\\\\" # "no"\n#, c-format, fuzzy\n\n'
                   'msgid\n"B"\nmsgstr "b"\nmsgid "C" msgstr "#c"')
        self.assertEqual(self.translate("A", "B", "C"), "a\\\nB\n#c\n")
        sentences = self.call("msgcat", "--indent", "--width=30", ROOT / "po/zh.po").stdout
        self.write("po/eo.po", sentences)
        self.assertEqual(self.translate("Blue wins."), "蓝方获胜。\n")

    def test_what_a_catalogue_cannot_hold_is_named(self):
        for entry, says in [('msgctxt "c"\nmsgid "A"\nmsgstr "a"', "3: error: .*msgctxt"),
                            ('msgid "A"\nmsgid_plural "As"\nmsgstr[0] "a"', "4: error: .*plural"),
                            ('msgid "A"\nmsgid "B"', "4: error: .*msgstr"), ('msgid "A"\nmsgstr "a', "4: error: "),
                            ('msgid "A"', "3: error: .*no translation"),
                            ('"Content-Type: text/plain; charset=TIS-620\\n"', "3: error: .*UTF-8")]:
            self.write("po/eo.po", 'msgid ""\nmsgstr ""\n' + entry)
            self.assertRegex(self.generate(code=1).stderr, "eo.po:" + says)


if __name__ == "__main__":
    unittest.main()
