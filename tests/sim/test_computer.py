"""`sixgun advise`, and the sides that `sim` gives to the computer or to the order form."""
import itertools
import re
import unittest
from pathlib import Path

from lab import Lab

# The prize is a step away, and the only enemy is walled up far off.
ERRAND = """
format: 1
name: errand
rules: %s
players: [{id: ann, side: a}, {id: bob, side: b}]
board: {size: [60, 20], terrain: [{kind: building, rect: [50, 2, 6, 6]}]}
places: [{id: home, rect: [0, 8, 3, 4]}]
objects: [{id: box, at: [10, 10], public: true}]
victory:
  - {side: a, object: box, in: home, public: true}
  - {side: b, after_turn: 12, public: true}
figures:
  - {id: abe, side: a, player: ann, at: [7, 10]}
  - {id: bart, side: b, player: bob, at: [53, 5], orders: {standing: hold}}
"""
# He has the gold, and an enemy in plain sight lies the other way.
GETAWAY = """
format: 1
name: getaway
rules: showdown
players: [{id: ann, side: a}]
board: {size: [80, 80]}
objects: [{id: gold}]
victory: [{side: a, escapes_with: gold}]
figures:
  - {id: abe, side: a, player: ann, at: [11, 40], carrying: [gold]}
  - {id: bart, side: b, at: [40, 40], orders: {standing: hold}}
"""

# His side wins if he lives, and there is a shed behind him.
WARD = """
format: 1
name: ward
rules: %s
players: [{id: ann, side: a}, {id: bob, side: b}]
board: {size: [60, 20], terrain: [{kind: building, rect: [2, 6, 8, 8], doors: [north]}]}
victory: [{side: a, figure: abe, status: [active], after_turn: 6, public: true}]
figures:
  - {id: abe, side: a, player: ann, at: [14, 10]}
  - {id: bart, side: b, player: bob, at: [44, 10]}
"""
# An enemy is about to slip past him, to a place that he need only share.
FORD = """
format: 1
name: ford
rules: %s
players: [{id: ann, side: a}, {id: bob, side: b}]
board: {size: [60, 40]}
places: [{id: ford, rect: [0, 18, 4, 4]}]
victory:
  - {side: b, controls: ford, public: true}
  - {side: a, after_turn: 6, public: true}
figures:
  - {id: abe, side: a, player: ann, at: [12, 14]}
  - {id: bart, side: b, player: bob, at: [12, 26]}
"""
SYSTEMS = ("showdown", "shotclock", "wetgulch", "pontoon", "musket")
# What an order may be warned of and still be the right one.
FAIR_WARNINGS = "carries over|barred door|dragged until|even chance"


class Computer(Lab):
    numbers = itertools.count()

    def sim(self, scenario, *words, games=4):
        return self.json_of("sim", scenario, "--games", str(games), *words)

    def first_thought(self, scenario, seat):
        folder = f"game-{next(self.numbers)}"
        self.run_sixgun("new", scenario, folder)
        return self.run_sixgun("advise", f"{folder}/turns/0000/reports/{seat}.json",
                               "--playouts", "1")

    def test_the_man_who_must_live_goes_indoors(self):
        for rules in SYSTEMS:
            with self.subTest(rules=rules):
                advice = self.first_thought(self.write("ward.yaml", WARD % rules), "ann")
                self.assertRegex(advice, r"must live.*\n(abe: guard.*\n)?abe: .* 6,10\n")

    def test_the_last_man_falls_back_on_a_place_that_the_enemy_must_have(self):
        for rules in SYSTEMS:
            with self.subTest(rules=rules):
                advice = self.first_thought(self.write("ford.yaml", FORD % rules), "ann")
                self.assertRegex(advice, r"(?m)^abe: .* ford$")

    def test_it_uses_the_wiles_of_the_rules(self):
        self.assertIn("\nquill: guard 2 3 1\n", self.first_thought("rearguard", "british"))
        self.assertRegex(self.first_thought("ok-corral", "earps"),
                         r"\nwyatt: shoot frank / shoot ike / auto\n")

    def test_its_orders_draw_no_warning_of_a_vain_step(self):
        for game, seat in (("bank-raid", "outlaws"), ("bank-raid", "law"),
                           ("horse-thief", "thieves"), ("forage-party", "french"),
                           ("stagecoach", "line")):
            folder = f"{game}-{seat}"
            self.run_sixgun("sim", game, "--computer", "all", "--playouts", "1", "--max-turns", "4",
                            "--write", folder)
            for turn in (1, 2):
                with self.subTest(game=game, seat=seat, turn=turn):
                    answer = self.execute("check", "--view",
                                          f"{folder}/turns/{turn - 1:04}/reports/{seat}.json",
                                          f"{folder}/turns/{turn:04}/orders/{seat}.txt")
                    warnings = re.findall("warning: .*", answer.stdout + answer.stderr)
                    vain = [each for each in warnings if not re.search(FAIR_WARNINGS, each)]
                    self.assertEqual(vain, [])

    def test_the_form_does_about_as_well_as_auto(self):
        for game, side in (("rearguard", "british"), ("rearguard", "french"), ("high-noon", "gang"),
                           ("wetgulch", "law")):
            with self.subTest(game=game, side=side):
                auto, form = (self.sim(game, *pilot, games=100)["wins"][side]
                              for pilot in ((), ("--form", side)))
                self.assertGreater(form, auto - 12)

    def test_every_trick_can_be_played(self):
        tricks = sorted((Path(__file__).parent.parent / "games/tricks").resolve().glob("*.txt"))
        self.assertGreater(len(tricks), 50)
        for trick in tricks:
            with self.subTest(trick=trick.name):
                game = trick.name.split(".")[0]
                self.assertEqual(self.sim(game, "--orders", str(trick), games=1)["games"], 1)

    def test_it_and_the_form_run_an_errand_under_every_system(self):
        for rules in SYSTEMS:
            scenario = self.write("errand.yaml", ERRAND % rules)
            for pilot in (("--computer", "a", "--playouts", "16"), ("--form", "a")):
                with self.subTest(rules=rules, pilot=pilot):
                    self.assertEqual(self.sim(scenario, *pilot)["wins"], {"a": 4, "b": 0})

    def test_a_written_game_has_the_orders_that_advise_gives(self):
        self.run_sixgun("sim", "horse-thief", "--computer", "all", "--playouts", "20",
                        "--max-turns", "2", "--write", "g")
        self.run_sixgun("verify", "g")
        advice = self.run_sixgun("advise", "g/turns/0001/reports/law.json", "--playouts", "20",
                                 "--seed", "sim/1")
        self.assertEqual(advice, self.read("g/turns/0002/orders/law.txt"))
        self.assertRegex(advice, r"(?m)^# Marshal Ada Quill .+\.\nquill: ")
        self.assertIn("player's report",
                      self.run_sixgun("advise", "g/turns/0001/reports/public.json", expect=1))

    def test_the_findings_do_not_depend_on_the_cores(self):
        one, three = (self.sim("horse-thief", "--computer", "law", "--form", "thieves",
                               "--playouts", "16", "--jobs", jobs) for jobs in "13")
        self.assertEqual(one, three)
        self.assertEqual((one["computer"], one["form"], one["playouts"]),
                         (["law"], ["thieves"], 16))

    def test_a_side_has_one_player(self):
        orders = self.write("o.txt", "quill: hold\n")
        self.assertIn("leave out one", self.run_sixgun("sim", "horse-thief", "--computer", "law",
                                                       "--orders", orders, expect=1))
        self.assertIn("leave out one", self.run_sixgun("sim", "horse-thief", "--computer", "law",
                                                       "--form", "all", expect=2))
        self.assertIn("thieves", self.run_sixgun("sim", "horse-thief", "--computer", "theives",
                                                 expect=2))

    def test_a_side_under_the_solitaire_table_keeps_to_it(self):
        findings = self.sim("lucky-shoe", "--computer", "all", "--playouts", "1")
        self.assertEqual(findings["computer"], ["law"])

    def test_quiet_turns_take_one_mail_in_five(self):
        scenario = self.write("errand.yaml", ERRAND % "showdown")
        findings = self.sim(scenario, "--orders", self.write("o.txt", "abe: hold\n"))
        self.assertEqual((findings["length"]["median"], findings["mails"]["median"]), (12, 3))

    def test_the_forms_finish_a_game_in_nine_mails(self):
        for game in ("bank-raid", "high-noon", "range-war"):
            self.assertLessEqual(self.sim(game, "--form", "all", games=21)["mails"]["median"], 9)

    def test_the_forms_finish_a_game_with_a_plot_in_ten_mails(self):
        for game in ("ok-corral", "stagecoach", "night-siege", "last-chance"):
            self.assertLessEqual(self.sim(game, "--form", "all", games=21)["mails"]["median"], 10)

    def test_a_players_man_with_the_prize_never_turns_back(self):
        length = self.sim(self.write("getaway.yaml", GETAWAY), games=30)["length"]
        self.assertEqual((length["shortest"], length["longest"]), (3, 3))

    def test_an_ambush_does_not_wait_for_ever(self):
        still = self.write("o.txt", "clurp, pierce, blue, grey: shoot nearest\n")
        self.assertEqual(self.sim("wetgulch", "--orders", still, games=10)["unfinished"], 0)


if __name__ == "__main__":
    unittest.main()
