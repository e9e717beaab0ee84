#include "model/carcassonne/modules/base/base.h"
#include "model/carcassonne/modules/in_play.h"

namespace tilewright::carcassonne::base {
namespace {

void explainOwnEdges(RuleText& text, const InPlay& game) {
    std::vector<AvailableTile> inPlay;
    for (const PreparedTile& each : game.preparation.tiles) {
        if (each.count > 0) {
            inPlay.push_back({each.tile});
        }
    }
    for (const Shared<EdgeKind>& kind : edgeKindsOn(inPlay)) {
        const Text name("{}", *kind);
        const PointsPerTile points = kind->points.value_or(PointsPerTile());
        text.passages.push_back(
            {name,
             sentences({Text("A side that shows {} must meet another.", name),
                        game.farmers()
                            ? Text("It parts fields as a city does, but pays no farmer.")
                            : when(game.hasPiece("barn"), Text("It parts fields as a city does, but pays no barn.")),
                        kind->points
                            ? Text("A follower may claim it, and it is finished, as a city is. It scores {} a tile "
                                   "then, or {} a tile at the end of the game.",
                                   points.finished, points.unfinished)
                            : Text("No follower may stand on it."),
                        Text::own(kind->text)})});
        if (kind->points) {
            text.rows.push_back({name, Text("{} a tile", points.finished), Text("{} a tile", points.unfinished)});
        }
    }
}

} // namespace

RuleText explain(const InPlay& game) {
    const Scenario& scenario = game.scenario;
    const bool hasFarmers = game.farmers();
    const bool tiny = scenario.options[tinyCities];
    const Text features = hasFarmers ? Text("road, city, cloister or field") : Text("road, city or cloister");
    RuleText text;
    text.prepare({Text("Each player takes {} of one colour, and one more to mark their score. Choose who begins.",
                       Text::counted(game.pieces[PieceKind::Follower].stock.most(), "{} follower", "{} followers"))});
    text.say("The goal", {Text("Players take turns, clockwise, until the last tile is placed. After the final scoring, "
                               "whoever has most points wins.")});
    text.stage = Stage::First;
    text.say("Place a tile",
             {Text("Draw a tile, turn it as you like, and lay it side to side with at least one on the table. Every "
                   "side that touches must match: road to road, city to city, field to field. If it fits nowhere, set "
                   "it aside and draw another.")});
    text.stage = Stage::Second;
    text.say(
        "Place a follower",
        {Text("You may then put one follower from your supply on a {} of that tile. You may not if any follower, "
              "even your own, is already on the same feature, however far away.",
              features),
         when(!hasFarmers, Text(game.hasPiece("barn") ? "No follower goes in a field." : "Fields are not played."))});
    text.stage = Stage::Third;
    text.say("Score what is finished",
             {Text("A road is finished when both ends stop or it forms a loop, a city when its wall is closed and it "
                   "has no gap, and a cloister when eight tiles surround it. Score it at once, by the table, and give "
                   "its followers back, even one placed this turn."),
              when(tiny, Text("A city of only two tiles scores half."))});
    text.say("Shared features",
             {Text("Tiles can join features that already have followers. The player with most followers there takes "
                   "all the points, and tied players each take them in full.")});
    text.stage = Stage::Second;
    text.say("Farmers",
             {when(hasFarmers, Text("A follower in a field lies down and stays until the end. {} divide fields.",
                                    Text(game.rivers() ? "Roads, rivers and cities" : "Roads and cities")))});
    text.stage = Stage::End;
    text.say("The end",
             {Text("Score every unfinished road, city and cloister that has followers."),
              when(hasFarmers, Text("Then each field scores for every finished city that it touches. One city "
                                    "can score for several fields."))});
    text.rows = {{Text("Road"), Text("1 a tile"), Text("1 a tile")},
                 {Text("City"), tiny ? Text("2 a tile and pennant; half for two tiles") : Text("2 a tile and pennant"),
                  Text("1 a tile and pennant")},
                 {Text("Cloister"), Text("9"), Text("1, and 1 for each tile round it")}};
    if (hasFarmers) {
        text.rows.push_back({Text("Field"), Text("–"), Text("3 for each finished city")});
    }
    text.inTurn(Moment::Main, {Text("Draw a tile, and place it so that all sides match.")});
    text.inTurn(Moment::Action, {Text("You may put a follower on an unclaimed {} of that tile.", features)});
    text.inTurn(Moment::Closing, {Text("Score each finished road, city and cloister, and return its followers.")});
    text.remind("Majority", {Text("Most followers takes all the points; tied players each score in full.")});
    explainOwnEdges(text, game);
    return text;
}

} // namespace tilewright::carcassonne::base
