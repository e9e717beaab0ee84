#include "tests/support/scenario_text.h"

#include <QTest>

using namespace tilewright;
using namespace tilewright::testing;

namespace {

const QByteArray head = "format: 1\ngame: carcassonne\n";

QString faultIn(const QByteArray& keys) {
    const auto read = files::decodeScenario(head + keys, "test.yaml");
    return read ? QString() : read.error().describe();
}

} // namespace

class StylingTest : public QObject {
    Q_OBJECT

private slots:
    void theFrozenFilesMeanWhatTheyDid() {
        for (const char* path : {"frozen/catan-5-style.yaml", "frozen/carcassonne-6-style.yaml"}) {
            const files::ScenarioFile file = fileFrom(contentsOf(path));
            const Styling& art = aboutOf(file.scenario).art;
            QVERIFY(art.style == ArtStyle::Painted && art.palette[Surface::Water] == Colour{0x3d7a94});
            QVERIFY(art.palette[Surface::Forest] == Colour{0x35552f} &&
                    art.palette[Surface::Hills] == Colour{0xa0603c});
            QVERIFY(file.source.unknownKeys().empty() && fileFrom(textOf(file)).scenario == file.scenario);
        }
    }

    void theUsualLookAddsNoKeys() {
        const QByteArray saved = textOf(fileFrom(smallIsland));
        QVERIFY(!saved.contains("style") && !saved.contains("palette"));
    }

    void aColourIsReadHoweverItIsTyped_data() {
        QTest::addColumn<QByteArray>("typed");
        for (const char* typed : {"\n  grass: '#007d3c'", "\n  grass: 007D3C", "\n  grass: #007d3c",
                                  "\n  Grass: #007d3c  # my box", " {grass: 007d3c}", " {grass: #007d3c\n  }"}) {
            QTest::newRow(QByteArray(typed).simplified()) << QByteArray(typed);
        }
    }

    void aColourIsReadHoweverItIsTyped() {
        QFETCH(QByteArray, typed);
        const files::ScenarioFile file = fileFrom(head + "palette:" + typed + '\n');
        QVERIFY(aboutOf(file.scenario).art.palette[Surface::Grass] == Colour{0x007d3c});
        const QByteArray saved = textOf(file);
        QVERIFY2(saved.contains("grass: \"#007d3c\"") && saved.count("007d3c") == 1, saved);
        QCOMPARE(saved.contains("# my box"), typed.contains("my box"));
    }

    void aRemarkInPlaceOfAColourStaysARemark() {
        QVERIFY(tileSetFrom("palette:\n  grass: # decide later\n").about.art == Styling());
    }

    void whatIsNoColourIsRefusedWithItsLine() {
        for (const QByteArray wrong : {"green", "#5a7", "5a7d3", "[1, 2, 3]"}) {
            const QString fault = faultIn("palette:\n  grass: " + wrong + '\n');
            QVERIFY2(fault.contains(":4") && fault.contains("\"grass\" takes a colour of six hex digits"),
                     qPrintable(fault));
        }
        QVERIFY(faultIn("palette: {grass: #5a7d3c}\nplayers: 2\n").contains("put a colour in quotes"));
    }

    void anUnknownStyleIsRefusedWithTheKnownOnes() {
        const QString fault = faultIn("style: oils\n");
        QVERIFY2(fault.contains("\"oils\"") && fault.contains("\"storybook\" and \"painted\""), qPrintable(fault));
    }
};

QTEST_GUILESS_MAIN(StylingTest)
#include "styling_test.moc"
