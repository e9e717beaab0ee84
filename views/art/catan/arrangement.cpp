#include "views/art/catan/arrangement.h"

#include "model/catan/regions.h"
#include "views/art/catan/geometry.h"
#include "views/art/catan/landscape.h"
#include "views/art/catan/marker_layout.h"
#include "views/art/catan/own_markers.h"
#include "views/art/catan/tracks.h"

#include <QLineF>

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace tilewright::art {
namespace {

using namespace catan;

enum class Layer : std::uint8_t { Sea, Coast, Land, Fog, Regions, Tracks, Tokens, Figures };

/// The groups of a region's cells that hang together.
std::vector<std::vector<Cell>> partsOfRegion(const Region& region) {
    std::vector<std::vector<Cell>> parts;
    std::vector<bool> reached(region.cells.size());
    const auto reach = [&](Cell cell) {
        const auto found = std::ranges::lower_bound(region.cells, cell);
        const auto index = static_cast<std::size_t>(found - region.cells.begin());
        const bool isNew = found != region.cells.end() && *found == cell && !reached[index];
        if (isNew) {
            reached[index] = true;
        }
        return isNew;
    };
    for (const Cell start : region.cells) {
        if (!reach(start)) {
            continue;
        }
        std::vector<Cell>& part = parts.emplace_back(1, start);
        for (std::size_t done = 0; done < part.size(); ++done) {
            std::ranges::copy_if(neighbours(part[done]), std::back_inserter(part), reach);
        }
    }
    return parts;
}

bool hasToken(const Hex& hex) {
    return hex.number || hex.fish || hex.terrain == Terrain::Lake;
}

/// Whether something of the hex itself lies where barbarians would line up, so that one stands for them at its left.
bool hasNoRoomForRank(const Hex& hex) {
    return hex.own || hex.terrain == Terrain::Lake || hex.terrain == Terrain::Volcano;
}

class Arranger {
public:
    Arranger(const Scenario& scenario, const QRectF& area, std::span<const Place> standing)
        : scenario_(scenario), hexes_(scenario.hexes), everywhere_(area.isNull()),
          area_(area.adjusted(-reach, -reach, reach, reach)), layout_(scenario, standing) {}

    std::vector<PlacedSprite> arrange() {
        addHexes();
        addRegions();
        for (const FishingGround& ground : scenario_.fishingGrounds) {
            addFishingGround(ground);
        }
        for (const Harbour& harbour : scenario_.harbours) {
            addHarbour(harbour);
        }
        for (const Corner corner : scenario_.noStart) {
            add(Layer::Tokens, HexMarker::NoStart, positionOf(corner));
        }
        addPieces();
        addOutlaw(HexMarker::Robber, robberStart(scenario_));
        addOutlaw(HexMarker::Pirate, scenario_.pirate);
        addOwnThings();

        std::vector<PlacedSprite> all;
        for (const auto& layer : layers_) {
            all.insert(all.end(), layer.begin(), layer.end());
        }
        return all;
    }

    /// Those of the last arrangement.
    const std::vector<PlacedMarker>& markers() const { return markers_; }

private:
    /// No sprite goes further than this from its place.
    static constexpr double reach = 58;

    void add(Layer layer, const Sprite& sprite, QPointF at) {
        layout_.avoid(sprite, at);
        if (everywhere_ || area_.contains(at)) {
            layers_[indexOf(layer)].push_back({sprite, at});
        }
    }

    void addHexes() {
        const QRectF withCoasts = area_.adjusted(-hexWidth, -hexWidth, hexWidth, hexWidth);
        std::vector<std::pair<Cell, unsigned>> shores;
        std::optional<Cell> previous;
        for (const Hex& hex : hexes_) {
            const QPointF centre = positionOf(hex.at);
            if (std::exchange(previous, hex.at) == hex.at || !(everywhere_ || withCoasts.contains(centre))) {
                continue;
            }
            add(isLand(hex.terrain) ? Layer::Land : Layer::Sea, faceOf(hex), centre);
            if (fogOver(scenario_, hex.at) != nullptr) {
                add(Layer::Fog, FogBank{(hex.at.column + 2 * hex.at.row) & 3}, centre);
            } else {
                addContents(hex, centre);
            }
            for (const Side side : every<Side>) {
                if (isLand(hex.terrain) && !hexes_.isLand(neighbour(hex.at, side))) {
                    shores.emplace_back(neighbour(hex.at, side), 1U << indexOf(stepped(side, 3)));
                }
            }
        }
        std::ranges::sort(shores);
        for (auto shore = shores.begin(); shore != shores.end();) {
            const Cell cell = shore->first;
            Coast coast;
            for (; shore != shores.end() && shore->first == cell; ++shore) {
                coast.landSides |= shore->second;
            }
            add(Layer::Coast, coast, positionOf(cell));
        }
    }

    void addRegions() {
        for (int index = 0; const Shared<Region>& region : scenario_.regions) {
            for (const Cell cell : region->cells) {
                for (const Side side : every<Side>) {
                    if (!region->contains(neighbour(cell, side))) {
                        add(Layer::Regions, RegionBorder{side, index}, positionOf(Edge{cell, side}));
                    }
                }
            }
            if (!region->pool.empty() && !region->fog) {
                addDealtMarks(PoolPlaces(scenario_, *region), index);
            }
            const std::string bonus = region->bonus == 0 ? "" : fmt::format(" {:+}", region->bonus);
            for (const std::vector<Cell>& part : partsOfRegion(*region)) {
                addLabel({spokenWords(Text::own(region->name)) + bonus, index}, part);
            }
            ++index;
        }
    }

    /// On the land nearest to the middle of the cells, where it hides nothing if that can be.
    void addLabel(const RegionLabel& label, const std::vector<Cell>& cells) {
        QPointF middle;
        for (const Cell cell : cells) {
            middle += positionOf(cell) / static_cast<double>(cells.size());
        }
        const auto isTopTaken = [&](Cell cell) {
            const Hex* hex = hexes_.find(cell);
            return hex != nullptr && hex->camp;
        };
        const Cell best = std::ranges::min(cells, {}, [&](Cell cell) {
            // Fog counts as land, whatever it hides.
            const bool land = hexes_.isLand(cell) || fogOver(scenario_, cell) != nullptr;
            return std::tuple(!land, isTopTaken(cell), labelsOn_.contains(cell),
                              qRound(QLineF(middle, positionOf(cell)).length()));
        });
        const int earlier = labelsOn_[best]++;
        add(Layer::Figures, label,
            positionOf(best) + QPointF(0, isTopTaken(best) ? 39 + 12 * earlier : -24 - 12 * earlier));
    }

    void addDealtMarks(const PoolPlaces& places, int region) {
        const RegionLabel mark{"?", region};
        for (const std::vector<Cell>* cells : {&places.hexes, &places.numbered}) {
            for (const Cell cell : *cells) {
                add(Layer::Figures, mark, positionOf(cell) + QPointF(20, 2));
            }
        }
        for (const std::size_t harbour : places.harbours) {
            add(Layer::Figures, mark, positionOf(scenario_.harbours[harbour].edge));
        }
    }

    void addContents(const Hex& hex, QPointF centre) {
        const bool volcano = hex.terrain == Terrain::Volcano;
        if (volcano) {
            add(Layer::Tokens, LavaCorners{hex.cornerOne}, centre);
        }
        if (hex.camp) {
            add(Layer::Figures, HexMarker::Camp, centre + QPointF(0, volcano ? -18 : hasToken(hex) ? -26 : -7));
        }
        // On a volcano the token sits below the crater.
        const QPointF token = centre + QPointF(0, volcano ? 8 : 0);
        const QPointF apart(hex.number && hex.fish ? tokenSize / 2 : 0, 0);
        if (hex.number) {
            add(Layer::Tokens, NumberToken{*hex.number}, token - apart);
        }
        if (hex.fish) {
            add(Layer::Tokens, FishToken{*hex.fish}, token + apart);
        }
        addBarbarians(hex, centre);
    }

    void addBarbarians(const Hex& hex, QPointF centre) {
        const bool alone = hasNoRoomForRank(hex);
        const int shown = std::clamp(hex.barbarians, 0, alone ? 1 : 3);
        const QPointF rank = centre + (alone ? QPointF(-29.5, -1) : QPointF(0, hasToken(hex) ? 24 : 17));
        for (int figure = 0; figure < shown; ++figure) {
            const double across = figure - (shown - 1) / 2.0;
            add(Layer::Figures, HexMarker::Barbarian, rank + QPointF(15 * across, -3 * std::abs(across)));
        }
        if (shown != hex.barbarians) {
            add(Layer::Figures, Tally{hex.barbarians}, rank + (alone ? QPointF(-4.5, 8) : QPointF(0, 12)));
        }
    }

    void addHarbour(const Harbour& harbour) {
        const Edge other = harbour.edge.fromOtherSide();
        const bool namedFromWater = !hexes_.isLand(harbour.edge.cell) && hexes_.isLand(other.cell);
        const Side seaward = namedFromWater ? other.side : harbour.edge.side;
        const QPointF middle = positionOf(harbour.edge);
        add(Layer::Tokens, Piers{seaward}, middle);
        add(Layer::Tokens, HarbourToken{harbour.trade}, middle + towards(degreesOf(seaward), harbourReach));
    }

    void addFishingGround(const FishingGround& ground) {
        const Corner second = ground.corner.fromNextHex();
        const std::array names{ground.corner, second, second.fromNextHex()};
        const auto onLand = [&](Corner name) { return hexes_.isLand(name.cell); };
        const bool headland = std::ranges::count_if(names, onLand) == 1;
        // The odd one out of the three hexes gives the direction: away from a headland, or into a bay.
        const auto odd = std::ranges::find(names, headland, onLand);
        const CornerName name = odd == names.end() ? ground.corner.name : odd->name;
        add(Layer::Tokens, Shoal{headland ? name : stepped(name, 3), headland, ground.number},
            positionOf(ground.corner));
    }

    void addPieces() {
        std::map<Cell, std::vector<int>> playersOn;
        for (const Piece& piece : scenario_.pieces) {
            PlayerPiece sprite{piece.kind, piece.player};
            QPointF at = positionOf(piece.place);
            if (const auto* edge = std::get_if<Edge>(&piece.place); edge != nullptr) {
                sprite.side = edge->canonical().side;
            } else if (const auto* cell = std::get_if<Cell>(&piece.place)) {
                // A wall shares the place of its district.
                std::vector<int>& players = playersOn[*cell];
                const auto rank = std::ranges::find(players, piece.player) - players.begin();
                if (rank == std::ssize(players)) {
                    players.push_back(piece.player);
                }
                at += towards(90 - 55 * static_cast<double>(rank), 25);
            }
            add(Layer::Figures, sprite, at);
        }
    }

    void addOwnThings() {
        if (!scenario_.markers.empty()) {
            const MarkerLooks looks(scenario_);
            for (const auto& [sprite, at] : trackSprites(scenario_, looks)) {
                add(Layer::Tracks, sprite, at);
            }
            for (const auto& [index, look] : looks.inOrder()) {
                // Those beyond may still push one that shows aside.
                const Place& place = scenario_.markers[index].place;
                if (everywhere_ || (area_ + QMarginsF(1, 1, 1, 1) * hexWidth).contains(positionOf(place))) {
                    const PlacedMarker& placed =
                        markers_.emplace_back(PlacedMarker{layout_.settle(look, place), index});
                    add(Layer::Figures, placed.sprite, placed.at);
                }
            }
        }
        for (const Label& label : scenario_.labels) {
            const PlaceName name{label.text};
            add(Layer::Figures, name, layout_.settle(name, label.place));
        }
    }

    void addOutlaw(HexMarker figure, std::optional<Cell> cell) {
        if (cell) {
            const Hex* hex = hexes_.find(*cell);
            const bool aside = hex && (hasToken(*hex) || hex->camp || hex->barbarians != 0);
            const double side = aside && hex->barbarians != 0 && hasNoRoomForRank(*hex) ? 1 : -1;
            const double away = aside && hex->terrain == Terrain::Lake ? 31 : 26.5;
            add(Layer::Figures, figure, positionOf(*cell) + QPointF(aside ? side * away : 0, 0));
        }
    }

    const Scenario& scenario_;
    const HexMap& hexes_;
    bool everywhere_;
    QRectF area_;
    MarkerLayout layout_;
    std::vector<PlacedMarker> markers_;
    std::map<Cell, int> labelsOn_;
    std::array<std::vector<PlacedSprite>, indexOf(Layer::Figures) + 1> layers_;
};

} // namespace

std::vector<PlacedSprite> arrangementOf(const Scenario& scenario, const QRectF& area, std::span<const Place> standing) {
    return Arranger(scenario, area, standing).arrange();
}

std::optional<std::size_t> markerAt(const Scenario& scenario, QPointF point, std::span<const Place> standing) {
    Arranger arranger(scenario, {point, QSizeF(1, 1)}, standing);
    arranger.arrange();
    for (const PlacedMarker& marker : arranger.markers()) {
        if (QLineF(point, marker.at).length() <= radiusOf(std::get<OwnMarker>(marker.sprite))) {
            return marker.index;
        }
    }
    return std::nullopt;
}

} // namespace tilewright::art
