#pragma once

#include "model/common/engine/referee_tables.h"
#include "model/rules/run.h"

#include <optional>
#include <string>
#include <vector>

/// The designer's counters and tokens in a referee's hands. Nothing here fires a rule.
namespace tilewright::rules {

/// Tokens that are alike: all of a kind, or the cards of a deck that show one face.
struct TokenSort {
    KindId kind = noKind;
    std::optional<std::uint8_t> face;
    /// What follows the kind's key in a file: nothing, or "/" and the face.
    std::string suffix;
    Text name;
    Text plural;
    engine::Ownership ownership = engine::Ownership::Either;

    bool has(const Item& token) const { return token.kind == kind && face.value_or(token.face) == token.face; }
};

/// Of a deck, only if its cards come to lie on the table.
std::vector<TokenSort> tokenSortsOf(const Program& program);

int tokensLeft(Run& run, const TokenSort& sort, Seat seat);
/// The token of the sort on a place, or in front of a player. Any but a card shows `number`.
Item tokenOn(const Item& place, const TokenSort& sort, Seat owner, int number = 0);
void setTokenDown(Run& run, const Item& token);
void pickTokenUp(Run& run, const Item& token);

/// `runOn` gives the game's own run for a state.
template <typename Tables>
void enterCounter(Tables& tables, const Kind& kind, typename Tables::Holding counter, auto runOn) {
    const auto numberOf = [runOn, first = kind.memory](const auto& state, Seat seat) -> int& {
        return runOn(state).numbers[first + (seat == nobody ? 0 : seat)];
    };
    counter.name = kind.name;
    counter.plural = kind.plural;
    counter.heading = Text("This scenario's things");
    counter.isShared = (*kind.thing)->keeper == Keeper::Table;
    counter.held = numberOf;
    counter.left = [numberOf, cap = (*kind.thing)->cap.value_or(engine::plenty)](const auto& state, Seat seat) {
        return cap - numberOf(state, seat);
    };
    counter.change = [numberOf](auto& state, Seat seat, int count) { numberOf(state, seat) += count; };
    tables.addHolding(std::move(counter));
}

/// `piece` brings its key, look and places. `itemOf` and `placeOf` take a run, and turn a place into a spot and a
/// spot into its place, if it has one.
template <typename Tables>
void enterToken(Tables& tables, const TokenSort& sort, typename Tables::Piece piece, auto runOn, auto itemOf,
                auto placeOf) {
    using State = typename Tables::State;
    const auto handling = [=](auto handle) {
        return [=](State& state, const typename Tables::Stand& stand) {
            auto run = runOn(state);
            handle(run, tokenOn(itemOf(run, stand.at), sort, stand.seat, stand.number));
        };
    };
    piece.key += sort.suffix;
    piece.name = sort.name;
    piece.ownership = sort.ownership;
    piece.left = [=](const State& state, Seat seat) {
        auto run = runOn(state);
        return tokensLeft(run, sort, seat);
    };
    piece.standing = [=](const State& state) {
        const auto run = runOn(state);
        typename Tables::Stands stands;
        for (const Item& token : run.memory.tokens) {
            if (const auto place = sort.has(token) ? placeOf(run, token.spot()) : std::nullopt) {
                stands.push_back({token.owner, *place, token.face});
            }
        }
        return stands;
    };
    piece.put = handling(setTokenDown);
    piece.lift = handling(pickTokenUp);
    tables.addPiece(std::move(piece));
}

} // namespace tilewright::rules
