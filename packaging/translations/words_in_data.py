"""Finds what a person reads in the bundled scenarios, packs, tile sets, patterns and boxes."""
import yaml

from words_in_code import Message

TEXTS = {"title", "author", "licence", "description", "name", "text", "branch", "reason", "thanks", "first", "second"}
NOUNS = {"things", "symbols", "edge_kinds"}


def messages_in(data, key=""):
    if isinstance(data, list):
        for item in data:
            yield from messages_in(item, key)
    elif isinstance(data, dict):
        for inner, value in data.items():
            if key in NOUNS and inner == "name" and data.get("kind") != "option":
                yield Message("bundled", value, "noun")
            elif key == "tiles" and inner == "id" and "name" not in data:
                yield Message("bundled", value)
            elif inner == "choices":
                yield from (Message("bundled", choice) for choice in value if isinstance(choice, str))
            elif inner in TEXTS and isinstance(value, str):
                yield Message("bundled", value.strip())
            else:
                yield from messages_in(value, inner)


def messages_in_file(text, _path):
    return messages_in(yaml.safe_load(text))


def title_of_page(text, _path):
    """The start page lists the tutorials."""
    yield Message("bundled", text.splitlines()[0].lstrip("# "))
