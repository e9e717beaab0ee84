// In the language "xx" every letter is Cyrillic, so a Latin word has bypassed translation.

#include "app/window/templates.h"
#include "model/files/bundled.h"
#include "model/files/languages.h"
#include "model/files/playtests.h"
#include "model/playtest/report/report.h"
#include "tests/support/every_page.h"
#include "views/print/kit_choice.h"
#include "views/print/output/output.h"

#include <QComboBox>
#include <QLabel>
#include <QPaintEngine>
#include <QPlainTextEdit>
#include <QProcess>

using namespace tilewright;
using namespace testing;

namespace {

/// Keeps the words that are drawn on it, and nothing else.
class Reader : public QPaintDevice, QPaintEngine {
public:
    Reader() : QPaintEngine(AllFeatures) {}

    QStringList words;

    QPaintEngine* paintEngine() const override { return const_cast<Reader*>(this); }

private:
    int metric(PaintDeviceMetric which) const override {
        return which == PdmDevicePixelRatioScaled ? static_cast<int>(devicePixelRatioFScale())
               : which == PdmDevicePixelRatio     ? 1
               : which <= PdmHeight               ? 2000
                                                  : 96;
    }
    bool begin(QPaintDevice*) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState&) override {}
    void drawPixmap(const QRectF&, const QPixmap&, const QRectF&) override {}
    void drawPath(const QPainterPath&) override {}
    void drawPolygon(const QPointF*, int, PolygonDrawMode) override {}
    void drawPolygon(const QPoint*, int, PolygonDrawMode) override {}
    void drawTextItem(const QPointF&, const QTextItem& item) override { words << item.text(); }
    Type type() const override { return User; }
};

/// Each with what stands round it.
QStringList latinIn(const QStringList& texts) {
    // Markup, keys, units, compass points, names of languages and ids with a hyphen are the same in every language.
    static const QRegularExpression exempt(
        R"(<[^>]*>|&\w+;|\b(Ctrl|Shift|Alt|Del|Esc|Tab|Space|Return|Left|Right|Up|Down|PgUp|PgDown|Home|End|Backspace)\b)"
        R"(|\b(dpi|https|Tilewright|English|Deutsch|[NESW]{3})\b|\w+(-\w+)+)");
    static const QRegularExpression latin("[A-Za-z]{3,}");
    QStringList found;
    for (const QString& text : texts) {
        for (const QString& line : QString(text).remove(exempt).split('\n')) {
            if (const QRegularExpressionMatch word = latin.match(line); word.hasMatch()) {
                found << line.mid(std::max<qsizetype>(0, word.capturedStart() - 20), 70);
            }
        }
    }
    found.removeDuplicates();
    return found;
}

QStringList wordsOf(QWidget& window) {
    Reader reader;
    window.render(&reader);
    QStringList all = reader.words;
    for (const QObject* part : window.findChildren<QObject*>()) {
        const auto* widget = qobject_cast<const QWidget*>(part);
        // Qt words its own parts, and has no such language.
        if ((widget != nullptr && !widget->isVisible()) || part->objectName().startsWith("qt_") ||
            part->objectName().startsWith("Scroll") || part->inherits("CloseButton")) {
            continue;
        }
        for (const char* property : {"text", "toolTip", "accessibleName", "placeholderText", "plainText"}) {
            all << part->property(property).toString();
        }
        for (int index = 0; index < part->property("count").toInt() && part->inherits("QComboBox"); ++index) {
            all << qobject_cast<const QComboBox*>(part)->itemText(index);
        }
    }
    return all;
}

QString printedWordsOf(const print::Kit& kit) {
    QProcess poppler;
    poppler.start("pdftotext", {"-", "-"});
    poppler.write(print::pdfOf(kit).value());
    poppler.closeWriteChannel();
    return poppler.waitForFinished() ? QString::fromUtf8(poppler.readAllStandardOutput()) : "pdftotext failed";
}

void addBundled(bool withPacks) {
    QTest::addColumn<QString>("path");
    QStringList paths = files::templatePaths();
    for (const Game game : every<Game>) {
        for (const std::string& pack : withPacks ? files::packIdsOf(game) : std::vector<std::string>()) {
            paths << files::pathOfPack(game, pack);
        }
    }
    for (const QString& path : paths) {
        QTest::newRow(qPrintable(QFileInfo(path).baseName())) << path;
    }
}

} // namespace

#define VERIFY_NO_LATIN(texts)                                                                                         \
    if (const QStringList latin = latinIn(texts); !latin.isEmpty()) {                                                  \
        QFAIL(qPrintable(latin.join(" ¦ ")));                                                                          \
    }

class PseudoLanguageTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    static LanguageId pseudo() { return languageCoded("xx").value(); }

private slots:
    void initTestCase() { useHome(folder_); }
    void init() { speak(pseudo()); }

    void aLatinWordIsFound() {
        QCOMPARE(latinIn({translated(Text("not in any file")), translated(Text("Player {}", 1))}).size(), 1);
        QLabel label("unmarked");
        label.show();
        QCOMPARE(latinIn(wordsOf(label)), QStringList("unmarked"));
    }

    void aKitSaysNothingInTheWindowsLanguage_data() { addBundled(true); }
    void aKitSaysNothingInTheWindowsLanguage() {
        const QFETCH(QString, path);
        speak(LanguageId::English);
        const files::ScenarioFile file = files::loadBundled(path);
        print::Settings settings = withChoice(
            {.lowInk = true, .language = pseudo()},
            path.contains("/packs/") ? print::KitChoice::RulesAlone : print::KitChoice::WholeGame, file.scenario);
        const auto kit = kitOf(file.scenario, files::libraryFor(file, {}), settings);
        QVERIFY(kit);
        VERIFY_NO_LATIN({printedWordsOf(*kit)})
    }

    void checksAndReportsAreTranslated_data() { addBundled(true); }
    void checksAndReportsAreTranslated() {
        const QFETCH(QString, path);
        const files::ScenarioFile file = files::loadBundled(path);
        const files::Library library = files::libraryFor(file, {});
        QStringList words;
        for (const files::Finding& finding : quickFindings(file.scenario, file.source, library)) {
            words << translated(finding.message()) << translated(Text(finding.rule().help));
        }
        const int players = std::visit([](const auto& design) { return design.players.most; }, file.scenario);
        if (const auto trial = subjectOf(file.scenario, library).trial({.games = 4, .players = players})) {
            for (const playtest::Section& section : reportOf(playtest::Findings{playAll(**trial, 2)}).sections) {
                words << translated(section.title);
                std::ranges::transform(section.sentences, std::back_inserter(words), translated);
            }
        }
        VERIFY_NO_LATIN(words)
    }

    void theStartPageIsTranslated() {
        WindowDriver driver;
        VERIFY_NO_LATIN(wordsOf(driver.window))
    }

    void everyPageAndTheLogOfAGameAreTranslated_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"treasure-islands", "districts-for-six", "volcano-island", "wonders", "the-greenwood",
                                 "lords-and-kings-on-the-river"}) {
            QTest::newRow(name) << name;
        }
    }
    void everyPageAndTheLogOfAGameAreTranslated() {
        const QFETCH(QString, name);
        WindowDriver driver(app::documentFromTemplate(":/scenarios/" + name + ".yaml"));
        QStringList words;
        onEveryPage(driver, [&](const QString&) {
            words << wordsOf(driver.window);
            if (const auto* log = driver.find<QPlainTextEdit>("log"); log != nullptr && log->isVisible()) {
                driver.press(Qt::Key_F7);
                QVERIFY(QTest::qWaitFor([&] { return log->blockCount() > 12; }, 60'000));
                words << wordsOf(driver.window);
            }
        });
        // The id of the tile that is selected.
        words.removeAll("copse");
        VERIFY_NO_LATIN(words)
    }
};

QTEST_MAIN(PseudoLanguageTest)
#include "pseudo_language_test.moc"
