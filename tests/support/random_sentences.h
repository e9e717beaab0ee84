#pragma once

#include "model/carcassonne/modules/own/own.h"
#include "model/catan/modules/own/own.h"
#include "model/common/random.h"
#include "model/rules/offers.h"
#include "model/rules/wording.h"
#include "tests/support/scenario_text.h"

#include <QTest>

namespace tilewright::testing {

inline auto designOf(const carcassonne::Scenario& scenario) {
    return carcassonne::own::designOf(scenario, libraryOf(scenario));
}

inline auto designOf(const catan::Scenario& scenario) {
    return catan::own::designOf(scenario);
}

/// Whether the editor offers each word and name of the scenario's own rules, once its place is empty. Gives the first
/// that it does not.
template <typename Scenario>
QString whatTheEditorLacksFor(const Scenario& scenario) {
    const auto whole = designOf(scenario);
    const rules::Program& program = *whole->program;
    const auto isOffered = [&](const rules::Node& node) {
        Scenario emptied = scenario;
        program.editing(program.rules[node.rule], [&](rules::Term& root) { reach(root, node.path) = {}; })(emptied.own);
        const auto design = designOf(emptied);
        const auto blank = std::ranges::find_if(design->program->nodes, [&](const rules::Node& each) {
            return each.rule == node.rule && each.path == node.path;
        });
        return std::ranges::any_of(replacementsFor(*design->program, *blank), [&](const rules::Offer& offer) {
            rules::Term root = design->program->termOf(design->program->rules[node.rule]);
            offer.apply(root);
            return reach(root, node.path).word == node.text;
        });
    };
    for (const rules::Node& node : program.nodes) {
        const bool isTyped = node.word == nullptr && node.type != rules::Type::Kind;
        const bool isImplied = node.holder != nullptr && node.holder->text != node.holder->word->key;
        if (!isTyped && !isImplied && !node.isFallback &&
            program.rules[node.rule].source + 1 == program.sources.size() && !isOffered(node)) {
            return QString::fromStdString(program.rules[node.rule].name + ": " + node.text);
        }
    }
    return {};
}

/// The base game with a thing of every nature, and no rule about any.
inline carcassonne::Scenario scenarioWithEveryThing() {
    return tileSetFrom(R"(sets: [base]
things:
  - {id: sack, kind: counter, start: 2, worth: 1}
  - {id: storm, kind: counter, for: table, cap: 9}
  - {id: raft, kind: token, stock: 4, joins: same-player}
  - {id: plank, kind: token, count: 9, joins: same-tile}
  - {id: cart, kind: token}
  - {id: ghost, kind: figure}
  - {id: miller, kind: piece, strength: 2}
  - {id: dog, kind: piece, strength: 0, stock: 2}
  - {id: order, kind: deck, faces: [1, {value: 4, count: 2}]}
  - {id: luck, kind: die}
  - {id: baker, kind: title, goes_to: {most: sack, worth: 5}}
  - {id: orchard, kind: feature, at: star, cells: cross, points: {finished: 2, unfinished: 1}}
  - {id: weather, kind: option, choices: [fair, foul]}
symbols: [{id: mill, feature: road}, {id: star, feature: tile, arrow: NE}]
tiles:
  - {id: mill, count: 6, features: [{kind: road, edges: [W, E], marks: [mill]}]}
  - {id: star, count: 6, marks: [star], features: [{kind: city, edges: [N]}, {kind: road, edges: [S]}]}
)");
}

/// Writes rules as a designer who clicks at random would: with nothing but what the editor offers.
template <typename Scenario>
class RandomAuthor {
public:
    RandomAuthor(Scenario& scenario, Random& random) : scenario_(scenario), random_(random) {}

    void addRule() {
        constexpr int mostClicks = 60;
        scenario_.own.sentences.emplace_back(
            rules::Sentence{.name = "Rule " + std::to_string(scenario_.own.sentences.size())});
        for (int clicks = 0; clicks < mostClicks && click(clicks < 14); ++clicks) {
        }
    }

private:
    /// False once nothing is left to fill.
    bool click(bool mayGrow) {
        const auto design = designOf(scenario_);
        const rules::Program& program = *design->program;
        const auto isLast = [&](const rules::PlayedRule& rule) {
            return rule.source + 1 == program.sources.size() && rule.thing == rules::noKind &&
                   rule.position + 1 == scenario_.own.sentences.size();
        };
        const rules::Node* empty = nullptr;
        std::vector<rules::Offer> offers;
        const rules::PlayedRule& rule = *std::ranges::find_if(program.rules, isLast);
        if (fragmentsOf(program, *rule.root).empty() || (rule.isPlayed() && inWords(program, *rule.root).empty())) {
            QTest::qFail("A rule has no words", __FILE__, __LINE__);
        }
        rule.root->forEach([&](const rules::Node& node) {
            empty = empty == nullptr && node.text.empty() ? &node : empty;
            std::ranges::copy(refinementsOf(node), std::back_inserter(offers));
        });
        if (empty != nullptr) {
            offers = offersFor(program, *empty, mayGrow);
        } else if (!mayGrow || random_.below(5) == 0) {
            return false;
        }
        if (!offers.empty()) {
            scenario_.own.sentences.back().edit([&](rules::Sentence& next) { random_.pick(offers).apply(next.body); });
        }
        return !offers.empty();
    }

    std::vector<rules::Offer> offersFor(const rules::Program& program, const rules::Node& node, bool mayGrow) {
        if (node.blank->accepts.contains(rules::Type::Label)) {
            return {{.apply = filling(node, random_.below(2) == 0 ? "Left" : "Right")}};
        }
        std::vector<rules::Offer> offers = replacementsFor(program, node);
        std::erase_if(offers, [&](const rules::Offer& offer) {
            return offer.kind != rules::noKind && !program.kinds[offer.kind].isInPlay;
        });
        const auto grows = [](const rules::Offer& offer) { return offer.kind == rules::noKind && !offer.isReference; };
        if ((!mayGrow || random_.below(2) == 0) && !std::ranges::all_of(offers, grows)) {
            std::erase_if(offers, grows);
        }
        return offers;
    }

    Scenario& scenario_;
    Random& random_;
};

} // namespace tilewright::testing
