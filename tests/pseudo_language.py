"""Writes a translation in which every Latin letter is a Cyrillic one, and every mark is kept."""
import re
import string
import sys
from pathlib import Path
from xml.etree import ElementTree as xml

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "packaging" / "translations"))
import update

LETTERS = "абцдефгхийклмнопщрстувшжыз"
DISGUISE = str.maketrans(string.ascii_letters, LETTERS + LETTERS.upper())
MARK = re.compile(r"(\{\{|\}\}|\{[^{}:]*:(?= )|\{[^{}]*\}|<[^<>]+>|&\w+;|\(\*[^()]*\)|\\\w)")
ENGLISH_ENDING = re.compile(r"\{(the|s|es)\}")


def disguised(text):
    parts = MARK.split(ENGLISH_ENDING.sub("", text))
    return "".join(part if index % 2 else part.translate(DISGUISE) for index, part in enumerate(parts))


def translation_of(message):
    source = message.findtext("source")
    # Any noun's plural is the noun itself.
    return "cases nom\nplural ^(.*)\\{=.*\\}$ => \\1\ngender . => n" if source == "grammar of the language" else disguised(source)


tree = update.template_of(update.collect())
tree.getroot().set("language", "en")
for message in tree.iter("message"):
    translation = xml.SubElement(message, "translation")
    for form in [xml.SubElement(translation, "numerusform") for _ in range(2)] if message.get("numerus") else [translation]:
        form.text = translation_of(message)
tree.write(sys.argv[1], encoding="utf-8")
