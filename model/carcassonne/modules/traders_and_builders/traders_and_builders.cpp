#include "model/carcassonne/modules/traders_and_builders/traders_and_builders.h"

#include "model/carcassonne/bots/outlook.h"
#include "model/carcassonne/modules/phrases.h"
#include "model/carcassonne/play/figures.h"
#include "model/carcassonne/play/narration.h"
#include "model/carcassonne/play/referee.h"
#include "model/carcassonne/play/turn.h"

#include <algorithm>

namespace tilewright::carcassonne::traders {
namespace {

constexpr std::array tradeGoods{Mark::Wine, Mark::Grain, Mark::Cloth};
constexpr int pointsForMostGoods = 10;
constexpr double worthOfGoods = 2;

double rateBuilder(const Outlook& outlook, const PlacedFigure& figure) {
    return outlook.state().board.region(figure.node).open > 0 ? worthOfATile * outlook.leisure() : 0;
}

void addPieces(const InPlay& game, Pieces& pieces) {
    const Options& chosen = game.scenario.options;
    pieces.add({.key = "builder",
                .name = Text("builder"),
                .look = {"builder"},
                .role = Role::Helper,
                .stock = chosen[builder] ? 1 : 0,
                .footing = {FeatureKind::Road, FeatureKind::City},
                .rate = rateBuilder});
    // A pig joins a farmer, so a game without farmers has none.
    pieces.add({.key = "pig",
                .name = Text("pig"),
                .look = {"pig"},
                .role = Role::Helper,
                .stock = chosen[pig] && game.farmers() ? 1 : 0,
                .footing = {FeatureKind::Field}});
    for (const Mark mark : tradeGoods) {
        const auto signsOn = [&](const Tile& tile) {
            return std::ranges::count_if(tile.features,
                                         [&](const Feature& feature) { return has(feature.marks, mark); });
        };
        const std::string key(keyOf(mark));
        pieces.add({.key = key,
                    .name = Text("{}", mark),
                    .look = {key, 1.6},
                    .common = game.plays(mark) ? game.sumOverTiles(signsOn) : 0});
    }
}

bool hasOwn(const State& state, PieceKind kind, Seat seat, Node node) {
    return anyFigureOn(state, node,
                       [&](const PlacedFigure& figure) { return figure.kind == kind && figure.owner == seat; });
}

class Helpers {
public:
    explicit Helpers(Rulebook& book)
        : builder_(book.pieces.at("builder")), pig_(book.pieces.at("pig")), extended_(book.slotForTile<bool>()),
          secondTile_(book.events.add({"second-tile", worded("{}'s builder earns a second tile", blank::player)})),
          withPig_(book.factors.add({"pig", Text("a pig"), 1})) {
        book.hooks.tileLaid.add(method<&Helpers::noteBuilder>(this));
        book.steps[Step::Act].offer.add(method<&Helpers::offer>(this));
        book.steps[Step::TileDone].run.add(method<&Helpers::grantSecondTile>(this));
        book.hooks.appraise.add(method<&Helpers::appraise>(this));
        book.hooks.foresee.add([this](Outlook& outlook) {
            outlook.add(outlook.state().inTurn, earnsTile(outlook.state()) ? worthOfATile : 0);
        });
    }

private:
    void noteBuilder(State& state) const {
        for (const Node node : state.newTile().nodes()) {
            state[extended_] = state[extended_] || hasOwn(state, builder_, state.inTurn, node);
        }
    }

    void offer(const State& state, Moves& moves) const {
        for (const Node node : state.newTile().nodes()) {
            for (const PieceKind kind : {builder_, pig_}) {
                if (state.supply(state.inTurn, kind) > 0 && mayStandOn(state, kind, node) &&
                    hasFollowerOn(state, state.inTurn, node)) {
                    moves.add(moveTo(state, MoveKind::PlaceFigure, node, kind));
                }
            }
        }
    }

    bool earnsTile(const State& state) const { return state[extended_] && state.turn.extraTiles == 0; }

    void grantSecondTile(State& state) const {
        if (earnsTile(state)) {
            state.tell({.kind = secondTile_, .seat = state.inTurn});
            grantExtraTile(state);
        }
    }

    void appraise(const State& state, Worth& worth) const {
        if (state.board.region(worth.node).kind == FeatureKind::Field &&
            state.rules->occasions[worth.occasion].isForFollowers && hasOwn(state, pig_, worth.seat, worth.node)) {
            worth.extra += worth.size;
            worth.factors.insert(withPig_);
        }
    }

    PieceKind builder_;
    PieceKind pig_;
    /// The new tile added to the feature of its player's builder.
    engine::Slot<bool> extended_;
    EventKind secondTile_;
    Factor withPig_;
};

void foreseeGoods(Outlook& outlook) {
    const State& state = outlook.state();
    for (const Node node : state.board.justFinished()) {
        for (const Mark mark : tradeGoods) {
            outlook.add(state.inTurn, state.board.region(node).marks.contains(mark) ? worthOfGoods : 0);
        }
    }
}

class Trade {
public:
    explicit Trade(Rulebook& book)
        : taken_(book.events.add({"took-goods", worded("{} takes {}", blank::player, blank::piece)})),
          most_(book.sources.add({"goods", Text("trade goods"), worded("the most {}", blank::piece)})) {
        std::ranges::transform(tradeGoods, tokens_.begin(), [&](Mark mark) { return book.pieces.at(keyOf(mark)); });
        book.hooks.featureScored.add(method<&Trade::collect>(this));
        book.steps[Step::End].run.add(method<&Trade::reward>(this));
        book.hooks.foresee.add(foreseeGoods);
        std::ranges::for_each(tokens_, [&](PieceKind token) { enterSupply(book, token); });
    }

private:
    void collect(State& state, Node city) const {
        const Region& region = state.board.region(city);
        if (state.isOver || region.kind != FeatureKind::City || region.isConverted) {
            return;
        }
        state.board.forEachNode(city, [&](Node node) {
            for (std::size_t good = 0; good < tradeGoods.size(); ++good) {
                if (state.board.partOf(node).marks.contains(tradeGoods[good])) {
                    ++state.supply(state.inTurn, tokens_[good]);
                    state.tell({.kind = taken_,
                                .piece = tokens_[good],
                                .seat = state.inTurn,
                                .at = state.board.tileOf(node).at});
                }
            }
        });
    }

    void reward(State& state) const {
        for (const PieceKind token : tokens_) {
            for (const Seat seat : leadersAmong(state.seats(), [&](Seat each) { return state.supply(each, token); })) {
                if (state.supply(seat, token) > 0) {
                    state.award({.source = most_, .piece = token, .seat = seat, .points = pointsForMostGoods});
                }
            }
        }
    }

    std::array<PieceKind, tradeGoods.size()> tokens_{};
    EventKind taken_;
    Source most_;
};

void install(const Scenario&, Rulebook& book) {
    book.parts.need<Helpers>(book);
    book.parts.need<Trade>(book);
}

RuleText explain(const InPlay& game) {
    const Options& chosen = game.scenario.options;
    const auto good = [&](Mark mark) { return when(game.plays(mark), Text("{}", mark)); };
    const Text signs = alternatives({good(Mark::Wine), good(Mark::Grain), good(Mark::Cloth)});
    RuleText text;
    handOut(text, game, {{"builder", Text("a builder")}, {"pig", Text("a pig")}});
    text.say("Trade goods",
             {when(!signs.empty(),
                   Text("Whoever finishes a city takes a token for each sign of {} in it, with or "
                        "without a follower there. At the end the most tokens of each kind score 10, for tied players "
                        "too.",
                        signs))});
    text.say("The builder",
             {when(chosen[builder],
                   Text("Instead of a follower, put him on the new tile, in a road or city where you have one. When "
                        "you later add to that feature, you take one more turn at once, but never a third. He goes "
                        "home with your last follower there."))});
    text.say("The pig", {when(game.hasPiece("pig"),
                              Text("Instead of a follower, put it on the new tile, in a field where you have a farmer. "
                                   "If you win that field, each city is worth 1 more to you."))});
    addRow(text, game.hasPiece("pig"), "Field with your pig", "–", "4 for each finished city");
    if (!signs.empty()) {
        text.rows.push_back({Text("Most {}", signs), Text("–"), Text("10 each")});
    }
    return text;
}

} // namespace

RuleModule rules() {
    return {.facts = {.word = {moduleKey, "Traders & Builders"},
                      .summary = "Finished cities yield trade goods, the builder earns a second tile and the pig "
                                 "enriches a farm.",
                      .options = {&builder, &pig, &goods}},
            .isBoxed = true,
            .plays = [](const Options& chosen, Mark) { return chosen[goods]; },
            .addPieces = addPieces,
            .install = install,
            .explain = explain};
}

} // namespace tilewright::carcassonne::traders
