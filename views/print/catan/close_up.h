#pragma once

#include "model/catan/play/game.h"
#include "model/catan/play/standing.h"
#include "model/common/engine/replay.h"
#include "model/common/text.h"
#include "views/print/examples/highlights.h"

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace tilewright::print {

/// One picture of a Catan example: a few hexes, and what has just happened on them.
struct CloseUp {
    struct Arrow {
        enum class Sort : std::uint8_t { Journey, Lava };

        catan::Place from;
        catan::Place to;
        /// Whose piece moved, if it is anybody's.
        catan::play::Seat seat = catan::play::nobody;
        Sort sort = Sort::Journey;
    };

    /// Words beside a place: the letter by which the caption knows it, or what is gained there.
    struct Note {
        catan::Place place;
        std::string words;
        bool isLetter = false;
        catan::play::Seat seat = catan::play::nobody;
        /// Faces of a die, which are shown in place of words.
        std::vector<int> faces;
    };

    /// Shows the position of `after`, and marks the pieces that have come, gone or moved since `before`.
    CloseUp(const catan::play::Game& before, const catan::play::Game& after);

    /// Takes in the hexes round these places and all that is marked, and those between them.
    void frame(std::vector<catan::Place> places);

    std::shared_ptr<const catan::play::Rulebook> rules;
    catan::play::Standing standing;
    std::set<catan::Cell> cells;
    std::set<catan::Place> lit;
    std::vector<catan::play::StandingPiece> lost;
    std::vector<Arrow> arrows;
    std::vector<Note> notes;
    /// The dice to show. A single one is the red.
    int red = 0;
    int yellow = 0;
    Text caption;
};

/// The end of the example, each turn that a referee stepped into, and a few others that show something new.
std::vector<CloseUp> closeUpsOf(const engine::Replay<catan::play::Game>& replay, const catan::Example& example,
                                Taught& taught);

} // namespace tilewright::print
