"""Text reports and `sixgun preview`, as a player and a template author meet them."""

import json
import math
import re
import unittest

from workbench import REPOSITORY, Workbench

GAME = """
format: 1
name: yard
rules: wetgulch
seed: reports
players: [{id: ann, name: Ann, side: law}, {id: bob, name: Bob, side: gang}]
board:
  size: [36, 24]
  terrain: [{kind: building, name: Saloon, rect: [10, 16, 8, 6], doors: [[14, 16]]}]
figures:
  - {id: kate, name: Big Kate, pronoun: she, side: law, player: ann, at: [4, 4], cards: 4,
     weapons: [{kind: sixgun, rounds: 0}]}
  - {id: sam, name: Sam Hill, pronoun: they, side: law, player: ann, at: [4, 8], cards: 3,
     weapons: [rifle]}
  - {id: pete, name: Lead Pete, side: gang, player: bob, at: [10, 8], weapons: [sixgun]}
"""
# One phrasing a key, so that what the narrator does with them can be foretold.
TERSE = """
events:
  move: "{{actor}} went {{direction}}."
  move repeated: "{{actor}} went {{length}} {{direction}}."
  move several: "{{actor}} {{was}} going {{direction}}."
  move entered: "{{actor}} entered {{entered}}."
  shot miss: "{{actor}} missed {{target}}."
  shot miss repeated: "{{actor}} missed {{target_him}} {{times}}."
  shot hit: "{{actor}} hit {{target}}."
  duck: "{{actor}} {{was}} hiding {{himself}}."
  look: ["{{actor}} A.", "{{actor}} B.", "{{actor}} C.", "{{actor}} D.", "{{actor}} E."]
  wound killed: "{{actor}} died."
  face: "{{actor}} turned slowly."
  posture: ["{{actor}} knelt slowly.", "{{actor}} knelt."]
  draw: "{{actor}}'s gun came out."
  shot cover range: "It raised the dust, far off.{{outdoors}}{{afar}}"
  shot cover: "It struck."
  shot empty: "{{actor}} fired, and {{target}} laughed."
  aim: "{{actor}} aimed."
  aim next=shot: []
  bleed: "{{actor}} bled."
  bleed recurs: []
headlines:
  wound: "{{actor}} bleeds"
  wound killed: "{{actor}} dies"
  deaths: "{{count_words}} die"
"""


def event(kind, actor, outcome=None, **more):
    return {"kind": kind, "grade": "seen", "actor": actor, "outcome": outcome, **more}


def move(actor, start, end):
    length = math.dist(start, end)
    return event("move", actor, "walk", trace="move", path=[start, end], details={"length": length})


def shot(actor, target, outcome):
    return event("shot", actor, outcome, trace="shot", target=target, drama="notable")


def death(actor):
    return event("wound", actor, "killed", drama="death")


class GameTest(Workbench):
    def start(self, game=GAME):
        self.write("game.yaml", game)
        self.sixgun("start", ".")

    def play(self, **orders):
        for player, text in orders.items():
            self.write(f"orders/{player}.txt", text)
        self.sixgun("turn", ".", "--force")

    def report(self, turn, name):
        return (self.top / f"turns/{turn:04}/reports/{name}").read_text(encoding="utf-8")


class Narrator(GameTest):
    def setUp(self):
        super().setUp()
        self.start()
        self.write("templates/phrases/terse/common.yaml", TERSE)
        self.write(
            "templates/text/report.txt",
            "{{headline}}|{{#story}}{{#paragraphs}}{{text}} {{/paragraphs}}{{/story}}{{elsewhere}}",
        )
        self.write("templates/text/form.txt", "")

    def tell(self, *events, turn=2):
        view = json.loads(self.report(0, "ann.json"))
        numbered = [{"number": n, **item} for n, item in enumerate(events, 1)]
        view.update(events=numbered, opening=False, turn=turn)
        self.write("turns/0000/reports/ann.json", json.dumps(view))
        return " ".join(self.sixgun("preview", ".", "--voice", "terse").split()).split("|")

    def test_names_shorten_and_pronouns_agree(self):
        _, story = self.tell(
            shot("kate", "pete", "miss"),
            event("duck", "kate"),
            shot("sam", "pete", "miss"),
            event("duck", "sam"),
            event("duck", "pete"),
        )
        self.assertEqual(
            story,
            "Big Kate missed Lead Pete. She was hiding herself. Sam Hill missed Pete. "
            "They were hiding themselves. Pete was hiding himself.",
        )

    def test_a_walk_spread_through_the_turn_is_told_once(self):
        _, story = self.tell(
            move("kate", [4, 4], [8, 4]), event("duck", "pete"), move("kate", [8, 4], [11, 4])
        )
        self.assertEqual(story, "Big Kate went seven inches east. Lead Pete was hiding himself.")

    def test_a_walk_is_broken_where_she_is_shot_at(self):
        _, story = self.tell(
            move("kate", [4, 4], [8, 4]), shot("pete", "kate", "miss"), move("kate", [8, 4], [8, 1])
        )
        self.assertEqual(story, "Big Kate went east. Lead Pete missed Kate. Kate went south.")

    def test_only_comrades_going_the_same_way_are_told_together(self):
        _, story = self.tell(
            move("kate", [4, 4], [8, 4]),
            move("pete", [10, 8], [14, 8]),
            move("sam", [4, 8], [8, 8]),
        )
        self.assertEqual(story, "Big Kate and Sam Hill were going east. Lead Pete went east.")

    def test_misses_are_counted_and_a_building_is_named(self):
        misses = [shot("pete", "kate", "miss")] * 3
        _, story = self.tell(*misses, move("sam", [14, 14], [14, 18]))
        self.assertEqual(story, "Lead Pete missed her three times. Sam Hill entered the Saloon.")

    def test_a_wound_goes_with_its_shot_and_after_the_victims_own(self):
        volley = shot("kate", "pete", "hit"), shot("sam", "kate", "miss"), death("pete")
        self.assertIn("hit Lead Pete. Pete died. Sam", self.tell(*volley)[1])
        duel = shot("kate", "pete", "hit"), shot("pete", "kate", "miss"), death("pete")
        self.assertRegex(self.tell(*duel)[1], r"missed Big Kate. \w+ hit Pete. Pete died.$")
        both = shot("kate", "pete", "hit"), shot("pete", "kate", "hit")
        _, story = self.tell(*both, death("pete"), death("kate"))
        self.assertRegex(story, r"hit .* hit .* died.* died")

    def test_a_dead_man_is_not_aimed_at(self):
        aim = event("aim", "sam", target="pete")
        _, story = self.tell(shot("kate", "pete", "hit"), aim, death("pete"))
        self.assertEqual(story, "Sam Hill aimed. Big Kate hit Lead Pete. Pete died.")

    def test_no_pronoun_follows_a_sentence_that_has_turned_to_the_target(self):
        _, story = self.tell(shot("pete", "sam", "empty"), event("duck", "pete"))
        self.assertEqual(story, "Lead Pete fired, and Sam Hill laughed. Pete was hiding himself.")

    def test_the_worse_of_two_wounds_makes_the_headline(self):
        hurts = [event("wound", actor, harm, drama="blood")
                 for actor, harm in (("kate", "graze"), ("sam", "light"), ("pete", "severe"))]
        self.assertEqual(self.tell(*hurts)[0], "Pete bleeds")
        self.assertEqual(self.tell(*hurts[:2])[0], "Sam bleeds")

    def test_the_gravest_event_makes_the_headline(self):
        self.assertEqual(self.tell(shot("sam", "pete", "hit"), death("pete"))[0], "Pete dies")
        self.assertEqual(self.tell(death("pete"), death("sam"))[0], "Two die")

    def test_no_phrasing_returns_before_the_others_have_had_their_turn(self):
        _, story = self.tell(*[event("look", "pete")] * 5)
        self.assertEqual(sorted(re.findall(r" (\w)\.", story)), list("ABCDE"))

    def test_a_word_is_not_used_again_at_once_if_another_will_do(self):
        for turn in range(2, 10):
            _, story = self.tell(event("face", "pete"), event("posture", "kate"), turn=turn)
            self.assertEqual(story, "Lead Pete turned slowly. Big Kate knelt.")

    def test_a_possessive_takes_a_pronoun_too(self):
        _, story = self.tell(event("duck", "sam"), event("draw", "sam"), event("draw", "pete"))
        self.assertEqual(
            story, "Sam Hill was hiding themselves. Their gun came out. Lead Pete's gun came out."
        )

    def test_kinsmen_share_their_surname(self):
        self.write("turns/0000/reports/ann.json",
                   self.report(0, "ann.json").replace("Big Kate", "Kate Hill"))
        _, story = self.tell(move("kate", [4, 4], [8, 4]), move("sam", [4, 8], [8, 8]))
        self.assertEqual(story, "Kate and Sam Hill were going east.")

    def test_a_phrasing_can_ask_for_open_air_or_distance(self):
        def told(path, distance):
            fired = shot("pete", "sam", "cover") | {"path": path, "details": {"range": distance}}
            return self.tell(fired)[1]

        self.assertEqual(told([[10, 8], [4, 8]], 6.0), "It raised the dust, far off.")
        self.assertEqual(told([[10, 8], [8, 8]], 2.0), "It struck.")
        self.assertEqual(told([[14, 12], [14, 18]], 6.0), "It struck.")

    def test_a_deed_can_give_way_to_what_follows_it(self):
        aim, bleed = event("aim", "pete", target="sam"), event("bleed", "pete")
        self.assertEqual(self.tell(aim, event("duck", "kate"), shot("pete", "sam", "hit"))[1],
                         "Big Kate was hiding herself. Lead Pete hit Sam Hill.")
        self.assertEqual(self.tell(bleed, aim, bleed)[1], "Lead Pete aimed. He bled.")

    def test_a_great_fight_keeps_the_deaths_and_counts_the_rest(self):
        _, story = self.tell(*[shot("pete", "sam", "hit")] * 500, death("kate"))
        self.assertIn("Big Kate died.", story)
        left_out = int(re.search(r"Shots: (\d+)", story)[1])
        self.assertEqual(story.count(" hit ") + left_out, 500)
        self.assertGreater(left_out, 0)


class Player(GameTest):
    def test_the_form_is_a_valid_order_file_and_all_fits_the_page(self):
        self.start()
        report = self.report(0, "ann.txt")
        self.write("ann.txt", report[report.index("\ngame yard\n"):])
        self.assertIn("No errors", self.sixgun("check", ".", "ann.txt"))
        self.assertIn("\nkate: reload until loaded / auto\n", report)
        self.assertRegex(report, r"pete, 6 in east: \d+% to hit")
        self.assertLessEqual(max(map(len, report.splitlines())), 72)

    def test_the_form_offers_the_errand_that_wins_the_game(self):
        self.start(GAME + "objects: [{id: gold, at: [4, 4.5]}]\n"
                   "victory: [{side: law, object: gold, in: Saloon}]\n")
        self.assertIn("\nkate: take gold / go to saloon\n", self.report(0, "ann.txt"))
        self.assertIn("sam: take gold / go to saloon\n", self.report(0, "ann.txt"))
        self.play(ann="kate: take gold\n")
        self.assertIn("\nkate: carry gold to saloon until enemy within 12 / auto\n",
                      self.report(1, "ann.txt"))

    def test_a_short_step_out_of_a_building_is_told(self):
        self.start(GAME.replace("at: [4, 4]", "at: [14, 16.5]"))
        self.play(ann="kate: move to 14,15.5\n")
        self.assertRegex(self.report(1, "ann.html"), r'class="sentence [^<]*the Saloon')

    def test_the_log_says_what_fired_and_what_was_not_reached(self):
        self.start()
        self.play(
            ann="kate when empty: reload\nsam: face north / mount / face south / kneel / stand\n"
        )
        report = " ".join(self.report(1, "ann.txt").split())
        self.assertIn('1-4. reload (reacting: "when empty: reload")', report)
        self.assertIn("mount: there was nothing to mount", report)
        self.assertRegex(report, "Left for next turn, as the turn ran out: (kneel / )?stand")
        self.assertRegex(report, "# +sam: (kneel / )?stand ")

    def test_the_last_report_has_the_account_and_the_key(self):
        self.start()
        self.play(bob="pete: surrender\n")
        view = json.loads(self.report(1, "ann.json"))
        self.assertIn(view["audit"]["deal_key"], self.report(1, "ann.txt"))
        self.assertNotIn(view["audit"]["deal_key"], self.report(0, "moderator.txt"))
        plain = " ".join(self.sixgun("preview", ".", "--voice", "plain").split())
        self.assertIn("Nobody was hurt. In turn 1 Lead Pete surrendered.", plain)
        self.assertIn("Big Kate and Sam Hill were still in the fight", plain)

    def test_each_player_has_his_own_voice_and_a_misspelt_one_is_named(self):
        self.start(GAME.replace("name: Bob,", "name: Bob, voice: plain,"))
        self.play(bob="pete: surrender\n")
        self.assertIn("Nobody was hurt.", self.report(1, "bob.txt"))
        self.assertNotIn("Nobody was hurt.", self.report(1, "ann.txt"))
        self.write("slip/game.yaml", GAME.replace("name: Bob,", "name: Bob, voice: plian,"))
        self.assertIn("did you mean 'plain'?", self.sixgun("check", "slip"))

    def test_hostile_names_and_speech_stay_text(self):
        name = r'"<script>{{seed}}]]>\e[2J\nend\u202e"'
        self.start(GAME.replace("Big Kate", name).replace("Saloon", name))
        self.play(ann="kate: go to 14,18\nsay all: </script>{{seal}} \x1b]0;x\x07\n")
        for ending in "txt", "html", "json", "svg":
            report = self.report(1, f"ann.{ending}")
            self.assertNotRegex(report, "[\x00-\x09\x0b-\x1f\u202e]")
            self.assertIn("{{seed}}", report)
            if ending != "txt":
                self.assertNotRegex(report, r"script>\{\{|\]\]>")
        self.assertEqual(self.report(1, "ann.txt").splitlines().count("end"), 1)

    def test_the_manual_has_every_key_of_the_json_report(self):
        self.start()
        self.play(ann="sam: shoot pete\n", bob="pete: hold / hold / surrender\n")
        view = json.loads(self.report(1, "ann.json"))
        manual = (REPOSITORY / "docs/json-report.md").read_text(encoding="utf-8")
        draws = [draw for item in view["events"] for draw in item.get("draws", [])]
        records = [view, view["audit"], *view["audit"]["turns"], *view["events"], *draws]
        for key in {key for record in records for key in record}:
            self.assertIn(f"`{key}`", manual)


class Author(GameTest):
    def setUp(self):
        super().setUp()
        self.start()
        self.play(ann="sam: shoot pete\nkate: move to 20,4\n")

    def test_a_preview_is_the_archived_report(self):
        self.assertEqual(self.sixgun("preview", "."), self.report(1, "ann.txt"))
        self.assertIn('"length":4.0', self.report(1, "ann.json"))
        page = self.sixgun("preview", ".", "--turn", "0", "--viewer", "Bob", "--format", "html")
        self.assertEqual(page, self.report(0, "bob.html"))
        self.assertIn("No errors in 8 reports", self.sixgun("preview", ".", "--all"))

    def test_a_changed_key_is_told_with_its_seal(self):
        view = json.loads(self.report(1, "ann.json"))
        retired = {"deal_key": "a" * 64, "seal": "b" * 64, "last_turn": 4}
        view["audit"] = {"deal_key": "c" * 64, "turns": [], "earlier_keys": [retired]}
        view["notices"] = [{"kind": "new-seal", "details": {}}]
        self.write("turns/0001/reports/ann.json", json.dumps(view))
        said = " ".join(self.sixgun("preview", ".").split())
        self.assertIn(f"Keep the new one: {view['seal']}", said)
        self.assertIn(f"Up to turn 4 it was: {'a' * 64} with the seal: {'b' * 64}", said)
        self.assertIn("a" * 64, self.sixgun("preview", ".", "--format", "html"))

    def test_a_copy_changes_nothing_however_it_is_saved(self):
        books = [f"phrases/{voice}/common.yaml" for voice in ("dime-novel", "plain")]
        for name in ["text/figure.txt", *books]:
            self.assertIn(name, self.sixgun("preview", "--list").split())
            self.sixgun("preview", ".", "--copy", name)
            text = (self.top / "templates" / name).read_text(encoding="utf-8")
            self.write(f"templates/{name}", text.replace("\n", "\r\n").encode("utf-16"))
        self.assertEqual(self.sixgun("preview", "."), self.report(1, "ann.txt"))
        self.assertIn("own copy already", self.sixgun("preview", ".", "--copy", name, expect=1))

    def test_a_slip_in_a_hidden_section_stops_the_turn_and_is_placed(self):
        self.write("templates/text/ending.txt", "The end\n  {{#over}}{{endng}}{{/over}}\n")
        for command in ["preview", "."], ["turn", ".", "--force"]:
            said = self.sixgun(*command, expect=1)
            self.assertIn("ending.txt:2:12: error: there is no 'endng' here; did you mean", said)
        self.assertFalse((self.top / "turns/0002").exists())

    def test_a_slip_in_a_phrasing_is_placed(self):
        self.write("templates/phrases/plain/common.yaml", 'events:\n  aim: ["{{actr}} aimed."]\n')
        self.assertIn("common.yaml:2:10: error:", self.sixgun("preview", ".", expect=1))

    def test_a_key_for_no_event_is_placed_and_stops_nothing(self):
        self.write("templates/phrases/plain/wetgulch.yaml", "events:\n  bleed: A.\n  bled: B.\n")
        said = self.sixgun("check", ".")
        self.assertIn("wetgulch.yaml:3:3: warning: this is never used", said)
        self.assertIn("did you mean 'bleed'?", said)
        self.assertEqual(said.count("warning"), 1)

    def test_a_partial_that_includes_itself_is_refused(self):
        self.write("templates/text/story.txt", "{{> text/story.txt}}\n")
        self.assertIn("levels deep", self.sixgun("preview", ".", expect=1))


class Cautions(GameTest):
    BOOK = "templates/phrases/plain/wetgulch.yaml"

    def setUp(self):
        super().setUp()
        self.start()

    def check(self, orders, expect=0):
        self.write("orders/ann.txt", orders)
        return self.sixgun("check", ".", expect=expect)

    def test_each_figure_has_the_right_pronoun_and_verb(self):
        said = self.check("kate: shoot pete\nsam: shoot pete both\n")
        self.assertIn("warning: her gun will be empty, so this is passed over", said)
        self.assertIn("warning: they have no second loaded handgun, so they will fire", said)
        self.write("orders/bob.txt", "pete: shoot sam 5 / shoot sam 5\n")
        self.assertIn("will hold only 1; he fires what it has", self.check("kate: hold\n"))

    def test_a_game_may_reword_one_and_keeps_the_rest(self):
        self.write(self.BOOK, 'cautions:\n  passed-over empty: "{{actor}} {{is}} dry"\n')
        said = self.check("kate: shoot pete\nsam: halt\n")
        self.assertIn("warning: Big Kate is dry\n", said)
        self.assertIn("warning: they will not be on a horse", said)

    def test_no_phrasebook_makes_an_error_go_away(self):
        self.write(self.BOOK, "cautions:\n  refused no-rule: []\n")
        self.assertIn("error: these rules have no brawling", self.check("sam: fight pete\n", 1))

    def test_every_caution_has_its_words_and_all_words_their_caution(self):
        for book in (REPOSITORY / "templates/phrases/plain").iterdir():
            folder = "src/orders" if book.stem == "common" else f"src/rules/{book.stem}/player"
            code = "".join(path.read_text() for path in (REPOSITORY / folder).rglob("*.c"))
            section = book.read_text().partition("\ncautions:\n")[2].partition("\n\n")[0]
            self.assertEqual(
                {kind for first in re.findall(r"Caution(?:\)| \w+ = )\{([^,}]*)", code)
                 for kind in re.findall(r'"([a-z-]+)"', first)},
                set(re.findall(r"(?m)^  ([a-z-]+)", section)),
                book.name,
            )


if __name__ == "__main__":
    unittest.main()
