#include "model/carcassonne/modules/own/table_run.h"

namespace tilewright::carcassonne::own {
namespace {

int nodesOn(const Board& board) {
    return board.tiles().empty() ? 0 : board.tiles().back().firstNode + board.tiles().back().table->nodes();
}

} // namespace

bool shows(const TileTable& tile, const Clause& node) {
    const auto isNamed = [&](KindId kind) { return node.names(kind); };
    return (tile.sieve & node.hint) != 0 &&
           (node.natures.contains(Nature::Tile) || std::ranges::any_of(tile.signs, isNamed, &Sign::kind) ||
            std::ranges::any_of(tile.parts, isNamed, &Part::name));
}

TableRun::TableRun(const Installed& installed, const State& seen)
    : Run(installed.program, const_cast<State&>(seen)[installed.memory.lists],
          &const_cast<State&>(seen)[installed.memory.numbers],
          {seen.players, seen.inTurn, seen.turns + 1, nodesOn(seen.board)}),
      own(installed), state(const_cast<State&>(seen)), board(seen.board),
      laid_(static_cast<int>(seen.board.tiles().size())) {}

void TableRun::suppose(const Placement& placement) {
    if (supposed_.table == nullptr || supposed_.at != placement.at) {
        const Opening* opening = board.openingAt(placement.at);
        besideSupposed_ = opening != nullptr ? opening->ruledOut : 0;
    }
    firstSupposed_ = table.size;
    supposed_ = {placement.at, &(*state.rules)[placement.tile], firstSupposed_, placement.rotation};
    meeting_.reset();
}

const TableRun::Meeting& TableRun::meetingOf(Node node) const {
    const auto has = [&](Node part) { return (meeting_->parts >> part & 1U) != 0; };
    if (meeting_ && has(node - firstSupposed_)) {
        return *meeting_;
    }
    std::array<Contact, countOf<HalfSide>> contacts;
    std::size_t count = 0;
    const Part& part = partOf(node);
    const auto note = [&](Side side, PartIndex mine, const auto& theirsOn) {
        const bool mayJoin = part.hasTwin ? mine != noPart : supposed_.node(mine) == node;
        if (const Laid* other = mayJoin && hasNeighbour(side) ? board.tileAt(neighbour(supposed_.at, side)) : nullptr;
            other != nullptr && theirsOn(other->face()) != noPart) {
            contacts[count++] = {mine, board.rootOf(other->node(theirsOn(other->face())))};
        }
    };
    if (part.feature.kind == FeatureKind::Field) {
        for (const HalfSide half : every<HalfSide>) {
            note(sideOf(half), supposed_.face().fieldParts[half],
                 [&](const Face& other) { return other.fieldParts[facing(half)]; });
        }
    } else {
        for (const Side side : every<Side>) {
            note(side, supposed_.face().sideParts[side],
                 [&](const Face& other) { return other.sideParts[opposite(side)]; });
        }
    }
    return meeting_.emplace(node - firstSupposed_, std::span(contacts).first(count));
}

TableRun::Meeting::Meeting(int part, std::span<const Contact> contacts) : parts(1U << part) {
    for (std::uint32_t before = 0, left = (1U << contacts.size()) - 1; std::exchange(before, left) != left;) {
        for (std::uint32_t rest = left; rest != 0; rest &= rest - 1) {
            const auto [mine, root] = contacts[static_cast<std::size_t>(std::countr_zero(rest))];
            if (const bool isKnown = std::ranges::count(roots(), root) > 0; isKnown || (parts >> mine & 1U) != 0) {
                parts |= 1U << mine;
                met[count] = root;
                count += isKnown ? 0 : 1;
                left &= ~(1U << std::countr_zero(rest));
                ++joins;
            }
        }
    }
}

bool TableRun::areJoined(Node a, Node b) const {
    const auto [low, high] = std::minmax(a, b);
    if (!isSupposed(high)) {
        return board.areJoined(a, b);
    }
    const Meeting& meeting = meetingOf(high);
    return isSupposed(low) ? (meeting.parts >> (low - firstSupposed_) & 1U) != 0
                           : std::ranges::count(meeting.roots(), board.rootOf(low)) > 0;
}

bool TableRun::isFinished(Node node) const {
    return isSupposed(node) ? !partOf(node).feature.sides.empty() && openEndsOf(node) == 0
                            : board.region(node).isFinished();
}

int TableRun::openEndsOf(Node node) const {
    if (!isSupposed(node) || partOf(node).feature.kind == FeatureKind::Field) {
        return isSupposed(node) ? 0 : board.region(node).open;
    }
    const Meeting& meeting = meetingOf(node);
    int open = 0;
    for (const Node root : meeting.roots()) {
        open += board.region(root).open;
    }
    for (std::uint32_t rest = meeting.parts; rest != 0; rest &= rest - 1) {
        open += supposed_.table->regions[static_cast<std::size_t>(std::countr_zero(rest))].open;
    }
    return open - 2 * meeting.joins;
}

Item TableRun::itemOf(const PlacedFigure& figure) const {
    const bool isOnFeature = figure.node != noNode;
    return {.type = Type::Thing,
            .ground = isOnFeature ? Type::Feature : Type::Tile,
            .owner = figure.owner,
            .kind = own.kindOf[indexOf(figure.kind)],
            .place = isOnFeature ? figure.node : tileAt(figure.at)};
}

bool TableRun::matches(const Item& subject, const Clause& node) const {
    if (subject.type != Type::Tile) {
        return node.names(subject.type == Type::Feature ? partOf(subject.place).name : subject.kind);
    }
    return shows(*tile(subject.place).table, node) ||
           (node.word->signal == signal::pairCompleted && firstHalfMatches(*this, subject, node));
}

bool TableRun::areSame(const Item& one, const Item& other) const {
    return one.type == Type::Feature && other.type == Type::Feature ? areJoined(one.place, other.place) : one == other;
}

std::optional<rules::RuleIndex> TableRun::banOn(Signal signal, const Item& subject, Seat you) {
    for (const rules::Listener& listener : program.listeners(signal)) {
        if (applies(listener, subject, you, [] {})) {
            return listener.rule;
        }
    }
    return std::nullopt;
}

bool TableRun::mayPut(const Item& thing) {
    const rules::Kind& kind = program.kinds[thing.kind];
    if (!kind.isToken) {
        const PieceKind piece = own.pieceOf[indexOf(thing.kind)];
        if (thing.ground != Type::Feature || piece == noPiece || !state.isFollower(piece)) {
            return false;
        }
        // A site that no piece may claim by itself is one that only rules fill.
        const bool isRulesOnly = board.region(thing.place).isSite && !(*partOf(thing.place).feature.own)->points;
        if (isRulesOnly ? board.tileOf(thing.place).bars > 0 : !mayStandOn(state, piece, thing.place)) {
            return false;
        }
    }
    if (!own.listens(signal::neverStands)) {
        return true;
    }
    TableRun asking(own, state);
    spend(program.listeners(signal::neverStands).size() * 20);
    return !asking.banOn(signal::neverStands, thing, thing.owner == nobody ? scope.you : thing.owner);
}

std::optional<FigureIndex> TableRun::exposedFigure(const Item& thing) const {
    for (const FigureIndex index : state.figureIndices()) {
        if (itemOf(state.figure(index)) == thing && isExposed(state, state.figure(index), Threat::Rule)) {
            return index;
        }
    }
    return std::nullopt;
}

bool TableRun::mayTake(const Item& thing) {
    spend(state.figures.size() / 4);
    return program.kinds[thing.kind].isToken || exposedFigure(thing).has_value();
}

int TableRun::stockOf(KindId kind, Seat seat) const {
    const PieceKind piece = own.pieceOf[indexOf(kind)];
    return piece == noPiece ? 0 : state.supply(seat, piece);
}

void TableRun::arrive(const Item& thing) {
    const PieceKind piece = own.pieceOf[indexOf(thing.kind)];
    if (!program.kinds[thing.kind].isToken) {
        return putOnTable(state, {piece, Perch::Feature, thing.owner, board.tileOf(thing.place).at, thing.place});
    }
    if (state.rules->pieces[piece].role == Role::Marker) {
        --state.supply(thing.owner, piece);
    }
    rejoin(*this, thing, false);
}

void TableRun::leave(const Item& thing) {
    if (program.kinds[thing.kind].isToken) {
        if (const PieceKind piece = own.pieceOf[indexOf(thing.kind)]; state.rules->pieces[piece].role == Role::Marker) {
            ++state.supply(thing.owner, piece);
        }
        return rejoin(*this, thing, true);
    }
    if (const std::optional<FigureIndex> index = exposedFigure(thing)) {
        tell(rules::Deed::What::Removed, thing);
        sendHome(state, *index);
        sendAbandonedHome(state);
    }
}

void TableRun::score(Seat seat, int points) {
    state.award({.source = own.sources[rule], .seat = seat, .points = points, .rule = rule});
}

void TableRun::report(const rules::Deed& deed) const {
    if (state.listener == nullptr) {
        return;
    }
    using What = rules::Deed::What;
    Event event{.kind = own.eventOf(deed.what),
                .seat = deed.item.owner,
                .points = deed.amount,
                .item = static_cast<int>(deed.item.kind),
                .rule = deed.rule};
    if (deed.what == What::Put || deed.what == What::Removed || deed.what == What::HeldOpen) {
        const bool isOnFeature = groundOf(deed.item) == Type::Feature;
        event.at = tile(isOnFeature ? tileOf(deed.item.place) : deed.item.place).at;
        event.worth.node = isOnFeature ? deed.item.place : noNode;
        event.points = deed.item.face;
    }
    state.tell(event);
}

} // namespace tilewright::carcassonne::own
