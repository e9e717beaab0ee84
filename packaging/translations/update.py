#!/usr/bin/python3
"""Brings translation files up to date with the source, or starts a new one.

    packaging/translations/update.py [CODE...]    such as: fr. Without a code, all in resources/translations
"""
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree as xml

sys.dont_write_bytecode = True
import words_in_code
import words_in_data

PROJECT = Path(__file__).resolve().parents[2]
FOLDER = PROJECT / "resources" / "translations"
READERS = [(words_in_code.messages_in, ["model/**/*.h", "model/**/*.cpp", "views/**/*.h", "views/**/*.cpp", "app/**/*.h",
                                        "app/**/*.cpp"]),
           (words_in_data.messages_in_file, ["scenarios/*.yaml", "resources/**/*.yaml"]),
           (words_in_data.title_of_page, ["docs/*-tutorial.md"])]


def collect():
    """Each message, with the first file that has it."""
    found = {}
    for read, patterns in READERS:
        for path in sorted(path for pattern in patterns for path in PROJECT.glob(pattern)):
            for message in read(path.read_text(encoding="utf-8"), path.relative_to(PROJECT).as_posix()):
                if message.source:
                    found.setdefault(message[:3], (message, path.relative_to(PROJECT)))
    return found


def template_of(found):
    root = xml.Element("TS", version="2.1")
    contexts = {}
    for message, _ in found.values():
        if message.context not in contexts:
            contexts[message.context] = xml.SubElement(root, "context")
            xml.SubElement(contexts[message.context], "name").text = message.context
        entry = xml.SubElement(contexts[message.context], "message", {"numerus": "yes"} if message.singular else {})
        for tag, text in ("source", message.source), ("comment", message.comment), ("extracomment", message.singular):
            if text:
                xml.SubElement(entry, tag).text = text
    return xml.ElementTree(root)


def update(codes):
    tools = subprocess.check_output(["qtpaths6", "--query", "QT_HOST_BINS"], text=True).strip()
    with tempfile.NamedTemporaryFile(suffix=".ts") as template:
        template_of(collect()).write(template.name, encoding="utf-8")
        for code in codes:
            subprocess.run([f"{tools}/lupdate", template.name, "-no-obsolete", "-locations", "none", "-no-sort",
                            "-target-language", code, "-ts", FOLDER / f"{code}.ts"], check=True)


if __name__ == "__main__":
    update(sys.argv[1:] or [path.stem for path in FOLDER.glob("*.ts")])
