#!/usr/bin/env python3
"""The moderator's digest, and his commands by reply."""
import re
import shutil
import subprocess
import unittest
from pathlib import Path

from mailbed import MONDAY, SCENARIO, TUESDAY, MailBed, compose, text_of
from workbench import RELEASE

LATER = "2027-03-02T21:00:00Z"


class Moderating(MailBed):
    program = RELEASE
    reads_digests = True

    def reply(self, body, parent, now=MONDAY, sender="gm", **headers):
        return self.receive(compose(sender, body, parent, **headers), now)

    def play_first_turn(self, **how):
        opening = self.start(**how)
        self.receive(compose("bob", "pete: move to 28,4\nsay ann: a secret offer", opening["bob"]))
        return opening, {name: mails[-1] for name, mails in self.tick(TUESDAY).items()}

    def decisions(self):
        return len(list(self.game.glob("decisions/*")))


class Digest(Moderating):
    def test_it_says_who_wrote_and_holds_no_secret(self):
        _, mail = self.play_first_turn()
        digest = text_of(mail["gm"])
        self.assertIn("Orders came from: Bob.", digest)
        self.assertIn("Missed, with no new orders: Ann and Cat.", digest)
        self.assertIn("due by Friday 5 March 2027, 20:00 GMT", digest)
        self.assertIn((self.game / "turns/0001/reports/public.txt").read_text().strip(), digest)
        self.assertNotIn("secret offer", digest)

    def test_only_one_who_does_not_play_gets_the_full_report(self):
        _, mail = self.play_first_turn()
        full = (self.game / "turns/0001/reports/moderator.txt").read_text().strip()
        self.assertIn(full, text_of(self.reply("report", mail["gm"], LATER)["gm"][0]))

        self.reply("address cat gm+cat@example.org", mail["gm"], LATER)
        refusal = text_of(self.reply("report", mail["gm"], LATER)["gm"][0])
        self.assertIn("stays shut", " ".join(refusal.split()))
        self.assertNotIn("secret offer", refusal)

    def test_a_run_of_turns_has_one(self):
        opening = self.start()
        for player, figures in self.seats.items():
            orders = "".join(f"{figure}: hold\n" for figure in figures.split(","))
            self.receive(compose(player, orders + "play on 3", opening[player]))
        (digest,) = self.tick(TUESDAY)["gm"]
        self.assertIn("turns 1 to 3", digest["Subject"])
        self.assertIn("Orders came from: Ann, Cat and Bob.", text_of(digest))

    def test_no_letter_shows_a_placeholder(self):
        for path in (Path(__file__).parents[2] / "templates/mail").iterdir():
            if path.name != "help.txt":
                self.assertNotRegex(path.read_text(), r"GAME-FOLDER|\bADDRESS\b|\bPLAYER\b",
                                    path.name)


class Proof(Moderating):
    def setUp(self):
        super().setUp()
        self.opening = self.start()

    def test_nothing_but_his_reply_to_his_own_letter_counts(self):
        digest = self.opening["gm"]
        forged = compose("gm", "pause")
        forged["In-Reply-To"] = re.sub(r"[0-9a-f]{24}", "0" * 24, digest["Message-ID"])
        for mail in (compose("gm", "pause"), forged, compose("gm", "pause", self.opening["ann"]),
                     compose("ann", "pause", digest),
                     compose("gm", "pause", digest, Auto_Submitted="auto-replied")):
            self.receive(mail)
            self.assertEqual(self.decisions(), 0)

    def test_quoted_text_is_not_obeyed_with_or_without_marks(self):
        (word,) = self.receive(compose("bob", "Dear sir\n\npause\n\nis my plea",
                                       self.opening["bob"]))["gm"]
        bare = text_of(word).replace("| ", "")
        for body in ("> pause", f"status\n\n{bare}", "status\n-----Original Message-----\npause",
                     "status\n-- \npause"):
            self.receive(compose("gm", body, In_Reply_To=word["Message-ID"]))
            self.assertIsNone(self.setting("paused"), body)

    def test_a_second_delivery_counts_once_even_in_a_clone(self):
        mail = compose("gm", "extend 2h\nbroadcast: Hello", self.opening["gm"])
        self.assertEqual(len(self.receive(mail)["ann"]), 2)
        self.assertEqual(self.receive(mail), {})
        shutil.rmtree(self.game / "post")
        shutil.rmtree(self.game / "outbox")
        self.assertEqual(self.receive(mail), {})
        self.assertEqual(self.setting("deadline"), "2027-03-02T22:00:00Z")

    def test_he_may_play_from_the_same_address(self):
        (report, *_) = [m
                        for m in self.reply("replace bob gm@example.org", self.opening["gm"])["gm"]
                        if "briefing" in m["Subject"]]
        self.reply("pete: move to 28,4\npause", report)
        self.assertEqual((self.orders("bob"), self.setting("paused")),
                         (["pete: move to 28,4"], None))
        self.reply("pete: move to 20,4\npause", self.opening["gm"])
        self.assertEqual((self.orders("bob"), self.setting("paused")),
                         (["pete: move to 28,4"], "true"))

    def test_a_robot_that_answers_every_answer_gets_three(self):
        letter, answers = self.opening["gm"], 0
        while mail := self.reply("Thank you for your enquiry", letter).get("gm"):
            letter, answers = mail[0], answers + 1
            self.assertLessEqual(answers, 3)
        self.assertEqual(answers, 3)


class Commands(Moderating):
    program = MailBed.program

    def test_several_in_one_mail_and_a_refusal(self):
        opening = self.start()
        mail = self.reply("Extend 24h.\nreplace cat <dan@example.org> Dan Dare\nresend ann\n"
                          "address zed zed@example.org\nstatus\n\nSent from my phone",
                          opening["gm"])
        answer = text_of(mail["gm"][0])
        self.assertIn("NOT done", mail["gm"][0]["Subject"])
        self.assertIn('no player "zed"', answer)
        self.assertIn("Dan Dare (cat, dan@example.org): nothing new", answer)
        self.assertEqual(self.setting("deadline"), "2027-03-03T20:00:00Z")
        self.assertIn("being sent again", text_of(mail["ann"][-1]))

    def test_the_end_of_a_wrapped_line_is_no_command(self):
        opening = self.start()
        text = "I have had a long day, and do not think that I can face playing this\nturn"
        mail = self.reply(f"broadcast: {text[11:]}", opening["gm"])
        self.assertIn(text[11:], text_of(mail["ann"][0]))
        self.assertEqual(self.setting("turn"), "1")

    def test_turn_and_undo_are_bound_to_the_letter(self):
        opening = self.start()
        digest = [m for m in self.reply("turn\nturn", opening["gm"])["gm"]
                  if "Digest" in m["Subject"]]
        self.reply("turn", opening["gm"])
        self.reply("undo: too soon", opening["gm"])
        self.reply("undo", digest[0])
        self.assertEqual(self.setting("turn"), "2")

        mail = self.reply("undo: Cat's mail was lost", digest[0])
        self.assertIn("Cat's mail was lost", text_of(mail["ann"][0]))
        self.reply("turn", opening["gm"])
        self.assertEqual(self.setting("turn"), "1")
        self.reply("turn", mail["gm"][0])
        self.reply("undo: again", digest[0])
        self.assertEqual(self.setting("turn"), "2")


class Record(Moderating):
    def test_rulings_reasons_and_edits_reach_the_players_the_commit_and_verify(self):
        _, mail = self.play_first_turn(more=["--git"])
        self.sixgun("undo", self.game, "--reason", "The door was shut", "--now", LATER)
        self.sixgun("ruling", self.game, "Doors open inwards", "--now", LATER)
        told = self.tick(LATER)
        self.assertIn("Doors open inwards", text_of(told["ann"][-1]))
        self.receive(compose("ann", "kid: move to 6,4", told["ann"][0]), LATER)
        self.receive(compose("ann", "doc: move to 6,8", told["ann"][0]), LATER)
        orders = self.game / "orders/bob.txt"
        orders.write_text(orders.read_text().replace("28,4", "27,4"))
        self.receive(compose("bob", "say all: hello", told["bob"][0]), LATER)
        self.sixgun("turn", self.game, "--force", "--now", LATER)

        report = " ".join(text_of(self.tick(LATER)["cat"][-1]).split())
        log = subprocess.run(["git", "-C", self.game, "log"], capture_output=True, text=True).stdout
        verdict = self.sixgun("verify", self.game)
        for text in (report, log, verdict):
            self.assertIn("The door was shut", text)
            self.assertIn("Doors open inwards", text)
        self.assertEqual(re.findall(r"(\w+)'s orders were changed", report), ["Bob"])
        self.assertIn("edited after the undo: bob.", log)
        self.assertEqual(re.findall(r"orders of (\w+) were edited", verdict), ["bob"])


class Club(Moderating):
    def setUp(self):
        super().setUp()
        self.create(name="other", scenario=SCENARIO.replace("gm@", "hal@"))
        self.opening = self.start()
        self.other = self.root / "other/game.yaml"

    def test_a_holiday_ends_by_itself(self):
        self.sixgun("pause", self.root, "--until", "20 March", "--now", MONDAY)
        self.assertIn("Saturday 20 March 2027, 00:00", text_of(self.tick(MONDAY)["ann"][0]))
        self.assertEqual(self.tick("2027-03-19T23:00:00Z"), {})
        self.assertEqual(len(self.tick("2027-03-20T00:05:00Z")["ann"]), 2)
        self.assertEqual((self.setting("paused"), self.setting("turn")), (None, "1"))
        self.assertEqual(self.setting("deadline"), "2027-03-23T20:00:00Z")

    def test_a_broadcast_reaches_each_person_once(self):
        for _ in range(2):
            self.sixgun("broadcast", self.root, "Club night", "--now", MONDAY)
        self.assertEqual({n: len(m) for n, m in self.tick(MONDAY).items()},
                         dict.fromkeys(self.seats, 1))

    def test_a_broadcast_passes_over_a_game_by_file_however_it_is_written(self):
        self.sixgun("new", "lucky-shoe", self.root / "table")
        file = self.root / "table" / "game.yaml"
        file.write_text(file.read_text().replace("\nname: ", "\nname: &name ") + "notes: *name\n")
        out = self.sixgun("broadcast", self.root, "Club night", "--now", MONDAY)
        self.assertNotIn("table", out)

    def test_all_means_his_own_games_unless_he_is_the_hosts(self):
        self.reply("pause all until friday", self.opening["gm"])
        self.assertEqual(self.setting("paused_until"), "2027-03-05T00:00:00Z")
        self.assertNotIn("paused", self.other.read_text())
        self.configure(moderator="gm@example.org")
        self.reply("pause all", self.opening["gm"])
        self.assertIn("paused: true", self.other.read_text())
        self.sixgun("resume", self.root, "--now", MONDAY)
        self.assertNotIn("paused", self.other.read_text())

    def test_a_trouble_letter_can_be_answered(self):
        self.configure(moderator="boss@example.org", fetch=["false"])
        for now in (MONDAY, "2027-03-01T10:05:00Z"):
            self.sixgun("tick", self.root, "--now", now, expect=75)
        (letter,) = self.collect()["boss"]
        self.reply("pause", letter, sender="ann")
        self.assertIsNone(self.setting("paused"))
        answer = text_of(self.reply("pause\nturn", letter, sender="boss")["boss"][-1])
        self.assertIn("about no one game", answer)
        self.assertEqual((self.setting("paused"), self.setting("turn")), ("true", "1"))
        self.assertIn("paused: true", self.other.read_text())

    def test_games_follow_an_address_that_is_edited_by_hand(self):
        self.configure(address="club@example.org")
        self.tick(MONDAY)
        self.assertEqual(self.setting("address"), "club@example.org")
        self.assertIn("address: club@example.org", self.other.read_text())


if __name__ == "__main__":
    unittest.main()
