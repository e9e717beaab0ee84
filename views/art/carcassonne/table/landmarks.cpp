#include "views/art/carcassonne/table/landmarks.h"

#include "model/carcassonne/play/scene.h"
#include "model/common/overloaded.h"
#include "views/art/carcassonne/table/cells.h"

namespace tilewright::art {

using carcassonne::FeatureKind;
using carcassonne::Laid;
using carcassonne::Node;

void Landmarks::follow(const std::shared_ptr<const carcassonne::Rulebook>& rules, const carcassonne::State& state,
                       const carcassonne::Library& library) {
    if (std::exchange(rules_, rules) != rules) {
        regions_.clear();
    }
    state_ = &state;
    library_ = &library;
    copies_.clear();
    std::map<carcassonne::TileKind, int> seen;
    for (const Laid& tile : state.board.tiles()) {
        copies_.push_back(seen[tile.kind()]++);
    }
}

TileLook Landmarks::lookOf(const Laid& tile) const {
    const auto index = static_cast<std::size_t>(&tile - state_->board.tiles().begin());
    return {.copy = copies_[index], .rotation = tile.rotation, .library = library_, .art = art_};
}

TileLook Landmarks::lookOfNext(carcassonne::TileKind kind, carcassonne::Rotation rotation) const {
    return {.copy = static_cast<int>(std::ranges::count(state_->board.tiles(), kind, &Laid::kind)),
            .rotation = rotation,
            .library = library_,
            .art = art_};
}

const TileRegions& Landmarks::regionsOf(const Laid& tile) const {
    const TileLook look = lookOf(tile);
    const auto [entry, isNew] = regions_.try_emplace({tile.kind(), look.copy, tile.rotation});
    if (isNew) {
        entry->second = art::regionsOf(*(*rules_)[tile.kind()].tile, look);
    }
    return entry->second;
}

// A tile's parts are its roads, cities and cloisters in the order drawn, and then its fields.
std::optional<RegionIndex> Landmarks::regionIndexOf(Node node) const {
    const carcassonne::Part& part = state_->board.partOf(node);
    if (const auto* feature = std::get_if<std::size_t>(&part.shownBy)) {
        return RegionIndex{false, *feature};
    }
    if (part.isAdded || std::holds_alternative<carcassonne::AnyMark>(part.shownBy)) {
        return std::nullopt;
    }
    auto before = static_cast<std::size_t>(static_cast<unsigned char>(state_->board.indexOfPart(node)));
    const std::vector<carcassonne::Feature>& features = state_->board.tileOf(node).table->tile->features;
    for (std::size_t index = 0; index < features.size(); ++index) {
        if (takesFigures(features[index]) && before-- == 0) {
            return RegionIndex{false, index};
        }
    }
    return RegionIndex{true, before};
}

QPointF Landmarks::spotOfPart(Node node) const {
    const Laid& tile = state_->board.tileOf(node);
    if (const auto* mark = std::get_if<carcassonne::AnyMark>(&state_->board.partOf(node).shownBy)) {
        return spotOfMark(tile.at, *mark);
    }
    const std::optional<RegionIndex> index = regionIndexOf(node);
    if (!index) {
        constexpr double offCentre = 12;
        const bool runsNorth =
            turned(state_->board.partOf(node).feature.sides, tile.rotation).contains(carcassonne::Side::N);
        return squareOf(tile.at).center() - (runsNorth ? QPointF(0, offCentre) : QPointF(offCentre, 0));
    }
    return squareOf(tile.at).topLeft() + regionsOf(tile)[*index].spot;
}

QPointF Landmarks::spotOfMark(carcassonne::Cell cell, const carcassonne::AnyMark& mark) const {
    if (const Laid* tile = state_->board.tileAt(cell)) {
        for (const MarkRegion& region : regionsOf(*tile).marks) {
            if (region.mark == mark) {
                return squareOf(cell).topLeft() + region.bounds.center();
            }
        }
    }
    return squareOf(cell).center();
}

QPointF Landmarks::spotOfRoom(carcassonne::Cell cell, carcassonne::Anchor::InRoom room) const {
    const std::array halves{cell, room.next};
    for (const carcassonne::Cell half : halves) {
        for (const SectionSpot& each : regionsOf(*state_->board.tileAt(half)).sections) {
            if (each.kind == room.kind) {
                return squareOf(half).topLeft() + each.spot;
            }
        }
    }
    // Halves of the designer's own may both show the same section.
    return squareOf(halves[room.kind == FeatureKind::Road ? 0 : 1]).center() + QPointF(0, 12);
}

QPointF Landmarks::spotOf(const carcassonne::Anchor& anchor) const {
    using carcassonne::Anchor;
    static_assert(carcassonne::tileMillimetres == tileSize);
    const Overloaded find{
        [&](std::monostate) { return squareOf(anchor.at).center(); },
        [&](Anchor::OnPart part) { return spotOfPart(part.node); },
        [&](Anchor::OnFigure on) { return spotOfLast({state_->figures.begin(), &state_->figure(on.figure) + 1}); },
        [&](carcassonne::Mark mark) { return spotOfMark(anchor.at, mark); },
        [&](Anchor::InRoom room) { return spotOfRoom(anchor.at, room); }};
    return std::visit(find, anchor.spot) + QPointF(anchor.right, anchor.down);
}

QPointF Landmarks::spotOfLast(std::span<const carcassonne::PlacedFigure> figures) const {
    const QPointF perch = spotOf(anchorOf(*state_, figures.back()));
    int earlier = 0;
    for (const carcassonne::PlacedFigure& other : figures.first(figures.size() - 1)) {
        earlier += spotOf(anchorOf(*state_, other)) == perch ? 1 : 0;
    }
    const int place = earlier % 2 == 1 ? (earlier + 1) / 2 : -earlier / 2;
    return perch + QPointF(4.5 * place, 1.5 * std::abs(place));
}

QPainterPath Landmarks::extentOf(Node node) const {
    QPainterPath extent;
    state_->board.forEachNode(node, [&](Node each) {
        const Laid& tile = state_->board.tileOf(each);
        if (const std::optional<RegionIndex> index = regionIndexOf(each)) {
            extent.addPath(regionsOf(tile)[*index].outline.translated(squareOf(tile.at).topLeft()));
        }
    });
    return extent;
}

std::optional<Node> Landmarks::nodeAt(QPointF point) const {
    const Laid* tile = state_->board.tileAt(cellUnder(point));
    const auto region = tile == nullptr ? std::nullopt : regionsOf(*tile).at(point - squareOf(tile->at).topLeft());
    for (const Node node : region ? tile->nodes() : engine::Ids<Node>()) {
        if (regionIndexOf(node) == region) {
            return node;
        }
    }
    return std::nullopt;
}

} // namespace tilewright::art
