#include "views/print/book/book.h"

#include "model/carcassonne/editing/mark_edits.h"
#include "model/carcassonne/modules/own/own.h"
#include "model/carcassonne/modules/texts.h"
#include "model/catan/modules/in_play.h"
#include "model/catan/modules/own/own.h"
#include "model/catan/modules/texts.h"
#include "model/catan/set_ups.h"
#include "views/art/misprints.h"
#include "views/print/book/differences.h"
#include "views/print/text/credits.h"

#include <algorithm>

namespace tilewright::print {
namespace {

Authorship authorOf(catan::Module module) {
    return factsOf(module).credit != nullptr ? Authorship::Others : Authorship::Official;
}

Authorship authorOf(carcassonne::Module module) {
    if (module == carcassonne::Module::ArrowsAndPairs) {
        return Authorship::Designer;
    }
    return factsOf(module).credit != nullptr || ruleModule(module).isCompanion ? Authorship::Others
                                                                               : Authorship::Official;
}

/// The same pieces under the published rules alone.
template <typename Scenario>
Scenario withOfficialRules(Scenario scenario) {
    for (const auto module : EnumSet(scenario.modules)) {
        scenario.modules.set(module, authorOf(module) == Authorship::Official);
    }
    scenario.options = {};
    scenario.own = {};
    return scenario;
}

std::vector<RuleSection> usualRulesOf(const catan::Scenario& scenario) {
    catan::Scenario plain = withOfficialRules(scenario);
    plain.packs.clear();
    plain.terrains.clear();
    plain.regions.clear();
    plain.islandBonus.clear();
    plain.prices.clear();
    plain.pieces.clear();
    plain.noStart.clear();
    plain.setUps.clear();
    for (catan::Hex hex : scenario.hexes) {
        if (std::exchange(hex.fish, std::nullopt)) {
            plain.hexes.put(hex);
        }
    }
    // Usually the robber starts on the map.
    if (hasRobber(scenario)) {
        plain.robber = catan::Cell();
    }
    // Every book says how to lay out its map, and what it is played to.
    plain.victoryPoints = 0;
    std::vector<RuleSection> sections = ruleSectionsOf(plain);
    sections.front().text.setUp.erase(sections.front().text.setUp.begin());
    return sections;
}

std::vector<RuleSection> usualRulesOf(const carcassonne::Scenario& scenario, const carcassonne::Library& library,
                                      const carcassonne::Preparation& preparation) {
    carcassonne::Scenario plain = withOfficialRules(scenario);
    plain.tiles.clear();
    plain.layout.clear();
    std::erase_if(plain.sets, [&](const carcassonne::SetName& name) {
        return std::ranges::none_of(preparation.tiles, [&](const carcassonne::PreparedTile& each) {
            return isOfficial(each) && each.set->name == name;
        });
    });
    return ruleSectionsOf(plain, prepare(plain, library));
}

template <typename Scenario>
void addChapters(Book& book, const Scenario& scenario, Game game, std::vector<RuleSection> sections,
                 const std::vector<rules::Chapter>& designed) {
    using Module = typename Scenario::Module;
    for (RuleSection& section : sections) {
        Chapter chapter{std::move(section), Text("{}", game)};
        const auto own = std::ranges::find(designed, chapter.section.key, &rules::Chapter::key);
        const auto module = parseWord<Module>(chapter.section.key);
        if (own != designed.end()) {
            chapter.name = own->title;
            chapter.by = own->key == "own" ? Authorship::Designer : Authorship::Others;
        } else if (module) {
            chapter.name = module == Module::Base ? chapter.name : Text("{}", *module);
            chapter.by = authorOf(*module);
            if (chapter.by == Authorship::Official) {
                book.games.push_back(chapter.name);
            } else if (const char* credit = factsOf(*module).credit) {
                book.credits.emplace_back(credit);
            }
        }
        book.chapters.push_back(std::move(chapter));
    }
    book.about = scenario.about;
    book.players = scenario.players;
}

/// `sectionsOf` gives the rule text of a scenario.
template <typename Scenario>
void addVariants(Book& book, const Scenario& scenario, const rules::Dials& dials, const auto& sectionsOf) {
    for (const Variant& variant : scenario.about.book.variants) {
        const auto found = alternativeFor(dials, variant);
        if (!found) {
            continue;
        }
        const auto changesIn = [&](Scenario played) {
            const std::vector<RuleSection> before = sectionsOf(played);
            played.options = found->tuning.options;
            played.settings = found->tuning.settings;
            return changesBetween(before, sectionsOf(played), found->section);
        };
        RuleText::Passage passage{found->title, changesIn(scenario)};
        // It may be a rule for an expansion that the players have yet to add.
        for (const auto module : everyModule<typename Scenario::Module>()) {
            if (passage.body.empty() && !scenario.uses(module) && authorOf(module) == Authorship::Official) {
                Scenario larger = scenario;
                larger.modules.insert(module);
                passage = {Text("{}, with {}", found->title, module), changesIn(larger)};
            }
        }
        if (passage.body.empty()) {
            art::Misprints::note(Text("the variant “{}” changes no rule of this scenario", found->title));
        } else {
            book.variants.push_back(std::move(passage));
        }
    }
}

Book gathered(const catan::Scenario& scenario, const catan::Library&) {
    Book book{.terms = {.kind = Text("A Catan scenario"),
                        .goal = Text("first to {}", catan::targetText(scenario)),
                        .stages = {Text("1. Roll"), Text("2. Trade and build"), Text("3. End your turn")},
                        .table = Text("Costs"),
                        .columns = {Text("To get"), Text("Pay"), Text("It gives")},
                        .scoring = Text("Winning"),
                        .others = Text("Other expansions and maps"),
                        .notice = Text("Catan is Klaus Teuber's game. This kit is unofficial, and you need the game to "
                                       "play it."),
                        .scoringRules = BookSection::Scoring}};
    addChapters(book, scenario, Game::Catan, ruleSectionsOf(scenario), catan::own::chaptersOf(scenario));
    addEntries(book, usualRulesOf(scenario));
    addVariants(book, scenario, dialsOf(scenario), [](const catan::Scenario& each) { return ruleSectionsOf(each); });
    for (const catan::SetUp& setUp : scenario.setUps) {
        if (setUp.regions) {
            const Text rules = regionsText(withSetUp(scenario, setUp));
            book.signs.push_back({Text("Regions for {}", catan::nameOfPlayers(setUp.players)),
                                  rules.empty() ? Text("None has a rule.") : rules});
        }
    }
    return book;
}

std::vector<RuleText::Passage> signsOf(const carcassonne::Scenario& scenario, const carcassonne::Library& library,
                                       const carcassonne::Preparation& preparation) {
    std::vector<RuleText::Passage> signs;
    for (const carcassonne::Symbol& symbol : availableSymbols(scenario, library)) {
        const auto carriesIt = [&](const carcassonne::PreparedTile& each) {
            return each.count > 0 && std::ranges::count(allMarksOf(*each.tile), carcassonne::AnyMark(symbol.id)) > 0;
        };
        // What another designer has not put to use is not ours to publish.
        if (std::ranges::count(scenario.symbols, symbol) > 0 || std::ranges::any_of(preparation.tiles, carriesIt)) {
            signs.push_back({titleOf(symbol), sentences({symbol.feature ? Text("A symbol on a {}.", *symbol.feature)
                                                                        : Text("A symbol on a tile."),
                                                         effectOf(symbol)})});
        }
    }
    for (const carcassonne::PreparedTile& each : preparation.tiles) {
        if (each.count > 0 && !each.tile->text.empty()) {
            signs.push_back({Text("{}", *each.tile), Text::own(each.tile->text)});
        }
    }
    return signs;
}

Book gathered(const carcassonne::Scenario& scenario, const carcassonne::Library& library) {
    using carcassonne::Module;
    const carcassonne::Preparation preparation = prepare(scenario, library);
    Book book{.terms = {.kind = Text("A Carcassonne scenario"),
                        .goal = Text::counted(preparation.tilesInPlay(), "{} tile", "{} tiles"),
                        .stages = {Text("1. Place a tile"), Text("2. Place a follower"), Text("3. Score")},
                        .table = Text("Scores"),
                        .columns = {Text("Feature"), Text("When finished"), Text("At the end")},
                        .scoring = Text("Final scoring"),
                        .others = Text("Other expansions"),
                        .notice = Text("Carcassonne is Klaus-Jürgen Wrede's game, and this kit is unofficial.")},
              .signs = signsOf(scenario, library, preparation)};
    addChapters(book, scenario, Game::Carcassonne, ruleSectionsOf(scenario, preparation),
                carcassonne::own::chaptersOf(carcassonne::InPlay(scenario, preparation)));
    // Every book says how its tiles are stacked.
    book.chapters.front().by = Authorship::Others;
    addEntries(book, usualRulesOf(scenario, library, preparation));
    addVariants(book, scenario, dialsOf(scenario, library),
                [&](const carcassonne::Scenario& each) { return ruleSectionsOf(each, prepare(each, library)); });
    // A fan expansion's tiles carry its terms even where its rules are off.
    for (const carcassonne::SetName& set : scenario.sets) {
        if (const auto module = parseWord<Module>(set.text);
            module && !set.isPack && !scenario.uses(*module) && factsOf(*module).credit != nullptr) {
            book.credits.emplace_back(factsOf(*module).credit);
        }
    }
    return book;
}

} // namespace

Book bookOf(const AnyScenario& scenario, const files::Library& library) {
    Book book = std::visit([&](const auto& value) { return gathered(value, library.of(value)); }, scenario);
    book.exceptions = exceptionsOf(scenario, library);
    book.sources = sourcesOf(scenario, library);
    return book;
}

QString titleOf(const About& about) {
    const QString title = translatedOwn(about.title).simplified();
    return title.isEmpty() ? QObject::tr("Untitled scenario") : title;
}

bool hasReadings(const Book& book) {
    return std::ranges::any_of(book.entries, [&](const Entry& entry) {
        return !book.credits.empty() && entry.body.contains(readingMark) &&
               translated(entry.usual.body).contains(readingMark);
    });
}

Text readingNote() {
    return Text("† This is Tilewright's reading, where the author's own rules leave the matter open.");
}

Text titleOf(const carcassonne::Symbol& symbol) {
    return calledAs(symbol);
}

Text titleOf(const HouseRule& rule) {
    return rule.title.empty() ? Text("A rule of this scenario") : Text::own(rule.title);
}

} // namespace tilewright::print
