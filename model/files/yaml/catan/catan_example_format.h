#pragma once

#include "model/catan/example.h"
#include "model/catan/regions.h"
#include "model/files/yaml/format.h"

/// The keys of a recorded Catan game.
namespace tilewright::files {

template <>
struct Format<catan::RecordedMove> {
    static constexpr bool oneLine = true;
    static void describe(auto& io, auto& move) {
        io.required("do", move.action);
        io.optional("at", move.at);
        io.optional("edge", move.edge);
        io.optional("corner", move.corner);
        io.optional("to_edge", move.toEdge);
        io.optional("to_corner", move.toCorner);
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
