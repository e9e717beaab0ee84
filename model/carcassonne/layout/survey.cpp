#include "model/carcassonne/layout/survey.h"

#include <algorithm>
#include <set>

namespace tilewright::carcassonne {

LayoutSurvey::LayoutSurvey(std::shared_ptr<const Rulebook> rules, std::span<const LaidTile> layout)
    : rules_(std::move(rules)), table_(*rules_, 1), laid_(rules_->tiles.size()) {
    for (std::size_t index = 0; index < layout.size(); ++index) {
        const std::optional<TileKind> kind = rules_->find(layout[index].tile);
        if (!kind) {
            continue;
        }
        const Placement placement{*kind, layout[index].at, layout[index].rotation};
        ++laid_[static_cast<std::size_t>(*kind)];
        for (Objection& refusal : objections(placement)) {
            flaws_.push_back({index, std::move(refusal)});
        }
        if (table_->board.tileAt(placement.at) == nullptr) {
            table_->lay((*rules_)[*kind], placement.at, placement.rotation);
        }
    }
}

std::vector<Objection> LayoutSurvey::objections(const Placement& placement) const {
    std::vector<Objection> refusals = objectionsTo(*table_, placement);
    std::erase_if(refusals, [](const Objection& refusal) { return !refusal.rule; });
    return refusals;
}

std::optional<Rotation> LayoutSurvey::fittingTurn(Placement placement) const {
    for (std::size_t tried = 0; tried < countOf<Rotation>; ++tried) {
        if (objections(placement).empty()) {
            return placement.rotation;
        }
        placement.rotation = stepped(placement.rotation, 1);
    }
    return std::nullopt;
}

std::vector<Cell> LayoutSurvey::cellsFor(TileKind kind) const {
    std::vector<Cell> cells;
    for (const Opening& opening : table_->board.openings()) {
        if (fittingTurn({kind, opening.at})) {
            cells.push_back(opening.at);
        }
    }
    return cells;
}

std::vector<std::vector<Cell>> LayoutSurvey::groups() const {
    std::vector<std::vector<Cell>> groups;
    std::set<Cell> seen;
    for (const Laid& tile : table_->board.tiles()) {
        if (!seen.insert(tile.at).second) {
            continue;
        }
        std::vector<Cell>& group = groups.emplace_back(1, tile.at);
        for (std::size_t next = 0; next < group.size(); ++next) {
            for (const Side side : every<Side>) {
                const Cell beside = neighbour(group[next], side);
                if (table_->board.tileAt(beside) != nullptr && seen.insert(beside).second) {
                    group.push_back(beside);
                }
            }
        }
    }
    std::ranges::stable_sort(groups, std::greater{}, [](const std::vector<Cell>& group) { return group.size(); });
    return groups;
}

} // namespace tilewright::carcassonne
