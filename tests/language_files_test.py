"""Every translation has every text of the source, with the same placeholders and only marks that its grammar knows."""
import re
import sys
import unittest
from pathlib import Path
from xml.etree import ElementTree as xml

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "packaging" / "translations"))
import update
import words_in_code

GRAMMAR = ("text", "grammar of the language", "")
GIVEN_TAGS = {"one", "many", "m", "f", "n", "done", "then", "each", "any", "all", "onto", "^", "players", "tiles",
              "features", "corners", "hexes", "edges", "things"}


def translations_in(path):
    """The forms of each finished message."""
    found = {}
    for context in xml.parse(path).iter("context"):
        for message in context.iter("message"):
            translation = message.find("translation")
            forms = [form.text for form in translation] or [translation.text]
            if translation.get("type") is None and all(forms):
                found[context.findtext("name"), message.findtext("source"), message.findtext("comment", "")] = forms
    return found


def placeholders_in(text, context):
    found = set(re.findall(r"%\d", text))
    if context in ("text", "counted"):
        text = re.sub(r"\{\{[^{}]*\}\}", "", text)
        found |= {str(number) for number in range(text.count("{}"))}
        found |= set(re.findall(r"\{(\d+|\*+|[a-z][a-z.-]*)[:#@}]", text)) - {"the", "s", "es"}
    return found


def tags_in(text):
    lists = re.findall(r"\{(?:\d+:|[=+])([^:{}]*)|@([^{}]*)\}|(?:\{\?|\|)([a-z0-9/ ]+):", text)
    return {tag.lower() for tag in re.split(r"[ /]", " ".join(map("".join, lists))) if tag and not tag.isdigit()}


def faults_of(key, form, known_tags):
    context, source, comment = key
    wanted, given = placeholders_in(source, context), placeholders_in(form, context)
    # A word's own noun is there for any phrase of it, and a singular may spell out its number.
    optional = {"0"} if context == "counted" or comment == "in a sentence" else set()
    if wanted - optional != given - optional:
        yield f"has the placeholders {sorted(given)}, not {sorted(wanted)}"
    if context in ("text", "counted"):
        if any(form.count(opening) - form.count(closing) != source.count(opening) - source.count(closing)
               for opening, closing in ("{}", "[]")):
            yield "has a bracket without its partner"
        if unknown := tags_in(form) - known_tags:
            yield f"has the unknown tags {sorted(unknown)}"
    if comment == "noun" and known_tags != GIVEN_TAGS and not re.fullmatch(r"\{=[mfn]:[^{}|]+\|[^{}|]+\}", form):
        yield "is no noun entry"


def known_tags_of(grammar):
    return GIVEN_TAGS | set(" ".join(re.findall(r"^(?:cases|tags|form) ([^=\n]+)", grammar, re.M)).split())


class LanguageFilesTest(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        self.languages = {path.name: translations_in(path) for path in update.FOLDER.glob("*.ts")}
        self.assertIn("de.ts", self.languages)

    def test_no_text_is_missing_or_left_over(self):
        source = set(update.collect())
        for name, translations in self.languages.items():
            self.assertEqual(sorted(source - set(translations)), [], f"{name} lacks these")
            self.assertEqual(sorted(set(translations) - source), [], f"{name} needs update.py")

    def test_placeholders_and_marks_match(self):
        for name, translations in self.languages.items():
            tags = known_tags_of(translations.get(GRAMMAR, [""])[0])
            faults = [f"{key[1]!r} {fault}" for key, forms in translations.items() if key != GRAMMAR
                      for form in forms for fault in faults_of(key, form, tags)]
            self.assertEqual(faults, [], name)

    def test_each_kind_of_mismatch_is_found(self):
        tags = known_tags_of("cases nom dat\nform der = x")
        for context, source, form in [("window", "%1 of %2", "%1"), ("text", "{} on {}", "{0} auf {0}"),
                                      ("text", "{}", "{0:datt}"), ("text", "{}", "{?dat:{0}"),
                                      ("text", "take {amount#take}", "nimm {betrag#take}")]:
            self.assertTrue(list(faults_of((context, source, ""), form, tags)), form)
        self.assertFalse(list(faults_of(("text", "{} on {}", ""), "{1:der dat} und {0}", tags)))

    def test_words_are_found_in_tables_and_keys_are_not(self):
        code = '''std::to_array<Word>({{"sea", "ocean"}}); Rule r{"an-id", "Why it matters."}; find("key");
                  tr("Turn", "verb"); Text::counted(n, "{} hex", "{} hexes"); Text(x ? "up" : "down\\vsense");'''
        self.assertEqual([message[:3] for message in words_in_code.messages_in(code, "a.cpp")],
                         [("text", "ocean", ""), ("text", "Why it matters.", ""), ("window", "Turn", "verb"),
                          ("counted", "{} hexes", ""), ("text", "up", ""), ("text", "down", "sense")])


unittest.main()
