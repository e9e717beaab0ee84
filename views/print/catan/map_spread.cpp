#include "views/print/catan/map_spread.h"

#include "model/catan/modules/in_play.h"
#include "model/catan/modules/modules.h"
#include "model/catan/own_terrains.h"
#include "model/catan/regions.h"
#include "model/catan/set_ups.h"
#include "views/art/catan/arrangement.h"
#include "views/art/catan/geometry.h"
#include "views/art/strokes.h"
#include "views/print/catan/supplies.h"

namespace tilewright::print {
namespace {

using catan::Cell;

/// What is drawn on one hex, each with its place from the middle in tenths of a millimetre.
using Ground = std::vector<std::tuple<art::Sprite, int, int>>;

bool fillsOneHex(const art::Sprite& sprite) {
    return std::holds_alternative<art::TerrainFace>(sprite) || std::holds_alternative<art::Coast>(sprite) ||
           std::holds_alternative<art::FogBank>(sprite) || std::holds_alternative<art::LavaCorners>(sprite);
}

class MapSpreader {
public:
    MapSpreader(Spread& spread, Island& island, const catan::Scenario& map)
        : spread_(spread), island_(island), map_(map), contents_(contentsOf(map)),
          scale_(island.settings.hexSize / art::hexWidth) {}

    void layOut(bool isFixed) {
        catan::Scenario seen = veiled(map_);
        seen.robber = hasRobber(seen) ? seen.robber : std::nullopt;
        seen.pirate = hasPirate(seen) ? seen.pirate : std::nullopt;
        for (const auto& [sprite, at] : art::arrangementOf(seen)) {
            if (!layPieces(sprite, at)) {
                drawOnGround(sprite, at);
            }
        }
        std::vector<Spread::Laid> hexes;
        for (const auto& [cell, ground] : grounds_) {
            const catan::Hex* hex = map_.hexes.find(cell);
            const QString name = hex == nullptr ? QObject::tr("Frame") : translated(nameOfKind(hex->kind()));
            const QPointF at = art::positionOf(cell) * scale_;
            if (hex != nullptr) {
                spread_.take(name);
            }
            if (hex != nullptr && fogOver(map_, cell) != nullptr) {
                hexes.push_back({.piece = hiddenHex(*hex, ground), .at = at, .isFaceDown = true});
            } else {
                hexes.push_back({.piece = openHex(name, ground), .at = at, .isFixed = isFixed || hex == nullptr});
            }
        }
        spread_.laid.insert(spread_.laid.begin(), hexes.begin(), hexes.end());
    }

private:
    /// False if the sprite is no loose piece, or the kit has none of it.
    bool layPieces(const art::Sprite& sprite, QPointF at) {
        const auto* marker = std::get_if<art::OwnMarker>(&sprite);
        const bool isFaceDown = marker != nullptr && marker->form == art::OwnMarker::Form::FaceDown;
        const QString name = nameOfPiece(sprite, contents_);
        if (marker != nullptr &&
            (marker->form == art::OwnMarker::Form::Site || marker->form == art::OwnMarker::Form::Step)) {
            // It never moves, and pieces are put on it.
            spread_.take(name);
            return false;
        }
        int copies = marker != nullptr ? marker->count : 1;
        int& barbarians = barbariansOn_[art::cellAt(at)];
        if (const auto* tally = std::get_if<art::Tally>(&sprite)) {
            copies = tally->count - barbarians;
        }
        int laid = 0;
        for (; laid < copies; ++laid) {
            auto piece = isFaceDown ? spread_.draw(name) : spread_.take(name);
            if (!piece) {
                break;
            }
            spread_.laid.push_back({.piece = std::move(piece), .at = at * scale_, .isFaceDown = isFaceDown});
        }
        barbarians += sprite == art::Sprite(art::HexMarker::Barbarian) ? laid : 0;
        return laid > 0;
    }

    void drawOnGround(const art::Sprite& sprite, QPointF at) {
        const Cell home = art::cellAt(at);
        const auto addTo = [&](Cell cell) {
            const QPoint offset = ((at - art::positionOf(cell)) * 10).toPoint();
            grounds_[cell].emplace_back(sprite, offset.x(), offset.y());
        };
        if (fillsOneHex(sprite)) {
            addTo(home);
            return;
        }
        const QPolygonF covered = boundsOf(sprite).translated(at);
        std::vector<Cell> near{home};
        std::ranges::copy(neighbours(home), std::back_inserter(near));
        for (const Cell cell : near) {
            if (grounds_.contains(cell) && art::hexagon().translated(art::positionOf(cell)).intersects(covered)) {
                addTo(cell);
            }
        }
    }

    Drawing drawingOf(const Ground& ground) {
        // The picture goes on beyond the cut, or its edge would shimmer.
        constexpr double bleed = 1;
        const QColor frame = island_.settings.lowInk ? QColor(Qt::white) : art::palette::water.darker(135);
        std::vector<Item> items{{[frame](QPainter& painter) { painter.fillRect(centred({100, 100}), frame); }}};
        for (const auto& [sprite, x, y] : ground) {
            const auto* face = std::get_if<art::TerrainFace>(&sprite);
            items.push_back({(face != nullptr ? island_.hexPicture(*face, bleed) : island_.pictureOf(sprite)).drawing,
                             QPointF(x, y) / 10});
        }
        return grouped({{grouped(std::move(items)), {}, scale_}});
    }

    Outline hexOutline() const { return {Shape::Hexagon, island_.settings.hexSize}; }

    std::shared_ptr<const Cutout> openHex(const QString& name, const Ground& ground) {
        std::shared_ptr<const Cutout>& hex = hexes_[{name, ground}];
        if (!hex) {
            hex = std::make_shared<Cutout>(Cutout{name, hexOutline(), 1, drawingOf(ground)});
        }
        return hex;
    }

    /// Its number is on its face, so that turning it over shows all that was hidden.
    std::shared_ptr<const Cutout> hiddenHex(catan::Hex hex, const Ground& fog) {
        catan::Scenario alone;
        hex.at = {};
        alone.hexes.put(hex);
        Ground face;
        for (const auto& [sprite, at] : art::arrangementOf(alone)) {
            if (!std::holds_alternative<art::Coast>(sprite) && sprite != art::Sprite(art::HexMarker::Robber)) {
                face.emplace_back(sprite, qRound(10 * at.x()), qRound(10 * at.y()));
                spread_.take(nameOfPiece(sprite, contents_));
            }
        }
        return std::make_shared<Cutout>(
            Cutout{QObject::tr("Unexplored"), hexOutline(), 1, drawingOf(face), drawingOf(fog), true});
    }

    Spread& spread_;
    Island& island_;
    const catan::Scenario& map_;
    catan::Contents contents_;
    double scale_;
    std::map<Cell, Ground> grounds_;
    std::map<std::pair<QString, Ground>, std::shared_ptr<const Cutout>> hexes_;
    std::map<Cell, int> barbariansOn_;
};

} // namespace

void spreadMap(Spread& spread, Island& island) {
    const catan::Scenario& scenario = island.scenario;
    spread.seats = scenario.players.most;
    spread.dice = {{QObject::tr("Red die"), art::palette::crimson}, {QObject::tr("Yellow die"), art::palette::wheat}};
    if (scenario.uses(catan::Module::CitiesAndKnights) || scenario.uses(catan::Module::Districts)) {
        spread.dice.push_back({QObject::tr("Event die"), art::palette::ivory,
                               QObject::tr("1 to 3: the ship. 4: trade. 5: politics. 6: science.")});
    }
    if (!island.settings.parts.contains(Part::Tiles)) {
        return;
    }
    const catan::Scenario plain = forPlayers(scenario, spread.seats);
    MapSpreader(spread, island, dealt(plain, spread.seed % catan::deals.highest)).layOut(!isDealt(plain));
    if (!scenario.setUps.empty()) {
        spread.remarks << translated(Text("The map is laid out for {}.", catan::nameOfPlayers(plain.players)));
    }
    if (isDealt(plain)) {
        spread.remarks << QObject::tr("This is one deal of the map. The rulebook says how to deal another.");
    }
}

} // namespace tilewright::print
