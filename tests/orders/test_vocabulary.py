"""The table of ordinary words, which has no compiler to check it."""

import re
import unittest

from workbench import REPOSITORY

SOURCES = REPOSITORY / "src/orders"
VOCABULARY = (SOURCES / "vocabulary.txt").read_text(encoding="utf-8")
SECTIONS = dict(re.findall(r"(?ms)^\[([a-z-]+)\]\n(.*?)(?=^\[|\Z)", VOCABULARY))
WORD = r"(?:[a-z0-9-]+(?:\|[a-z0-9-]+)*\??|<[a-z-]+>\??|[*@_])"
NAMED_SLOTS = {"figure", "own", "foe", "enemy", "gun", "thing", "prize", "place", "way"}
NAMED_SLOTS |= {"number", "count", "verb"}
OPEN_START = r"(?:[a-z0-9|-]+|<[a-z-]+>\??|[_^])"
OPEN_SECTIONS = {"conditions", "slots", "shorthand", "paraphrases"}


def meanings(section):
    return set(re.findall(r"(?m)^([^#\s].*?) = ", SECTIONS[section]))


def entries():
    for section, text in SECTIONS.items():
        meaning = ""
        for line in text.splitlines():
            before, equals, phrases = line.partition("#")[0].strip().rpartition(" = ")
            meaning = before if equals else meaning
            for phrase in phrases.split(", ") if phrases else ():
                yield section, meaning, phrase


class Vocabulary(unittest.TestCase):
    def test_each_phrase_is_well_formed(self):
        for section, _, phrase in entries():
            first = OPEN_START if section in OPEN_SECTIONS else "[a-z0-9|-]+"
            with self.subTest(phrase):
                self.assertRegex(phrase, rf"^{first}( {WORD})*( \$)?$")
                self.assertLessEqual(phrase.count("*"), 1)

    def test_each_slot_is_defined_and_used(self):
        used = set(re.findall(r"<([a-z-]+)>", "".join(SECTIONS.values())))
        code = "".join(path.read_text() for path in SOURCES.rglob("*.c"))
        self.assertEqual(used - meanings("slots") - NAMED_SLOTS, set())
        unused = {slot for slot in meanings("slots") - used if f'"{slot}"' not in code}
        self.assertEqual(unused, set())

    def test_a_meaning_takes_only_the_slots_of_its_phrase(self):
        for _, meaning, phrase in entries():
            for slot in re.findall(r"<[a-z-]+>|\*", meaning):
                self.assertIn(slot, phrase, meaning)

    def test_each_step_begins_with_a_verb(self):
        code = "".join(path.read_text() for path in (REPOSITORY / "src").rglob("*.[ch]"))
        names = set(re.findall(r'\{WORDS\("([a-z]+)', code))
        self.assertEqual({meaning.split()[0] for meaning in meanings("steps")} - names, set())

    def test_each_refusal_has_its_words_and_all_words_their_refusal(self):
        book = (REPOSITORY / "templates/phrases/plain/common.yaml").read_text(encoding="utf-8")
        worded = set(re.findall(r"(?m)^  unread ([a-z-]+):", book))
        code = "".join(path.read_text() for path in SOURCES.rglob("*.[ch]"))
        named = set(re.findall(r'refuse(?:_with)?\(\s*&?parser,\s*"([a-z-]+)"', code))
        self.assertEqual((named | meanings("refused")) - worded, set())
        unused = {tag for tag in worded - meanings("refused") if f'"{tag}"' not in code}
        self.assertEqual(unused, set())


if __name__ == "__main__":
    unittest.main()
