#include "model/common/per_thread.h"
#include "model/rules/run.h"

/// Counters, tokens and titles in play.
namespace tilewright::rules {

// The places leave the stack, so that what is found on them takes their room.
[[gnu::noinline]] void Run::searchGathered(const Node& node, std::size_t enough) {
    auto& lookedAt = perThread([] { return std::vector<Item>(); });
    const std::size_t first = items.size();
    std::ranges::for_each(node.blanks[1], [&](const Node* place) { gather(*place); });
    if (items.size() > first) {
        const auto from = items.begin() + static_cast<std::ptrdiff_t>(first);
        lookedAt.assign(from, items.end());
        items.erase(from, items.end());
        search({node, lookedAt, enough});
    }
}

void Run::findUnfiltered(const Node& node, std::size_t enough) {
    const std::size_t first = items.size();
    const std::span<const Node* const> at = node.blanks[1];
    if (node.natures.contains(Nature::Player)) {
        addPlayers(SeatSet::firstOf(engine::mostSeats), table.inTurn);
    } else if (at.empty()) {
        search({node, {}, first + enough});
    } else if (at.size() == 1 && at.front()->word->refersTo) {
        search({node, {&scope.referents[*at.front()->word->refersTo], 1}, first + enough});
    } else if (at.size() == 1 && at.front()->word->isSingle) {
        if (gather(*at.front()); items.size() > first) {
            const Item place = items.back();
            items.pop_back();
            search({node, {&place, 1}, first + enough});
        }
    } else {
        searchGathered(node, first + enough);
    }
    spend(1 + items.size() - first);
}

[[gnu::flatten]] void Run::findFiltered(const Node& node, std::size_t enough) {
    const std::size_t first = items.size();
    findUnfiltered(node, everything);
    const std::size_t end = items.size();
    const SeatSet owners = node.has(2) && end > first ? players(node.blanks[2]) : SeatSet();
    const Item outer = scope.referents[Slot::It];
    std::size_t kept = first;
    for (std::size_t index = first; index < end && kept - first < enough; ++index) {
        const Item item = scope.referents[Slot::It] = items[index];
        if ((!node.has(2) || (item.owner != nobody && owners.contains(item.owner))) && holds(node.blanks[3])) {
            items[kept++] = item;
        }
    }
    items.erase(items.begin() + static_cast<std::ptrdiff_t>(kept), items.end());
    scope.referents[Slot::It] = outer;
}

int Run::counter(KindId id, Seat seat) {
    if (id == KindId::Points) {
        return pointsOf(seat);
    }
    return numbersOf(id, engine::mostSeats)[(*program.kinds[id].thing)->keeper == Keeper::Table ? 0 : seat];
}

void Run::setCounter(KindId id, Seat seat, long long value) {
    const int before = counter(id, seat);
    if (id == KindId::Points) {
        return award(seat, withinLimits(value - before));
    }
    const Thing& thing = **program.kinds[id].thing;
    const int after = std::clamp(withinLimits(value), 0, thing.cap.value_or(tilewright::limits::number.highest));
    if (after == before) {
        return;
    }
    const bool isShared = thing.keeper == Keeper::Table;
    numbersOf(id, engine::mostSeats)[isShared ? 0 : seat] = after;
    const Item counted{.type = Type::Thing, .owner = isShared ? nobody : seat, .kind = id, .place = after};
    tell(Deed::What::Counted, counted, after - before);
    if (after > before) {
        noteGain(id, seat, before);
    }
}

void Run::noteGain(KindId id, Seat seat, int before) {
    const Item gained{.type = Type::Thing, .kind = id};
    gain = {before, counter(id, seat)};
    fire(Signal::Gains, {&gained, 1}, seat);
}

int Run::inHand(KindId id, Seat seat) {
    const Kind& kind = program.kinds[id];
    if (!kind.isToken) {
        return stockOf(id, seat);
    }
    const auto room = static_cast<int>(limits::tokens - memory.tokens.size());
    if (!kind.thing) {
        return room;
    }
    const Thing& thing = **kind.thing;
    if (kind.nature == Nature::Piece || (kind.nature == Nature::Token && !thing.stock.empty())) {
        return std::min(room, stockOf(id, seat));
    }
    if (kind.nature == Nature::Token && thing.count) {
        return std::min(room, *thing.count - static_cast<int>(std::ranges::count(memory.tokens, id, &Item::kind)));
    }
    return kind.nature == Nature::Figure ? std::min(room, 1) : room;
}

void Run::put(Item thing) {
    spend(1 + memory.tokens.size() / 8);
    if (const Kind& kind = program.kinds[thing.kind]; kind.isToken) {
        if (kind.nature == Nature::Figure) {
            thing.owner = nobody;
            if (const auto* old = std::ranges::find(memory.tokens, thing.kind, &Item::kind);
                old != memory.tokens.end()) {
                const Item moved = *old;
                memory.tokens.remove(moved);
                leave(moved);
            }
        }
        memory.tokens.push_back(thing);
    }
    arrive(thing);
    tell(isAnswering_ && program.kinds[thing.kind].nature != Nature::Deck ? Deed::What::PutAsChosen : Deed::What::Put,
         thing);
    notePlaced(thing);
}

void Run::remove(const Item& thing) {
    spend(1 + memory.tokens.size() / 8);
    const Kind& kind = program.kinds[thing.kind];
    if (!kind.isToken) {
        return leave(thing);
    }
    const auto* found = std::ranges::find(memory.tokens, thing);
    if (found == memory.tokens.end()) {
        return;
    }
    memory.tokens.erase(static_cast<std::size_t>(found - memory.tokens.begin()));
    if (kind.nature == Nature::Deck && thing.face != faceDown) {
        ++numbersOf(thing.kind, thing.face + 1U)[thing.face];
    }
    leave(thing);
    tell(Deed::What::Removed, thing);
    noteRemoved(thing);
}

int Run::valueOf(const Item& thing) const {
    const Kind& kind = program.kinds[thing.kind];
    return kind.nature != Nature::Deck ? 1 : thing.face == faceDown ? 0 : (*kind.thing)->faces[thing.face].value;
}

SeatSet Run::holdersOf(const PlayedRule& title) {
    const std::span<int> held = numbersOf(title.thing, engine::mostSeats);
    return engine::seatsWhere(SeatSet::firstOf(static_cast<std::size_t>(table.players)),
                              [&](Seat seat) { return held[seat] != 0; });
}

void Run::awardTitles() {
    for (const RuleIndex index : program.titles) {
        const PlayedRule& title = program.rules[rule = index];
        const SeatSet before = holdersOf(title);
        SeatSet after = before;
        guarded([&] {
            Found found(*this);
            title.root->word->gather(*this, *title.root);
            found.close();
            after = {};
            for (const Item player : found) {
                after.insert(player.seat());
            }
            return true;
        });
        for (Seat seat = 0; after != before && seat < table.players; ++seat) {
            numbersOf(title.thing, engine::mostSeats)[seat] = after.contains(seat) ? 1 : 0;
            if (after.contains(seat) && !before.contains(seat)) {
                scope.you = seat;
                startFiring();
                tell(Deed::What::TookTitle, {.type = Type::Thing, .owner = seat, .kind = title.thing});
            }
        }
    }
}

void Run::scoreHoldings() {
    awardTitles();
    for (const RuleIndex index : program.ruleIndices()) {
        const PlayedRule& own = program.rules[rule = index];
        for (Seat seat = 0; own.thing != noKind && own.isPlayed() && seat < table.players; ++seat) {
            scope.you = seat;
            if (own.root != nullptr && holdersOf(own).contains(seat)) {
                guarded([&] {
                    award(seat, number(*own.root->in("worth").front()));
                    return true;
                });
            } else if (const int held =
                           program.kinds[own.thing].nature == Nature::Counter ? counter(own.thing, seat) : 0;
                       held > 0) {
                startFiring();
                award(seat, withinLimits(1LL * held * (*program.kinds[own.thing].thing)->worth.at(held)));
            }
        }
    }
}

} // namespace tilewright::rules
