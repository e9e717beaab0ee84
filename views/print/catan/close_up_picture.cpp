#include "views/print/catan/close_up_picture.h"

#include "model/catan/modules/in_play.h"
#include "model/common/overloaded.h"
#include "views/art/catan/arrangement.h"
#include "views/art/catan/geometry.h"
#include "views/art/catan/standing_pieces.h"
#include "views/art/strokes.h"
#include "views/print/catan/bearings.h"
#include "views/print/examples/annotations.h"
#include "views/print/examples/retelling.h"

#include <algorithm>

namespace tilewright::print {
namespace {

class CloseUpPicture {
public:
    CloseUpPicture(Island& island, const CloseUp& view) : island_(island), view_(view) {
        for (const catan::Cell cell : view.cells) {
            if (view.standing.map.hexes.find(cell) != nullptr) {
                extent_ |= art::hexagon().boundingRect().translated(art::positionOf(cell));
            }
        }
        middle_ = extent_.center();
        unit_ = std::clamp(std::max(extent_.width() / 300, extent_.height() / 210), 1.0, 2.0);
    }

    Illustration draw() {
        if (extent_.isNull()) {
            return {[](QPainter&) {}, {}};
        }
        const std::vector<Item> tokens = addGround();
        addArrows(CloseUp::Arrow::Sort::Lava);
        items_.insert(items_.end(), tokens.begin(), tokens.end());
        addHighlights();
        addPieces();
        addLavaNumbers();
        addArrows(CloseUp::Arrow::Sort::Journey);
        std::ranges::for_each(view_.notes, [&](const CloseUp::Note& note) { addNote(note); });
        if (view_.red != 0) {
            const double scale = 1.7 * unit_;
            addInCorner({[red = view_.red, yellow = view_.yellow](QPainter& onto) { art::drawDice(onto, red, yellow); },
                         {-6, -6, view_.yellow == 0 ? 12.0 : 23.0, 12}},
                        scale);
        }
        if (needsCompass(view_.caption)) {
            addInCorner({compassRose(50), centred({50, 50})}, unit_);
        }
        return {grouped(std::move(items_)), grown(extent_, 2)};
    }

private:
    /// On one of the hexes, or on their rim.
    bool shows(QPointF point) const {
        return std::ranges::any_of(std::array<QPointF, 4>{{{3, 3}, {-3, 3}, {3, -3}, {-3, -3}}},
                                   [&](QPointF aside) { return view_.cells.contains(art::cellAt(point + aside)); });
    }

    bool shows(const art::PlacedSprite& placed) const {
        const auto seaward = [&](auto way) { return shows(placed.at + art::towards(art::degreesOf(way), 25)); };
        return shows(placed.at) &&
               std::visit(
                   Overloaded{[&](art::Piers piers) { return seaward(piers.seaward); },
                              [&](art::Shoal shoal) { return seaward(shoal.seaward); },
                              [](art::RegionBorder) { return false; }, [](const art::RegionLabel&) { return false; },
                              [](art::LavaCorners) { return false; }, [](const art::PlaceName&) { return false; },
                              [&](art::TrackArrow arrow) {
                                  const QPointF half = art::towards(arrow.degrees, arrow.length / 2.0);
                                  return shows(placed.at + half) && shows(placed.at - half);
                              },
                              [](const auto&) { return true; }},
                   placed.sprite);
    }

    void take(QPointF at, QSizeF size) {
        taken_.push_back(centred(size).translated(at));
        extent_ |= taken_.back();
    }

    /// Returns what lies on the ground, for lava to flow beneath.
    std::vector<Item> addGround() {
        std::vector<Item> tokens;
        catan::Scenario map = view_.standing.map;
        map.robber = hasRobber(map) ? map.robber : std::nullopt;
        map.pirate = hasPirate(map) ? map.pirate : std::nullopt;
        map.noStart.clear();
        std::vector<catan::Place> standing;
        std::ranges::transform(view_.standing.pieces, std::back_inserter(standing), &catan::play::StandingPiece::place);
        for (const art::PlacedSprite& placed : art::arrangementOf(map, grown(extent_, art::hexWidth), standing)) {
            const auto* face = std::get_if<art::TerrainFace>(&placed.sprite);
            const bool isGround = face != nullptr || std::holds_alternative<art::Coast>(placed.sprite) ||
                                  std::holds_alternative<art::FogBank>(placed.sprite);
            if (!shows(placed) || (isGround && map.hexes.find(art::cellAt(placed.at)) == nullptr)) {
                continue;
            }
            const Illustration picture = face ? island_.hexPicture(*face, 0.4) : island_.pictureOf(placed.sprite);
            (isGround ? items_ : tokens).push_back({picture.drawing, placed.at});
            if (!isGround && !std::holds_alternative<art::TrackArrow>(placed.sprite) &&
                !std::holds_alternative<art::RiverReach>(placed.sprite)) {
                take(placed.at + picture.bounds.center(), picture.bounds.size() * 0.9);
            }
        }
        return tokens;
    }

    void addLavaNumbers() {
        for (const catan::Hex& hex : view_.standing.map.hexes) {
            if (hex.terrain == catan::Terrain::Volcano && view_.cells.contains(hex.at)) {
                items_.push_back({lavaNumbers(hex, 11, 28.5)});
                taken_.push_back(centred({60, 66}).translated(art::positionOf(hex.at)));
            }
        }
    }

    /// A piece on a hex stands off its middle.
    QPointF spotOf(const catan::Place& place) const {
        const auto& pieces = view_.standing.pieces;
        const auto piece = std::ranges::find(pieces.rbegin(), pieces.rend(), place, &catan::play::StandingPiece::place);
        return piece == pieces.rend() ? art::positionOf(place) : art::spotOf(*piece);
    }

    void addHighlights() {
        for (const catan::Place& place : view_.lit) {
            const QPointF at = spotOf(place);
            if (std::holds_alternative<catan::Cell>(place) && at == art::positionOf(place)) {
                items_.push_back({highlight(art::closedPath(art::hexagon(-1.5)), 3 * unit_), at});
                continue;
            }
            constexpr double radius = 17;
            items_.push_back({highlight(art::disc(radius), 2.8 * unit_), at});
            take(at, QSizeF(2, 2) * (radius + 2));
        }
    }

    void addArrows(CloseUp::Arrow::Sort sort) {
        constexpr QPointF crater(0, -14);
        for (const CloseUp::Arrow& arrow : view_.arrows) {
            const QPointF from = art::positionOf(arrow.from);
            const QPointF to = art::positionOf(arrow.to);
            const QColor colour = arrow.seat == catan::play::nobody ? art::palette::ink : colourOfSeat(arrow.seat);
            if (arrow.sort == sort) {
                items_.push_back({sort == CloseUp::Arrow::Sort::Lava
                                      ? arrowBetween(from + crater, to, {art::palette::lava, 5, 16, 0.62})
                                      : arrowBetween(from, to, {colour, 3.6 * unit_, 17})});
            }
        }
    }

    Drawing drawingOf(const catan::play::StandingPiece& piece) const {
        const catan::PieceFacts& facts = view_.rules->pieces[piece.piece];
        return [piece, look = facts.look, name = spokenWords(facts.name)](QPainter& painter) {
            art::standPiece(painter, look, piece, name);
        };
    }

    void addPieces() {
        for (const catan::play::StandingPiece& piece : view_.standing.pieces) {
            if (shows(art::positionOf(piece.place))) {
                items_.push_back({drawingOf(piece)});
                take(art::spotOf(piece), {24, 24});
            }
        }
        for (const auto& [figure, at] : view_.standing.figures) {
            if (view_.cells.contains(at)) {
                items_.push_back({[facts = view_.rules->figures[figure], cell = at](QPainter& painter) {
                    art::standFigure(painter, facts, cell);
                }});
            }
        }
        for (const catan::play::StandingPiece& piece : view_.lost) {
            // It makes way for the piece that has taken its place.
            const QPointF home = art::spotOf(piece);
            const QPointF at = view_.lit.contains(piece.place) ? freeSpotNear(home, {26, 26}) : home;
            items_.push_back({drawingOf(piece), at - home});
            items_.push_back({crossMark(13), at});
            take(at, {26, 26});
        }
    }

    /// Where something hides least, as near to a point as can be.
    QPointF freeSpotNear(QPointF point, QSizeF size) const {
        const auto faultOf = [&](QPointF spot) {
            const QRectF box = centred(size).translated(spot);
            double fault = QLineF(point, spot).length() + (extent_.contains(box) ? 0 : 2);
            for (const QRectF& other : taken_) {
                const QRectF both = other & box;
                fault += both.width() * both.height() / 3;
            }
            return fault;
        };
        std::vector<QPointF> spots{point};
        for (int distance = 16; distance <= 48; distance += 4) {
            for (int degrees = 0; degrees < 360; degrees += 30) {
                spots.push_back(point + art::towards(degrees, distance));
            }
        }
        return std::ranges::min(spots, {}, faultOf);
    }

    void addFaces(const CloseUp::Note& note) {
        constexpr double pitch = 11;
        const QSizeF size(pitch * static_cast<double>(note.faces.size()), pitch);
        const QPointF from = art::positionOf(note.place) - middle_;
        const QPointF at = art::positionOf(note.place) + from * (25 / std::max(1.0, QLineF({}, from).length()));
        for (double left = (pitch - size.width()) / 2; const int face : note.faces) {
            items_.push_back({[face](QPainter& onto) { art::drawDice(onto, face, 0); }, at + QPointF(left, 0)});
            left += pitch;
        }
        take(at, size);
    }

    void addNote(const CloseUp::Note& note) {
        if (!note.faces.empty()) {
            addFaces(note);
            return;
        }
        const double height = 15 * unit_;
        const QString words = QString::fromStdString(note.words);
        const QSizeF size(height * std::max(1.1, 0.45 + 0.36 * static_cast<double>(words.size())), height * 1.1);
        const QPointF at = freeSpotNear(spotOf(note.place), size);
        const QColor ring = note.seat == catan::play::nobody ? art::palette::stone : colourOfSeat(note.seat);
        items_.push_back({note.isLetter ? letterPlate(words, height) : valueBadge(words, height, ring), at});
        take(at, size);
    }

    void addInCorner(const Illustration& picture, double scale) {
        const QRectF place = freeCornerOf(extent_, picture.bounds.size() * scale, [&](const QRectF& spot) {
            return std::ranges::none_of(taken_, [&](const QRectF& other) { return other.intersects(spot); }) &&
                   std::ranges::none_of(view_.cells, [&](catan::Cell cell) {
                       return view_.standing.map.hexes.find(cell) != nullptr && touches(spot, cell);
                   });
        });
        items_.push_back(fitted(picture, place, scale));
        take(place.center(), place.size());
    }

    Island& island_;
    const CloseUp& view_;
    /// Marks grow with a picture that will be printed smaller.
    double unit_ = 1;
    QRectF extent_;
    /// Of the hexes.
    QPointF middle_;
    std::vector<QRectF> taken_;
    std::vector<Item> items_;
};

} // namespace

Illustration pictureOf(Island& island, const CloseUp& view) {
    return CloseUpPicture(island, view).draw();
}

} // namespace tilewright::print
