#include "model/carcassonne/play/narration.h"

#include "model/carcassonne/play/figures.h"

namespace tilewright::carcassonne {
namespace {

/// "the road at 2,0 (east)". The side is named only where the tile has two of the kind.
Text partName(const State& state, Node node) {
    const Laid& tile = state.board.tileOf(node);
    const Part& part = state.board.partOf(node);
    const Feature& feature = part.feature;
    if (part.hasTwin || (tile.bridge && feature.kind == FeatureKind::Road)) {
        if (!feature.sides.empty()) {
            return Text("the {} at {} ({})", kindOf(feature), tile.at, turned(feature.sides, tile.rotation).front());
        }
        if (!feature.halves.empty()) {
            return Text("the {} at {} ({})", feature.kind, tile.at, turned(feature.halves, tile.rotation).front());
        }
        return Text("the inner {} at {}", feature.kind, tile.at);
    }
    return Text("the {} at {}", kindOf(feature), tile.at);
}

Text figureName(const State& state, int index) {
    const PlacedFigure& figure = state.figure(index);
    const Text where = figure.node == noNode ? Text("the tile at {}", figure.at) : partName(state, figure.node);
    return Text("{}'s {} on {}", playerName(figure.owner), figure.kind, where);
}

const Tile& tileNamed(const State& state, TileKind kind) {
    return *(*state.rules)[kind].tile;
}

Text pairName(const State& state, Cell at) {
    const auto [first, second] = state.pairAt(at).halves;
    return nameOfPair(tileNamed(state, state.board.tileAt(first)->kind),
                      tileNamed(state, state.board.tileAt(second)->kind));
}

Text pointsName(int points) {
    return Text::counted(points, "{} point", "{} points");
}

Text describePlacement(const State& state, const Move& move) {
    const Tile& tile = tileNamed(state, state.tile.held.value_or(0));
    const Text plain = move.rotation == Rotation::None
                           ? Text("Place {} at {}", tile, move.at)
                           : Text("Place {} at {}, turned {}", tile, move.at, move.rotation);
    return move.value == 0 ? plain : Text("{}, with a bridge", plain);
}

Text describeOnPart(const State& state, const Move& move) {
    const Node node = targetOf(state, move);
    const Text part = partName(state, node);
    switch (move.kind) {
    case MoveKind::GivePennant:
        return Text("Give the pennant to {}", part);
    case MoveKind::Besiege:
        return Text("Besiege {}", part);
    case MoveKind::Reseat:
        return Text("Put a {} back on {}", move.figure, part);
    case MoveKind::Shift:
        return Text("Move {} to {}", figureName(state, move.value), part);
    case MoveKind::MoveWagon:
        return Text("Move the wagon to {}", part);
    case MoveKind::BuildCastle:
        return Text("Turn {} into a castle", part);
    default:
        return isFollower(move.figure) && state.board.partOf(node).marks.contains(Mark::LordCastle)
                   ? Text("Put a {} as Lord on the castle at {}", move.figure, move.at)
                   : Text("Put a {} on {}", move.figure, part);
    }
}

Text describeAtBazaar(const State& state, const Move& move) {
    const Bazaar& bazaar = state.bazaar;
    const int index = move.kind == MoveKind::ChooseLot ? move.part : bazaar.lot;
    const Tile& lot = tileNamed(state, bazaar.lots[static_cast<std::size_t>(index)]);
    switch (move.kind) {
    case MoveKind::ChooseLot:
        return bazaar.takesBids ? Text("Put {} up for auction at {}", lot, pointsName(move.value))
                                : Text("Take {}", lot);
    case MoveKind::Bid:
        return Text("Bid {} for {}", pointsName(move.value), lot);
    case MoveKind::Buy:
        return Text("Buy {} from {} for {}", lot, playerName(bazaar.bidder), pointsName(bazaar.price));
    default:
        return Text("Sell {} to {} for {}", lot, playerName(bazaar.bidder), pointsName(bazaar.price));
    }
}

Text featureValued(const State& state, const Worth& worth) {
    const bool finished = worth.occasion == Occasion::Finished;
    const Text tiles = Text::counted(worth.size, "{} tile", "{} tiles");
    const Text cities = Text::counted(worth.size, "{} finished city", "{} finished cities");
    switch (state.board.region(worth.node).kind) {
    case FeatureKind::Road:
        return Text(finished ? "a road of {}" : "an unfinished road of {}", tiles);
    case FeatureKind::City:
        return Text(finished ? "a city of {}" : "an unfinished city of {}",
                    worth.pennants == 0
                        ? tiles
                        : Text("{} and {}", tiles, Text::counted(worth.pennants, "{} pennant", "{} pennants")));
    case FeatureKind::Own:
        return Text(finished ? "{} of {}" : "unfinished {} of {}", kindOf(state.board.partOf(worth.node).feature),
                    tiles);
    case FeatureKind::Cloister:
        return finished ? Text("a finished cloister")
                        : Text("a cloister with {}", Text::counted(worth.size - 1, "{} neighbour", "{} neighbours"));
    default:
        return Text(worth.occasion == Occasion::Barn         ? "a barn by {}"
                    : worth.occasion == Occasion::BarnPlaced ? "a field by {}, as a barn was built"
                    : worth.occasion == Occasion::BarnJoined ? "a field by {}, as it joined a barn"
                                                             : "a field by {}",
                    cities);
    }
}

Text worthInWords(const State& state, const Worth& worth) {
    std::vector<Text> factors;
    for (const Factor factor : worth.factors) {
        factors.emplace_back(labelOf(factor));
    }
    const Text feature = featureValued(state, worth);
    return factors.empty() ? feature : Text("{} with {}", feature, Text::list(factors));
}

} // namespace

Text playerName(Seat seat) {
    return Text("Player {}", seat + 1);
}

Text prompt(const State& state) {
    return state.step == Step::Over ? Text("The game is over") : Text("{}: {}", playerName(state.decider), state.step);
}

Text describe(const State& state, const Move& move) {
    using enum MoveKind;
    switch (move.kind) {
    case Pass:
        return Text("Pass");
    case Draw:
        return Text("Draw {}", tileNamed(state, move.value));
    case Deal:
        return Text("Turn up {} for the bazaar", tileNamed(state, move.value));
    case PlaceTile:
        return describePlacement(state, move);
    case SetAside:
        return Text("Set {} aside", tileNamed(state, state.tile.held.value_or(0)));
    case ClaimPaths:
        return Text("Put a {} on the Paths of the Dead at {}", move.figure, move.at);
    case EnterSection:
        return Text("Put a {} in the {} section of {}", move.figure, static_cast<FeatureKind>(move.value),
                    pairName(state, move.at));
    case MoveFairy:
        return Text("Move the fairy to {}", figureName(state, move.value));
    case MoveDragon:
        return Text("Move the dragon to {}", move.at);
    case Dismiss:
        return Text("Let the princess dismiss {}", figureName(state, move.value));
    case BuildTower:
        return Text("Add a block to the tower at {}", move.at);
    case ManTower:
        return Text("Put a {} on the tower at {}", move.figure, move.at);
    case Capture:
        return Text("Capture {}", figureName(state, move.value));
    case Exchange:
        return Text("Take a {} back from {}", move.figure, playerName(move.value));
    case PayRansom:
        return Text("Pay {} the ransom for a {}", playerName(move.value), move.figure);
    case PlaceAbbey:
        return Text("Place the abbey at {}", move.at);
    case PlaceBarn:
        return Text("Build the barn on the north-west corner of {}", move.at);
    case BuildBridge:
        return Text("Build a bridge from {} to {} at {}", endsOf(move.rotation)[0], endsOf(move.rotation)[1], move.at);
    case Escape:
        return Text("Let {} escape", figureName(state, move.value));
    case ChooseLot:
    case Bid:
    case Buy:
    case Sell:
        return describeAtBazaar(state, move);
    default:
        return describeOnPart(state, move);
    }
}

Text describe(const State& state, const Event& event) {
    const Text who = playerName(event.seat);
    const Cell at = event.at.value_or(Cell{});
    switch (event.kind) {
    case EventKind::Scored:
        return event.points < 0 ? Text("{} loses {} for {}", who, -event.points, reasonFor(state, event))
                                : Text("{} scores {} for {}", who, event.points, reasonFor(state, event));
    case EventKind::Eaten:
        return Text("The dragon eats {}'s {} at {}", who, event.figure, at);
    case EventKind::Lifted:
        return Text("The Palantir removes {}'s {} from {}", who, event.figure, at);
    case EventKind::Abandoned:
        return Text("{}'s {} leaves {} with the last follower", who, event.figure, at);
    case EventKind::Freed:
        return Text("{} gets a {} back in exchange", who, event.figure);
    case EventKind::TookGoods:
        return Text("{} takes {}", who, static_cast<Mark>(event.value));
    case EventKind::SecondTile:
        return Text("{}'s builder earns a second tile", who);
    case EventKind::EyeMoved:
        return Text("The Eye moves to the {} section of {}", static_cast<FeatureKind>(event.value),
                    pairName(state, at));
    case EventKind::ArrowFellBack:
        return Text("No cell along the arrow took the quest tile");
    case EventKind::PairJoined:
        return Text("{} is whole", pairName(state, at));
    case EventKind::WonLot:
        return Text("{} gets {} at the bazaar", who, tileNamed(state, event.value));
    case EventKind::GameOver:
        break;
    }
    return Text("The game is over");
}

Text reasonFor(const State& state, const Event& score) {
    switch (score.source) {
    case Source::Castle:
        return score.worth.node == noNode ? Text("a castle beside which nothing was finished")
                                          : Text("a castle beside {}", worthInWords(state, score.worth));
    case Source::Fairy:
        return Text("the fairy");
    case Source::Goods:
        return Text("the most {}", static_cast<Mark>(score.value));
    case Source::Ransom:
        return Text("a ransom");
    case Source::Bazaar:
        return Text("a tile at the bazaar");
    default:
        return worthInWords(state, score.worth);
    }
}

std::vector<Cell> cellsOf(const State& state, const Event& event) {
    if (event.worth.node == noNode) {
        return event.at ? std::vector{*event.at} : std::vector<Cell>();
    }
    std::vector<Cell> cells = state.board.cellsOf(event.worth.node);
    if (state.board.region(event.worth.node).kind == FeatureKind::Cloister) {
        for (const Cell step : ringSteps) {
            if (const Cell around = cells.front() + step; state.board.tileAt(around) != nullptr) {
                cells.push_back(around);
            }
        }
    }
    return cells;
}

} // namespace tilewright::carcassonne
