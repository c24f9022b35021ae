"""`sixgun sim`, as a designer uses it."""
import json
import re
import unittest

from lab import Lab

DUEL = """
format: 1
name: duel
title: <script>alert(1)</script> {{title}}
rules: showdown
sides: [{id: a, name: "</style><b>&"}, b]
board: {size: [20, 10]}
figures:
  - {id: abe, side: a, at: [4, 2], weapons: [pistol]}
  - {id: bob, side: b, at: [6, 2], weapons: [pistol]}
"""


class Sim(Lab):
    def setUp(self):
        super().setUp()
        self.duel = self.write("duel.yaml", DUEL)

    def test_jobs_change_nothing_and_the_seed_does(self):
        for scenario in self.one_scenario_a_system():
            runs = [self.run_sixgun("sim", scenario, "--games", 7, "--jobs", jobs, "--json",
                                    "--html", f"{jobs}.html") for jobs in (1, 3)]
            self.assertEqual(runs[0], runs[1])
            self.assertEqual(self.read("1.html"), self.read("3.html"))
        first, other = (self.json_of("sim", self.duel, "--games", 50, "--seed", seed)
                        for seed in "xy")
        self.assertNotEqual(first["figures"], other["figures"])

    def test_every_game_and_turn_is_counted(self):
        found = self.json_of("sim", self.duel, "--games", 401, "--max-turns", 2)
        counts = found["length"]["counts"]
        self.assertEqual(found["games"], 401)
        self.assertGreater(found["unfinished"], 0)
        self.assertEqual(sum(found["wins"].values()) + found["draws"], sum(counts))
        self.assertEqual(sum(counts) + found["unfinished"], 401)
        self.assertEqual(found["turns"], counts[0] + 2 * (counts[1] + found["unfinished"]))
        for figure in found["figures"]:
            self.assertEqual(sum(figure["ended"].values()), 401)

    def test_men_who_never_fire_stall_at_200_turns(self):
        orders = self.write("peace.txt", "abe: hold\nbob: hold\n")
        found = self.json_of("sim", self.duel, "--games", 3, "--orders", orders, "--html", "p.html")
        self.assertEqual((found["unfinished"], found["turns"]), (3, 600))
        self.assertEqual(found["wins"], {"a": 0, "b": 0})
        self.assertIsNone(found["length"]["mean"])

    def test_every_order_stands(self):
        armed = self.write("a.txt", "abe: aim bob / shoot\nabe when empty: reload\n")
        meek = self.write("b.txt", "bob: hold\n")
        found = self.json_of("sim", self.duel, "--games", 60, "--orders", armed, "--orders", meek)
        abe, bob = found["figures"]
        self.assertEqual(found["wins"], {"a": 60, "b": 0})
        self.assertEqual((abe["survival"], bob["shots"]), (100, 0))
        self.assertEqual(abe["kills"], bob["ended"]["killed"])

    def test_a_players_latecomer_is_played_too(self):
        late = self.write("s.yaml", DUEL + "  - {id: cal, side: a, player: ann, at: [4, 4],"
                          " arrives: 2, weapons: [pistol]}\nplayers: [{id: ann}]\n")
        shots = [self.json_of("sim", late, "--games", 10, "--max-turns", 6, "--orders",
                              self.write("o.txt", "abe, bob: hold\n" + line))["figures"][2]["shots"]
                 for line in ("", "cal: hold\n")]
        self.assertGreater(shots[0], 0)
        self.assertEqual(shots[1], 0)
        self.run_sixgun("sim", late, "--game", 1, "--max-turns", 6, "--write", "game")

    def test_a_players_figure_never_routs(self):
        beaten = DUEL.replace("[6, 2]", "[19, 9]").replace(", weapons: [pistol]", "")
        beaten += "  - {id: cal, side: a, at: [4, 4], status: killed}\noptions: {side_rout: true}\n"
        seated = beaten.replace("id: abe,", "id: abe, player: ann,") + "players: [{id: ann}]\n"
        orders = self.write("o.txt", "bob: hold\n")
        fled = [self.json_of("sim", self.write("s.yaml", text), "--games", 30, "--max-turns", 9,
                             "--orders", orders)["figures"][0]["ended"].get("fled", 0)
                for text in (beaten, seated)]
        self.assertGreater(fled[0], 0)
        self.assertEqual(fled[1], 0)

    def test_a_written_game_is_the_one_that_was_counted(self):
        orders = self.write("o.txt", "brown: deploy to 12,15\nbrown when sees enemy: shoot\n")
        trials = [(name,) for name in self.one_scenario_a_system()]
        for number, trial in enumerate(trials + [("wetgulch", "--orders", orders)]):
            found = self.json_of("sim", *trial, "--games", 8)
            folder = f"game{number}"
            self.run_sixgun("sim", *trial, "--game", found["length"]["shortest_game"],
                            "--write", folder)
            turn = found["length"]["shortest"]
            report = json.loads(self.read(f"{folder}/turns/{turn:04}/reports/moderator.json"))
            self.assertEqual(report["result"]["turn"], turn)
        self.assertIn("deploy to 12,15", self.read(f"{folder}/turns/0001/orders/outlaws.txt"))
        self.run_sixgun("verify", folder)

    def test_the_page_is_whole_and_keeps_text_as_text(self):
        orders = self.write("o.txt", "abe: shoot bob\nabe when empty: reload\nbob: hold\n")
        self.run_sixgun("sim", self.duel, "--games", 20, "--orders", orders, "--html", "p.html")
        page = self.read("p.html")
        self.assertNotRegex(page, r"<script|<b>&|src=|href=\"http")
        self.assertEqual(page.count("</style>"), 1)

        # Bob falls at 6,2, which is cell 28,9 when 96 cells span 20 inches.
        hottest = re.search(r'class="heat-8" d="([^"]*)"', page)[1]
        self.assertEqual(hottest, "M27 8h3v1h-3zM27 9h3v1h-3zM27 10h3v1h-3z")

    def test_mistakes(self):
        typo = self.write("typo.txt", "\nabe: shot bbo\n")
        empty = self.write("empty.txt", "# nothing\n")
        hold = self.write("hold.txt", "abe: hold\n")
        for words, status, message in [
                (["--orders", typo], 1, "typo.txt:2:"),
                (["--orders", empty], 1, "gives no figure an order"),
                (["--orders", hold, "--orders", hold], 1, "earlier file"),
                (["--games", 0], 2, "--games cannot be"),
                (["--game", 5], 2, "--write"),
                (["--games", 1, "--html", "none/p.html"], 74, "none")]:
            self.assertIn(message, self.run_sixgun("sim", self.duel, *words, expect=status))


if __name__ == "__main__":
    unittest.main()
