#include "model/carcassonne/editing/castle_edits.h"
#include "model/carcassonne/modules/castle_lords/castle_lords.h"
#include "model/carcassonne/modules/in_play.h"

#include <algorithm>

namespace tilewright::carcassonne::lords {
namespace {

/// The tiles on which the road runs on past a lord's castle.
Text throughCastles(const InPlay& game) {
    std::vector<Text> names;
    for (const PreparedTile& each : game.preparation.tiles) {
        const auto runsOn = [&](const Feature& road) { return passesCastle(road) || outrunsCastle(*each.tile, road); };
        if (each.count > 0 && std::ranges::any_of(each.tile->features, runsOn)) {
            names.emplace_back("“{}”", *each.tile);
        }
    }
    return when(!names.empty(), Text("On {}, though, the road runs on past the castle.", Text::list(names)));
}

Text portalRule() {
    return Text("A magic portal may seat a Lord on an unclaimed road.");
}

Text wagonRule() {
    return Text("A wagon that moves to the gate of an unclaimed road is a Lord.†");
}

Text castleTokenRule() {
    return Text("A castle token takes the Lord's value of a road only if a lord's castle of that road, with a Lord on "
                "it, is among its six tiles. Otherwise it takes the plain value.");
}

/// Of the expansions that are not in play.
void explainOthers(RuleText& text, const InPlay& game) {
    text.stage = Stage::WithOthers;
    text.say("Inns & Cathedrals",
             {when(!game.plays(Mark::Inn), Text("An inn doubles the road, so a Lord scores 2 + 4 + 6 and so on. "
                                                "Unfinished, it scores nothing for anybody."))});
    text.say("The Princess & the Dragon", {when(!game.plays(Mark::Portal), portalRule())});
    if (!game.hasPiece("wagon")) {
        text.say("Abbey & Mayor", {Text("A barn may stand on these tiles as on any other."), wagonRule()});
    }
    if (!game.hasPiece("castle")) {
        text.say("Bridges, Castles & Bazaars", {castleTokenRule(), Text("For a road of 7 tiles, that is 28 or 7.")});
    }
}

} // namespace

RuleText explain(const InPlay& game) {
    RuleText text{.stage = Stage::Second};
    if (!game.plays(Mark::LordCastle)) {
        text.say("No Lords",
                 {when(game.shows(Mark::LordCastle), Text("In this game a lord's castle only ends its road.")),
                  throughCastles(game)});
        return text;
    }
    const bool isFriendly = game.scenario.options[friendly];
    const bool inns = game.plays(Mark::Inn);
    text.say("Lords",
             {Text("A lord's castle ends its road,† and is part of it. A follower that you put on that road as you lay "
                   "the castle stands at its gate, and is a Lord. As always, the road must be unclaimed."),
              throughCastles(game)});
    text.say("Farmers",
             {when(game.farmers(),
                   Text("The follower may take a field instead, or anything else on that tile, as usual."))});
    text.say("Other ways to the gate",
             {when(game.plays(Mark::Portal), portalRule()), when(game.hasPiece("wagon"), wagonRule())});
    text.stage = Stage::Third;
    text.say("A Lord's road",
             {Text("For the majority a Lord counts as any follower. When the road is finished, a winner with a Lord on "
                   "it scores 1 for the first tile, 2 for the second and so on: five tiles are worth 15. A winner "
                   "without a Lord scores as usual. Two Lords of one player score once, and a Lord without the "
                   "majority scores nothing."),
              when(inns, Text("An inn doubles either score.")),
              when(isFriendly, Text("In this friendly game the road is worth {} at most.", friendlyLimit))});
    text.say("Castles nearby", {when(game.hasPiece("castle"), castleTokenRule())});
    text.stage = Stage::End;
    text.say("Unfinished", {Text("A castle's road that is unfinished at the end is an ordinary road, for Lords too.")});
    explainOthers(text, game);
    text.rows.push_back({Text("Road with your Lord"),
                         isFriendly ? Text("1 + 2 + 3 + …, up to {}", friendlyLimit) : Text("1 + 2 + 3 + …"),
                         Text("1 a tile")});
    text.remind("A Lord's road", {Text("Roads of 2 to 9 tiles are worth 3, 6, 10, 15, 21, 28, 36 and 45.")});
    return text;
}

} // namespace tilewright::carcassonne::lords
