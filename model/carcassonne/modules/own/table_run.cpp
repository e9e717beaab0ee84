#include "model/carcassonne/modules/own/table_run.h"

namespace tilewright::carcassonne::own {
namespace {

/// By twice a tile's number, or twice a node's and one more: the sifting that last met it.
thread_local std::vector<std::uint64_t> sifted;
thread_local std::uint64_t sifting = 0;

int nodesOn(const Board& board) {
    return board.tiles().empty() ? 0 : board.tiles().back().firstNode + board.tiles().back().table->nodes();
}

bool showsAny(std::span<const Sign> signs, const Clause& node) {
    return std::ranges::any_of(signs, [&](const Sign& sign) { return node.names(sign.kind); });
}

} // namespace

TableRun::TableRun(const Installed& installed, const State& seen)
    : Run(installed.program, const_cast<State&>(seen)[installed.memory.lists],
          &const_cast<State&>(seen)[installed.memory.numbers],
          {seen.players, seen.inTurn, seen.turns + 1, nodesOn(seen.board)}),
      own(installed), state(const_cast<State&>(seen)), board(seen.board),
      laid_(static_cast<int>(seen.board.tiles().size())) {}

void TableRun::suppose(const Placement& placement) {
    firstSupposed_ = table.size;
    supposed_ = {placement.at, &(*state.rules)[placement.tile], firstSupposed_, placement.rotation};
    contactCount_.reset();
}

TableRun::Meeting TableRun::meetingOf(Node node) const {
    if (!contactCount_) {
        std::size_t count = 0;
        const auto note = [&](PartIndex mine, const Laid& other, PartIndex theirs) {
            if (mine != noPart && theirs != noPart) {
                contacts_[count++] = {mine, board.rootOf(other.node(theirs))};
            }
        };
        for (const Side side : every<Side>) {
            if (const Laid* other = board.tileAt(neighbour(supposed_.at, side))) {
                const std::size_t back = indexOf(opposite(side));
                note(supposed_.face().sideParts[side], *other, other->face().sideParts.values[back]);
                for (std::size_t half = 0; half < 2; ++half) {
                    note(supposed_.face().fieldParts.values[2 * indexOf(side) + half], *other,
                         other->face().fieldParts.values[2 * back + 1 - half]);
                }
            }
        }
        contactCount_ = count;
    }
    Meeting meeting{.parts = 1U << (node - firstSupposed_)};
    for (bool grew = true; std::exchange(grew, false);) {
        for (const auto& [part, root] : std::span(contacts_).first(*contactCount_)) {
            const bool hasPart = (meeting.parts >> part & 1U) != 0;
            if (const bool hasRoot = std::ranges::count(meeting.roots(), root) > 0; hasPart && !hasRoot) {
                meeting.met[meeting.count++] = root;
                grew = partOf(node).hasTwin;
            } else if (hasRoot && !hasPart) {
                meeting.parts |= 1U << part;
                grew = true;
            }
        }
    }
    return meeting;
}

bool TableRun::areJoined(Node a, Node b) const {
    const auto [low, high] = std::minmax(a, b);
    if (!isSupposed(high)) {
        return board.areJoined(a, b);
    }
    const Meeting meeting = meetingOf(high);
    return isSupposed(low) ? (meeting.parts >> (low - firstSupposed_) & 1U) != 0
                           : std::ranges::count(meeting.roots(), board.rootOf(low)) > 0;
}

bool TableRun::isFinished(Node node) const {
    if (!isSupposed(node)) {
        return board.region(node).isFinished();
    }
    const Meeting meeting = meetingOf(node);
    int open = 0;
    for (const Node root : meeting.roots()) {
        open += board.region(root).open;
    }
    for (std::uint32_t rest = meeting.parts; rest != 0; rest &= rest - 1) {
        open += supposed_.table->regions[static_cast<std::size_t>(std::countr_zero(rest))].open;
    }
    for (const auto& [part, root] : std::span(contacts_).first(*contactCount_)) {
        open -= (meeting.parts >> part & 1U) != 0 ? 2 : 0;
    }
    return open == 0 && !partOf(node).feature.sides.empty();
}

void TableRun::startSifting() {
    ++sifting;
    sifted.resize(std::max(sifted.size(), 2 * static_cast<std::size_t>(table.size + laid_ + TileTable::mostParts + 2)));
}

bool TableRun::sift(std::size_t key) {
    return std::exchange(sifted[key], sifting) != sifting;
}

void TableRun::addTile(int index) {
    if (index >= 0 && sift(2 * static_cast<std::size_t>(index))) {
        items.push_back(tileItem(index));
    }
}

void TableRun::addFeature(Node node, std::size_t first) {
    const auto isKnown = [&](const Item& other) { return areJoined(other.place, node); };
    if (isSupposed(node) ? std::none_of(items.begin() + static_cast<std::ptrdiff_t>(first), items.end(), isKnown)
                         : sift(2 * static_cast<std::size_t>(board.rootOf(node)) + 1)) {
        items.push_back(featureItem(node));
    }
}

Item TableRun::itemOf(const PlacedFigure& figure) const {
    const bool isOnFeature = figure.node != noNode;
    return {.type = Type::Thing,
            .ground = isOnFeature ? Type::Feature : Type::Tile,
            .owner = figure.owner,
            .kind = own.kindOf[indexOf(figure.kind)],
            .place = isOnFeature ? figure.node : tileAt(figure.at)};
}

void TableRun::addSigns(const Clause& node, std::span<const Sign> signs, const Item& spot) {
    for (const Sign& sign : signs) {
        if (node.names(sign.kind)) {
            spend(static_cast<std::size_t>(sign.count));
            for (int each = 0; each < sign.count; ++each) {
                items.push_back({.type = Type::Thing, .ground = spot.type, .kind = sign.kind, .place = spot.place});
            }
        }
    }
}

void TableRun::findSigns(const Clause& node, const Item& place) {
    const auto ofTile = [&](int index) {
        if (const std::vector<Sign>& signs = tile(index).table->signs;
            !signs.empty() && sift(2 * static_cast<std::size_t>(index))) {
            addSigns(node, signs, tileItem(index));
        }
    };
    const auto ofPart = [&](Node part) {
        if (const std::vector<Sign>& signs = partOf(part).signs;
            !signs.empty() && sift(2 * static_cast<std::size_t>(part) + 1)) {
            addSigns(node, signs, featureItem(part));
        }
    };
    const auto ofPartAndTile = [&](Node part) {
        ofPart(part);
        ofTile(tileOf(part));
    };
    if (place.type == Type::Feature) {
        forEachNode(place.place, ofPartAndTile, node.hint);
    } else if (place.spot().type == Type::Feature) {
        ofPartAndTile(place.place);
    } else {
        forEachTile(place, [&](int index) {
            if ((tile(index).table->sieve & node.hint) != 0) {
                ofTile(index);
                for (const Node part : tile(index).nodes()) {
                    ofPart(part);
                }
            }
        });
    }
}

void TableRun::findFeatures(const Clause& node, const Item& place, std::size_t first) {
    const auto consider = [&](Node part) {
        if (node.names(partOf(part).name)) {
            addFeature(part, first);
        }
    };
    if (place.spot().type == Type::Feature) {
        return consider(place.place);
    }
    forEachTile(place, [&](int index) {
        for (const Node part : tile(index).nodes()) {
            consider(part);
        }
    });
}

void TableRun::findFigures(const Clause& node, const Found* on) {
    if (on != nullptr && on->size() == 1 && (*on)[0].type == Type::Feature && !isSupposed((*on)[0].place) &&
        board.region((*on)[0].place).figures == 0) {
        return;
    }
    spend(state.figures.size() * (on == nullptr ? 1 : on->size()) / 4);
    for (const PlacedFigure& figure : state.figures) {
        if (!node.names(own.kindOf[indexOf(figure.kind)])) {
            continue;
        }
        const Item thing = itemOf(figure);
        bool isThere = on == nullptr;
        for (std::size_t index = 0; !isThere && index < on->size(); ++index) {
            const Item place = (*on)[index];
            isThere = place.type == Type::Tile ? tile(place.place).at == figure.at : liesOn(thing, place);
        }
        if (isThere) {
            items.push_back(thing);
        }
    }
}

void TableRun::findOwn(const Clause& node, const Found* on) {
    if (node.natures.contains(Nature::Piece)) {
        findFigures(node, on);
    }
    const bool areSigns = node.natures.contains(Nature::Sign);
    if (!areSigns && !node.natures.contains(Nature::Feature) && !node.natures.contains(Nature::Tile)) {
        return;
    }
    const std::size_t first = items.size();
    const std::size_t count = on != nullptr ? on->size() : static_cast<std::size_t>(newest() + 1);
    spend(count);
    startSifting();
    for (std::size_t index = 0; index < count; ++index) {
        const Item place = on != nullptr ? (*on)[index] : tileItem(static_cast<int>(index));
        if (areSigns) {
            findSigns(node, place);
        } else if (node.natures.contains(Nature::Feature)) {
            findFeatures(node, place, first);
        } else {
            forEachTile(place, [&](int each) { addTile(each); });
        }
    }
}

// What lies on a whole tile or at a corner is on every part of its tiles, unless it is a follower on a perch.
bool TableRun::liesOn(const Item& thing, const Item& place) const {
    const Item spot = place.spot();
    if (spot.type == Type::Feature && thing.ground == Type::Feature) {
        return place.type == Type::Feature ? areJoined(thing.place, spot.place) : thing.place == spot.place;
    }
    if (spot.type == Type::Corner && thing.ground == Type::Corner) {
        return thing.place == spot.place;
    }
    if (spot.type == Type::Feature && !program.kinds[thing.kind].isToken()) {
        return false;
    }
    auto& self = const_cast<TableRun&>(*this);
    bool isThere = false;
    self.forEachTile(thing, [&](int under) {
        if (place.type != Type::Feature) {
            return self.forEachTile(place, [&](int other) { isThere = isThere || other == under; });
        }
        for (const Node part : tile(under).nodes()) {
            isThere = isThere || areJoined(part, place.place);
        }
    });
    return isThere;
}

bool TableRun::matches(const Item& subject, const Clause& node) const {
    if (subject.type != Type::Tile) {
        return node.names(subject.type == Type::Feature ? partOf(subject.place).name : subject.kind);
    }
    const TileTable& laid = *tile(subject.place).table;
    if (node.natures.contains(Nature::Tile) || firstHalfMatches(*this, subject, node)) {
        return true;
    }
    if (!node.natures.contains(Nature::Feature) && (laid.sieve & node.hint) == 0) {
        return false;
    }
    return showsAny(laid.signs, node) || std::ranges::any_of(laid.parts, [&](const Part& part) {
               return node.names(part.name) || showsAny(part.signs, node);
           });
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
    if (!kind.isToken()) {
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

int TableRun::stockOf(KindId kind, Seat seat) const {
    const PieceKind piece = own.pieceOf[indexOf(kind)];
    return piece == noPiece ? 0 : state.supply(seat, piece);
}

void TableRun::arrive(const Item& thing) {
    const PieceKind piece = own.pieceOf[indexOf(thing.kind)];
    if (!program.kinds[thing.kind].isToken()) {
        return putOnTable(state, {piece, Perch::Feature, thing.owner, board.tileOf(thing.place).at, thing.place});
    }
    if (state.rules->pieces[piece].role == Role::Marker) {
        --state.supply(thing.owner, piece);
    }
    rejoin(*this, thing, false);
}

void TableRun::leave(const Item& thing) {
    if (program.kinds[thing.kind].isToken()) {
        if (const PieceKind piece = own.pieceOf[indexOf(thing.kind)]; state.rules->pieces[piece].role == Role::Marker) {
            ++state.supply(thing.owner, piece);
        }
        return rejoin(*this, thing, true);
    }
    for (const FigureIndex index : state.figureIndices()) {
        const PlacedFigure& figure = state.figure(index);
        // What the game puts out of reach, such as a barn or a follower in a castle, stays.
        if (itemOf(figure) == thing && isExposed(state, figure)) {
            tell(rules::Deed::What::Removed, thing);
            sendHome(state, index);
            return sendAbandonedHome(state);
        }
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
    if (deed.what == What::Put || deed.what == What::Removed) {
        const bool isOnFeature = deed.item.ground == Type::Feature;
        event.at = tile(isOnFeature ? tileOf(deed.item.place) : deed.item.place).at;
        event.worth.node = isOnFeature ? deed.item.place : noNode;
        event.points = deed.item.face;
    }
    state.tell(event);
}

} // namespace tilewright::carcassonne::own
