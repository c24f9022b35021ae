"""A player who reads report after report does not meet the same sentence twice."""

import html
import re
import shutil
import unittest
from collections import Counter

from workbench import RELEASE, REPOSITORY, Workbench, snapshot

TURNS = 10
GAME = """
format: 1
name: yard
rules: showdown
seed: variety
players: [{id: ann, voice: terse}, {id: bob, voice: terse}]
board: {size: [36, 24]}
figures:
  - {id: kate, side: law, player: ann, at: [4, 4]}
  - {id: sam, side: law, player: ann, at: [4, 8]}
  - {id: pete, side: gang, player: bob, at: [30, 8]}
"""
TERSE = """
events:
  move: ["{{actor}} A.", "{{actor}} B.", "{{actor}} C.", "{{actor}} D.", "{{actor}} E."]
"""


def sentences(page):
    return [html.unescape(text) for text in re.findall(r'class="sentence [^>]*>([^<]*)<', page)]


class BundledGames(Workbench):
    program = RELEASE

    def play(self, scenario):
        self.sixgun("new", scenario, scenario, "--seed", "ten turns")
        for _ in range(TURNS):
            game = self.read(f"{scenario}/game.yaml")
            if "\nresult:" in game:
                break
            for figure, player in re.findall(r"- id: (\S+)\n(?:  .*\n)*?  player: (\S+)", game):
                (self.top / scenario / "orders").mkdir(exist_ok=True)
                with open(self.top / scenario / f"orders/{player}.txt", "a") as orders:
                    print(f"{figure}: auto", file=orders)
            self.sixgun("turn", scenario, "--force")
        return sorted((self.top / scenario / "turns").iterdir())[1:]

    def test_ten_turns_hold_no_sentence_or_headline_twice(self):
        scenarios = re.findall(r"^(\S+) .*\n +\S+ rules", self.sixgun("scenarios"), re.M)
        self.assertGreaterEqual(len(scenarios), 10)
        for scenario in scenarios:
            turns = self.play(scenario)
            for report in (turns[0] / "reports").glob("*.txt"):
                told = Counter()
                for turn in turns:
                    text = (turn / "reports" / report.name).read_text(encoding="utf-8")
                    told[re.search(r"turn \d+: ([^=]+)", text)[1]] += 1
                    page = turn / "reports" / f"{report.stem}.html"
                    told.update(sentences(page.read_text(encoding="utf-8")))
                with self.subTest(scenario=scenario, reader=report.stem):
                    self.assertEqual([text for text, times in told.items() if times > 1], [])
                    if report.stem == "moderator":
                        self.assertGreater(len(told), 2 * len(turns))

    def test_turns_in_which_nothing_happens_differ_too(self):
        game = GAME.replace("showdown", "wetgulch").replace(", voice: terse", "")
        self.write("yard/game.yaml", game)
        self.sixgun("start", "yard")
        told = []
        for turn in range(1, TURNS + 1):
            self.sixgun("turn", "yard", "--force")
            told += sentences(self.read(f"yard/turns/{turn:04}/reports/ann.html"))
        self.assertEqual(len(set(told)), TURNS)

    def test_every_phrasing_suits_a_figure_who_is_they(self):
        singular = r'"\{\{actor\}\} ([^"]*and )?was |\{\{[hH]e\}\} was |\{\{target_he\}\} was '
        for book in (REPOSITORY / "templates/phrases").glob("*/*.yaml"):
            events = re.split(r"\n\w+:", book.read_text(encoding="utf-8"))[1]
            self.assertNotRegex(events, singular, book)


class Memory(Workbench):
    def setUp(self):
        super().setUp()
        self.write("yard/game.yaml", GAME)
        self.write("yard/templates/phrases/terse/common.yaml", TERSE)
        self.sixgun("start", "yard")
        self.turn = 0

    def walk(self, figure="kate"):
        """Plays a turn in which one figure moves, and gives Ann's one sentence."""
        self.turn += 1
        self.write("yard/orders/ann.txt", f"{figure}: move to {4 + self.turn},6\n")
        self.sixgun("turn", "yard", "--force")
        [sentence] = sentences(self.read(f"yard/turns/{self.turn:04}/reports/ann.html"))
        return sentence

    def test_the_phrasing_longest_unused_comes_next(self):
        told = [self.walk() for _ in range(14)]
        self.assertEqual(sorted(told[:5]), [f"Kate {letter}." for letter in "ABCDE"])
        self.assertEqual(told[5:], told[:9])
        kept = re.findall(r"turn: (\d+), reader: ann", self.read("yard/game.yaml"))
        self.assertEqual(kept, [str(turn) for turn in range(3, 15)])

    def test_a_phrasing_that_returns_is_of_somebody_else(self):
        first = [self.walk(figure) for figure in ("kate", "kate", "sam", "kate", "kate")]
        self.assertEqual(self.walk("kate"), first[2].replace("Sam", "Kate"))

    def test_the_game_file_alone_gives_the_same_turn(self):
        for _ in range(3):
            self.walk()
        record = self.top / "yard/turns/0003"
        shutil.copytree(self.top / "yard/templates", self.top / "bare/templates")
        shutil.copytree(record / "orders", self.top / "bare/orders")
        shutil.copy(record / "game.yaml", self.top / "bare")
        self.sixgun("turn", "bare", "--force")
        self.assertEqual(snapshot(self.top / "bare/turns/0003"), snapshot(record))
        self.assertEqual(self.sixgun("preview", "yard"), self.read(record / "reports/ann.txt"))

    def test_an_undone_report_is_forgotten(self):
        self.walk()
        second = self.walk()
        self.sixgun("undo", "yard")
        self.turn -= 1
        self.assertEqual(self.walk(), second)

    def test_spoiling_or_deleting_it_is_no_edit(self):
        for spoiled in "told: [{reader: ann, turn: 1, marks: é?}, {reader: gone, marks: x}]", "":
            self.walk()
            game = self.read("yard/game.yaml")
            self.write("yard/game.yaml", game[:game.index("\ntold:") + 1] + spoiled)
        self.walk()
        self.assertEqual(self.sixgun("verify", "yard").count("matches"), 3)
        self.assertNotIn("edited", self.sixgun("verify", "yard"))
        self.assertNotIn("edited", self.read("yard/turns/0003/reports/ann.txt"))

    def test_a_game_made_from_another_starts_afresh(self):
        self.walk()
        self.write("midway.yaml", self.read("yard/game.yaml").replace(", voice: terse", ""))
        self.sixgun("new", "midway.yaml", "sequel")
        self.assertNotIn("told:", self.read("sequel/game.yaml"))


if __name__ == "__main__":
    unittest.main()
