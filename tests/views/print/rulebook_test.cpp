#include "model/files/bundled.h"
#include "model/files/findings.h"
#include "tests/views/print/printed.h"
#include "views/print/book/reading_matter.h"
#include "views/print/book/sections.h"
#include "views/print/forum_post.h"

#include <QRegularExpression>
#include <QTest>

using namespace tilewright;
using namespace tilewright::print;
using namespace tilewright::testing;

namespace {

const QByteArray lords = "modules: [castle-lords]\nsets: [base, castle-lords]\n";

AnyScenario templateCalled(const QString& name) {
    return files::loadBundled(files::templatePaths().filter('/' + name + ".yaml").at(0)).scenario;
}

Kit bookFrom(const AnyScenario& scenario, bool isFull = false) {
    return kitFrom(scenario, {.parts = {Part::Rules}, .fullRules = isFull});
}

/// A line for each paragraph, heading and cell.
QString wordsOf(const AnyScenario& scenario, bool isFull = false) {
    QStringList words;
    for (const Page& page : bookFrom(scenario, isFull).pages) {
        for (const auto* items : {&page.items, &page.guides}) {
            std::ranges::transform(*items, std::back_inserter(words), &Item::words);
        }
    }
    words.removeAll(QString());
    return '\n' + words.join('\n') + '\n';
}

/// The first phrase that does not follow the one before it.
QString outOfOrder(const QString& text, const QStringList& phrases) {
    qsizetype at = 0;
    for (const QString& phrase : phrases) {
        if (at = text.indexOf(phrase, at); at < 0) {
            return phrase;
        }
    }
    return {};
}

QStringList problemsOf(const AnyScenario& scenario, const QString& prefix) {
    QStringList found;
    for (const files::Finding& finding : files::quickFindings(scenario, {}, libraryOwning(scenario))) {
        if (const QString id = QString::fromUtf8(finding.rule().id); id.startsWith(prefix)) {
            found << id + ": " + translated(finding.message());
        }
    }
    return found;
}

} // namespace

class RulebookTest : public QObject {
    Q_OBJECT

private slots:
    void aSmallExpansionFitsTwoPagesInTheFormOfItsKind() {
        const AnyScenario scenario = templateCalled("castle-lords");
        for (const Paper paper : {Paper::A4, Paper::Letter}) {
            QCOMPARE_LE(kitFrom(scenario, {.paper = paper, .parts = {Part::Rules}}).pages.size(), 2U);
        }
        QCOMPARE(outOfOrder(wordsOf(scenario),
                            {"Four castles", "\nContents\n", "\nPreparation\n", "\n2. Place a follower\n", "Lords. ",
                             "\n3. Score\n", "five tiles are worth 15", "\nFinal scoring\n", "\nVariants\n",
                             "\nOther expansions\n", "\nExamples\n", "\nCredits\n", "Trebuchet"}),
                 "");
    }

    void theOfficialRulesArePrintedOnlyWhenAskedForAndAfterTheNewOnes() {
        const AnyScenario scenario = tileSetFrom(lords);
        QVERIFY(!wordsOf(scenario).contains("road to road") &&
                !Pdf(scenario, {.parts = {Part::Rules}}).text().contains("Player aid"));
        QCOMPARE(outOfOrder(wordsOf(scenario, true),
                            {"7 followers", "is a Lord", "\nThe official rules\n", "road to road", "\nYour turn\n"}),
                 "");
    }

    void theDesignersRulesComeFirstUnderTheirOwnNames() {
        const QString words = wordsOf(tileSetFrom(lords + R"(rules:
  - {title: Taxes, phase: end, text: Pay up.}
  - {title: Wells, text: Drink.}
  - {title: Ferries, section: expansions, text: Row.}
  - {title: Dawn, phase: turn, text: Wake.}
  - {title: Bags, phase: preparation, text: Fill them.}
)"));
        QCOMPARE(outOfOrder(words, {"\nPreparation\n", "\nBags\n", "\nWells\n", "\nDawn\n", "is a Lord",
                                    "\nFinal scoring\n", "\nTaxes\n", "\nOther expansions\n", "\nFerries\n"}),
                 "");
        QVERIFY(!words.contains("house rule", Qt::CaseInsensitive));
    }

    void anOfficialRuleIsToldWhereTheScenarioChangesIt() {
        const QString tiny = wordsOf(tileSetFrom("sets: [base]\noptions: {base: {tiny_cities: true}}"));
        QVERIFY(tiny.contains("A city of only two tiles scores half.") && !tiny.contains("both ends stop"));
        const QString hands = wordsOf(islandWith("options: {base: {hand_limit: 9}}"));
        QVERIFY(hands.contains("more than 9 cards discards half") && !hands.contains("The bank gives any one card"));
        QVERIFY(!wordsOf(islandWith("")).contains("discards half"));
    }

    void anOfficialRuleThatIsNotPlayedIsNamed() {
        QVERIFY(
            wordsOf(tileSetFrom("sets: [base]\noptions: {base: {farmers: false}}")).contains("leave out “Farmers”"));
        const QString districts = wordsOf(templateCalled("districts-for-six"));
        QVERIFY(districts.contains("“The robber”") && districts.contains("“The barbarian ship”"));
    }

    void sectionsAreMovedAndHidden() {
        const QString words =
            wordsOf(tileSetFrom(lords + "rulebook: {order: [scoring, contents], hidden: [expansions]}"));
        QCOMPARE(outOfOrder(words, {"\nFinal scoring\n", "\nContents\n", "\nPreparation\n"}), "");
        QVERIFY(!words.contains("Other expansions") && !words.contains("magic portal"));
    }

    void aSectionThatTheOrderLeavesOutFollowsItsUsualNeighbour() {
        using enum BookSection;
        QVERIFY(orderOf({.order = {Aid, Examples, Contents, Examples}}) ==
                (std::vector{Story, Examples, Official, History, Credits, Contents, Preparation, Rules, Turn,
                             BookSection::Table, Scoring, Variants, Expansions, Aid}));
    }

    void hiddenCreditsStillNameTheFanAuthor() {
        const AnyScenario scenario = tileSetFrom(lords + "thanks: To Mum.\nrulebook: {hidden: [credits]}");
        for (const QString& words :
             {wordsOf(scenario), forumText(scenario, libraryOwning(scenario), Markup::Markdown)}) {
            QVERIFY(words.contains("Trebuchet") && !words.contains("To Mum"));
        }
    }

    void everyHeadingAndCaptionCanBeReworded() {
        for (const char* name : {"castle-lords", "return-of-the-king", "volcano-island"}) {
            AnyScenario scenario = templateCalled(name);
            const std::vector<Text> captions = captionsOf(scenario, libraryOwning(scenario));
            QCOMPARE_GT(captions.size(), 15U);
            About& about = std::visit([](auto& value) -> About& { return value.about; }, scenario);
            for (const Text& caption : captions) {
                reword(about, captionFor(caption), {}, "Zz");
            }
            const Book book = bookOf(scenario, libraryOwning(scenario));
            for (const Entry& entry : book.entries) {
                reword(about, entry.usual, "Zz", "Zz");
            }
            const QString words = wordsOf(scenario);
            for (const char* usual :
                 {"Preparation", "Contents", "Examples", "Credits", "Variants", "Your turn", " scores ", "majority"}) {
                QVERIFY2(!words.contains(usual), usual);
            }
            QVERIFY(bookFrom(scenario).warnings.empty());
        }
    }

    void aCaptionThatIsGoneIsWarnedOfWithItsText() {
        const AnyScenario scenario = tileSetFrom(lords + "rewordings: [{paragraph: caption/Long ago, text: Jadis}]");
        QVERIFY(warningLines(bookFrom(scenario).warnings, 9).join(' ').contains("“Jadis” is not printed"));
    }

    void rewordingsOfTheFirstReleaseApplyOrAreUnused() {
        const AnyScenario scenario = tileSetFrom(lords + R"(rewordings:
  - {paragraph: base/Place a tile, title: Poser, text: Posez une tuile., was: Draw a tile.}
  - {paragraph: base/set-up/Each player takes followers, text: Sept partisans., was: Each player takes 7.}
  - {paragraph: base/table/Road 2, text: Un point., was: 1 a tile}
  - {paragraph: base/aid/Majority, text: La majorité., was: Most followers.}
  - {paragraph: castle-lords/Lords, text: Les seigneurs., was: A lord's castle.}
  - {paragraph: castle-lords/Squires, text: Les écuyers., was: None.}
)");
        QCOMPARE(outOfOrder(wordsOf(scenario), {"Sept partisans.", "Poser. Posez une tuile.", "Les seigneurs.",
                                                "Un point.", "La majorité."}),
                 "");
        QCOMPARE(problemsOf(scenario, "rewording-unused").size(), 1);
        QVERIFY(textOf({scenario}).contains("Les écuyers."));
    }

    void markingAReadingDoesNotOutdateARewording() {
        QVERIFY(!isStale({.was = "It ends its road, and counts."}, {.body = Text("It ends its road,† and counts.")}));
        QVERIFY(isStale({.was = "It ends its road."}, {.body = Text("It ends its city.†")}));
    }

    void likeTilesShareAnEntryAndATileHasItsOwnText() {
        QCOMPARE(wordsOf(tileSetFrom(lords)).count("A follower here is a Lord"), 1);
        const QString words = wordsOf(tileSetFrom(R"(sets: [base]
tiles:
  - {id: a, name: North gate, text: Pay a toll.}
  - {id: b, name: Mill, count: 3, text: Grind <it> *here*.}
  - {id: c, name: South gate, count: 2, text: Pay a toll.}
)"));
        QVERIFY(words.contains("1 × North gate and 2 × South gate\nPay a toll."));
        QVERIFY(words.contains("3 × Mill\nGrind <it> *here*."));
    }

    void ownRowsJoinTheTableAndOwnLinesBringTheAid() {
        const QString words = wordsOf(islandWith(R"(rulebook:
  rows: [{name: Dyke, first: "2 brick, wool", second: Holds the sea}]
  aid: [{title: Tides, text: Every third round.}]
)"));
        QCOMPARE(outOfOrder(words, {"\nCosts\n", "Dyke", "Holds the sea", "\nYour turn\n", "Settlement", "Dyke",
                                    "Tides. Every third round."}),
                 "");
    }

    void costsArePicturesWithAKey() {
        const QString text = Pdf(islandWith("rulebook: {rows: [{name: Dyke, first: '2 brick, wool', second: Dry}, "
                                            "{name: Pump, first: 5 Ore or a song, second: Drier}]}"),
                                 {.parts = {Part::Rules}})
                                 .text();
        QVERIFY2(text.contains("Dyke Dry Pump 5 or a song Drier brick wool ore"), qPrintable(text));
    }

    void aVariantPrintsWhatItsOptionWouldChange() {
        const QString friendly =
            wordsOf(tileSetFrom(lords + "rulebook: {variants: [{option: castle-lords.friendly}]}"));
        QVERIFY(friendly.contains("50 at most. In this friendly game the road is worth 50 at most.\n"));
        QVERIFY(!wordsOf(tileSetFrom(lords)).contains("Variants"));
        QVERIFY(wordsOf(islandWith("rulebook: {variants: [{option: Base.Hand_Limit, value: 9}]}"))
                    .contains("Everyone who holds more than 9 cards discards half, rounded down.\n"));
    }

    void aVariantNamesTheExpansionThatItNeeds() {
        QVERIFY(wordsOf(templateCalled("volcano-island")).contains("Capitals, with Cities & Knights. "));
    }

    void aVariantThatIsNoneIsAWarningWithTheCause_data() {
        QTest::addColumn<QByteArray>("variant");
        QTest::addColumn<QString>("cause");
        QTest::newRow("unknown") << QByteArray("{option: friendly}") << "module.option";
        QTest::newRow("module off") << QByteArray("{option: return-of-the-king.quests}")
                                    << "no module or pack that is on";
        QTest::newRow("played") << QByteArray("{option: castle-lords.friendly, value: no}")
                                << "played that way already";
        QTest::newRow("no number") << QByteArray("{option: base.followers}") << "a number from";
        QTest::newRow("no choice") << QByteArray("{option: castle-lords.friendly, value: 7}")
                                   << "one of false and true";
    }

    void aVariantThatIsNoneIsAWarningWithTheCause() {
        QFETCH(const QByteArray, variant);
        QFETCH(const QString, cause);
        const AnyScenario scenario = tileSetFrom(lords + "rulebook: {variants: [" + variant + "]}");
        QCOMPARE(problemsOf(scenario, "variant-unused").filter(cause).size(), 1);
        QVERIFY(!wordsOf(scenario).contains("Variants"));
    }

    void anInteractionIsToldOnceWhetherOrNotItsExpansionIsInPlay() {
        QCOMPARE(outOfOrder(wordsOf(tileSetFrom(lords)),
                            {"\nOther expansions\n", "2 + 4 + 6", "magic portal", "wagon", "28 or 7"}),
                 "");
        const QString mixed = wordsOf(tileSetFrom(
            "modules: [castle-lords, princess-and-dragon]\nsets: [base, castle-lords, princess-and-dragon]\n"));
        QCOMPARE(mixed.count("may seat a Lord"), 1);
        QCOMPARE(outOfOrder(mixed, {"may seat a Lord", "\nOther expansions\n"}), "");
    }

    void ourReadingsAreMarkedAndTheDesignersDaggerIsNot() {
        const QString words = wordsOf(tileSetFrom(lords));
        QVERIFY(words.contains("ends its road,†") && words.contains("† This is Tilewright's reading"));
        QVERIFY(!wordsOf(tileSetFrom("sets: [base]\ndescription: For Old Tom †.")).contains("Tilewright's reading"));
    }

    void goldIsNeverCalledCoins() {
        for (const char* name : {"volcano-island", "districts-for-six"}) {
            const QString text =
                Pdf(templateCalled(name), {.parts = {Part::Rules, Part::Map, Part::Tokens}, .fullRules = true}).text();
            QVERIFY(text.contains("gold"));
            QVERIFY2(!text.contains(QRegularExpression("coins|gold coin", QRegularExpression::CaseInsensitiveOption)),
                     name);
        }
    }

    void theHistoryAndThanksEndTheBook() {
        const QString words = wordsOf(islandWith("history: [{version: '1.1', date: 2027-03-02, text: Wetter.}, "
                                                 "{version: 1.0, text: First.}]\nthanks: To *the table*.\n"));
        QCOMPARE(outOfOrder(words, {"\nVersion history\n", "1.1 (2027-03-02): Wetter.", "1.0: First.", "\nCredits\n",
                                    "To the table."}),
                 "");
    }

    void everyKeyOfTheRulebookIsSavedAndReadBack() {
        for (const char* path : {"frozen/carcassonne-6-rulebook.yaml", "frozen/catan-5-rulebook.yaml"}) {
            files::ScenarioFile file = fileFrom(contentsOf(path));
            About& about = std::visit([](auto& value) -> About& { return value.about; }, file.scenario);
            QVERIFY(file.source.unknownKeys().empty() && problemsOf(file.scenario, "variant").isEmpty());
            QVERIFY(about.book.hidden == EnumSet{BookSection::Examples} && about.history.at(0).date == "2027-01-01");
            about.book.rows.emplace_back();
            about.book.aid.emplace_back();
            about.history.emplace_back();
            QVERIFY(fileFrom(textOf(file)).scenario == file.scenario);
        }
    }
};

QTEST_MAIN(RulebookTest)
#include "rulebook_test.moc"
