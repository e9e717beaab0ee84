#include "views/print/carcassonne/reckoning.h"

#include "model/carcassonne/play/referee.h"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>
#include <string>

namespace tilewright::print {
namespace {

using Shares = std::vector<Reckoning::Share>;

/// From an end, if it has any, and from the one where the player stands if that can be.
std::vector<carcassonne::Node> nodesAlong(const carcassonne::Board& board, const carcassonne::Event& score) {
    std::vector<carcassonne::Node> starts;
    board.forEachNode(score.worth.node, [&](carcassonne::Node node) { starts.push_back(node); });
    const auto rank = [&](carcassonne::Node node) {
        int neighbours = 0;
        board.forEachNeighbour(node, [&](carcassonne::Node) { ++neighbours; });
        return std::tuple(neighbours > 1, board.tileOf(node).at != score.at, board.tileOf(node).at);
    };
    std::ranges::stable_sort(starts, std::greater(), rank);
    std::vector<carcassonne::Node> along;
    std::set<carcassonne::Node> seen;
    while (!starts.empty()) {
        const carcassonne::Node node = starts.back();
        starts.pop_back();
        if (seen.insert(node).second) {
            along.push_back(node);
            board.forEachNeighbour(node, [&](carcassonne::Node next) { starts.push_back(next); });
        }
    }
    return along;
}

/// The parts that have been given a pennant in play, once for each.
std::vector<carcassonne::Node> lentPennants(const carcassonne::State& state) {
    std::vector<carcassonne::Node> nodes;
    for (const carcassonne::RefereeTables::Piece& piece : state.rules->referee.pieces) {
        for (const auto& stand :
             piece.key == "pennant" ? piece.standing(state) : carcassonne::RefereeTables::Stands()) {
            nodes.push_back(nodeAt(state, stand.at));
        }
    }
    return nodes;
}

/// A tile counts once however often the feature crosses it, and once more for each pennant.
Shares unitsOfTiles(const carcassonne::State& state, const carcassonne::Event& score) {
    const carcassonne::Board& board = state.board;
    const std::vector<carcassonne::Node> lent = lentPennants(state);
    Shares units;
    std::map<carcassonne::Cell, std::size_t> indices;
    for (const carcassonne::Node node : nodesAlong(board, score)) {
        const carcassonne::Cell cell = board.tileOf(node).at;
        const auto [entry, isNew] = indices.try_emplace(cell, units.size());
        if (isNew) {
            units.push_back({{cell, carcassonne::Anchor::OnPart{node}}, 1});
        }
        units[entry->second].points += board.partOf(node).feature.pennants + std::ranges::count(lent, node);
    }
    if (score.worth.growth > 1) {
        for (long long step = 0; Reckoning::Share & unit : units) {
            unit.points = ++step;
        }
    }
    return units;
}

Shares unitsOf(const carcassonne::State& state, const carcassonne::Event& score) {
    const carcassonne::Board& board = state.board;
    const carcassonne::Node node = score.worth.node;
    const carcassonne::Region& region = board.region(node);
    Shares units;
    if (region.kind == carcassonne::FeatureKind::Field) {
        for (const carcassonne::Node city : board.citiesOf(node)) {
            if (board.region(city).isFinished()) {
                units.push_back({{board.tileOf(city).at, carcassonne::Anchor::OnPart{city}}, 1});
            }
        }
    } else if (region.kind == carcassonne::FeatureKind::Cloister || region.isSite) {
        const carcassonne::Cell middle = board.tileOf(node).at;
        units.push_back({{middle}, 1});
        for (const carcassonne::Cell step : carcassonne::ringSteps) {
            if (board.tileAt(middle + step) != nullptr) {
                units.push_back({{middle + step}, 1});
            }
        }
    } else {
        units = unitsOfTiles(state, score);
    }
    return units;
}

/// Each by itself if they are few, and else like with like.
std::vector<std::string> termsOf(const Shares& shares) {
    constexpr std::size_t mostUnlike = 9;
    constexpr std::size_t mostAlike = 4;
    std::map<long long, std::size_t> counts;
    std::vector<std::string> terms;
    for (const Reckoning::Share& share : shares) {
        ++counts[share.points];
        terms.push_back(std::to_string(share.points));
    }
    if (terms.size() <= mostAlike || (counts.size() == terms.size() && terms.size() <= mostUnlike)) {
        return terms;
    }
    if (counts.size() == terms.size()) {
        return {terms[0], terms[1], "…", terms.back()};
    }
    terms.clear();
    for (const auto& [points, count] : counts) {
        terms.push_back((count > 1 ? std::to_string(count) + " × " : "") + std::to_string(points));
    }
    return terms;
}

std::string workingOf(const Shares& shares, const carcassonne::Worth& worth) {
    std::string working;
    for (const std::string& term : termsOf(shares)) {
        working += (working.empty() ? "" : " + ") + term;
    }
    if (worth.extra != 0) {
        working += (worth.extra > 0 ? " + " : " − ") + std::to_string(std::abs(worth.extra));
    }
    if ((worth.times != 1 || worth.parts != 1) && (shares.size() > 1 || worth.extra != 0)) {
        working = '(' + working + ')';
    }
    working += worth.times == 1 ? "" : " × " + std::to_string(worth.times);
    return working + (worth.parts == 1 ? "" : " ÷ " + std::to_string(worth.parts));
}

} // namespace

Reckoning reckoningOf(const carcassonne::State& state, const carcassonne::Event& score) {
    const carcassonne::Worth& worth = score.worth;
    const Text total("{}", score.points);
    if (worth.node == carcassonne::noNode || score.points <= 0 || worth.rate <= 0) {
        return {.sum = total};
    }
    Shares shares = unitsOf(state, score);
    long long whole = worth.extra;
    for (Reckoning::Share& share : shares) {
        share.points *= worth.rate;
        whole += share.points;
    }
    // A limit, a rounding or a module's own way of counting would make the sum false.
    if (shares.empty() || whole * worth.times != 1LL * score.points * worth.parts) {
        return {.sum = total};
    }
    const std::string working = workingOf(shares, worth);
    return {std::move(shares), working == total.str() ? total : Text("{} = {}", working, total)};
}

} // namespace tilewright::print
