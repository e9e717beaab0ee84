#include "model/carcassonne/modules/tower/tower.h"

#include "model/carcassonne/bots/judge.h"
#include "model/carcassonne/modules/phrases.h"
#include "model/carcassonne/play/figures.h"
#include "model/carcassonne/play/narration.h"
#include "model/carcassonne/play/referee.h"
#include "model/carcassonne/play/wares.h"
#include "model/common/game_words.h"

#include <algorithm>
#include <cstdlib>

namespace tilewright::carcassonne::tower {
namespace {

void addPieces(const InPlay& game, Pieces& pieces) {
    pieces.add({.key = "tower-block",
                .name = Text("tower block"),
                .look = {"tower-block", 1.3},
                .role = Role::Model,
                .stock = game.scenario.options[towers] ? Allotment({10, 10, 9, 7, 6, 5, 5, 5}) : Allotment(),
                .plural = Text("tower blocks"),
                .isNeeded = game.plays(Mark::Tower),
                .worthInHand = 1});
}

/// They are the absentees that have a holder.
class Prisoners {
public:
    Prisoners(int price, Rulebook& book) : price_(price), hasPaid_(book.slotForTurn<bool>()) {
        freed_ = book.events.add({"freed", worded("{} gets a {} back in exchange", blank::player, blank::piece)});
        source_ = book.sources.add({"ransom", Text("ransoms"), worded("a ransom")});
        exchange_ = book.moves.add({.key = "exchange",
                                    .title = Text("Exchange prisoners"),
                                    .describe = worded("Take a {} back from {}", blank::piece, blank::player),
                                    .play = method<&Prisoners::exchange>(this)});
        pay_ = book.moves.add({.key = "pay-ransom",
                               .title = Text("Pay a ransom"),
                               .describe = worded("Pay {} the ransom for a {}", blank::player, blank::piece),
                               .play = method<&Prisoners::pay>(this),
                               .isExtra = true});
        exchanging_ =
            book.addStep({.key = "exchange", .asks = Text("choose the prisoner to get back"), .playsOnlyMove = true},
                         [this](const State& state, Moves& moves) {
                             offer(state, exchange_, static_cast<Seat>(state.task.item), moves);
                         });
        book.hooks.show.add(show);
        addSeller(book, method<&Prisoners::sell>(this));
        enterForReferee(book);
    }

    void capture(State& state, const Move& move) const {
        const PlacedFigure taken = takeOffTable(state, move.figure);
        if (taken.owner == state.inTurn) {
            ++state.supply(taken.owner, taken.kind);
        } else {
            state.absentees.push_back({taken.kind, taken.owner, state.inTurn});
            state.schedule({.step = exchanging_, .item = taken.owner});
        }
        sendAbandonedHome(state);
    }

    void offerRansoms(const State& state, Moves& moves) const {
        if (!state[hasPaid_] && state.scores[state.inTurn] >= price_) {
            offer(state, pay_, nobody, moves);
        }
    }

private:
    /// A prisoner who is taken from his jailer goes home. None does while an exchange is being settled.
    void enterForReferee(Rulebook& book) const {
        book.referee.addHolding(
            {.key = "prisoner",
             .name = Text("prisoner"),
             .plural = Text("prisoners"),
             .held =
                 [this](const State& state, Seat seat) {
                     return state.task.step == exchanging_
                                ? 0
                                : static_cast<int>(std::ranges::count(state.absentees, seat, &Absentee::holder));
                 },
             .left = [](const State&, Seat) { return 0; },
             .change =
                 [](State& state, Seat seat, int count) {
                     for (; count < 0; ++count) {
                         release(state, *std::ranges::find(state.absentees, seat, &Absentee::holder));
                     }
                 }});
    }

    /// Offers each different prisoner of the player in turn once: those of one jailer, or of any.
    static void offer(const State& state, MoveKind kind, Seat jailer, Moves& moves) {
        for (const Absentee& prisoner : state.absentees) {
            const Move move{.kind = kind, .piece = prisoner.kind, .seat = prisoner.holder};
            if (prisoner.owner == state.inTurn && prisoner.holder != nobody &&
                (jailer == nobody || jailer == prisoner.holder) && std::ranges::count(moves.all(), move) == 0) {
                moves.add(move);
            }
        }
    }

    void sell(const State& state, Seat seat, Wares& wares) const {
        const bool hasPrisoner = std::ranges::any_of(
            state.absentees, [&](const Absentee& each) { return each.owner == seat && each.holder != nobody; });
        wares.push_back({.name = Text("Ransom"),
                         .price = {{Text("point"), price_, state.scores[seat], {}, Text("points")}},
                         .isBoughtBy = [this](const Move& move) { return move.kind == pay_; },
                         .remark = Text("It buys one prisoner back, once a turn."),
                         .hindrance = hasPrisoner ? Text() : Text("Nobody holds a figure of yours.")});
    }

    static void show(const State& state, Scene& scene) {
        for (const Seat seat : state.seats()) {
            scene.holdings.push_back({seat, Text("prisoner"),
                                      static_cast<int>(std::ranges::count(state.absentees, seat, &Absentee::holder))});
        }
    }

    void exchange(State& state, const Move& move) const {
        for (const Absentee freed : {state.absentees.back(), Absentee{move.piece, state.inTurn, move.seat}}) {
            release(state, freed);
            state.tell({.kind = freed_, .piece = freed.kind, .seat = freed.owner});
        }
    }

    void pay(State& state, const Move& move) const {
        release(state, {move.piece, state.inTurn, move.seat});
        state.award({.source = source_, .seat = state.inTurn, .points = -price_});
        state.award({.source = source_, .seat = move.seat, .points = price_});
        state[hasPaid_] = true;
    }

    int price_;
    engine::Slot<bool> hasPaid_;
    EventKind freed_;
    Source source_;
    MoveKind exchange_;
    MoveKind pay_;
    Step exchanging_;
};

class Towers {
public:
    Towers(const Prisoners& prisoners, Rulebook& book)
        : block_(book.pieces.at("tower-block")), towers_(book.plan.list<Tower>(book.most.tiles)) {
        top_ = book.perches.add(
            {"tower", Text("tower"), [](const State&, Cell at) { return Anchor{at, Mark::Tower, 0, -7}; }});
        build_ = book.moves.add({.key = "build-tower",
                                 .title = Text("Add a tower block"),
                                 .target = Target::Place,
                                 .piece = block_,
                                 .describe = worded("Add a block to the tower at {}", blank::cell),
                                 .play = method<&Towers::build>(this),
                                 .rate = &Judge::leadWithBestSequel,
                                 .look = method<&Towers::lookOfBlock>(this)});
        man_ = book.moves.add({.key = "man-tower",
                               .title = Text("Put a follower on a tower"),
                               .target = Target::Place,
                               .describe = worded("Put a {} on the tower at {}", blank::piece, blank::cell),
                               .play = placeFigure});
        capture_ = book.moves.add({.key = "capture",
                                   .title = Text("Capture a follower"),
                                   .target = Target::Figure,
                                   .describe = worded("Capture {}", blank::figure),
                                   .play = method<&Prisoners::capture>(&prisoners)});
        capturing_ = book.addStep({.key = "capture", .asks = Text("capture a follower, or pass"), .mayPass = true},
                                  method<&Towers::offerCaptures>(this));
        book.hooks.tileLaid.add(method<&Towers::layFoundation>(this));
        book.steps[Step::Act].offer.add(method<&Towers::offer>(this));
        book.steps[Step::Act].offer.add(method<&Prisoners::offerRansoms>(&prisoners));
        book.hooks.show.add(method<&Towers::show>(this));
        enterForReferee(book);
    }

private:
    struct Tower {
        Cell at;
        int height = 0;

        bool operator==(const Tower&) const = default;
    };

    void layFoundation(State& state) const {
        if (state.newTileHas(Mark::Tower)) {
            state[towers_].push_back({state.newTile().at});
        }
    }

    void offer(const State& state, Moves& moves) const {
        for (const Tower& tower : state[towers_]) {
            if (isManned(state, tower.at)) {
                continue;
            }
            if (state.supply(state.inTurn, block_) > 0) {
                moves.add({.kind = build_, .at = tower.at});
            }
            if (tower.height > 0) {
                offerClimbers(state, {.kind = man_, .perch = top_, .at = tower.at}, moves);
            }
        }
    }

    bool isManned(const State& state, Cell at) const {
        return std::ranges::any_of(state.figures,
                                   [&](const PlacedFigure& figure) { return figure.perch == top_ && figure.at == at; });
    }

    static int heightOfABlock(const State& state, Cell at) {
        return state.board.tileAt(at)->table->marks.contains(Mark::MountainPass) ? 2 : 1;
    }

    /// Moves so many blocks from the seat's supply to a tower.
    Tower* addBlocks(State& state, Seat seat, Cell at, int blocks) const {
        state.supply(seat, block_) -= blocks;
        Tower* tower = std::ranges::find(state[towers_], at, &Tower::at);
        tower->height += blocks * heightOfABlock(state, at);
        return tower;
    }

    int heightAt(const State& state, Cell at) const {
        const Tower* tower = std::ranges::find(state[towers_], at, &Tower::at);
        return tower == state[towers_].end() ? 0 : tower->height;
    }

    void enterForReferee(Rulebook& book) const {
        using Stand = RefereeTables::Stand;
        book.perches[top_].onCell = "the tower at {}";
        book.perches[top_].takes = [this](const State& state, PieceKind piece, Cell at) {
            return state.isFollower(piece) && state.rules->pieces[piece].climbs && heightAt(state, at) > 0 &&
                   !isManned(state, at);
        };
        RefereeTables::Piece piece = refereesPiece(book, block_);
        piece.places = [this](const State& state, Seat) {
            RefereeTables::Places places;
            for (const Tower& tower : state[towers_]) {
                places.push_back({tower.at, noPart, top_});
            }
            return places;
        };
        piece.standing = [this](const State& state) {
            RefereeTables::Stands stands;
            for (const Tower& tower : state[towers_]) {
                if (tower.height > 0) {
                    stands.push_back({nobody, {tower.at, noPart, top_}});
                }
            }
            return stands;
        };
        piece.put = [this](State& state, const Stand& stand) { addBlocks(state, stand.seat, stand.at.at, 1); };
        piece.lift = [this](State& state, const Stand& stand) { addBlocks(state, stand.seat, stand.at.at, -1); };
        piece.whyStays = [this](const State& state, const Stand& stand) {
            const Cell at = stand.at.at;
            return isManned(state, at) && heightAt(state, at) == heightOfABlock(state, at)
                       ? std::optional(Text("a follower stands on it"))
                       : std::nullopt;
        };
        book.referee.addPiece(std::move(piece));
    }

    void build(State& state, const Move& move) const {
        const Tower* tower = addBlocks(state, state.inTurn, move.at, 1);
        state.schedule({.step = capturing_, .item = static_cast<int>(tower - state[towers_].begin())});
    }

    void offerCaptures(const State& state, Moves& moves) const {
        const Tower& tower = state[towers_][static_cast<std::size_t>(state.task.item)];
        for (const FigureIndex index : state.figureIndices()) {
            const PlacedFigure& figure = state.figure(index);
            const int across = std::abs(figure.at.x - tower.at.x);
            const int down = std::abs(figure.at.y - tower.at.y);
            if (std::min(across, down) == 0 && across + down <= tower.height && state.isFollower(figure.kind) &&
                isExposed(state, figure, Threat::Tower)) {
                moves.add(moveOf(state, capture_, index));
            }
        }
    }

    MoveLook lookOfBlock(const State& state, const Move& move) const {
        const Anchor foundation{move.at, Mark::Tower};
        return {foundation, {state.rules->pieces[block_].look, foundation}};
    }

    void show(const State& state, Scene& scene) const {
        for (const Tower& tower : state[towers_]) {
            if (tower.height > 0) {
                scene.pieces.push_back({.look = state.rules->pieces[block_].look,
                                        .anchor = {tower.at, Mark::Tower},
                                        .number = tower.height});
            }
        }
    }

    PieceKind block_;
    /// Every foundation, built on or not.
    engine::Slot<engine::List<Tower>> towers_;
    Perch top_;
    MoveKind build_;
    MoveKind man_;
    MoveKind capture_;
    Step capturing_;
};

void install(const Scenario& scenario, Rulebook& book) {
    if (scenario.options[towers]) {
        book.parts.need<Towers>(book.parts.need<Prisoners>(scenario.options[ransom], book), book);
    }
}

RuleText explain(const InPlay& game) {
    RuleText text;
    if (!game.plays(Mark::Tower)) {
        text.say("No towers",
                 {when(game.shows(Mark::Tower), Text("In this game nothing is built on the foundations."))});
        return text;
    }
    text.prepare({Text("Give each player tower blocks: {}.", stockInWords(game, "tower-block"))});
    text.say("Towers",
             {Text("Instead of placing a figure, you may add a block to any foundation or open tower. You may then "
                   "capture one follower on that tile, or in its row or column as many tiles away as the tower has "
                   "blocks. Or put a follower on top of a tower, which closes it."),
              when(game.plays(Mark::MountainPass), Text("On a mountain pass each block counts as two."))});
    text.say("Prisoners",
             {Text("Your own follower just comes home. Two players who hold each other's followers exchange one at "
                   "once. Once in your turn you may buy a follower back, for {} paid to its captor.",
                   pointCount(game.scenario.options[ransom]))});
    text.inTurn(Moment::AfterAction, {Text("Instead, you may add a tower block and capture, or close a tower.")});
    return text;
}

} // namespace

RuleModule rules() {
    return {.facts = {.word = {moduleKey, "The Tower"},
                      .summary = "Towers take followers prisoner, as far off as they are high.",
                      .options = {&towers, &ransom}},
            .isBoxed = true,
            .plays = [](const Options& chosen, Mark) { return chosen[towers]; },
            .addPieces = addPieces,
            .install = install,
            .explain = explain};
}

} // namespace tilewright::carcassonne::tower
