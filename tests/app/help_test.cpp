// The manual in the program, and the search that finds everything.

#include "model/files/bundled.h"
#include "tests/support/property_rows.h"
#include "views/panels/export/settings_form.h"
#include "views/panels/help/manual_view.h"
#include "views/panels/help/manual_window.h"

#include <QDirIterator>
#include <QLabel>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTreeWidget>

using namespace tilewright;
using namespace testing;

namespace {

views::ManualWindow& manualOf(const WindowDriver& driver) {
    return *driver.window.findChild<views::ManualWindow*>();
}

views::ManualView& pageOf(const WindowDriver& driver) {
    return *manualOf(driver).findChild<views::ManualView*>();
}

/// What is marked, if it is in sight.
QString markedIn(const views::ManualView& view) {
    const QList<QTextEdit::ExtraSelection> marks = view.extraSelections();
    const bool isSeen = !marks.isEmpty() && view.viewport()->rect().contains(view.cursorRect(marks.front().cursor));
    return isSeen ? marks.front().cursor.selectedText() : QString();
}

void find(WindowDriver& driver, const QString& words) {
    whenAsked<QDialog>([=](QDialog& finder) { QTest::keyClicks(finder.findChild<QLineEdit*>(), words + '\r'); });
    driver.press(Qt::Key_K, Qt::ControlModifier);
}

QStringList allFound(WindowDriver& driver) {
    QStringList names;
    whenAsked<QDialog>([&](QDialog& finder) {
        for (QTreeWidgetItemIterator row(finder.findChild<QTreeWidget*>()); *row != nullptr; ++row) {
            names << (*row)->text(0);
        }
        finder.reject();
    });
    driver.press(Qt::Key_K, Qt::ControlModifier);
    return names;
}

/// Of every check that the folders' code declares.
QStringList checksIn(const QStringList& folders) {
    static const QRegularExpression declared(R"re(constexpr Rule \w+\{\s*"([\w-]+)")re");
    QStringList ids;
    for (const QString& folder : folders) {
        for (QDirIterator files("../model/" + folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString code = QString::fromUtf8(contentsOf(files.next()));
            for (const QRegularExpressionMatch& match : declared.globalMatch(code)) {
                ids << match.captured(1);
            }
        }
    }
    return ids;
}

} // namespace

class HelpTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private slots:
    void initTestCase() { useHome(folder_); }

    void theManualHoldsEveryPageOfTheDocs() {
        for (const QString& file : QDir("../docs").entryList({"*.md"})) {
            QVERIFY2(views::manualPageAt(file) != nullptr, qPrintable(file));
            QCOMPARE(views::manualPageAt(file)->markdown.toUtf8(), contentsOf("../docs/" + file));
        }
    }

    void everyLinkAndPictureOfTheManualLeadsSomewhere() {
        const QRegularExpression code("```.*?```|`[^`]*`", QRegularExpression::DotMatchesEverythingOption);
        const QRegularExpression link(R"(\]\((?!https:)(?:docs/|\.\./)?([^)#]*)#?([^)]*)\))");
        for (const views::ManualPage& page : views::manualPages()) {
            const QString prose = QString(page.markdown).remove(code);
            for (const QRegularExpressionMatch& match : link.globalMatch(prose)) {
                const QString file = match.captured(1).isEmpty() ? page.file : match.captured(1);
                const views::ManualPage* target = views::manualPageAt(file);
                const bool leads = target == nullptr ? !QImage(":/manual/docs/" + file).isNull()
                                                     : match.captured(2).isEmpty() ||
                                                           std::ranges::count(target->headings, match.captured(2),
                                                                              views::anchorOf) > 0;
                QVERIFY2(leads, qPrintable(page.file + ": " + match.captured()));
            }
        }
    }

    void everyCheckHasItsPlaceInTheManual() {
        QStringList unexplained;
        for (const Game game : every<Game>) {
            const QStringList checks = checksIn({QString::fromUtf8(keyOf(game)), "common", "rules", "files"});
            QCOMPARE_GT(checks.size(), 40);
            std::ranges::copy_if(checks, std::back_inserter(unexplained), [&](const QString& check) {
                return !views::manualOnCheck(game, check).contains('#');
            });
        }
        QVERIFY2(unexplained.isEmpty(), qPrintable(unexplained.join(' ')));
    }

    void helpOpensAtThePresentPage_data() {
        QTest::addColumn<QByteArray>("scenario");
        QTest::addColumn<QStringList>("tabs");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("heading");
        const QByteArray set = "format: 1\ngame: carcassonne\nsets: [base]\n";
        const auto row = [](const QByteArray& scenario, const QStringList& tabs, const char* file,
                            const char* heading) {
            QTest::newRow(qPrintable(tabs.back())) << scenario << tabs << file << heading;
        };
        row(smallIsland, {"Map"}, "catan-editor.md", "");
        row(smallIsland, {"Rules"}, "window.md", "Modules and packs");
        row(smallIsland, {"Rules", "Own Rules"}, "played-rules.md", "The Own Rules page");
        row(smallIsland, {"Rules", "Prices and Extras"}, "catan-regions.md", "Prices");
        row(smallIsland, {"Rules", "Rule Text"}, "rulebook.md", "");
        row(smallIsland, {"Playtest"}, "playtesting.md", "");
        row(set, {"Tiles"}, "carcassonne-editor.md", "");
        row(set, {"Layout"}, "play-table.md", "The starting layout");
        row(set, {"Play"}, "play-table.md", "");
        row(set, {"Print"}, "printing.md", "");
    }

    void helpOpensAtThePresentPage() {
        QFETCH(QByteArray, scenario);
        QFETCH(QStringList, tabs);
        QFETCH(QString, file);
        QFETCH(QString, heading);
        WindowDriver driver(scenario);
        std::ranges::for_each(tabs, [&](const QString& tab) { driver.clickTab(tab); });
        driver.press(Qt::Key_F1);
        QCOMPARE(pageOf(driver).page()->file, file);
        QTRY_COMPARE(markedIn(pageOf(driver)), heading);
    }

    void aProblemLinksToItsCheck() {
        WindowDriver driver(smallIsland + "  - {at: [3, 1], terrain: volcano, number: 5}\n"
                                          "  - {at: [4, 1], terrain: volcano, number: 5}\nmodules: [volcano]\n");
        driver.press(Qt::Key_F8);
        auto* detail = driver.find<QLabel>("problem-detail");
        detail->setFocus();
        driver.press(Qt::Key_Tab);
        driver.press(Qt::Key_Return);
        QCOMPARE(pageOf(driver).page()->file, "catan-checks.md");
        QTRY_COMPARE(markedIn(pageOf(driver)), "volcano-same-number");
    }

    void aLinkIsFollowedAndBackReturns() {
        WindowDriver driver(smallIsland);
        driver.press(Qt::Key_F1);
        views::ManualView& page = pageOf(driver);
        QTextCursor link = page.document()->find("switches on the modules");
        link.setPosition(link.selectionStart() + 2);
        QTest::mouseClick(page.viewport(), Qt::LeftButton, {}, page.cursorRect(link).center());
        QCOMPARE(manualOf(driver).address(), "window.md#modules-that-come-on");
        driver.pick("Back");
        QCOMPARE(page.page()->file, "catan-editor.md");
    }

    void theManualIsSearchedWordByWord() {
        WindowDriver driver(smallIsland);
        driver.press(Qt::Key_F1);
        QTest::keyClicks(manualOf(driver).findChild<QLineEdit*>(), "duplex");
        QCOMPARE(pageOf(driver).page()->file, "printing.md");
        QCOMPARE(markedIn(pageOf(driver)).toLower(), "duplex");
    }

    void theFinderKnowsEveryModulePackFormatAndPageOfTheManual() {
        WindowDriver driver("format: 1\ngame: carcassonne\nsets: [base]\n");
        QStringList wanted;
        std::ranges::transform(everyModule<carcassonne::Module>(), std::back_inserter(wanted),
                               titleOf<carcassonne::Module>);
        for (const std::string& id : files::packIdsOf(Game::Carcassonne)) {
            wanted << aboutOf(files::loadBundled(files::pathOfPack(Game::Carcassonne, id)).scenario).title.c_str();
        }
        std::ranges::transform(views::manualPages(), std::back_inserter(wanted), &views::ManualPage::title);
        wanted << "Export as SVG sheets" << "Export as Tabletop Simulator" << "Export for JCloisterZone" << "Low ink"
               << "Keep as Example" << "Lay Earlier" << "Export the Report" << "Most players"
               << "New from Castle Lords";
        const QStringList found = allFound(driver);
        wanted.removeIf([&](const QString& name) { return found.contains(name); });
        QCOMPARE(wanted, QStringList());
    }

    void theFinderRunsACommandOfAnotherPage() {
        MapDriver driver(smallIsland);
        driver.clickTab("Print");
        find(driver, "ring with sea");
        QVERIFY(driver.canvas().isVisible());
        // The flower of seven hexes has twelve round it.
        QCOMPARE(driver.map().hexes.size(), 19U);
        find(driver, "add a token or");
        QCOMPARE(driver.map().about.components.size(), 1U);
    }

    void theFinderGoesToAnOptionAFormatAndAHeading() {
        WindowDriver driver(smallIsland);
        find(driver, "player is safe");
        const auto* options = driver.find<QTreeView>("options");
        QVERIFY(driver.window.focusWidget() == options);
        QCOMPARE(options->currentIndex().data(), "Points up to which a player is safe");
        find(driver, "export svg");
        const auto* form = driver.find<views::SettingsForm>();
        QVERIFY(form->isVisible() && form->settings().format == print::Format::Svg);
        find(driver, "keeping your work");
        QCOMPARE(manualOf(driver).address(), "window.md#keeping-your-work");
    }
};

QTEST_MAIN(HelpTest)
#include "help_test.moc"
