"""Finds the string literals that a person reads.

lupdate sees only calls of tr, and most of the model's words stand in tables. So a literal counts as words if it reads
like prose, wherever it stands, or if it is given to tr or one of SPEAKING, or is the label of a Word. To keep a literal
out that only looks like prose, write it as a raw one.
"""
import re
from collections import namedtuple

Message = namedtuple("Message", "context source comment singular", defaults=["", ""])

TOKEN = re.compile(
    r"""//[^\n]*|/\*.*?\*/|^\#[^\n]*|R"(\w*)\((?P<raw>.*?)\)\1"|\d[\w']*|'(?:[^'\\]|\\.)+'"""
    r"""|(?P<literal>(?:"(?:[^"\\\n]|\\.)*"\s*)+)|(?P<name>[\w:]+(?:<[\w:, ]+>)?)|(?P<sign>\S)""",
    re.S | re.M)
PROSE = re.compile(r"[A-Za-z}]\W? | [a-z]|^[A-Z][a-z]+\W?$|^[A-Z][a-z]+-[a-z]|{[a-z-]+:")
WORDS = re.compile(r"[^\W\d_]{2}|[“”\"%]")
SPEAKING = {"Text", "translatable"}
NOT_FOR_PEOPLE = {"QString", "QStringList", "QByteArray", "QLatin1String", "QRegularExpression", "QKeySequence", "parse",
                  "format", "length_error", "static_assert", "setStyleSheet", "setOrganizationName"}
# Their capitalised words are another program's keys.
FOREIGN_NAMES = {"views/print/tabletop/saved_game.cpp", "views/print/text/markup_tags.cpp", "model/files/jcz/messages.cpp",
                 "model/files/jcz_add_on/artwork.cpp"}


class Bracket:
    def __init__(self, callee):
        self.callee = callee
        self.argument = 0
        self.literals = []


def value_of(literal):
    text = "".join(re.findall(r'"((?:[^"\\]|\\.)*)"', literal))
    return text.encode("latin-1", "backslashreplace").decode("unicode_escape")


def literals_in(code):
    """Each with the brackets that are open there, the innermost last, and where it ends."""
    brackets = [Bracket("")]
    before = ["", ""]
    for token in TOKEN.finditer(code):
        if token["raw"] and brackets[-1].callee in ("tr", "Text"):
            yield token["raw"], brackets, token.end()
        elif token["literal"]:
            yield value_of(token["literal"]), brackets, token.end()
            brackets[-1].literals.append(value_of(token["literal"]))
        elif token[0] in "({[":
            declares_text = before[0] == "Text" and before[1].isidentifier()
            brackets.append(Bracket("Text" if declares_text else re.sub(r"^[\w:]*::", "", before[1])))
        elif token[0] in ")}]":
            brackets.pop()
        elif token[0] == ",":
            brackets[-1].argument += 1
        if token.lastgroup:
            before = [before[1], token[0]]


def is_label(brackets):
    return brackets[-1].argument == 1 and any(each.callee in ("to_array<Word>", "Word") for each in brackets[-3:])


def is_for_programs(source, call, path):
    is_key_prefix = re.fullmatch(r"[a-z]+ |[a-z ]+/", source)
    return is_key_prefix or re.search(r"</?\w+[ >]", source) or call.callee in NOT_FOR_PEOPLE or path in FOREIGN_NAMES


def messages_in(code, path):
    for text, brackets, end in literals_in(code):
        call = brackets[-1]
        source, _, sense = text.partition("\v")
        if call.callee in ("tr", "QT_TR_NOOP"):
            if call.argument == 0:
                sense = re.match(r'\s*,\s*"([^"]*)"', code[end:end + 100])
                yield Message("window", source, sense[1] if sense else "")
        elif call.callee == "counted" and call.argument > 0:
            if len(call.literals) % 2 == 1:
                yield Message("counted", source, sense, call.literals[-1])
        elif call.callee in SPEAKING and call.argument == 0 or is_label(brackets):
            if WORDS.search(source) or "'" in source or call.callee == "translatable" or sense:
                yield Message("text", source, sense)
        elif PROSE.search(source) and WORDS.search(source) and not is_for_programs(source, call, path):
            yield Message("text", source, sense)
