// Choosing a language: for a command, for the window, and for a kit.

#include "app/window/language_menu.h"
#include "app/window/templates.h"
#include "model/files/text_versions.h"
#include "tests/support/every_page.h"
#include "tests/support/program.h"
#include "views/print/kit.h"
#include "views/print/text/hyphenation.h"

#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>
#include <QTreeWidget>

using namespace tilewright;
using namespace testing;

namespace {

const QString oilSprings = "../scenarios/oil-springs.yaml";

LanguageId german() {
    return languageCoded("de").value();
}

QString textOfPdf(const QString& path) {
    QProcess poppler;
    poppler.start("pdftotext", {"-raw", path, "-"});
    return poppler.waitForFinished() ? QString::fromUtf8(poppler.readAllStandardOutput()) : QString();
}

/// All that is not a sentence: keys, numbers, and the words of ids.
QJsonValue skeletonOf(const QJsonValue& value) {
    if (value.isArray()) {
        QJsonArray items;
        std::ranges::for_each(value.toArray(), [&](const QJsonValue& item) { items << skeletonOf(item); });
        return items;
    }
    QJsonObject object = value.toObject();
    for (const QString& key : object.keys()) {
        const bool isForPeople = QStringList{"message", "help", "fix", "name", "report", "seconds"}.contains(key);
        object[key] = isForPeople ? QJsonValue() : skeletonOf(object[key]);
    }
    return value.isObject() ? object : value;
}

QString rulesOf(const AnyScenario& scenario, LanguageId language) {
    const print::Settings settings{.parts = {print::Part::Rules}, .language = language};
    const print::Kit kit = kitOf(scenario, files::libraryFor({scenario}, {}), settings).value();
    QStringList words{kit.title};
    for (const print::Page& page : kit.pages) {
        std::ranges::transform(page.items, std::back_inserter(words), &print::Item::words);
    }
    return words.join(' ');
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private slots:
    void initTestCase() { useHome(folder_); }
    void cleanup() {
        speak(LanguageId::English);
        QSettings().clear();
        qunsetenv("LANGUAGE");
    }

    void aCommandIsEnglishWhateverTheSystemSpeaks() {
        qputenv("LANGUAGE", "de_DE:de");
        QVERIFY(Run({"info", oilSprings}).output.contains("Oil Springs"));
        for (const QStringList& arguments : {QStringList{"info", oilSprings, "--language", "de"},
                                             {"info", "--language=DE", oilSprings},
                                             {"--language", "de_AT", "info", oilSprings}}) {
            QVERIFY(Run(arguments).output.contains("Ölquellen"));
        }
        QVERIFY(Run({"export", "--help", "--language", "de"}).output.contains("Optionen:"));
    }

    void anUnknownLanguageIsRefusedWithTheKnownOnes() {
        for (const QStringList& flag : {QStringList{"--language", "klingon"}, {"--language"}, {"--language="}}) {
            const Run run(QStringList{"check", oilSprings} + flag);
            QCOMPARE(run.status, 2);
            QVERIFY(run.output.isEmpty() && run.messages.contains("en (English), de (Deutsch)"));
        }
    }

    void jsonKeepsItsKeysIdsAndNumbers() {
        const QString faulty = fileWith(folder_.filePath("faulty.yaml"), smallIsland + "robber: [9, 9]\ncolour: red\n");
        for (const QStringList& arguments : {QStringList{"check", faulty, "--json"},
                                             {"info", oilSprings, "--json"},
                                             {"playtest", oilSprings, "--games", "6", "--json"}}) {
            const Run english(arguments);
            const Run translated(arguments + QStringList{"--language", "de"});
            QVERIFY(!english.json().isEmpty());
            QCOMPARE(skeletonOf(translated.json()), skeletonOf(english.json()));
        }
        const QStringList playtest{"playtest", oilSprings, "--games", "6", "--language", "de"};
        const QRegularExpression withComma(R"(\d,\d \(\d+,\d)");
        QVERIFY(QString::fromUtf8(Run(playtest).output).contains(withComma));
        QVERIFY(!QString::fromUtf8(Run(playtest + QStringList("--json")).output).contains(withComma));
    }

    void aSavedFileIsTheSameInEveryLanguage() {
        const QString english = folder_.filePath("english.yaml");
        const QString german = folder_.filePath("german.yaml");
        QCOMPARE(Run({"convert", oilSprings, english}).status, 0);
        QCOMPARE(Run({"convert", oilSprings, german, "--language", "de"}).status, 0);
        QCOMPARE(contentsOf(german), contentsOf(english));
    }

    void longWordsAreHyphenatedInGermanPrintAlone() {
        const QString text = "Die Entwicklungskarte";
        QCOMPARE(print::hyphenationPointsIn(text), QList<qsizetype>());
        speak(german());
        // Ent-wick-lungs-kar-te, where "te" is too short to stand alone.
        QCOMPARE(print::hyphenationPointsIn(text), (QList<qsizetype>{7, 11, 16}));
        QCOMPARE(print::hyphenationPointsIn("www.Entwicklungskarte.example"), QList<qsizetype>());
        const QString pdf = folder_.filePath("rules.pdf");
        QCOMPARE(Run({"export", oilSprings, "--parts", "rules", "--full-rules", "--language", "de", "-o", pdf}).status,
                 0);
        const QString printed = textOfPdf(pdf);
        QVERIFY(printed.contains(QRegularExpression(R"(\p{Ll}-\n\p{Ll})")));
        QVERIFY(!printed.contains(QChar(0xad)));
        QVERIFY(printed.contains("Sprachmodell") || printed.contains("Sprach-"));
    }

    void theWindowFollowsTheSystemUntilALanguageIsChosen() {
        QCOMPARE(app::savedLanguage(), systemLanguage());
        const WindowDriver driver;
        for (QMenu* menu : driver.window.findChildren<QMenu*>()) {
            if (menu->title() == "&Language") {
                menu->popup({});
                QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().at(2)).center());
            }
        }
        QCOMPARE(app::savedLanguage(), german());
        QVERIFY(driver.window.findChild<QMessageBox*>()->text().contains("Deutsch"));
    }

    void aKitsLanguageIsNotTheWindows() {
        const AnyScenario island = fileFrom(smallIsland).scenario;
        QVERIFY(rulesOf(island, german()).contains("Vorbereitung"));
        speak(german());
        const QString english = rulesOf(island, LanguageId::English);
        QVERIFY(english.contains("Preparation") && !english.contains("Spieler"));
        QCOMPARE(QObject::tr("Untitled scenario"), "Unbenanntes Szenario");
    }

    void aGermanScenarioPrintsInEnglish() {
        const AnyScenario island =
            fileFrom(smallIsland + "language: de\ndescription: Klein.\n"
                                   "translations: [{language: en, texts: [{of: description, text: "
                                   "Tiny.}]}]")
                .scenario;
        const auto language = files::languageFor(island, {}, LanguageId::English);
        speak(german());
        QVERIFY(rulesOf(island, LanguageId::English).contains("Tiny."));
        const Speaking speaking(*language);
        QCOMPARE(QObject::tr("Untitled scenario"), "Untitled scenario");
    }

    void aTextIsTranslatedOnItsPageAndFallsBehindWhenItChanges() {
        WindowDriver driver(smallIsland);
        Document& document = driver.window.document();
        driver.showRules("Translation");
        QCOMPARE(driver.find<QComboBox>("target-language")->currentText(), "Deutsch");
        QTest::keyClicks(driver.find<QPlainTextEdit>("translation"), "Kleine Insel");
        QCOMPARE(driver.find<QTreeWidget>("own-texts")->topLevelItem(0)->text(2), "Kleine Insel");
        QVERIFY(rulesOf(document.scenario(), german()).contains("Kleine Insel"));

        document.editAbout("", [](About& next) { next.title = "Tiny Island"; });
        QVERIFY(driver.hasProblem("translation-outdated"));
        QVERIFY(rulesOf(document.scenario(), german()).contains("Tiny Island"));
        QTest::mouseClick(driver.find<QPushButton>("translation-holds"), Qt::LeftButton);
        QVERIFY(!driver.hasProblem("translation-outdated"));
        for (int step = 0; step < 3; ++step) {
            document.history().undo();
        }
        QVERIFY(aboutOf(document.scenario()).translations.empty());
        QCOMPARE(driver.find<QPlainTextEdit>("translation")->toPlainText(), "");
    }

    void noGermanButtonOrLabelIsCutShort_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("Catan") << "oil-springs";
        QTest::newRow("Carcassonne") << "the-greenwood";
    }
    void noGermanButtonOrLabelIsCutShort() {
        const QFETCH(QString, name);
        speak(german());
        const WindowDriver driver(app::documentFromTemplate(":/scenarios/" + name + ".yaml"), {1366, 768});
        QStringList cut;
        onEveryPage(driver, [&](const QString& page) {
            QCoreApplication::processEvents();
            for (const QWidget* part : driver.window.findChildren<QWidget*>()) {
                const bool isOneLine = part->inherits("QAbstractButton") ||
                                       (part->inherits("QLabel") && !part->property("wordWrap").toBool());
                if (isOneLine && part->isVisible() && !part->property("text").toString().isEmpty() &&
                    part->objectName() != "hint" && part->width() < part->minimumSizeHint().width()) {
                    cut << page + ": " + part->property("text").toString();
                }
            }
            QCOMPARE(driver.window.width(), 1366);
        });
        QVERIFY2(cut.isEmpty(), qPrintable(cut.join(" ¦ ")));
    }
};

QTEST_MAIN(LanguageTest)
#include "language_test.moc"
