#pragma once

#include "model/catan/games.h"
#include "model/catan/regions.h"
#include "model/files/yaml/common_format.h"
#include "model/files/yaml/format.h"

/// The keys of a recorded Catan game.
namespace tilewright::files {

/// Any word is kept. Whether the scenario's rules have it is for the replay to say.
template <typename Id>
struct Format<catan::Term<Id>> {
    static catan::Term<Id> read(Node& node) { return {folded(IdFormat<catan::Term<Id>>::read(node).text)}; }
    static Node write(const catan::Term<Id>& term) { return wordNode(term.text); }

    static Schema schema() {
        const catan::play::Vocabulary all = catan::play::vocabulary();
        std::vector<Word> known;
        for (const std::string& key : std::is_same_v<Id, catan::Action> ? all.moves
                                      : std::is_same_v<Id, catan::Good> ? all.goods
                                                                        : all.cards) {
            known.push_back({key, key.c_str()});
        }
        // A designer's buildings, goods and cards have their ids behind this.
        return eitherSchema({wordSchema(known), Schema{{"type", "string"}, {"pattern", "^(buy-)?own-"}}});
    }
};

template <>
struct Format<catan::RecordedMove> {
    static constexpr bool oneLine = true;
    static std::vector<catan::RecordedMove> shapes() { return {{}, {.referee = {engine::Ruling::Give}}}; }
    static void describePlaces(auto& io, auto& move) {
        io.optional("at", move.at);
        io.optional("edge", move.edge);
        io.optional("corner", move.corner);
        io.optional("to", move.toHex);
        io.optional("to_edge", move.toEdge);
        io.optional("to_corner", move.toCorner);
    }
    static void describe(auto& io, auto& move) {
        if (describeRuling(io, move)) {
            return describePlaces(io, move);
        }
        io.required("do", move.action);
        io.optional("rule", move.rule);
        io.optional("answer", move.answer);
        describePlaces(io, move);
        io.optional("good", move.good);
        io.optional("for", move.wanted);
        io.optional("card", move.card);
        io.optional("player", move.player);
        io.optional("dice", move.dice);
    }
};

template <>
struct Format<catan::Example> {
    static std::string name(const catan::Example& example) { return example.title; }
    static void describe(auto& io, auto& example) {
        io.always("title", example.title);
        io.number("players", example.players, limits::players);
        io.number("deal", example.deal, catan::deals, 0);
        io.always("moves", example.moves);
    }
};

} // namespace tilewright::files
