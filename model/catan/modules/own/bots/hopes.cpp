/// Prices counters and tokens by what they buy, score or open.

#include "model/catan/modules/own/bots/foresight.h"

namespace tilewright::catan::own {
namespace {

// In points.
constexpr double worthOfACard = 0.2;
constexpr double worthOfADevelopmentCard = 0.45;
constexpr double worthOfARoute = 0.35;
constexpr double worthOfABuilding = 1.5;
/// Of something that changes a number for the better, or counts towards a title.
constexpr double worthOfAnEdge = 0.15;
constexpr double costOfABan = 0.7;
// Shares of what a thing leads to.
constexpr double shareOfAPurchase = 0.7;
constexpr double shareOfACondition = 0.3;
constexpr double shareOfAWin = 0.6;

class Pricer {
public:
    Pricer(const Installed& own, const Rulebook& book)
        : own_(own), program_(own.program), book_(book), hopes_(program_.kinds.size()) {
        // Each round carries worth one rule further back.
        for (int round = 0; round < 4; ++round) {
            next_.assign(hopes_.size(), 0);
            spent_.assign(hopes_.size(), 0);
            for (const rules::PlayedRule& rule : program_.rules) {
                if (rule.isPlayed() && rule.root != nullptr) {
                    price(*rule.root);
                }
            }
            for (std::size_t kind = 0; kind < hopes_.size(); ++kind) {
                hopes_[kind] = spent_[kind] > 0 && next_[kind] >= 0 && next_[kind] < 1 ? spent_[kind] : next_[kind];
            }
        }
    }

    double hopeOf(KindId id) const { return hopes_[indexOf(id)]; }

    double gainOf(std::span<const Node* const> effects, int depth = 0) const {
        double gain = 0;
        for (const Node* effect : effects) {
            gain += gainOf(*effect, depth);
        }
        return gain;
    }

private:
    double amountOf(const Node* number) const {
        return number->word == nullptr ? number->value
               : number->is("setting") ? program_.kinds[number->kinds.front()].setting
                                       : 1;
    }

    double worthOf(KindId id) const {
        const rules::Kind& kind = program_.kinds[id];
        if (const auto* piece = own_.design->meaningOf<PieceId>(id)) {
            return book_.pieces[*piece].building ? worthOfABuilding : worthOfARoute;
        }
        return id == KindId::Points          ? 1
               : kind.nature == Nature::Good ? worthOfACard + hopeOf(id)
                                             : hopeOf(id) + (kind.thing ? (*kind.thing)->worth.at(1) : 0);
    }

    double bestOf(const KindIds& kinds, double sign = 1) const {
        double best = 0;
        for (const KindId id : kinds) {
            best = std::max(best, sign * worthOf(id));
        }
        return best;
    }

    double gainOf(const Node& effect, int depth) const {
        if (effect.is("score") || effect.is("steal") || effect.is("free-card")) {
            return amountOf(&effect[0]) * (effect.is("score")   ? 1
                                           : effect.is("steal") ? 1.5 * worthOfACard
                                                                : worthOfADevelopmentCard);
        }
        if (effect.is("take") || effect.is("set") || effect.is("build")) {
            return amountOf(&effect[1]) * (effect[0].is("that-good") ? worthOfACard : bestOf(effect.kinds));
        }
        if (effect.is("put") || effect.is("claim") || effect.is("remove") || effect.is("lose")) {
            return bestOf(effect.kinds, effect.is("put") || effect.is("claim") ? 1 : -1);
        }
        return bestInside(effect, depth) + (effect.is("draw") && effect.has(1) ? bestOf(effect.kinds) : 0);
    }

    /// Of its inner lists of effects, and of the rules that what it draws may fire.
    double bestInside(const Node& effect, int depth) const {
        double best = effect.is("move-robber") ? 2 * worthOfACard : 0;
        for (const std::vector<const Node*>& inner : effect.blanks) {
            if (!inner.empty() && inner.front()->type == Type::Effect) {
                best = std::max(best, gainOf(inner, depth));
            }
            for (const Node* branch : !inner.empty() && inner.front()->type == Type::Branch
                                          ? std::span(inner)
                                          : std::span<const Node* const>()) {
                best = std::max(best, gainOf(branch->in("do"), depth));
            }
        }
        const bool draws = effect.word->asksChance && depth == 0;
        for (const auto& [rule, event] :
             draws ? program_.listeners(Signal::Drawn) : std::span<const rules::Listener>()) {
            best = std::max(
                best, effect.names(event->kinds.front()) ? gainOf(program_.rules[rule].root->in("do"), 1) / 2 : 0);
        }
        return best;
    }

    void hopeFor(const KindIds& kinds, double hope) {
        for (const KindId id : kinds) {
            double& known = next_[indexOf(id)];
            known = std::abs(hope) > std::abs(known) ? hope : known;
        }
    }

    /// The stake is what it is worth that the number be higher by one.
    void demandMore(const Node& number, double stake) {
        if (number.is("held") || number.is("count") || number.is("total")) {
            return hopeFor(number.kinds, stake);
        }
        for (std::size_t index = 0; number.word != nullptr && !number.blanks.empty() && index < number.blanks[0].size();
             ++index) {
            const double sign = number.is("difference") && index > 0 ? -1 : 1;
            demandMore(*number.blanks[0][index],
                       sign * stake / (number.is("quotient") ? std::max(1.0, amountOf(&number[1])) : 1));
        }
    }

    /// The stake is what it is worth that the tests hold.
    void demand(std::span<const Node* const> tests, double stake) {
        for (const Node* test : tests) {
            if (test->is("not") || test->is("any-of") || test->is("all-of")) {
                demand(test->blanks[0], test->is("not") ? -stake : stake);
            } else if (test->is("any") || test->is("none")) {
                const int laidOut = test->kinds.empty() ? 0 : program_.kinds[test->kinds.front()].laidOut;
                hopeFor(test->kinds, (test->is("any") ? stake : -stake) / std::max(1, laidOut / book_.seating.players));
            } else if ((test->is("number") || test->is("count")) && test->in("exactly").empty()) {
                demandBound(*test, stake);
            }
        }
    }

    void demandBound(const Node& test, double stake) {
        const std::span<const Node* const> least = test.in("at-least");
        demandMore(test.is("count") ? test : test[0],
                   least.empty() && !test.in("at-most").empty()
                       ? -stake
                       : stake / std::max(1.0, least.empty() ? 1 : amountOf(least.front())));
    }

    void priceAction(const Node& root) {
        const double gain = gainOf(root.in("do"));
        demand(root.in("if"), root.is("may") ? shareOfACondition * gain : 0);
        root.forEach([&](const Node& node) {
            if (node.is("if")) {
                demand(node.blanks[0], shareOfACondition * (gainOf(node.blanks[1]) - gainOf(node.blanks[2])));
            } else if (node.is("pay") && node.kinds.size() == 1 && gain > 0) {
                // What pays for several things is priced by the poorest, so that each is worth doing.
                double& known = spent_[indexOf(node.kinds.front())];
                const double each = shareOfAPurchase * gain / std::max(1.0, amountOf(&node[1]));
                known = known > 0 ? std::min(known, each) : each;
            }
        });
    }

    void price(const Node& root) {
        const double win = shareOfAWin * book_.scenario.victoryPoints;
        if (root.type == Type::Award) {
            demandMore(root[0], worthOfAnEdge * root.word->constant * amountOf(root.in("worth").front()) / 2);
        } else if (root.is("wins")) {
            demand(root.blanks[0], win);
        } else if (root.is("never")) {
            demand(root.in("if"), root[0].is("won") ? -win : root[0].is("robbed") ? worthOfAnEdge : -costOfABan);
        } else if (root.is("counts")) {
            demand(root.in("if"), worthOfAnEdge);
            for (const Node* change : root[0].is("points") ? root.in("as") : std::span<const Node* const>()) {
                demandMore((*change)[0], change->is("add") ? shareOfAWin : 0);
            }
        } else {
            priceAction(root);
        }
    }

    const Installed& own_;
    const rules::Program& program_;
    const Rulebook& book_;
    std::vector<double> hopes_;
    std::vector<double> next_;
    std::vector<double> spent_;
};

} // namespace

Hopes::Hopes(const Installed& own, const Rulebook& book) {
    const Pricer pricer(own, book);
    for (const KindId id : own.program.kinds.of(onMap | rules::Natures{Nature::Counter})) {
        const rules::Kind& kind = own.program.kinds[id];
        const bool isHeld =
            kind.thing &&
            (kind.isToken || (kind.nature == Nature::Counter && (*kind.thing)->keeper == rules::Keeper::Player));
        if (isHeld && pricer.hopeOf(id) != 0) {
            ofKinds.emplace_back(id, pricer.hopeOf(id));
        }
    }
    for (const RuleIndex index : own.program.ruleIndices()) {
        const rules::PlayedRule& rule = own.program.rules[index];
        bool asksAboutMap = false;
        if (rule.isPlayed() && rule.is("may") && !rule.root->blanks[0].front()->word->subject) {
            rule.root->forEach([&](const Node& node) {
                asksAboutMap = asksAboutMap || node.is("joined") || (own.namesPieces(node) && !node.in("at").empty());
            });
        }
        if (const double gain = asksAboutMap ? pricer.gainOf(rule.root->in("do")) : 0; gain > 0) {
            ofOpenings.emplace_back(index, gain);
        }
    }
}

} // namespace tilewright::catan::own
