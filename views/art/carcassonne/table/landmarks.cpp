#include "views/art/carcassonne/table/landmarks.h"

#include "views/art/carcassonne/table/cells.h"

namespace tilewright::art {

using carcassonne::FeatureKind;
using carcassonne::Laid;
using carcassonne::Node;

void Landmarks::follow(const std::shared_ptr<const carcassonne::Rules>& rules, const carcassonne::State& state,
                       const carcassonne::Library& library) {
    if (std::exchange(rules_, rules) != rules) {
        regions_.clear();
    }
    state_ = &state;
    library_ = &library;
    copies_.clear();
    std::map<carcassonne::TileKind, int> seen;
    for (const Laid& tile : state.board.tiles()) {
        copies_.push_back(seen[tile.kind]++);
    }
}

TileLook Landmarks::lookOf(const Laid& tile) const {
    const auto index = static_cast<std::size_t>(&tile - state_->board.tiles().data());
    return {.copy = copies_[index], .rotation = tile.rotation, .library = library_};
}

TileLook Landmarks::lookOfNext(carcassonne::TileKind kind, carcassonne::Rotation rotation) const {
    return {.copy = static_cast<int>(std::ranges::count(state_->board.tiles(), kind, &Laid::kind)),
            .rotation = rotation,
            .library = library_};
}

const TileRegions& Landmarks::regionsOf(const Laid& tile) const {
    const TileLook look = lookOf(tile);
    const auto [entry, isNew] = regions_.try_emplace({tile.kind, look.copy, tile.rotation});
    if (isNew) {
        entry->second = art::regionsOf(*(*rules_)[tile.kind].tile, look);
    }
    return entry->second;
}

// A tile's parts are its roads, cities and cloisters in the order drawn, and then its fields.
std::optional<RegionIndex> Landmarks::regionIndexOf(Node node) const {
    const carcassonne::TileTable& table = state_->board.tableOf(state_->board.tileOf(node));
    if (state_->board.indexOfPart(node) == table.bridgePart()) {
        return std::nullopt;
    }
    auto before = static_cast<std::size_t>(static_cast<unsigned char>(state_->board.indexOfPart(node)));
    const std::vector<carcassonne::Feature>& features = table.tile->features;
    for (std::size_t index = 0; index < features.size(); ++index) {
        if (takesFigures(features[index]) && before-- == 0) {
            return RegionIndex{false, index};
        }
    }
    return RegionIndex{true, before};
}

QPointF Landmarks::spotOf(Node node) const {
    const Laid& tile = state_->board.tileOf(node);
    const std::optional<RegionIndex> index = regionIndexOf(node);
    if (!index) {
        constexpr double offCentre = 12;
        return squareOf(tile.at).center() -
               (tile.bridge == carcassonne::Rotation::None ? QPointF(0, offCentre) : QPointF(offCentre, 0));
    }
    return squareOf(tile.at).topLeft() + regionsOf(tile)[*index].spot;
}

QPointF Landmarks::spotOf(carcassonne::Cell cell, carcassonne::Mark mark) const {
    if (const Laid* tile = state_->board.tileAt(cell)) {
        for (const MarkRegion& region : regionsOf(*tile).marks) {
            if (region.mark == carcassonne::AnyMark(mark)) {
                return squareOf(cell).topLeft() + region.bounds.center();
            }
        }
    }
    return squareOf(cell).center();
}

QPointF Landmarks::spotOfSection(carcassonne::Cell pair, FeatureKind section) const {
    const auto& halves = state_->pairAt(pair).halves;
    for (const carcassonne::Cell half : halves) {
        for (const SectionSpot& each : regionsOf(*state_->board.tileAt(half)).sections) {
            if (each.kind == section) {
                return squareOf(half).topLeft() + each.spot;
            }
        }
    }
    // Halves of the designer's own may both show the same section.
    return squareOf(halves[section == FeatureKind::Road ? 0 : 1]).center() + QPointF(0, 12);
}

QPointF Landmarks::perchOf(const carcassonne::PlacedFigure& figure) const {
    switch (figure.perch) {
    case carcassonne::Perch::Tower:
        return spotOf(figure.at, carcassonne::Mark::Tower) - QPointF(0, 7);
    case carcassonne::Perch::Paths:
        return spotOf(figure.at, carcassonne::Mark::PathsOfTheDead);
    case carcassonne::Perch::Section:
        return spotOfSection(figure.at, figure.section);
    default:
        return figure.kind == carcassonne::FigureKind::Barn ? squareOf(figure.at).topLeft() : spotOf(figure.node);
    }
}

QPointF Landmarks::spotOfFigure(int index) const {
    return spotOfLast(std::span(state_->figures).first(static_cast<std::size_t>(index) + 1));
}

QPointF Landmarks::spotOfLast(std::span<const carcassonne::PlacedFigure> figures) const {
    const QPointF perch = perchOf(figures.back());
    int earlier = 0;
    for (const carcassonne::PlacedFigure& other : figures.first(figures.size() - 1)) {
        earlier += perchOf(other) == perch ? 1 : 0;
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
    for (carcassonne::PartIndex part = 0; region && part < state_->board.partCount(*tile); ++part) {
        if (regionIndexOf(tile->node(part)) == region) {
            return tile->node(part);
        }
    }
    return std::nullopt;
}

} // namespace tilewright::art
