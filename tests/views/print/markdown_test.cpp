#include "model/common/random.h"
#include "tests/views/print/printed.h"
#include "views/art/misprints.h"
#include "views/print/forum_post.h"
#include "views/print/text/markup.h"

#include <QTest>
#include <QTextDocument>

using namespace tilewright;
using namespace tilewright::print;
using namespace tilewright::testing;

namespace {

markdown::Blocks blocksOf(const QString& source) {
    return markdown::read(source.toStdString());
}

/// What a reader would see, and in which stress.
QString seenIn(const QString& source) {
    return htmlOf(blocksOf(source)).remove(QChar(0x2060));
}

QString postOf(const AnyScenario& scenario, Markup markup = Markup::Markdown) {
    return forumText(scenario, libraryOwning(scenario), markup);
}

QString randomText(Random& random, const std::vector<const char*>& pieces) {
    QString text;
    for (int count = 0; count < 9; ++count) {
        text += random.pick(pieces);
    }
    return text;
}

} // namespace

class MarkdownTest : public QObject {
    Q_OBJECT

private slots:
    void markdownPostsAsWritten_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("bbCode");
        const auto row = [](const char* name, const char* source, const char* bbCode) {
            QTest::newRow(name) << source << bbCode;
        };
        row("strike", "Pay ~~three~~ two.", "Pay [s]three[/s] two.");
        row("stress", "A **bold *new* plan**.", "A [b]bold [i]new[/i] plan[/b].");
        row("link", "See [the **long** thread](https://example.org/t?a=1&b=2).",
            "See [url=https://example.org/t?a=1&b=2]the [b]long[/b] thread[/url].");
        row("address", "<https://example.org/a_b>", "[url=https://example.org/a_b]https://example.org/a_b[/url]");
        row("from three", "3. third\n4. fourth", "3. third\n4. fourth");
        row("nested", "1. one\n   - in\n   - out\n2. two",
            "[list=1]\n[*]one\n[list]\n[*]in\n[*]out\n[/list]\n[*]two\n[/list]");
        row("two lists", "- a\n\n+ b", "[list]\n[*]a\n[/list]\n\n[list]\n[*]b\n[/list]");
        row("loose", "- a\n\n  more\n\n- b", "[list]\n[*]a\nmore\n[*]b\n[/list]");
        row("boxes", "- [x] done\n- [ ] not", "[list]\n[*]✓ done\n[*]□ not\n[/list]");
        row("quote", "> Said\n>\n> > twice", "[quote]Said\n\n[quote]twice[/quote][/quote]");
        row("code", "Roll `2*d6`.\n\n```text\n  a[1]  *b*\n```",
            "Roll [font=monospace]2*d6[/font].\n\n[code]  a[1]  *b*[/code]");
        row("heading", "### Small *print*\n\n***", "[b]Small [i]print[/i][/b]\n\n[hr]");
        row("break", "one  \ntwo", "one\ntwo");
        row("table", "| Roll | Gain |\n| --- | ---: |\n| a\\|b | *2* |",
            "[table]\n[tr][td][b]Roll[/b][/td][td][right][b]Gain[/b][/right][/td][/tr]\n"
            "[tr][td]a|b[/td][td][right][i]2[/i][/right][/td][/tr]\n[/table]");
        row("escapes", "1999\\. A good year\n\n\\- not a list\n\n\\---", "1999. A good year\n\n- not a list\n\n---");
        row("tags", "\\<dice\\> \\[b\\]", "<dice> [\u2060b]");
    }

    void markdownPostsAsWritten() {
        QFETCH(QString, source);
        QFETCH(QString, bbCode);
        QCOMPARE(markdownOf(blocksOf(source)), source);
        QCOMPARE(bbCodeOf(blocksOf(source)), bbCode);
    }

    void otherSpellingsMeanTheSame() {
        QCOMPARE(markdownOf(blocksOf("__a__ _b_ &eacute;&#x41; [c]\n\n[c]: http://x.org/(1)")),
                 "**a** *b* éA [c](http://x.org/%281%29)");
    }

    void aTableNeedsNeitherThreeDashesNorABlankLine() {
        QCOMPARE(markdownOf(blocksOf("Roll:\n|a|b|\n|-|-|\n|1|")), "Roll:\n\n| a | b |\n| --- | --- |\n| 1 |  |");
    }

    void htmlIsTextAndHidesNoMarkdown() {
        QCOMPARE(bbCodeOf(blocksOf("<div>\n**a** <!-- *b* --> `<i>`\n</div>")),
                 "<div> [b]a[/b] <!-- [i]b[/i] --> [font=monospace]<i>[/font] </div>");
    }

    void aSmallTextCannotAskForMillionsOfCells() {
        art::Misprints misprints;
        const markdown::Blocks blocks = blocksOf(QString("|a").repeated(3000) + '\n' + QString("|-").repeated(3000) +
                                                 QString("\nb").repeated(3000));
        QVERIFY(std::holds_alternative<Prose>(blocks.front().value));
        QCOMPARE(misprints.all().size(), 1U);
    }

    void whatIsPostedReadsBackTheSame() {
        const std::vector pieces{"word",   " ",     " ",        "\n\n",    "\n- ",     "\n\n3. ", "\n> ",
                                 "**b**",  "*i*",   " _(u)_ ",  " ~~s~~ ", " `c*` ",   "\\*",     "\\- ",
                                 "7\\. ",  "\\#",   "!",        "&amp;",   "<x>",      "\n# ",    "[l](http://x.org)",
                                 "x  \ny", "جزيرة", "\n  - in", ".",       "\n\n---\n"};
        Random random(1);
        for (int round = 0; round < 2000; ++round) {
            const QString source = randomText(random, pieces);
            const QString posted = markdownOf(blocksOf(source));
            QVERIFY2(seenIn(posted) == seenIn(source), qPrintable(source + "\nbecame\n" + posted));
        }
    }

    void plainWordsNeverBecomeMarkup() {
        const std::vector pieces{"a",    " b", "1",    ".",    ")",   "-", "+", "=",         "*",           "_",
                                 "`",    "~~", "#",    "|",    "[",   "]", "(", "<b>",       ">",           "!",
                                 "&lt;", "\\", "x\n2", "x\n-", ". c", ":", "$", "www.x.org", "http://x.org"};
        Random random(2);
        for (int round = 0; round < 2000; ++round) {
            const QString words = randomText(random, pieces).trimmed();
            const markdown::Blocks back = blocksOf(markdownOf({{Prose(words)}}));
            QVERIFY2(back.size() == 1 && std::holds_alternative<Prose>(back.front().value), qPrintable(words));
            const Prose& prose = std::get<Prose>(back.front().value);
            QCOMPARE(prose.text, words);
            QVERIFY2(prose.stresses.size() == 1 && prose.stresses.front().format.isEmpty(), qPrintable(words));
        }
    }

    void codeCannotEndItsOwnTag() {
        QCOMPARE(bbCodeOf(blocksOf("```\n[/CODE][b]\n```")), "[code][\u2060/CODE][b][/code]");
        QCOMPARE(markdownOf(blocksOf("~~~\n```\nnever closed")), "````\n```\nnever closed\n````");
    }

    void onlyTheWebIsLinkedAndNoPictureIsFetched() {
        art::Misprints misprints;
        QCOMPARE(bbCodeOf(blocksOf("[a](file:///x) ![map](map.png) ![](https://x.org/p.png)")),
                 "a (file:///x) [\u2060map] [url=https://x.org/p.png][\u2060picture][/url]");
        QCOMPARE(misprints.all().size(), 2U);
        QVERIFY(translated(misprints.all().front()).contains("map.png"));
    }

    void theWindowShowsTheSameWords() {
        QTextDocument shown;
        shown.setHtml(htmlOf(blocksOf("<img src=x> ~~a~~\n\n3. third\n4. fourth")));
        QCOMPARE(shown.toPlainText().simplified(), "<img src=x> a 3. third 4. fourth");
        QVERIFY(shown.find(" a").charFormat().fontStrikeOut());
    }

    void bottomlessNestingKeepsItsWords() {
        art::Misprints misprints;
        QVERIFY(markdownOf(blocksOf(QString("> - ").repeated(5000) + "deep")).endsWith("deep"));
        QCOMPARE(misprints.all().size(), 1U);
    }

    void aPostHasEveryRuleOfATileDesigner() {
        const carcassonne::Scenario set = tileSetFrom(R"(sets: [base]
rules: [{title: Selling flour, phase: end, text: A sack is worth 3.}]
components: [{name: Miller, kind: token, count: 5, text: Stands on a road.}]
symbols: [{id: mill, name: Mill, feature: road, text: Take one flour sack., finished: {add: 1}}]
edge_kinds: [{id: wood, name: Wood, text: Foresters live here., points: {finished: 3, unfinished: 1}}]
tiles:
  - {id: lane, features: [{kind: road, edges: [S, N], marks: [mill]}]}
  - {id: copse, features: [{kind: own, type: wood, edges: [N]}]}
rewordings: [{paragraph: base/Farmers, text: Farmers doze., was: x}]
)");
        for (const Markup markup : every<Markup>) {
            const QString post = postOf(set, markup);
            for (const char* words :
                 {"Selling flour", "A sack is worth 3.", "5 × Miller. Stands on a road.", "Take one flour sack.",
                  "the road gains 1", "Foresters live here.", "3 a tile", "Farmers doze."}) {
                QVERIFY2(post.contains(words), words);
            }
            QCOMPARE_GT(post.indexOf("Selling flour"), post.indexOf("Final scoring"));
            QVERIFY(post.contains("Final scoring") && !post.contains("Shared features"));
        }
    }

    void aPostHasEveryRuleOfAMapDesigner() {
        const QString post = postOf(fileFrom(smallIsland + R"(terrains: [{id: jungle, name: Jungle, plays_as: forest}]
regions:
  - {name: Home, start: only, cells: [[1, 0]]}
  - {name: Yonder, bonus: 2, cells: [[2, 2]]}
  - {name: Mist, fog: true, cells: [[1, 2]], pool: {hexes: [gold]}}
waive: [{rule: camp-count, reason: We like it so.}]
)")
                                        .scenario);
        for (const char* words : {"Jungle counts as forest", "land in Home", "2 points in Yonder",
                                  "in Mist, one card of what it yields", "We like it so."}) {
            QVERIFY2(post.contains(words), words);
        }
        QVERIFY(!postOf(fileFrom(smallIsland).scenario).contains("Special rules"));
    }

    void noSentenceEndsWithTwoStops() {
        const QString post = postOf(mapFrom("author: Bo Jr.\nlicence: \"Free to all!\\n\"\nversion: v2\n"
                                            "components: [{name: Misc.}]"));
        QVERIFY2(post.contains("By Bo Jr. Version v2.\n") && post.contains("Licence: Free to all! Catan") &&
                     post.contains("1 × Misc.\n"),
                 qPrintable(post));
        QCOMPARE(headed("Why?", "So.").text, "Why? So.");
        QCOMPARE(Text("{1}. {0}.png", "a.", "b.").str(), "b. a..png");
    }
};

QTEST_MAIN(MarkdownTest)
#include "markdown_test.moc"
