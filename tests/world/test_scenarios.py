#!/usr/bin/env python3
"""Writing a scenario: layout by name, what `check` warns of, results and `map --watch`."""
import json
import subprocess
import unittest

from workbench import Workbench

TOWN = """format: 1
name: town
rules: showdown
players: [law, gang]
board:
  size: [60, 40]
  terrain:
    - {kind: building, name: Bank, east_of: Saloon, gap: 2, size: [8, 6], doors: [south, north]}
    - {kind: building, name: Saloon, rect: [10, 20, 12, 6], doors: [south], windows: {south: 2}}
    - {kind: barrel, at: [13, 18]}
objects: [{id: gold, at: Saloon}]
figures:
  - {id: teller, side: law, player: law, at: Bank, facing: south}
  - {id: crow, side: gang, player: gang, at: [5, 5], facing: North East}
"""


class Scenario(Workbench):
    def check(self, text, expect=0):
        return self.sixgun("check", self.write("town.yaml", text), expect=expect)

    def start(self, text):
        self.sixgun("new", self.write("town.yaml", text), "game", "--seed", "x")
        return self.report(0, "moderator")

    def report(self, turn, reader):
        return json.loads(self.read(f"game/turns/{turn:04}/reports/{reader}.json"))

    def test_layout_by_name(self):
        report = self.start(TOWN)
        bank, saloon, barrel = report["board"]["terrain"]
        self.assertEqual(bank["rect"], [24, 20, 8, 6])
        self.assertCountEqual(bank["doors"], [[28, 20], [28, 26]])
        self.assertEqual((saloon["doors"], saloon["windows"]), ([[16, 20]], [[12, 20], [20, 20]]))
        self.assertEqual(barrel["rect"], [12.6, 17.6, 0.8, 0.8])
        teller, crow = report["figures"]
        self.assertEqual((teller["at"], teller["facing"], crow["facing"]), ([28, 23], 180, 45))
        self.assertEqual(report["things"][0]["at"], [16, 23])

    def test_doors_and_a_set_up_zone_by_name(self):
        report = self.start(TOWN + "barred_doors: [Bank]\n"
                            "places: [{id: lot, name: Back Lot, rect: [1, 2, 8, 6]}]\n"
                            "sides: [{id: law, deploy: Saloon}, {id: gang, deploy: back lot}]\n")
        self.assertCountEqual(report["barred_doors"], [[28, 20], [28, 26]])
        self.assertEqual([side["deploy"] for side in report["sides"]],
                         [[10, 20, 12, 6], [1, 2, 8, 6]])

    def test_an_opening_event_shows_nobody_before_the_set_up(self):
        self.start(TOWN.replace("at: Bank", "at: [8, 5]") + "events: [{when: turn 1, bar: Bank}]\n"
                   "sides: [{id: law}, {id: gang, deploy: [0, 0, 9, 9]}]\n")
        self.assertEqual([figure["id"] for figure in self.report(0, "law")["figures"]], ["teller"])
        self.sixgun("turn", "game", "--force")
        self.assertEqual(len(self.report(1, "law")["figures"]), 2)

    def test_a_barred_door_is_no_endless_walk(self):
        self.start(TOWN.replace("at: [5, 5]", "at: [17.5, 11]") + "barred_doors: [Saloon]\n")
        self.write("game/orders/gang.txt", "crow: go to 17.5,22\n")
        self.assertRegex(self.sixgun("check", "game"), r"\(turns 1 to [234]\)")

    def test_a_crowd_is_numbered_and_spread_out(self):
        crowd = "  - {id: hand, name: Hand, count: 9, side: gang, at: %s}\n"
        report = self.start(TOWN + crowd % "Bank" + crowd.replace("hand", "boy") % "[0, 0]")
        figures = report["figures"]
        self.assertEqual([(f["id"], f["name"]) for f in figures[2:4]],
                         [("hand-1", "Hand 1"), ("hand-2", "Hand 2")])
        self.assertEqual(len({tuple(f["at"]) for f in figures}), 20)
        self.assertTrue(all(24 < f["at"][0] < 32 and 20 < f["at"][1] < 26 for f in figures[2:11]))

    def test_a_mistake_draws_one_true_error(self):
        for old, new, words in (
            ("kind: barrel, at: [13, 18]", "kind: hedge, line: [[1, 1], [9, 1]]", "'hedge'"),
            ("building, name: Saloon", "buildng, name: Saloon", "did you mean 'building'"),
            ("east_of: Saloon", "east_of: Salon", "did you mean 'Saloon'"),
            ("east_of: Saloon", "east_of: Bank", "each placed by another"),
            ("size: [8, 6], ", "", "has no size"),
            ("doors: [south],", "doors: [suoth],", "did you mean 'south'"),
            ("at: Bank", "at: Bnak", "did you mean 'Bank'"),
            ("at: Bank", "at: Bank, cuont: 2", "did you mean 'count'"),
            ("at: Bank", "at: Bank, count: 3, weapons: [pistl]", "did you mean 'pistol'"),
            ("at: Bank", "at: Bank, count: 200", "no room"),
            ("objects:", "events: [{when: crow has glod, say: Hi}]\nobjects:", "'gold'"),
            ("objects:", "events: [{when: turn 2, arrive: crow}]\nobjects:", "board already"),
            ("objects:", "events: [{when: turn 2}]\nobjects:", "does nothing"),
            ("objects:", "sides: [{id: law, allies: [amy]}]\nobjects:", "no side 'amy'"),
        ):
            with self.subTest(new=new):
                said = self.check(TOWN.replace(old, new), expect=1)
                self.assertIn(words, said)
                self.assertEqual(said.count("error:"), 1, said)

    def test_warnings(self):
        self.assertEqual(self.check(TOWN), "No errors.\n")
        sealed = TOWN.replace(", doors: [south], windows: {south: 2}", "")
        for text, words in (
            (sealed + "victory: [{side: gang, escapes_with: gold}]", "cannot reach 'gold'"),
            (TOWN.replace("east_of: Saloon, gap: 2", "at: [24, 24]"), "overlaps 'Bank'"),
            (TOWN + "  - {id: twin, side: gang, at: [5, 5]}", "same spot as 'crow'"),
            (TOWN + "  - {id: late, side: gang, at: [9, 5], arrives: event}", "no event brings"),
            (TOWN + "victory: [{side: law, after_turn: 5}, {side: gang, after_turn: 8}]", "never"),
            (TOWN + "victory: [{side: gang, escapes: true, score: 1},"
             " {side: gang, escapes_with: gold, score: 5}]", "never come first"),
            (TOWN + "ends: {after_turn: 4}\nvictory: [{side: law, after_turn: 5}]", "never"),
            (TOWN + "victory: [{side: law, holds: gold, points: 1}]", "points end nothing"),
        ):
            with self.subTest(words=words):
                said = self.check(text)
                self.assertIn(words, said)
                self.assertEqual(said.count("warning:"), 1, said)

    def test_a_shared_win_and_secret_goals(self):
        self.start(TOWN + """  - {id: rose, side: rose, at: [50, 5]}
ends: {after_turn: 1}
victory:
  - {side: law, in: Bank, points: 2}
  - {side: gang, after_turn: 1, points: 2}
  - {side: rose, kills: crow, points: 9}
""")
        self.assertEqual([goal["side"] for goal in self.report(0, "gang")["victory"]], ["gang"])
        self.assertIn("Winners: Law and Gang", self.sixgun("turn", "game", "--force"))
        report = self.report(1, "gang")
        self.assertEqual(len(report["victory"]), 3)
        self.assertIsNone(report["result"].get("winner"))
        self.assertEqual(report["result"]["winners"], ["law", "gang"])
        self.assertEqual(report["result"]["points"], {"law": 2, "gang": 2, "rose": 0})
        self.assertIn("points: {law: 2, gang: 2, rose: 0}", self.read("game/game.yaml"))
        self.sixgun("verify", "game")

    def test_what_is_due_at_the_start_is_in_the_briefing(self):
        self.start(TOWN + """  - {id: early, side: law, at: [50, 5], arrives: event}
events: [{when: turn 1, say: A shot rings out., to: law, arrive: early}]
""")
        self.assertIn("A shot rings out.", self.read("game/turns/0000/reports/law.txt"))
        self.assertNotIn("rings", self.read("game/turns/0000/reports/gang.json"))
        self.assertIn("early", [figure["id"] for figure in self.report(0, "law")["figures"]])
        self.sixgun("turn", "game", "--force")
        self.assertNotIn("edited", self.read("game/turns/0001/reports/law.txt"))
        self.sixgun("verify", "game")

    def test_sim_lists_what_never_came_about(self):
        self.write("town.yaml", TOWN + """ends: {after_turn: 1}
events: [{when: turn 5, say: Too late.}]
victory: [{side: law, after_turn: 1, points: 2}, {side: gang, kills: teller, points: 3}]
""")
        said = " ".join(self.sixgun("sim", "town.yaml", "--games", 4).split())
        self.assertIn('about: {kills: teller, points: 3} for gang and the event at "turn 5".', said)
        summary = json.loads(self.sixgun("sim", "town.yaml", "--games", 4, "--json"))
        self.assertEqual([side["mean"] for side in summary["points"]], [2, 0])

    def test_watch_redraws_and_outlasts_a_mistake(self):
        self.write("town.yaml", TOWN)
        command = [self.program, "map", "town.yaml", "--watch", "--output", "town.svg"]
        with subprocess.Popen(command, cwd=self.top, stdout=subprocess.PIPE,
                              stderr=subprocess.STDOUT, text=True) as watcher:
            try:
                for text, words in ((None, "Drew"), (TOWN + "oops: 1\n", "oops"),
                                    (TOWN.replace("Saloon", "Hotel"), "Drew")):
                    if text:
                        self.write("next.yaml", text).replace(self.top / "town.yaml")
                    self.assertTrue(any(words in line for line in watcher.stdout))
            finally:
                watcher.terminate()
        self.assertIn("hotel", self.read("town.svg").lower())


if __name__ == "__main__":
    unittest.main()
