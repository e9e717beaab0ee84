#include "model/catan/checks/pieces.h"

#include "model/catan/modules/seafarers/seafarers.h"
#include "model/catan/modules/volcano/volcano.h"
#include "model/catan/placement.h"

#include <set>

namespace tilewright::catan {
namespace {

constexpr Rule pieceDistance{"piece-distance", Severity::Error, "Buildings stand at least two edges apart."};
constexpr Rule pieceStock{"piece-stock", Severity::Error, "A player cannot place more pieces than they have."};
constexpr Rule piecePlayer{"piece-player", Severity::Error, "Nobody would own the piece."};
constexpr Rule pieceAdrift{"piece-adrift", Severity::Warning, "Roads and ships normally grow from a building."};

bool isRoute(PieceKind kind) {
    return kind == PieceKind::Road || kind == PieceKind::Ship;
}

/// Pieces by place.
class PiecesByPlace {
public:
    explicit PiecesByPlace(const std::vector<Piece>& pieces) {
        for (const Piece& piece : pieces) {
            pieces_.emplace(piece.place, piece.kind, piece.player);
            if (piece.kind == PieceKind::Ship) {
                ships_.insert(piece.place);
            }
        }
    }

    bool has(int player, PieceKind kind, const Place& place) const { return pieces_.contains({place, kind, player}); }
    bool hasShip(const Place& place) const { return ships_.contains(place); }

private:
    std::set<std::tuple<Place, PieceKind, int>> pieces_;
    std::set<Place> ships_;
};

/// What a wall lacks, or null.
const char* wallFault(const Scenario& scenario, const PiecesByPlace& position, const Piece& wall) {
    const auto standsOn = [&](PieceKind kind) { return position.has(wall.player, kind, wall.place); };
    if (scenario.uses(Module::Districts)) {
        return standsOn(PieceKind::District) ? nullptr : "one of that player's districts";
    }
    return standsOn(PieceKind::City) || standsOn(PieceKind::Citadel) || standsOn(PieceKind::Town)
               ? nullptr
               : "one of that player's cities";
}

/// The kind of place that a piece needs and does not have, or null. Districts are judged by their module.
const char* placeFault(const Scenario& scenario, const PiecesByPlace& position, const Piece& piece) {
    const HexMap& hexes = scenario.hexes;
    const auto* corner = std::get_if<Corner>(&piece.place);
    const auto* edge = std::get_if<Edge>(&piece.place);
    const bool besideLand = edge != nullptr && mayHoldRoad(hexes, *edge);
    switch (piece.kind) {
    case PieceKind::District:
        return nullptr;
    case PieceKind::Wall:
        return wallFault(scenario, position, piece);
    case PieceKind::Road:
        return besideLand ? nullptr : "an edge beside land";
    case PieceKind::Ship:
        return edge != nullptr && seafarers::mayHoldShip(hexes, *edge) ? nullptr : "an edge beside a sea hex";
    default:
        break;
    }
    if (piece.kind == PieceKind::Knight && scenario.uses(Module::Districts)) {
        return besideLand || position.hasShip(piece.place) ? nullptr : "an edge that is beside land or has a ship";
    }
    return corner != nullptr && mayHoldBuilding(hexes, *corner) ? nullptr : "a corner that touches land";
}

/// Pieces of one layer compete for a place. A wall lies under its city, and a knight may ride along a road.
enum class Layer { Ground, Wall, Rider };

Layer layerOf(const Piece& piece) {
    if (piece.kind == PieceKind::Wall) {
        return Layer::Wall;
    }
    return piece.kind == PieceKind::Knight && std::holds_alternative<Edge>(piece.place) ? Layer::Rider : Layer::Ground;
}

void reportClash(Findings& findings, const Rule& rule, const Listed<Piece>& earlier, const Listed<Piece>& later,
                 const char* pattern) {
    const Piece& other = earlier.value;
    auto& problem = reportPiece(findings, rule, later, Text(pattern, describe(later.value), other.player, other.kind))
                        .on(earlier.item);
    if (other.place != later.value.place) {
        problem.at(other.place);
    }
}

void checkCrowding(const Layout& layout, Findings& findings) {
    std::map<std::tuple<Place, Layer, int>, const Listed<Piece>*> occupied;
    for (const Listed<Piece>& named : layout.pieces) {
        const Piece& piece = named.value;
        if (piece.kind == PieceKind::District) {
            continue;
        }
        // Each player has their own district, and so their own wall, on a hex.
        const int owner = std::holds_alternative<Cell>(piece.place) ? piece.player : 0;
        const auto [first, isFirst] = occupied.emplace(std::tuple(piece.place, layerOf(piece), owner), &named);
        if (!isFirst) {
            const bool buildings = isBuilding(piece.kind) && isBuilding(first->second->value.kind);
            reportClash(findings, buildings ? pieceDistance : pieceTerrain, *first->second, named,
                        "{} shares its place with player {}'s {}");
        }
        const auto* corner = std::get_if<Corner>(&piece.place);
        if (corner == nullptr || !isBuilding(piece.kind)) {
            continue;
        }
        for (const Corner next : neighbours(*corner)) {
            const auto found = occupied.find({next, Layer::Ground, 0});
            if (found != occupied.end() && isBuilding(found->second->value.kind)) {
                reportClash(findings, pieceDistance, *found->second, named, "{} is only one edge from player {}'s {}");
            }
        }
    }
}

/// Whether the piece's own module or option is off, which is reported as such rather than as an empty stock.
bool isSwitchedOff(const Scenario& scenario, PieceKind kind) {
    switch (kind) {
    case PieceKind::Ship:
        return !scenario.uses(Module::Seafarers);
    case PieceKind::Town:
        return !volcano::hasTowns(scenario);
    case PieceKind::Knight:
    case PieceKind::Wall:
        return !scenario.uses(Module::CitiesAndKnights) && stockOf(scenario, kind) == 0;
    default:
        return false;
    }
}

void checkStock(const Layout& layout, Findings& findings) {
    const Contents contents = contentsOf(layout.scenario);
    std::map<std::pair<int, PieceKind>, int> used;
    for (const Listed<Piece>& named : layout.pieces) {
        const PieceKind kind = named.value.kind == PieceKind::Citadel ? PieceKind::City : named.value.kind;
        const int stock = contents.countOf(kind);
        if (kind != PieceKind::District && !isSwitchedOff(layout.scenario, kind) &&
            ++used[{named.value.player, kind}] > stock) {
            reportPiece(findings, pieceStock, named,
                        Text("{} is beyond the stock of {}", describe(named.value), stock));
        }
    }
}

} // namespace

void checkPieces(const Layout& layout, Findings& findings) {
    const Scenario& scenario = layout.scenario;
    const PiecesByPlace position(scenario.pieces);
    for (const Listed<Piece>& named : layout.pieces) {
        if (!Range{1, scenario.players.most}.contains(named.value.player)) {
            reportPiece(
                findings, piecePlayer, named,
                Text("{} has no owner: the seats run from 1 to {}", describe(named.value), scenario.players.most));
        }
        if (const char* needed = placeFault(scenario, position, named.value)) {
            reportPiece(findings, pieceTerrain, named,
                        Text("{} must stand on {}", describe(named.value), Text(needed)));
        }
    }
    checkCrowding(layout, findings);
    checkStock(layout, findings);
}

void checkRoutes(const Layout& layout, Findings& findings) {
    std::set<std::pair<int, Edge>> adrift;
    std::vector<std::pair<int, Corner>> reached;
    for (const Piece& piece : layout.scenario.pieces) {
        if (const auto* edge = std::get_if<Edge>(&piece.place); edge != nullptr && isRoute(piece.kind)) {
            adrift.emplace(piece.player, *edge);
        } else if (const auto* corner = std::get_if<Corner>(&piece.place);
                   corner != nullptr && isBuilding(piece.kind)) {
            reached.emplace_back(piece.player, *corner);
        }
    }
    while (!reached.empty()) {
        const auto [player, corner] = reached.back();
        reached.pop_back();
        for (std::size_t way = 0; way < 3; ++way) {
            if (adrift.erase({player, edgesOf(corner)[way]}) > 0) {
                reached.emplace_back(player, neighbours(corner)[way]);
            }
        }
    }
    for (const Listed<Piece>& named : layout.pieces) {
        const auto* edge = std::get_if<Edge>(&named.value.place);
        if (edge != nullptr && isRoute(named.value.kind) && adrift.contains({named.value.player, *edge})) {
            reportPiece(findings, pieceAdrift, named,
                        Text("{} leads to none of that player's buildings", describe(named.value)));
        }
    }
}

} // namespace tilewright::catan
