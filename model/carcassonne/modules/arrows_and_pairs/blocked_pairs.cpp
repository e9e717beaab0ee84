#include "model/carcassonne/checks/deep/deal.h"
#include "model/carcassonne/modules/arrows_and_pairs/pairs.h"
#include "model/carcassonne/play/placement.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace tilewright::carcassonne::arrows {
namespace {

constexpr Rule pairCanBeBlocked{"pair-can-be-blocked", Severity::Warning,
                                "The second half is then set aside, and the pair is never made whole."};

const Pairs& pairsOf(const Rulebook& rules) {
    return *rules.parts.find<Pairs>();
}

/// False is a proof: nothing that another tile can show beside the reserved cell keeps this half out of it.
bool mayMeetAClash(const Rulebook& rules, TileKind second) {
    const Pairs::Half& link = pairsOf(rules).halfOf(second);
    const TileTable& half = rules[second];
    const auto clashes = [&](FeatureKind shown) {
        return std::ranges::any_of(every<Side>, [&](Side side) {
            const FeatureKind own = half.faces[Rotation::None].shows[side];
            return side != link.openSide && (own == FeatureKind::Own || !sidesMatch(own, shown));
        });
    };
    for (TileKind kind = 0; kind < std::ssize(rules.tiles); ++kind) {
        const int others = rules[kind].count - (kind == second || kind == link.partner ? 1 : 0);
        if (others > 0 && std::ranges::any_of(rules[kind].faces[Rotation::None].shows.values, clashes)) {
            return true;
        }
    }
    return std::ranges::any_of(rules.addedKinds, clashes);
}

/// Chooses both the draws and the placements, to shut one half out of the cell that the other has reserved.
class PairBlocker {
public:
    PairBlocker(const Subject& subject, TileKind second, Allowance& allowance)
        : pairs_(pairsOf(*subject.rules())), start_(subject), first_(pairs_.halfOf(second).partner), second_(second),
          allowance_(allowance) {}

    /// A deal that ends as the second half is set aside. Without one, there is none unless the allowance ran out.
    std::optional<Deal> find() {
        constexpr int attempts = 60;
        // The shortest game makes the clearest example.
        for (int attempt = 0; attempt < attempts && !allowance_.exhausted(); ++attempt) {
            attack(Random(static_cast<std::uint64_t>(attempt)));
        }
        if (!found_) {
            exhaust(start_);
        }
        return found_;
    }

private:
    static constexpr long long stepsForACopy = 150;

    std::optional<Cell> reservedCell(const Deal& deal) const {
        const Reservation* found = pairs_.reservationFor(deal.game().state(), second_);
        return found == nullptr ? std::nullopt : std::optional(found->at);
    }

    bool isShutOut(const Deal& deal) {
        if (!reservedCell(deal)) {
            return false;
        }
        placements_.clear();
        listPlacements(deal.game().state(), second_, placements_);
        allowance_.spend(std::ssize(deal.game().board().openings()));
        return placements_.empty();
    }

    /// Inlined, its copy of the deal would lie in every frame of `exhaust`.
    [[gnu::noinline]] bool concludes(const Deal& deal) {
        const std::optional<std::size_t> draw = deal.drawOf(second_);
        if (!draw || !isShutOut(deal)) {
            return false;
        }
        Deal ended = deal;
        for (ended.play(*draw); ended.game().step() == Step::Place; ended.play(0)) {
            if (ended.choices().front().kind == MoveKind::SetAside) {
                ended.play(0);
                found_ = std::move(ended);
                return true;
            }
        }
        return false;
    }

    std::size_t chooseDraw(const Deal& deal, Random& random) const {
        if (const auto opener = deal.drawOf(first_); opener && !reservedCell(deal)) {
            return *opener;
        }
        const std::size_t choice = random.below(deal.choices().size());
        return deal.drawOf(second_) == choice ? (choice + 1) % deal.choices().size() : choice;
    }

    std::size_t choosePlacement(const Deal& deal, Cell reserved, Random& random) {
        std::size_t best = 0;
        double least = 0;
        for (std::size_t choice = 0; choice < deal.choices().size(); ++choice) {
            const Cell at = deal.choices()[choice].at;
            const int distance = std::abs(at.x - reserved.x) + std::abs(at.y - reserved.y);
            if (distance == 1) {
                Deal next = deal;
                allowance_.spend(stepsForACopy + next.play(choice));
                if (isShutOut(next)) {
                    return choice;
                }
            }
            // A tile that lets the second half in would use up a neighbouring cell for nothing.
            const double cost = (distance == 1 ? 4 : distance) + random.between(0, 1);
            if (choice == 0 || cost < least) {
                best = choice;
                least = cost;
            }
        }
        return best;
    }

    void attack(Random random) {
        Deal deal = start_;
        const auto canBeShorter = [&] { return !found_ || deal.length() + 2 < found_->length(); };
        while (!deal.game().isOver() && canBeShorter() && !concludes(deal) && !allowance_.exhausted()) {
            const std::optional<Cell> reserved = reservedCell(deal);
            const std::size_t choice = deal.isDrawing()                      ? chooseDraw(deal, random)
                                       : reserved && !deal.game().isChance() ? choosePlacement(deal, *reserved, random)
                                                                             : deal.game().sample(random);
            allowance_.spend(deal.play(choice));
        }
    }

    /// Tries every game, which only a small set allows.
    bool exhaust(const Deal& deal) {
        constexpr std::size_t longestGame = 600;
        const State& state = deal.game().state();
        if (concludes(deal) || (deal.isDrawing() && state.pack.leftOf(second_) == 0)) {
            return found_.has_value();
        }
        if (deal.length() > longestGame) {
            allowance_.giveUp();
        }
        for (std::size_t choice = 0; choice < deal.choices().size() && !allowance_.exhausted(); ++choice) {
            // A deal is too large for so deep a stack.
            const auto next = std::make_unique<Deal>(deal);
            allowance_.spend(stepsForACopy + 4 * std::ssize(state.board.tiles()) + next->play(choice));
            if (exhaust(*next)) {
                return true;
            }
        }
        return false;
    }

    const Pairs& pairs_;
    Deal start_;
    TileKind first_;
    TileKind second_;
    Allowance& allowance_;
    std::optional<Deal> found_;
    Moves placements_;
};

void wallIn(Tile& half) {
    std::erase_if(half.features, [](const Feature& feature) {
        return feature.kind != FeatureKind::Join && feature.kind != FeatureKind::Cloister;
    });
    Feature wall{.kind = FeatureKind::Wall};
    for (const Side side : every<Side>) {
        wall.sides.set(side, kindOn(half, side) != FeatureKind::Join);
    }
    half.features.push_back(wall);
}

void reportBlocked(const Subject& subject, TileKind second, const Deal& deal, Problems<Scenario>& problems) {
    const Rulebook& rules = *subject.rules();
    const Tile& half = *rules[second].tile;
    const Tile& other = *rules[pairsOf(rules).halfOf(second).partner].tile;
    const Example witness = deal.record(Text("{} is shut out", half));
    Problem<Scenario>& problem =
        problems
            .add(pairCanBeBlocked,
                 Text("once “{}” is laid, other tiles can leave “{}” no place; one such game takes {}", other, half,
                      Text::counted(std::ssize(witness.turns), "{} tile", "{} tiles")))
            .at(half.id)
            .at(other.id)
            .on(subject.itemOf(static_cast<std::size_t>(second)));
    problem.witness = witness;
    if (subject.find(half.id)->set == nullptr) {
        problem.fixedBy(Text("Give both halves walls"), [ids = std::pair(half.id, other.id)](Scenario& scenario) {
            for (Shared<Tile>& own : scenario.tiles) {
                if (own->id == ids.first || own->id == ids.second) {
                    own.edit(wallIn);
                }
            }
        });
    }
}

} // namespace

void checkBlockedPairs(const Subject& subject, Problems<Scenario>& problems, Budget& budget) {
    const Rulebook& rules = *subject.rules();
    if (rules.parts.find<Pairs>() == nullptr) {
        return;
    }
    std::vector<bool> reported(rules.tiles.size());
    std::vector<bool> unsure(rules.tiles.size());
    Allowance forAllPairs(budget, 3);
    for (TileKind second = 0; second < std::ssize(rules.tiles) && !rules.layout.empty(); ++second) {
        const TileTable& half = rules[second];
        const TileKind partner = pairsOf(rules).halfOf(second).partner;
        if (partner == noTile || reported[static_cast<std::size_t>(partner)] || !mayMeetAClash(rules, second)) {
            continue;
        }
        Allowance allowance(budget, 8);
        if (forAllPairs.exhausted()) {
            allowance.giveUp();
        }
        if (const std::optional<Deal> deal = PairBlocker(subject, second, allowance).find()) {
            reportBlocked(subject, second, *deal, problems);
            reported[static_cast<std::size_t>(second)] = true;
        } else if (allowance.exhausted() && !unsure[static_cast<std::size_t>(partner)]) {
            unsure[static_cast<std::size_t>(second)] = true;
            problems.add(undecided, Text("the search for a game that shuts “{}” out did not finish", *half.tile))
                .at(half.tile->id);
        }
    }
}

} // namespace tilewright::carcassonne::arrows
