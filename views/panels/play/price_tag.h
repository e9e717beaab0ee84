#pragma once

#include "model/common/engine/price_list.h"
#include "model/document/labels.h"
#include "views/panels/play/game_on_table.h"

namespace tilewright::views {

/// Puts either game's ware into words and icons.
template <typename Move, typename Picture>
PriceTag tagOf(const engine::Ware<Move, Picture>& ware, const auto& iconFor) {
    PriceTag tag{.name = capitalised(translated(ware.name)),
                 .icon = iconFor(ware.picture),
                 .remark = translated(ware.remark),
                 .hindrance = translated(ware.hindrance),
                 .isBoughtBy = [buys = ware.isBoughtBy](const AnyMove& move) { return buys(std::get<Move>(move)); }};
    std::vector<Text> all;
    std::vector<Text> lacking;
    for (const engine::Charge<Picture>& charge : ware.price) {
        all.push_back(charge.inWords(charge.count));
        tag.parts.push_back({translated(all.back()), iconFor(charge.picture), charge.count, charge.held});
        if (charge.held < charge.count) {
            lacking.push_back(charge.inWords(charge.count - charge.held));
        }
    }
    tag.price = translated(all.empty() ? Text("nothing") : Text::list(all));
    tag.shortfall = lacking.empty() ? QString() : translated(Text::list(lacking));
    return tag;
}

} // namespace tilewright::views
