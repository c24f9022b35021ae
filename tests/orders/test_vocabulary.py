"""The table of ordinary words, which has no compiler to check it."""

import re
import unittest

from workbench import REPOSITORY

SOURCES = REPOSITORY / "src/orders"
VOCABULARY = (SOURCES / "vocabulary.txt").read_text(encoding="utf-8")
SECTIONS = dict(re.findall(r"(?ms)^\[([a-z-]+)\]\n(.*?)(?=^\[|\Z)", VOCABULARY))
WORD = r"(?:[a-z0-9-]+(?:\|[a-z0-9-]+)*\??|[*@])"


def meanings(section):
    return set(re.findall(r"(?m)^([^#\s].*?) = ", SECTIONS[section]))


class Vocabulary(unittest.TestCase):
    def test_each_phrase_is_well_formed(self):
        for line in "".join(SECTIONS.values()).splitlines():
            phrases = line.partition("#")[0].rpartition(" = ")[2].strip()
            for phrase in phrases.split(", ") if phrases else ():
                self.assertRegex(phrase, rf"^[a-z0-9|-]+( {WORD})*( \$)?$", line)
                self.assertLessEqual(phrase.count("*"), 1, line)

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
