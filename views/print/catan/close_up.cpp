#include "views/print/catan/close_up.h"

#include "model/common/overloaded.h"
#include "views/art/catan/geometry.h"

#include <algorithm>
#include <map>

namespace tilewright::print {
namespace {

using catan::play::Standing;
using catan::play::StandingPiece;

std::vector<StandingPiece> piecesOnlyIn(const Standing& one, const Standing& other) {
    std::vector<StandingPiece> pieces = one.pieces;
    std::erase_if(pieces, [&](const StandingPiece& piece) {
        return std::ranges::any_of(other.pieces, [&](const StandingPiece& each) {
            return each.seat == piece.seat && each.piece == piece.piece && each.place == piece.place;
        });
    });
    return pieces;
}

/// Where the figures and the designer's markers are, by their sort.
std::map<std::string, std::set<catan::Place>> wanderersOf(const catan::play::Game& game, const Standing& standing) {
    std::map<std::string, std::set<catan::Place>> places;
    for (const catan::FigureId figure : game.rules().figures.ids()) {
        if (const catan::play::HexId hex = game.state().figures[figure]; hex != catan::play::noHex) {
            places[game.rules().figures[figure].key].insert(game.rules().hexes[hex].hex.at);
        }
    }
    for (const catan::Marker& marker : standing.map.markers) {
        places[marker.thing + ' ' + std::to_string(marker.player)].insert(marker.place);
    }
    return places;
}

std::vector<catan::Place> placesOnlyIn(const std::set<catan::Place>& one, const std::set<catan::Place>& other) {
    std::vector<catan::Place> places;
    std::ranges::set_difference(one, other, std::back_inserter(places));
    return places;
}

std::vector<catan::Cell> cellsRound(const catan::Place& place) {
    std::vector<catan::Cell> cells;
    const auto add = [&](const auto& more) { cells.insert(cells.end(), more.begin(), more.end()); };
    std::visit(Overloaded{[&](catan::Cell cell) {
                              cells.push_back(cell);
                              add(neighbours(cell));
                          },
                          [&](catan::Edge edge) {
                              std::ranges::for_each(cornersOf(edge), [&](catan::Corner end) { add(cellsOf(end)); });
                          },
                          [&](catan::Corner corner) { add(cellsOf(corner)); }},
               place);
    return cells;
}

} // namespace

CloseUp::CloseUp(const catan::play::Game& before, const catan::play::Game& after)
    : rules(after.state().rules), standing(standingOf(after.state())) {
    const Standing earlier = standingOf(before.state());
    lost = piecesOnlyIn(earlier, standing);
    for (const StandingPiece& piece : piecesOnlyIn(standing, earlier)) {
        lit.insert(piece.place);
        const auto moved = std::ranges::find_if(
            lost, [&](const StandingPiece& each) { return each.seat == piece.seat && each.piece == piece.piece; });
        // A settlement that becomes a city has not gone to the place of a new one.
        if (moved != lost.end() && std::ranges::count(standing.pieces, moved->place, &StandingPiece::place) == 0) {
            arrows.push_back({moved->place, piece.place, piece.seat});
            lost.erase(moved);
        }
    }
    std::erase_if(lost, [&](const StandingPiece& piece) {
        return after.pointsOf(piece.seat) >= before.pointsOf(piece.seat) && lit.contains(piece.place);
    });
    auto were = wanderersOf(before, earlier);
    for (const auto& [sort, places] : wanderersOf(after, standing)) {
        const std::vector<catan::Place> left = placesOnlyIn(were[sort], places);
        const std::vector<catan::Place> reached = placesOnlyIn(places, were[sort]);
        if (left.size() == 1 && reached.size() == 1) {
            arrows.push_back({left.front(), reached.front()});
        }
        lit.insert(reached.begin(), reached.end());
    }
}

void CloseUp::frame(std::vector<catan::Place> places) {
    places.insert(places.end(), lit.begin(), lit.end());
    std::ranges::transform(lost, std::back_inserter(places), &StandingPiece::place);
    std::ranges::transform(notes, std::back_inserter(places), &Note::place);
    for (const Arrow& arrow : arrows) {
        places.insert(places.end(), {arrow.from, arrow.to});
    }
    QRectF between;
    for (const catan::Place& place : places) {
        std::ranges::copy(cellsRound(place), std::inserter(cells, cells.end()));
        between |= QRectF(art::positionOf(place), QSizeF(0, 0)) + QMarginsF(1, 1, 1, 1) * art::hexRadius;
    }
    for (const catan::Hex& hex : standing.map.hexes) {
        if (between.contains(art::positionOf(hex.at))) {
            cells.insert(hex.at);
        }
    }
    // On a coast without sea hexes, that may be a single hex.
    std::erase_if(cells, [&](catan::Cell cell) { return standing.map.hexes.find(cell) == nullptr; });
    if (cells.size() == 1) {
        std::ranges::copy(cellsRound(*cells.begin()), std::inserter(cells, cells.end()));
    }
}

} // namespace tilewright::print
