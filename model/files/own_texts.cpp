#include "model/files/own_texts.h"

#include "model/rules/program.h"

namespace tilewright::files {
namespace {

/// Shows each text to `visit`, and keeps what that makes of it.
class TextWalker {
public:
    explicit TextWalker(std::function<Noun(const OwnText&)> visit) : visit_(std::move(visit)) {}

    void walk(catan::Scenario& scenario) {
        walkAbout(scenario.about);
        each("terrains", scenario.terrains, &catan::OwnTerrain::id,
             [&](catan::OwnTerrain& terrain) { line("name", "Terrain", terrain.name); });
        walkRegions(scenario.regions);
        walkLabels(scenario.labels);
        each("set_ups", scenario.setUps, [&](catan::SetUp& setUp) {
            setUp.regions ? walkRegions(*setUp.regions) : void();
            setUp.labels ? walkLabels(*setUp.labels) : void();
        });
        walkPlay(scenario);
    }

    void walk(carcassonne::Scenario& scenario) {
        using namespace carcassonne;
        walkAbout(scenario.about);
        each(
            "symbols", scenario.symbols, [](const Symbol& symbol) { return symbol.id.text; },
            [&](Symbol& symbol) { named("Symbol", symbol, symbol.id.text); });
        each("edge_kinds", scenario.edgeKinds, &EdgeKind::id, [&](EdgeKind& kind) { named("Edge", kind, kind.id); });
        each(
            "tiles", scenario.tiles, [](const Tile& tile) { return tile.id.text; },
            [&](Tile& tile) {
                line("name", "Tile", tile.name);
                prose("text", "Text", tile.text);
                if (tile.ownPair) {
                    line("pair/name", "Pair", tile.ownPair->name);
                    prose("pair/text", "Text", tile.ownPair->text);
                }
                for (Feature& feature : tile.features) {
                    const auto kind =
                        std::ranges::find(scenario.edgeKinds, feature.ownId(),
                                          [](const Shared<EdgeKind>& own) { return std::string_view(own->id); });
                    feature.own = kind != scenario.edgeKinds.end() ? *kind : feature.own;
                }
            });
        walkPlay(scenario);
    }

private:
    template <typename Item>
    static void edit(Item& item, const auto& change) {
        change(item);
    }
    template <typename Item>
    static void edit(Shared<Item>& item, const auto& change) {
        item.edit(change);
    }

    /// An item is known by its id, or without one by its number.
    void each(const char* list, auto& items, const auto& idOf, const auto& change) {
        for (int number = 0; auto& held : items) {
            edit(held, [&](auto& item) {
                const std::string id = std::invoke(idOf, item);
                const std::string outer =
                    std::exchange(within_, within_ + list + '/' + (id.empty() ? std::to_string(number + 1) : id) + '/');
                change(item);
                within_ = outer;
            });
            ++number;
        }
    }
    void each(const char* list, auto& items, const auto& change) {
        each(list, items, [](const auto&) { return std::string(); }, change);
    }

    void line(const std::string& key, const char* label, std::string& words, bool isProse = false) {
        if (!withoutOuterSpaces(words).empty()) {
            words = visit_({within_ + key, Text(label), {words}, false, isProse}).singular;
        }
    }
    void prose(const char* key, const char* label, std::string& words) { line(key, label, words, true); }

    void named(const char* label, auto& thing, const std::string& id, bool declines = true) {
        const Noun before{thing.name.empty() ? id : thing.name, thing.plural, thing.gender};
        if (const Noun noun = visit_({within_ + "name", Text(label), before, declines}); noun != before) {
            std::tie(thing.name, thing.plural, thing.gender) = std::tie(noun.singular, noun.plural, noun.gender);
        }
        prose("text", "Text", thing.text);
    }

    void walkAbout(About& about) {
        line("title", "Title", about.title);
        prose("description", "Description", about.description);
        line("licence", "Licence", about.licence);
        const auto titled = [&](const char* label) {
            return [this, label](auto& section) {
                line("title", label, section.title);
                prose("text", "Text", section.text);
            };
        };
        each("rules", about.rules, titled("Rule"));
        each("rewordings", about.rewordings, &Rewording::paragraph, titled("Heading"));
        each("aid", about.book.aid, titled("Player aid"));
        each("components", about.components, [&](OwnComponent& component) {
            line("name", "Component", component.name);
            prose("text", "Text", component.text);
        });
        each("rows", about.book.rows, [&](OwnRow& row) {
            line("name", "Row", row.name);
            line("first", "Row", row.first);
            line("second", "Row", row.second);
        });
        each("history", about.history, [&](Revision& revision) { prose("text", "Version history", revision.text); });
        prose("thanks", "Thanks", about.thanks);
    }

    void walkRegions(std::vector<Shared<catan::Region>>& regions) {
        each("regions", regions, [&](catan::Region& region) {
            const std::string before = rules::idFor(region.name);
            line("name", "Region", region.name);
            regionIds_[before] = rules::idFor(region.name);
        });
    }

    void walkLabels(std::vector<catan::Label>& labels) {
        each("labels", labels, [&](catan::Label& label) { line("text", "Label", label.text); });
    }

    void followRegion(std::string& word) const {
        if (const auto renamed = regionIds_.find(word); renamed != regionIds_.end()) {
            word = renamed->second;
        }
    }

    void walkTerm(rules::Term& term, int& branches) {
        for (rules::Term::Filling& blank : term.blanks) {
            for (rules::Term& inner : blank.terms) {
                if (blank.key == "branch") {
                    line("branch/" + std::to_string(++branches), "Alternative", inner.word);
                } else if (const auto face = faces_.find(inner.word); blank.key == "showing" && face != faces_.end()) {
                    inner.word = face->second;
                } else if (inner.blanks.empty()) {
                    followRegion(inner.word);
                }
                walkTerm(inner, branches);
            }
        }
    }

    void walkThing(rules::Thing& thing) {
        named("Thing", thing, thing.id, thing.nature != rules::Nature::Option);
        each("faces", thing.faces, [&](rules::Face& face) {
            std::string& renamed = faces_[face.name];
            line("name", "Face", face.name);
            renamed = face.name;
        });
        // A choice is also what the option is set to, so it stays as it is.
        std::vector<std::string> choices = thing.choices;
        each("choices", choices,
             [&](std::string& choice) { rules::parseAmount(choice) ? void() : line("name", "Choice", choice); });
        std::ranges::for_each(thing.grounds, [&](std::string& ground) { followRegion(ground); });
        int branches = 0;
        walkTerm(thing.award, branches);
    }

    void walkPlay(auto& scenario) {
        each("things", scenario.own.things, &rules::Thing::id, [&](rules::Thing& thing) { walkThing(thing); });
        each("played_rules", scenario.own.sentences, rules::idOf, [&](rules::Sentence& sentence) {
            line("name", "Rule", sentence.name);
            prose("text", "Text", sentence.text);
            int branches = 0;
            walkTerm(sentence.body, branches);
        });
        each("waivers", scenario.waivers, [&](auto& waiver) { line("reason", "Waiver", waiver.reason); });
        each("examples", scenario.examples, [&](auto& example) { line("title", "Example", example.title); });
    }

    std::function<Noun(const OwnText&)> visit_;
    std::string within_;
    /// What rules name, as it was and as it is.
    std::map<std::string, std::string> regionIds_;
    std::map<std::string, std::string> faces_;
};

void walkTexts(AnyScenario& scenario, const std::function<Noun(const OwnText&)>& visit) {
    std::visit([&](auto& design) { TextWalker(visit).walk(design); }, scenario);
}

} // namespace

std::vector<OwnText> ownTextsOf(const AnyScenario& scenario) {
    std::vector<OwnText> texts;
    std::map<std::string, std::size_t> seen;
    AnyScenario copy = scenario;
    walkTexts(copy, [&](const OwnText& text) {
        const auto [earlier, isNew] = seen.try_emplace(withoutOuterSpaces(text.words.singular), texts.size());
        isNew ? texts.push_back(text) : void(texts[earlier->second].isName |= text.isName);
        return text.words;
    });
    return texts;
}

AnyScenario rewrittenIn(LanguageId language, AnyScenario scenario) {
    if (language == LanguageId::English) {
        return scenario;
    }
    const std::shared_ptr<const Language> translation = languageOf(language);
    walkTexts(scenario, [&](const OwnText& text) { return translation->versionOf(text.words); });
    std::visit([&](auto& design) { design.about.language = keyOf(language); }, scenario);
    return scenario;
}

} // namespace tilewright::files
