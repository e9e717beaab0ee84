#include "model/carcassonne/modules/phrases.h"

#include <algorithm>
#include <map>
#include <utility>

namespace tilewright::carcassonne {

void handOut(RuleText& text, const InPlay& game, std::initializer_list<std::pair<const char*, Text>> pieces) {
    std::vector<Text> taken;
    for (const auto& [key, words] : pieces) {
        if (game.hasPiece(key)) {
            taken.push_back(words);
        }
    }
    text.prepare({when(!taken.empty(), Text("Each player also takes {}.", Text::list(taken)))});
}

void addRow(RuleText& text, bool applies, const char* name, const char* finished, const char* atEnd) {
    if (applies) {
        text.rows.push_back({Text(name), Text(finished), Text(atEnd)});
    }
}

Text stockInWords(const InPlay& game, std::string_view piece) {
    const PlayerRange players = game.scenario.players;
    const Allotment& stock = game.piece(piece).stock;
    if (stock.with(players.fewest) == stock.with(players.most)) {
        return Text("{}", stock.with(players.most));
    }
    std::vector<Text> counts;
    for (int count = players.fewest; count <= players.most; ++count) {
        counts.emplace_back(counts.empty() ? "{} with {} players" : "{} with {}\vso many players", stock.with(count),
                            count);
    }
    return alternatives(counts);
}

Text forFarms(const InPlay& game, const char* effect) {
    return when(game.farmers() || game.hasPiece("barn"), Text(effect, Text(game.farmers() ? "farmers" : "a barn")));
}

int waitingIn(const Preparation& preparation, bool (*test)(const Stack&)) {
    std::map<TileId, int> laid;
    for (const LaidTile& tile : preparation.layout) {
        ++laid[tile.tile];
    }
    int count = 0;
    for (const PreparedTile& each : preparation.tiles) {
        count += test(each.stack) ? std::max(0, each.count - laid[each.tile->id]) : 0;
    }
    return count;
}

Text tileCount(int count) {
    return Text::counted(count, "{} tile", "{} tiles");
}

} // namespace tilewright::carcassonne
