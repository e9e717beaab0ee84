#include "model/carcassonne/modules/own/telling.h"

#include "model/carcassonne/play/narration.h"
#include "model/carcassonne/play/scoring.h"
#include "model/common/rule_text.h"
#include "model/rules/wording.h"

namespace tilewright::carcassonne::own {
namespace {

using What = rules::Deed::What;

/// In millimetres, between things that share a spot.
constexpr double elbowRoom = 7.5;

Text describeDeed(const rules::Program& program, What what, const State& state, const Event& event) {
    const Text place = event.worth.node != noNode ? partName(state, event.worth.node)
                       : event.at                 ? Text("the tile at {}", *event.at)
                                                  : Text();
    const Item item{.type = Type::Thing,
                    .owner = event.seat,
                    .face = static_cast<std::uint8_t>(event.points),
                    .kind = static_cast<KindId>(event.item)};
    // The move of chance has said what was drawn.
    return what == What::Drew ? Text() : inWords(program, {what, 0, item, event.points}, place);
}

void showTokens(const TableRun& run, Scene& scene) {
    const engine::List<Item>& tokens = run.memory.tokens;
    run.forEachPair([&](const Item& one, const Item& other) {
        scene.ties.emplace_back(anchorOf(run, one.spot()), anchorOf(run, other.spot()));
    });
    for (const Item& token : tokens) {
        const std::span earlier(tokens.begin(), &token);
        const rules::Kind& kind = run.program.kinds[token.kind];
        const Look& look = run.state.rules->pieces[run.own.pieceOf[indexOf(token.kind)]].look;
        // Alike ones make one pile. The cards of a deck show their total.
        const auto isAlike = [&](const Item& other) {
            return other.kind == token.kind && other.spot() == token.spot() &&
                   (!look.inSeatColour || other.owner == token.owner);
        };
        if (std::ranges::any_of(earlier, isAlike)) {
            continue;
        }
        int total = 0;
        for (const Item& other : tokens) {
            total += isAlike(other) ? run.valueOf(other) : 0;
        }
        scene.pieces.push_back({.look = look,
                                .anchor = anchorOf(run, token),
                                .layer = 1,
                                .owner = token.owner,
                                .number = total > 1 || kind.nature == Nature::Deck ? total : 0});
    }
}

void showHoldings(TableRun& run, Scene& scene) {
    for (const KindId id : run.program.kinds.of({Nature::Counter, Nature::Title})) {
        const rules::Kind& kind = run.program.kinds[id];
        if (!kind.thing) {
            continue;
        }
        const std::span<int> held = run.numbersOf(id, mostSeats);
        if (kind.nature == Nature::Counter && (*kind.thing)->keeper == rules::Keeper::Table) {
            scene.facts.emplace_back("{} {}", held[0], held[0] == 1 ? kind.name : kind.plural);
            continue;
        }
        for (const Seat seat : run.state.seats()) {
            if (held[seat] > 0) {
                scene.holdings.push_back({seat, kind.nature == Nature::Title ? kind.name : kind.plural, held[seat],
                                          run.state.rules->pieces[run.own.pieceOf[indexOf(id)]].look});
            }
        }
    }
}

/// A feature fires when it is scored, and a follower when it is placed.
void tellOfThing(const Installed& own, Rulebook& book, rules::RuleIndex rule) {
    const KindId thing = own.program.rules[rule].thing;
    const Event fired{.kind = own.eventOf(What::Fired), .rule = rule};
    if (own.program.kinds[thing].nature == Nature::Piece) {
        book.hooks.figurePlaced.add([fired, piece = own.pieceOf[indexOf(thing)]](const State& state) {
            if (state.figures.back().kind == piece) {
                Event placed = fired;
                placed.seat = state.figures.back().owner;
                state.tell(placed);
            }
        });
    } else if (own.program.kinds[thing].nature == Nature::Feature) {
        book.hooks.featureScored.add([fired, thing](const State& state, Node node) {
            const Region& region = state.board.region(node);
            if (state.listener != nullptr && region.figures > 0 && state.board.partOf(node).name == thing) {
                Event scored = fired;
                const SeatSet leaders = claimsOn(state, node).leaders();
                scored.seat = leaders.size() == 1 ? leaders.front() : nobody;
                for (const Seat seat : leaders) {
                    scored.points +=
                        worthOf(state, node, region.isFinished() ? Occasion::Finished : Occasion::GameEnd, seat)
                            .points();
                }
                state.tell(scored);
            }
        });
    }
}

} // namespace

Text inWords(const TableRun& run, const Item& item) {
    switch (item.type) {
    case Type::Player:
        return playerName(item.seat());
    case Type::Tile:
        return Text("the tile at {}", run.tile(item.place).at);
    case Type::Corner:
        return Text("the north-west corner of {}", run.tile(item.place).at);
    case Type::Feature:
        return partName(run.state, item.place);
    default:
        const rules::Kind& kind = run.program.kinds[item.kind];
        return kind.nature == Nature::Piece
                   ? Text("{}'s {} on {}", playerName(item.owner), kind.name, inWords(run, item.spot()))
                   : Text("the {} on {}", kind.nature == Nature::Deck ? nameOfFace(kind, item.face) : kind.name,
                          inWords(run, item.spot()));
    }
}

Text namesIn(const rules::Program& program, const Clause& word) {
    std::vector<Text> names;
    for (const Clause* name : word.blanks[0]) {
        names.push_back(withArticle(program.kinds[name->named]));
    }
    return alternatives(names);
}

Anchor anchorOf(const TableRun& run, const Item& item) {
    const Item spot = item.spot();
    const bool isPart = spot.type == Type::Feature;
    Anchor anchor{run.tile(isPart ? run.tileOf(spot.place) : spot.place).at};
    if (isPart) {
        anchor.spot = Anchor::OnPart{spot.place};
    } else if (spot.type == Type::Corner) {
        anchor.right = anchor.down = -tileMillimetres / 2;
    }
    if (item.type != Type::Thing) {
        return anchor;
    }
    // Each pile lies beside the figures and the earlier piles on its spot.
    int before = 0;
    for (const FigureIndex index : run.state.figureIndices()) {
        const Item figure = run.itemOf(run.state.figure(index));
        if (figure == item) {
            return {anchor.at, Anchor::OnFigure{index}};
        }
        before = figure.spot() == spot ? 1 : before;
    }
    std::vector<KindId> piles;
    for (const Item& token : run.memory.tokens) {
        if (token.kind == item.kind && token.spot() == spot && token.owner == item.owner) {
            break;
        }
        if (token.spot() == spot &&
            (run.program.kinds[token.kind].nature == Nature::Piece || std::ranges::count(piles, token.kind) == 0)) {
            piles.push_back(token.kind);
        }
    }
    before += static_cast<int>(piles.size());
    anchor.right += elbowRoom * (before % 2 == 1 ? (before + 1) / 2 : -before / 2);
    return anchor;
}

void installTelling(Installed& own, Rulebook& book) {
    const rules::Program& program = own.program;
    for (const What what : every<What>) {
        const EventKind kind = book.events.add(
            {"own-" + std::string(keyOf(what)), [&program, what](const State& state, const Event& event) {
                 const Text deed = describeDeed(program, what, state, event);
                 return when(!deed.empty(),
                             Text("“{}”: {}", program.rules[static_cast<std::size_t>(event.rule)].label, deed));
             }});
        own.deeds = what == every<What>.front() ? kind : own.deeds;
    }
    const Factor symbols = book.factors.add({"symbol", Text("its symbols"), 2});
    for (const rules::PlayedRule& rule : program.rules) {
        const bool isDerived = program.sources[rule.source].isDerived;
        const Text reason = rule.thing == rules::noKind ? Text("“{}”", rule.label)
                            : rule.root == nullptr      ? Text("their {}", program.kinds[rule.thing].plural)
                                                        : Text("the title “{}”", rule.label);
        const bool isOnTable =
            rule.thing != rules::noKind && rules::findable.contains(program.kinds[rule.thing].nature);
        const bool isAsked = isOnTable || rule.is("counts") || rule.is("never") || !rule.isPlayed();
        if (isOnTable) {
            tellOfThing(own, book, static_cast<rules::RuleIndex>(own.sources.size()));
        }
        own.sources.push_back(
            isAsked ? Source::Own
                    : book.sources.add({rule.id, rule.label, [reason](const State&, const Event&) { return reason; }}));
        own.factors.push_back(isDerived || !rule.is("counts") ? symbols : book.factors.add({rule.id, reason, 3}));
    }
    book.hooks.show.add([&own](const State& state, Scene& scene) {
        TableRun run(own, state);
        showTokens(run, scene);
        showHoldings(run, scene);
    });
}

} // namespace tilewright::carcassonne::own
