#include "model/carcassonne/layout/tile_in_hand.h"

#include <algorithm>

namespace tilewright::carcassonne {

std::optional<std::size_t> laidAt(std::span<const LaidTile> layout, Cell cell) {
    const auto found = std::ranges::find(layout.rbegin(), layout.rend(), cell, &LaidTile::at);
    return found == layout.rend() ? std::nullopt : std::optional(static_cast<std::size_t>(layout.rend() - found - 1));
}

TileInHand::TileInHand(std::shared_ptr<const Rulebook> rules, std::vector<LaidTile> layout, TileId tile)
    : rules_(std::move(rules)), tile_(std::move(tile)), others_(std::move(layout)), index_(others_.size()) {}

TileInHand::TileInHand(std::shared_ptr<const Rulebook> rules, std::vector<LaidTile> layout, std::size_t lifted)
    : rules_(std::move(rules)), tile_(layout.at(lifted).tile), others_(std::move(layout)), index_(lifted) {
    others_.erase(others_.begin() + static_cast<std::ptrdiff_t>(lifted));
}

Laying TileInHand::exactly(Cell cell, Rotation rotation) const {
    Laying laying{others_, index_};
    if (const std::optional<std::size_t> replaced = laidAt(others_, cell)) {
        laying.layout.erase(laying.layout.begin() + static_cast<std::ptrdiff_t>(*replaced));
        laying.index = *replaced;
    }
    const LayoutSurvey without(rules_, laying.layout);
    laying.standsApart = !laying.layout.empty() && without.table().board.openingAt(cell) == nullptr;
    laying.layout.insert(laying.layout.begin() + static_cast<std::ptrdiff_t>(laying.index), {tile_, cell, rotation});

    if (const std::optional<TileKind> kind = rules_->find(tile_);
        kind && without.copiesLaid(*kind) >= (*rules_)[*kind].count) {
        laying.objections.emplace_back("no copy of {} is left", *(*rules_)[*kind].tile);
    }
    const LayoutSurvey with(rules_, laying.layout);
    for (const LayoutSurvey::Flaw& flaw : with.flaws()) {
        const auto isTheSame = [&](const LayoutSurvey::Flaw& old) {
            return old.index + (old.index >= laying.index ? 1 : 0) == flaw.index &&
                   old.refusal.rule->id == flaw.refusal.rule->id && old.refusal.other == flaw.refusal.other;
        };
        if (flaw.index == laying.index) {
            laying.objections.push_back(flaw.refusal.why);
        } else if (std::ranges::none_of(without.flaws(), isTheSame)) {
            laying.objections.emplace_back("the tile at {} could not stay: {}", laying.layout[flaw.index].at,
                                           flaw.refusal.why);
        }
    }
    return laying;
}

Laying TileInHand::over(Cell cell, Rotation wanted) const {
    for (int turns = 0; turns < 4; ++turns) {
        if (Laying laying = exactly(cell, stepped(wanted, turns)); laying.objections.empty()) {
            return laying;
        }
    }
    return exactly(cell, wanted);
}

std::vector<Cell> TileInHand::legalCells() const {
    const std::optional<TileKind> kind = rules_->find(tile_);
    const LayoutSurvey survey(rules_, others_);
    if (!kind || survey.copiesLaid(*kind) >= (*rules_)[*kind].count) {
        return {};
    }
    // Unless its place in the order matters, one survey answers for every cell.
    if (index_ == others_.size() || !(*rules_)[*kind].bindsLaterTiles) {
        return survey.cellsFor(*kind);
    }
    std::vector<Cell> cells;
    for (const Opening& opening : survey.table().board.openings()) {
        if (over(opening.at, Rotation::None).objections.empty()) {
            cells.push_back(opening.at);
        }
    }
    return cells;
}

} // namespace tilewright::carcassonne
