#include "model/common/random.h"
#include "model/files/archive.h"
#include "model/files/yaml/bounds.h"
#include "tests/support/scenario_text.h"

#include <QTest>

using namespace tilewright;
using namespace testing;

namespace {

const QByteArray head = "format: 1\ngame: catan\n";

/// What YAML, XML or a Pioneers map would take for something else.
QString awkwardText(Random& random) {
    static const std::vector<QString> parts{"null",   "~",      "true",
                                            "08",     ": ",     ":",
                                            " #",     "#",      "- ",
                                            "-",      "? ",     "[",
                                            "]",      "{",      "}",
                                            "\"",     "'",      "\\",
                                            "\n",     "\n\n",   " ",
                                            "\t",     "é",      "島",
                                            "*a",     "&b",     "|",
                                            ">",      "---",    "...",
                                            "<<",     "<b>",    "]]>",
                                            "--",     "%",      "!",
                                            ",",      "\r",     "\x01",
                                            "\x04",   "\x7f",   "\u0085",
                                            "\u00a0", "\u2028", "\U0001F30B",
                                            "@",      "`",      "=",
                                            "a",      "map",    ".",
                                            "\uFEFF", "\uFDD0", "\uFFFF",
                                            "[[[[",   "&amp;",  QString(QChar::Null)};
    QString text = random.below(40) == 0 ? QString(1100, 'k') : QString();
    for (int count = random.below(5); count > 0; --count) {
        text += random.pick(parts);
    }
    return text;
}

/// With every character as an escape, so that the test does not lean on the writer.
QByteArray spelledOut(const QString& text) {
    QByteArray quoted = "\"";
    for (const uint letter : text.toUcs4()) {
        quoted += "\\U" + QByteArray::number(letter, 16).rightJustified(8, '0');
    }
    return quoted + '"';
}

/// A value of any shape, in brackets.
QByteArray awkwardValue(Random& random, int depth) {
    const int shape = random.below(depth == 0 ? 1 : 3);
    if (shape == 0) {
        return spelledOut(awkwardText(random));
    }
    QByteArrayList items;
    for (int count = random.below(3); count > 0; --count) {
        const QByteArray key = "? " + spelledOut(awkwardText(random) + QString::number(count)) + " : ";
        items << (shape == 1 ? QByteArray() : key) + awkwardValue(random, depth - 1);
    }
    return (shape == 1 ? "[" : "{") + items.join(", ") + (shape == 1 ? "]" : "}");
}

/// Unknown keys at the top, in a block of their own, in a list of blocks, and on a hex's line.
QByteArray fileWithAwkwardKeys(Random& random) {
    const auto entry = [&](const QByteArray& lead, const QByteArray& indent) {
        const QByteArray key = spelledOut(awkwardText(random) + (random.below(2) == 0 ? "" : "z"));
        const QByteArray value = awkwardValue(random, 2);
        return lead + "? " + key + '\n' + indent + ": " + value + '\n';
    };
    QByteArray text = head + "title: " + spelledOut(awkwardText(random)) + " # a remark\n";
    text += entry("", "");
    text += "notes:\n" + entry("  ", "  ");
    text += "trials:\n" + entry("  - ", "    ");
    return text + "hexes: [{at: [0, 0], terrain: sea, x: " + awkwardValue(random, 2) + "}]\n";
}

QByteArray contentOf(const files::Node& node) {
    QByteArray content = QByteArray::fromStdString(node.key + '=' + node.text).toHex() + '(';
    for (const files::Node& child : node.children) {
        content += contentOf(child);
    }
    return content + ')';
}

QByteArrayList unknownKeysOf(const files::ScenarioFile& file) {
    QByteArrayList keys;
    std::ranges::transform(file.source.unknownKeys(), std::back_inserter(keys), contentOf);
    return keys;
}

QString refusalOf(const QByteArray& bytes, const QString& name) {
    const auto read = files::decodeScenario(bytes, name);
    return read ? QString() : read.error().describe();
}

QString refusalToWrite(const files::ScenarioFile& file, const QString& name) {
    const auto written = files::encodeScenario(file, name);
    return written ? QString() : written.error().describe();
}

} // namespace

class WritingTest : public QObject {
    Q_OBJECT

private slots:
    void anyKeyOrTextReadsBack() {
        for (std::uint64_t seed = 0; seed < 400; ++seed) {
            Random random(seed);
            const files::ScenarioFile file = fileFrom(fileWithAwkwardKeys(random));
            QCOMPARE(file.source.unknownKeys().size(), 4U);
            for (const QString name : {"a.yaml", "a.tilewright"}) {
                const auto written = files::encodeScenario(file, name);
                QVERIFY2(written, written ? "" : qPrintable(QString::number(seed) + written.error().describe()));
                const files::ScenarioFile read = files::decodeScenario(written->bytes, name).value();
                QVERIFY(read.scenario == file.scenario);
                QCOMPARE(unknownKeysOf(read), unknownKeysOf(file));
                QCOMPARE(read.source.comments(), "# a remark\n");
            }
        }
    }

    void wordsThatWereBareInBracketsReadBackInABlock() {
        const QByteArray text = "{format: 1, game: catan, ... a: -1.5, x: {a:b: 12:30, 7: 010}, y: [-a, a b, é]}";
        const QByteArray saved = textOf(fileFrom(text));
        QCOMPARE(unknownKeysOf(fileFrom(saved)), unknownKeysOf(fileFrom(text)));
        QVERIFY2(saved.contains(": -1.5\n") && saved.contains("7: 010"), saved.constData());
    }

    void quotedKeysKeepTheirQuotes() {
        const QByteArray notes = "notes:\n  \"Test 1: four players\": too long\n  \"#2\": fine\n  \"<<\": {a: b}\n";
        QVERIFY(textOf(fileFrom(head + notes)).endsWith(notes));
    }

    void otherProgramsFilesOpenWhateverTheTexts() {
        for (std::uint64_t seed = 0; seed < 150; ++seed) {
            Random random(seed);
            const auto text = [&] { return awkwardText(random).toStdString(); };
            const About about{text(), text(), text(), text(), text(), {{text(), text()}}};
            auto map = std::get<catan::Scenario>(fileFrom(smallIsland).scenario);
            map.about = about;
            QCOMPARE(refusalToWrite({map}, "a.game"), "");
            carcassonne::Scenario set{.about = about};
            set.tiles.emplace_back(carcassonne::Tile{{"a<&\"z"}, text()});
            QCOMPARE(refusalToWrite({set}, "a.xml"), "");
        }
    }

    void theEscapesForANoBreakSpaceAndANextLineKeepTheirCharacters() {
        const About about = mapFrom(R"(title: "à\_la\N…"
author: "A\xA0B \xE9"
)")
                                .about;
        QCOMPARE(about.title, "à\u00a0la\u0085…");
        QCOMPARE(about.author, "A\u00a0B é");
    }

    void aTextFullOfOpenBracketsIsSaved() {
        const catan::Scenario map{.about = {.description = std::string(10'000, '[') + "\nand more"}};
        QVERIFY(fileFrom(textOf({map})).scenario == AnyScenario(map));
    }

    void whatWouldNotOpenIsNotWritten() {
        catan::Scenario map{.about = {.description = std::string(limits::fileBytes, 'x')}};
        QVERIFY(refusalToWrite({map}, "a.yaml").contains("limit of 16 MB"));
        QVERIFY(refusalToWrite({map}, "a.tilewright").contains("limit of 16 MB"));

        files::ScenarioFile crowded{carcassonne::Scenario(), {}, files::Enclosure()};
        for (int index = 0; index < 4095; ++index) {
            (*crowded.enclosed)[QString::number(index)];
        }
        QCOMPARE(refusalToWrite(crowded, "a.tilewright"), "");
        (*crowded.enclosed)["one more"];
        QVERIFY(refusalToWrite(crowded, "a.tilewright").contains("limit of 4096 files"));
    }

    void valuesAreCountedBeforeParsing() {
        // The item, its three keys, the list with its two numbers, the terrain and the number.
        QCOMPARE(files::valuesAnnounced("  - {at: [1, 0], terrain: forest, number: 6}\n"), 9U);
        QCOMPARE(files::valuesAnnounced("title: Isle\nlist:\n  - a\n  - -1\n"), 6U);
        const QByteArray flood = head + "x: [[" + QByteArray("1,").repeated(limits::values) + "1]]\n";
        QVERIFY(refusalOf(flood, "a.yaml").startsWith("a.yaml:3:"));
        QVERIFY(refusalOf(flood, "a.yaml").contains("more than 2000000 values"));
    }

    void nestedArchivesShareOneAllowance() {
        const QByteArray empty = "format: 1\ngame: carcassonne\n";
        const auto holding = [&](int copies, const QString& name, const QByteArray& bytes) {
            files::Enclosure contents{{"scenario.yaml", empty}};
            for (int index = 0; index < copies; ++index) {
                contents[QString::number(index) + name] = bytes;
            }
            return files::packArchive(contents);
        };
        const auto refusalOfNested = [&](int copies, const QByteArray& inner) {
            return refusalOf(holding(copies, ".tilewright", inner), "a.tilewright");
        };
        const QByteArray heavy = holding(1, ".png", QByteArray(15 << 20, '\0'));
        QCOMPARE(refusalOfNested(4, heavy), "");
        QVERIFY(refusalOfNested(5, heavy).contains("limit of 64 MB"));
        QVERIFY(refusalOfNested(5, holding(1000, ".png", {})).contains("limit of 4096 files"));
        QVERIFY(refusalOfNested(3, holding(1, ".yaml", QByteArray("1,").repeated(700'000))).contains("values"));
    }
};

QTEST_GUILESS_MAIN(WritingTest)
#include "writing_test.moc"
