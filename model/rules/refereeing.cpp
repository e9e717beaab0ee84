#include "model/rules/refereeing.h"

#include "model/rules/explaining.h"
#include "model/rules/words/words.h"

#include <algorithm>
#include <numeric>

namespace tilewright::rules {
namespace {

bool isLaidOnTable(const Program& program, KindId deck) {
    return program.kinds[deck].laidOut > 0 || std::ranges::any_of(program.nodes, [&](const Node& node) {
               return node.is("draw") && node.names(deck) && !node.in("onto").empty();
           });
}

void addSortsOfDeck(const Kind& kind, KindId id, std::vector<TokenSort>& sorts) {
    const std::vector<std::string> names = choicesOf(**kind.thing);
    for (std::size_t face = 0; face < std::min({names.size(), (*kind.thing)->faces.size(), limits::faces}); ++face) {
        const Text name = nameOfFace(kind, face);
        sorts.push_back({id, static_cast<std::uint8_t>(face), '/' + folded(names[face]), name, name});
    }
    if (kind.laidOut > 0) {
        sorts.push_back({id, faceDown, {}, Text("face-down {}", kind.name), Text("face-down {}", kind.plural)});
    }
}

/// Counts a card that lies face up out of its deck, or with -1 back in.
void countOutOfDeck(Run& run, const Item& token, int sign) {
    if (run.program.kinds[token.kind].nature == Nature::Deck && token.face != faceDown) {
        run.numbersOf(token.kind, token.face + 1U)[token.face] -= sign;
    }
}

} // namespace

std::vector<TokenSort> tokenSortsOf(const Program& program) {
    using engine::Ownership;
    std::vector<TokenSort> sorts;
    for (const KindId id : program.kinds.of(lying)) {
        const Kind& kind = program.kinds[id];
        if (!kind.isToken || !kind.thing) {
            continue;
        }
        if (kind.nature != Nature::Deck) {
            const bool isPlayers = kind.nature == Nature::Piece || !(*kind.thing)->stock.empty();
            const Ownership ownership = kind.nature == Nature::Figure ? Ownership::Nobody
                                        : isPlayers                   ? Ownership::Player
                                                                      : Ownership::Either;
            sorts.push_back({.kind = id, .name = kind.name, .plural = kind.plural, .ownership = ownership});
        } else if (isLaidOnTable(program, id)) {
            addSortsOfDeck(kind, id, sorts);
        }
    }
    return sorts;
}

int tokensLeft(Run& run, const TokenSort& sort, Seat seat) {
    const Kind& kind = run.program.kinds[sort.kind];
    const int room = run.inHand(sort.kind, seat);
    if (kind.nature == Nature::Figure) {
        return room - static_cast<int>(std::ranges::count(run.memory.tokens, sort.kind, &Item::kind));
    }
    if (!sort.face) {
        return room;
    }
    // Those that lie face down still count among the deck's.
    const std::span<int> left = run.numbersOf(sort.kind, std::min((*kind.thing)->faces.size(), limits::faces));
    const auto isDealt = [&](const Item& card) { return card.kind == sort.kind && card.face == faceDown; };
    const int undealt =
        std::reduce(left.begin(), left.end()) - static_cast<int>(std::ranges::count_if(run.memory.tokens, isDealt));
    return std::min({room, undealt, sort.face == faceDown ? undealt : left[*sort.face]});
}

Item tokenOn(const Item& place, const TokenSort& sort, Seat owner, int number) {
    Item token = lyingOn(place, sort.kind, owner);
    token.face = sort.face.value_or(static_cast<std::uint8_t>(number));
    return token;
}

void setTokenDown(Run& run, const Item& token) {
    countOutOfDeck(run, token, 1);
    run.memory.tokens.push_back(token);
    run.guarded([&] {
        run.arrive(token);
        return true;
    });
}

void pickTokenUp(Run& run, const Item& token) {
    engine::List<Item>& tokens = run.memory.tokens;
    tokens.erase(static_cast<std::size_t>(std::ranges::find(tokens, token) - tokens.begin()));
    countOutOfDeck(run, token, -1);
    run.guarded([&] {
        run.leave(token);
        return true;
    });
}

} // namespace tilewright::rules
