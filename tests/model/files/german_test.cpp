// German that agrees with what is put into it. What is expected was written by hand.

#include "model/common/agreement.h"
#include "model/common/game_words.h"
#include "model/files/bundled.h"
#include "model/files/findings.h"
#include "model/files/text_versions.h"
#include "tests/support/random_sentences.h"

using namespace tilewright;
using namespace testing;

namespace {

LanguageId german() {
    return languageCoded("de").value();
}

QString filled(const char* pattern, const Noun& noun) {
    const Text name = Text::named(noun);
    return QString::fromStdString(filledIn(pattern, {&name, 1}, spoken(), {}).words);
}

template <typename Scenario>
QString lastRuleOf(const Scenario& scenario) {
    const auto design = designOf(scenario);
    const rules::Program& program = *design->program;
    const auto last =
        std::ranges::find(program.rules.rbegin(), program.rules.rend(), rules::noKind, &rules::PlayedRule::thing);
    return last->isPlayed() ? translated(inWords(program, *last->root)) : QString();
}

/// A name and its text are translated, the description was translated before it changed, and the rule is not.
const QByteArray twoLanguages = R"(format: 1
game: carcassonne
title: Windy Hill
description: Grind your corn.
sets: [base]
things: [{id: quern, kind: token, name: quern, text: It turns.}]
played_rules: [{name: Milling, when: tile-laid, do: {put: quern, at: new-tile}}]
translations:
  - language: de
    texts:
      - {of: title, text: Der Windhügel}
      - {of: description, was: Grind corn., text: Mahle Korn.}
      - {of: things/quern/name, was: quern, text: Mahlstein, plural: Mahlsteine, gender: masculine}
      - {was: It turns., text: Er dreht sich.}
)";

QStringList notesOn(const files::ScenarioFile& file) {
    QStringList notes;
    for (const files::Finding& finding : quickFindings(file.scenario, file.source, files::libraryFor(file, {}))) {
        if (finding.rule().id.find("translat") != std::string_view::npos) {
            notes << QString("%1 %2").arg(finding.positionIn(file.source).line).arg(finding.rule().id.data());
        }
    }
    return notes;
}

} // namespace

class GermanTest : public QObject {
    Q_OBJECT

private slots:
    void init() { speak(german()); }

    void articlesAndEndingsAgreeWithANoun() {
        const Noun mill{"Mühle", "Mühlen", Gender::Feminine};
        const Noun tower{"großer Turm", "große Türme", Gender::Masculine};
        const Noun dragon{"Drache", "Drachen", Gender::Masculine};
        const Noun house{"altes Haus", "alte Häuser", Gender::Neuter};
        const char* all = "{0:Der}, {0:ein akk}, {0:jeder dat}, {0:kein}, {0:zum dat}, {0:der many}, mit {0:dat many}";
        QCOMPARE(filled(all, mill),
                 "Die Mühle, eine Mühle, jeder Mühle, keine Mühle, zur Mühle, die Mühlen, mit Mühlen");
        QCOMPARE(filled(all, tower), "Der große Turm, einen großen Turm, jedem großen Turm, kein großer Turm, zum "
                                     "großen Turm, die großen Türme, mit großen Türmen");
        QCOMPARE(filled(all, dragon),
                 "Der Drache, einen Drachen, jedem Drachen, kein Drache, zum Drachen, die Drachen, mit Drachen");
        QCOMPARE(filled(all, house),
                 "Das alte Haus, ein altes Haus, jedem alten Haus, kein altes Haus, zum alten Haus, "
                 "die alten Häuser, mit alten Häusern");
        QCOMPARE(filled("mit {0:dat many}", {"Hüter der Insel", "Hüter der Insel", Gender::Masculine}),
                 "mit Hütern der Insel");
    }

    void aNameWithoutGenderOrPluralIsGuessedAt() {
        const char* both = "{0:der}, {0:many}";
        QCOMPARE(filled(both, {"Laterne"}), "die Laterne, Laternen");
        QCOMPARE(filled(both, {"Kärtchen"}), "das Kärtchen, Kärtchen");
        QCOMPARE(filled(both, {"Stein"}), "der Stein, Steine");
        QCOMPARE(filled("{0:many}", {"quern"}), "querns");
    }

    void aNameIsNeverReadAsMarks() {
        const Noun odd{"{0} {?dat:x} [a|b] %1 \\1 {=f}", {}, Gender::Neuter};
        QCOMPARE(filled("{0:der dat}", odd), "dem " + QString::fromStdString(odd.singular));
        QVERIFY(lastRuleOf(tileSetFrom("things: [{id: x, kind: token, name: 'A{at}[b|c]'}]\nplayed_rules: [{name: R, "
                                       "when: {placed: x}, do: {remove: this-piece}}]"))
                    .count("A{at}[b|c]") == 2);
    }

    void aMarkThatIsNotUnderstoodStaysAsItIs() {
        QCOMPARE(filled("{7} {+nothing} {0", {"Stein"}), "{7} {+nothing} {0");
    }

    void aCountPicksItsPlural() {
        QCOMPARE(translated(pointCount(1)), "1 Punkt");
        QCOMPARE(translated(pointCount(0)), "0 Punkte");
        QCOMPARE(pointCount(3).in(spoken(), Tags("dat")).words, "3 Punkten");
        QCOMPARE(pointCount(3).str(), "3 points");
    }

    void aDecimalFollowsTheLanguageButNotInJson() {
        QCOMPARE(translated(Text::decimal("3.5")), "3,5");
        QCOMPARE(translatedForJson(Text::decimal("3.5")), "3.5");
    }

    void aDesignersSentenceDeclinesTheirThing_data() {
        QTest::addColumn<QByteArray>("thing");
        QTest::addColumn<QString>("words");
        const QString sentence =
            "Wenn du ein Plättchen legst, sofern %1 auf dem neuen Plättchen vorhanden ist: Setze %2 "
            "auf das neue Plättchen, dann erhältst du 1 Punkt für %3.";
        QTest::newRow("feminine") << QByteArray("name: Mühle, gender: feminine")
                                  << sentence.arg("keine Mühle", "eine Mühle", "jede Mühle");
        QTest::newRow("masculine") << QByteArray("name: Riese, gender: Masculine")
                                   << sentence.arg("kein Riese", "einen Riesen", "jeden Riesen");
        QTest::newRow("neuter") << QByteArray("name: Rad, gender: neuter")
                                << sentence.arg("kein Rad", "ein Rad", "jedes Rad");
    }
    void aDesignersSentenceDeclinesTheirThing() {
        const QFETCH(QByteArray, thing);
        QTEST(lastRuleOf(tileSetFrom("things: [{id: x, kind: token, " + thing +
                                     "}]\nplayed_rules: [{name: R, when: tile-laid, if: {none: x, at: new-tile}, do: "
                                     "[{put: x, at: new-tile}, {score: {count: x}}]}]")),
              "words");
    }

    void anotherPlayersDeedKeepsItsVerbSecond() {
        QCOMPARE(lastRuleOf(mapFrom("played_rules: [{name: R, may: in-turn, do: [{pay: ore, amount: 2}, {lose: wool, "
                                    "by: rivals}]}]")),
                 "Während du handelst und baust, darfst du einmal pro Zug Folgendes tun: Zahle 2 Erz, dann verliert "
                 "jeder andere Spieler 1 Wolle.");
    }

    void noSentenceThatTheEditorCanMakeShowsAMark() {
        static const QRegularExpression leftOver(R"([{}\[\]@|*^]|  | [,.:;]|\b(the|of|you|with|each|and)\b)");
        Random random(21);
        int written = 0;
        const auto write = [&](auto scenario) {
            RandomAuthor(scenario, random).addRule();
            const QString words = lastRuleOf(scenario);
            written += words.isEmpty() ? 0 : 1;
            QVERIFY2(!words.contains(leftOver), qPrintable(words));
        };
        for (int round = 0; round < 100; ++round) {
            write(scenarioWithEveryThing());
            write(std::get<catan::Scenario>(files::loadBundled(":/scenarios/treasure-islands.yaml").scenario));
        }
        QCOMPARE_GT(written, 100);
    }

    void aKitSpeaksTheCurrentVersionsAndElseTheOriginal() {
        const files::ScenarioFile file = fileFrom(twoLanguages);
        const auto language = languageFor(file.scenario, files::libraryFor(file, {}), german());
        const Speaking speaking(*language);
        QCOMPARE(translatedOwn("Windy Hill"), "Der Windhügel");
        QCOMPARE(translatedOwn("It turns."), "Er dreht sich.");
        QCOMPARE(translatedOwn("Grind your corn."), "Grind your corn.");
        QCOMPARE(translatedOwn("Milling"), "Milling");
        QCOMPARE(lastRuleOf(std::get<carcassonne::Scenario>(file.scenario)),
                 "Wenn du ein Plättchen legst: Setze einen Mahlstein auf das neue Plättchen.");
    }

    void anUntranslatedNameTakesNoGermanEnding() {
        const AnyScenario scenario = tileSetFrom("things: [{id: x, kind: token, name: Scarecrow Lodge}]");
        const auto language = files::languageFor(scenario, {}, german());
        const Speaking speaking(*language);
        QCOMPARE(filled("{0:ein akk}, mit {0:dat many}", {"Scarecrow Lodge"}),
                 "ein Scarecrow Lodge, mit Scarecrow Lodges");
    }

    void anUntranslatedGoodIsStillMeasured() {
        const catan::Scenario map =
            mapFrom("things: [{id: x, kind: good, name: saffron}]\nplayed_rules: [{name: R, when: "
                    "turn-ends, do: {take: x, amount: 3}}]");
        const auto language = files::languageFor(map, {}, german());
        const Speaking speaking(*language);
        QCOMPARE(lastRuleOf(map), "Wenn dein Zug endet: Nimm 3 saffron.");
    }

    void anUntranslatedOrOutdatedTextIsANote() {
        files::ScenarioFile file = fileFrom(twoLanguages);
        QCOMPARE(notesOn(file), (QStringList{"10 text-untranslated", "12 translation-outdated"}));
        auto& scenario = std::get<carcassonne::Scenario>(file.scenario);
        files::checkVersions(scenario).back().fix.value().apply(scenario);
        QCOMPARE(notesOn(file), QStringList{"10 text-untranslated"});
        scenario.about.translations.clear();
        QCOMPARE(notesOn(file), QStringList());
    }

    void aVersionFollowsItsTextWhenItemsMove() {
        carcassonne::Scenario scenario = tileSetFrom(
            "rules: [{title: New, text: ''}, {title: Old, text: ''}]\ntranslations: [{language: de, texts: [{of: "
            "rules/1/title, was: Old, text: Alt}]}]");
        const auto texts = files::versionsOf(scenario, "de");
        QVERIFY(texts.at(0).state == files::VersionState::Missing);
        QVERIFY(texts.at(1).state == files::VersionState::Current && texts[1].version.singular == "Alt");
    }

    void everyLanguageOfAFileIsSavedAndInEnglishKeys() {
        const files::ScenarioFile file =
            fileFrom(twoLanguages + "  - {language: tlh, texts: [{of: title, text: SuS}]}\n");
        const QByteArray saved = textOf(file);
        QVERIFY(fileFrom(saved).scenario == file.scenario);
        QVERIFY(saved.contains("gender: masculine") && saved.contains("SuS"));
        speak(LanguageId::English);
        QCOMPARE(textOf(file), saved);
    }

    void aTemplateWrittenInGermanHasTheSameRules_data() {
        QTest::addColumn<QString>("path");
        for (const QString& path : files::templatePaths()) {
            QTest::newRow(qPrintable(QFileInfo(path).baseName())) << path;
        }
    }
    void aTemplateWrittenInGermanHasTheSameRules() {
        const QFETCH(QString, path);
        AnyScenario english = files::loadBundled(path).scenario;
        std::visit([](auto& design) { design.examples.clear(); }, english);
        const AnyScenario rewritten = files::rewrittenIn(german(), english);
        QCOMPARE(aboutOf(rewritten).language, "de");
        QVERIFY(aboutOf(rewritten).description != aboutOf(english).description);
        const auto accountOf = [](const AnyScenario& scenario) {
            const files::Library library = files::libraryFor({scenario}, {});
            QStringList account;
            for (const files::Finding& finding : quickFindings(scenario, {}, library)) {
                account << finding.rule().id.data();
            }
            const auto design = [&](const auto& value) {
                const auto made = designOf(value);
                if (!made) {
                    return;
                }
                for (const rules::PlayedRule& rule : made->program->rules) {
                    account << translated(rule.label)
                            << (rule.root != nullptr ? translated(inWords(*made->program, *rule.root)) : QString());
                }
            };
            std::visit(design, scenario);
            return account;
        };
        QCOMPARE(accountOf(rewritten), accountOf(english));
    }
};

QTEST_GUILESS_MAIN(GermanTest)
#include "german_test.moc"
