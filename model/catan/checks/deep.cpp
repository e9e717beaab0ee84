#include "model/catan/analysis/sites.h"
#include "model/catan/checks/check.h"
#include "model/catan/checks/endings.h"
#include "model/catan/checks/set_ups.h"

#include <bit>

namespace tilewright::catan {
namespace {

constexpr Rule startCanBeBlocked{"start-can-be-blocked", Severity::Warning,
                                 "All the settlements can fit, but only if the players leave each other room."};

/// A settlement closes its own corner and at most three more.
constexpr int mostClosed = 4;

/// Looks for a few settlements, no two of them neighbours, that close every site between them.
class BlockingSearch {
public:
    /// One bit for each site.
    using Sites = std::uint64_t;

    BlockingSearch(const Board& board, const std::vector<Board::Index>& sites, Budget& budget) : budget_(budget) {
        for (const Board::Index site : sites) {
            Sites closed = Sites{1} << closes_.size();
            for (const Board::Link link : board.nodes()[site].links) {
                if (const auto next = std::ranges::find(sites, link.to); next != sites.end()) {
                    closed |= Sites{1} << (next - sites.begin());
                }
            }
            closes_.push_back(closed);
        }
    }

    /// The sites taken, by at most this many settlements. Nothing if there is no such opening, or the budget ran out.
    std::optional<Sites> find(int settlements) {
        const Sites all = (Sites{1} << closes_.size()) - 1;
        return search(all, all, settlements);
    }

private:
    std::optional<Sites> search(Sites open, Sites untried, int settlements) {
        if (open == 0) {
            return 0;
        }
        if (std::popcount(open) > mostClosed * settlements || !budget_.spend(std::popcount(open))) {
            return std::nullopt;
        }
        // Some settlement has to close each open site, so branch on the site that the fewest can.
        Sites choices = ~Sites{0};
        for (Sites rest = open; rest != 0; rest &= rest - 1) {
            const Sites closers = closedBy(rest) & open & untried;
            choices = std::popcount(closers) < std::popcount(choices) ? closers : choices;
        }
        for (; choices != 0; choices &= choices - 1) {
            const Sites site = Sites{1} << std::countr_zero(choices);
            if (const auto others = search(open & ~closedBy(site), untried, settlements - 1)) {
                return *others | site;
            }
            untried &= ~site;
        }
        return std::nullopt;
    }

    /// What a settlement on the first of these sites closes.
    Sites closedBy(Sites sites) const { return closes_[static_cast<std::size_t>(std::countr_zero(sites))]; }

    std::vector<Sites> closes_;
    Budget& budget_;
};

static_assert(mostClosed * (2 * limits::players.highest - 1) < 64,
              "With two buildings each, the sites of any map that can be blocked fit a word");

void checkBlocking(const Scenario& scenario, Budget& budget, Findings& findings) {
    const Board board(scenario.hexes);
    const Draft draft = draftOf(scenario, board);
    const auto needed = static_cast<int>(draft.turns.size());
    if (std::ssize(draft.sites) > std::min(63, mostClosed * (needed - 1)) ||
        roomOn(board, draft.sites, needed) < needed) {
        return;
    }
    const auto taken = BlockingSearch(board, draft.sites, budget).find(needed - 1);
    if (!taken) {
        if (budget.exhausted()) {
            findings.add(undecided, Text("The search for an opening that shuts a player out did not finish"))
                .on(ItemPath("players"));
        }
        return;
    }
    std::vector<Place> corners;
    std::vector<Text> moves;
    for (std::size_t site = 0; site < draft.sites.size(); ++site) {
        if ((*taken >> site & 1) != 0) {
            corners.emplace_back(board.nodes()[draft.sites[site]].corner);
            moves.emplace_back("player {} at {}", draft.turns[moves.size()], corners.back());
        }
    }
    const Text message("Player {} has nowhere to start after this opening: {}", draft.turns[moves.size()],
                       Text::list(moves));
    findings.add(startCanBeBlocked, message).on(ItemPath("players")).places = corners;
}

} // namespace

std::vector<Problem<Scenario>> checkDeep(const Scenario& scenario, const Library&, Budget& budget) {
    Findings findings;
    // Each set-up gets its share of games, however long another's take, and some steps stay for the openings.
    const long long stepsForGames =
        budget.left() * 9 / 10 / std::min<long long>(std::ssize(scenario.setUps) + 1, limits::players.highest);
    const auto checkOne = [&](const Scenario& plain) {
        Findings own;
        checkBlocking(plain, budget, own);
        checkEndings(plain, budget, stepsForGames, own);
        return std::move(own).finish(plain);
    };
    checkEachSetUp(scenario, checkOne, findings);
    return std::move(findings).finish(scenario);
}

} // namespace tilewright::catan
