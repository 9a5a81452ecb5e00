"""draw, explain and play."""
import re
import shlex
import unittest
import xml.etree.ElementTree as xml

from common import EXAMPLE, PLAIN, CommandTest


class Pictures(CommandTest):
    def test_a_note_says_that_only_the_first_case_is_drawn(self):
        alone = self.treeduel("draw", stdin="[1,2,3] 3 1\nThat is all.\n")
        self.assertEqual(alone.stderr, "")
        path = self.write("one.txt", "[1,2,3] 3 1\n")
        for arguments in (["[1,2,3] 3 1", "[1] 1 1"], [self.write("two.txt", "[1,2,3] 3 1\n[1,1] 2 1")], [path, path]):
            done = self.treeduel("draw", *arguments)
            self.assertEqual(done.stdout, alone.stdout)
            self.assertIn("note: only the first case", done.stderr)

    def test_the_extension_picks_the_format(self):
        for name, start in [("a.svg", "<svg"), ("a.DOT", "digraph"), ("a.txt", " 1\n")]:
            self.treeduel("draw", "[1]", "-o", name)
            self.assertTrue((self.folder / name).read_text().startswith(start), name)

    def test_svg_has_one_element_a_node(self):
        svg = xml.fromstring(self.treeduel("draw", "[1,2,3]", 3, 1, "--moves", 3, "--scores", "--format=svg").stdout)
        owners = [(node.get("data-node"), node.get("data-owner")) for node in svg.iter() if node.get("data-node")]
        self.assertEqual(owners, [("1", "red"), ("2", "none"), ("3", "blue")])
        self.assertIn("red to move", svg.find("{*}title").text)

    def test_graphviz_keeps_left_and_right(self):
        dot = self.treeduel("draw", "[1,2,3,null,4,5]", 5, 1, "--moves", "2", "--scores", "--format", "dot").stdout
        done = self.call("dot", "-Tplain", stdin=dot)
        x = {words[1]: float(words[2]) for words in map(str.split, done.stdout.splitlines()) if words[0] == "node"}
        self.assertEqual(sorted(x, key=x.get), ["2", "4", "1", "5", "3"])
        self.assertEqual(done.stderr, "")

    def test_a_question_gives_nothing_away(self):
        for kind in ["text", "svg", "dot"]:
            for more in [[], ["--step", 23]]:
                answer = self.treeduel("draw", EXAMPLE, 11, 3, "--format", kind, *more).stdout
                question = self.treeduel("draw", EXAMPLE, 11, 3, "--format", kind, "--no-spoilers", *more).stdout
                self.assertIn("parent side", answer)
                self.assertNotRegex(question, "parent|best|wins|dashed|tint|<1>")
                self.assertRegex(question, r"\(3\) is|red's x")

    def test_every_format_explains_its_marks(self):
        for kind in ["text", "svg", "dot"]:
            said = self.treeduel("draw", EXAMPLE, 11, 3, "--format", kind, "--scores", "--sizes").stdout
            for meaning in ["best reply", "blue's final count", "subtree"]:
                self.assertIn(meaning, said)
        self.assertRegex(self.treeduel("draw", EXAMPLE, "--sizes").stdout, r"(?s)1#11.*2#7 +3#3.*11#1")

    def test_scores_mark_every_y_whatever_has_been_played(self):
        scores = {1: 8, 2: 7, 4: 7, 5: 7, 6: 1, 7: 1, 8: 3, 9: 3, 10: 3, 11: 3}
        for moves in [[], ["--moves", 8], ["--moves", "1,6,2,7,4,5,8,9,10,11"]]:
            text, svg = (self.treeduel("draw", EXAMPLE, 11, 3, "--scores", "--format", kind, *moves).stdout
                         for kind in ["text", "svg"])
            self.assertEqual({int(y): int(blue) for y, blue in re.findall(r"(\d+)[])>]?:(\d+)", text)}, scores)
            self.assertEqual({int(node.get("data-node")): int(badge.text)
                              for node in xml.fromstring(svg).iterfind(".//*[@data-node]")
                              for badge in node.iterfind("*[@class='score']/{*}text")}, scores)

    def test_fit(self):
        svg = xml.fromstring(self.treeduel("draw", EXAMPLE, "--fit", "1280x720", "--format", "svg").stdout)
        self.assertEqual((svg.get("width"), svg.get("height")), ("1280", "720"))
        for size in ["", "1280", "1280x", "0x0", "-1280x720", "1280x720x1", "99999999999999999999x720"]:
            self.assertIn("1280x720", self.treeduel("draw", "[1]", f"--fit={size}", "-o", "a.svg", code=2).stderr)
        self.assertIn("SVG", self.treeduel("draw", "[1]", "--fit", "1280x720", code=2).stderr)

    def test_large_trees(self):
        case = self.treeduel("gen", "-n", 2001).stdout
        self.assertIn("2,000", self.treeduel("draw", stdin=case, code=2).stderr)
        self.assertLess(len(self.treeduel("explain", stdin=case).stdout), 1000)
        path = self.call(PLAIN, "gen", "-n", 1000001, "--shape", "path").stdout
        self.assertEqual(self.call(PLAIN, "explain", "--json", stdin=path).stdout.split('"line"')[1].count(","), 999999)

    def test_explain_mentions_heap_order_only_where_it_differs(self):
        self.assertIn("heap", self.treeduel("explain", "[1,2,3,null,4,5,6,null,null,7]", 7, 1).stdout)
        self.assertNotIn("heap", self.treeduel("explain", EXAMPLE, 11, 3).stdout)


class Play(CommandTest):
    def play(self, *arguments, moves):
        """Returns the transcript, and the game that its last line replays."""
        said = self.treeduel("play", *arguments, stdin="".join(f"{move}\n" for move in moves)).stdout
        return said, self.json_of(*shlex.split(said.splitlines()[-1])[1:])

    def test_a_whole_game_with_typos(self):
        said, game = self.play(EXAMPLE, 11, 3, moves=["two", 3, 99, "hint", 2, 9, " 4\r", 5, 8, 9, 10, 11])
        for part in ["'two' is not a label", "already red", "not in the tree", "Try 1", "9 touches no blue node",
                     "Blue to move: 4 or 5", "Red has no move and must pass", "blue 7, red 4: blue wins",
                     "Blue takes 2, which costs 1 node"]:
            self.assertIn(part, said)
        self.assertIsNone(game["position"]["turn"])

    def test_undo_takes_back_both_sides_but_not_the_given_x(self):
        said, game = self.play(EXAMPLE, 11, 3, moves=["undo", 2, "undo", "undo", 1, "quit", 2])
        self.assertEqual(said.count("no move of yours to undo"), 2)
        self.assertEqual([move["node"] for move in game["moves"]], [1, 6])

    def test_red_chooses_x_where_there_is_none(self):
        self.assertEqual(self.play(EXAMPLE, moves=[])[1]["x"], 2)
        said, game = self.play(EXAMPLE, "--as", "red", moves=[3, 6, 7])
        self.assertIn("opening at 3 cost 4 nodes", said)
        self.assertEqual((game["position"]["turn"], game["position"]["blue"]), (None, 8))

    def test_two_people(self):
        _, game = self.play("[1,2,3,4,5]", "--as", "both", moves=[2, 4, 1, "undo", 5, 1, 3])
        self.assertEqual([move["node"] for move in game["moves"]], [4, 5, 1, 3])

    def test_random_trees(self):
        games = [self.play("-n", 21, *seed, moves=[]) for seed in (["--seed", 5], ["--seed", 5], [], [])]
        self.assertEqual(games[0], games[1])
        self.assertNotEqual(games[2][0], games[3][0])
        self.assertEqual(games[0][1]["n"], 21)


if __name__ == "__main__":
    unittest.main()
