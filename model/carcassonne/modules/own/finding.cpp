#include "model/carcassonne/modules/own/table_run.h"
#include "model/common/per_thread.h"

/// Looks for things, signs, features and tiles on the table.
namespace tilewright::carcassonne::own {
namespace {

/// By twice a tile's number, or twice a node's and one more: the sifting that last met it.
std::vector<std::uint64_t>& sifted() {
    return perThread([] { return std::vector<std::uint64_t>(); });
}

} // namespace

void TableRun::startSifting() {
    if (const std::size_t needed = 2 * static_cast<std::size_t>(table.size + laid_ + TileTable::mostParts + 2);
        sifted().size() < needed) {
        sifted().resize(2 * needed);
    }
    sifted_ = sifted().data() + 1;
    ++sifted().front();
}

bool TableRun::sift(std::size_t key) {
    return std::exchange(sifted_[key], sifted_[-1]) != sifted_[-1];
}

void TableRun::addTile(int index) {
    if (index >= 0 && sift(2 * static_cast<std::size_t>(index))) {
        add(tileItem(index));
    }
}

void TableRun::addFeature(Node node, std::size_t first) {
    const auto isKnown = [&](const Item& other) { return areJoined(other.place, node); };
    if (isSupposed(node) ? std::none_of(items.begin() + static_cast<std::ptrdiff_t>(first), items.end(), isKnown)
                         : sift(2 * static_cast<std::size_t>(board.rootOf(node)) + 1)) {
        add(featureItem(node));
    }
}

void TableRun::findSignsOnTile(const Clause& node, int index, std::optional<Node> onlyPart) {
    const Laid& laid = tile(index);
    std::optional<PartIndex> lastPart;
    bool isFresh = false;
    for (const Sign& sign : laid.table->signs) {
        const bool isOnPart = sign.part != noPart;
        const int place = isOnPart ? laid.node(sign.part) : index;
        if (!node.names(sign.kind) || (isOnPart && onlyPart && place != onlyPart)) {
            continue;
        }
        if (std::exchange(lastPart, sign.part) != sign.part) {
            isFresh = sift(2 * static_cast<std::size_t>(place) + (isOnPart ? 1 : 0));
        }
        spend(static_cast<std::size_t>(sign.count));
        for (int each = 0; isFresh && each < sign.count; ++each) {
            add({.type = Type::Thing,
                 .ground = isOnPart ? Type::Feature : Type::Tile,
                 .kind = sign.kind,
                 .place = place});
        }
    }
}

/// On a whole feature, or on the one part of it that a thing lies on.
void TableRun::findSigns(const Search& search, const Item& place) {
    const auto ofPartAndTile = [&](Node part) {
        const int index = tileOf(part);
        if ((tile(index).table->sieve & search.what.hint) != 0 && items.size() < search.enough) {
            findSignsOnTile(search.what, index, part);
        }
    };
    if (place.type == Type::Feature) {
        forEachNode(place.place, ofPartAndTile, search.what.hint);
    } else {
        ofPartAndTile(place.place);
    }
}

void TableRun::findFeaturesOnTile(const Clause& node, int index, std::size_t first) {
    const Laid& laid = tile(index);
    for (Node number = laid.firstNode; const Part& part : laid.table->parts) {
        if (node.names(part.name)) {
            addFeature(number, first);
        }
        ++number;
    }
}

[[gnu::flatten, gnu::noinline]] void TableRun::findShown(const Search& search) {
    const Clause& node = search.what;
    const std::size_t first = items.size();
    const auto onTile = [&](int index) {
        if ((tile(index).table->sieve & node.hint) == 0 || items.size() >= search.enough) {
            return;
        }
        if (node.natures.contains(Nature::Sign)) {
            findSignsOnTile(node, index, std::nullopt);
        } else if (node.natures.contains(Nature::Feature)) {
            findFeaturesOnTile(node, index, first);
        } else {
            addTile(index);
        }
    };
    startSifting();
    spend(search.on.empty() ? static_cast<std::size_t>(laid_) : search.on.size());
    if (search.on.empty()) {
        return forEachTileShowing(node.hint, onTile);
    }
    for (const Item& place : search.on) {
        if (place.type == Type::Tile) {
            onTile(place.place);
        } else if (groundOf(place) != Type::Feature || node.natures.contains(Nature::Tile)) {
            forEachTile(place, onTile);
        } else if (node.natures.contains(Nature::Sign)) {
            findSigns(search, place);
        } else if (node.names(partOf(place.place).name)) {
            addFeature(place.place, first);
        }
    }
}

[[gnu::noinline]] void TableRun::findFigures(const Search& search) {
    const bool isOnOneFeature =
        search.on.size() == 1 && search.on[0].type == Type::Feature && !isSupposed(search.on[0].place);
    if (isOnOneFeature && board.region(search.on[0].place).figures == 0) {
        return;
    }
    spend(state.figures.size() * (1 + search.on.size()) / 4);
    for (const PlacedFigure& figure : state.figures) {
        const auto isUnder = [&](const Item& place) {
            return place.type == Type::Tile ? tile(place.place).at == figure.at : liesOn(itemOf(figure), place);
        };
        if (isOnOneFeature && (figure.node == noNode || !board.areJoined(figure.node, search.on[0].place))) {
            continue;
        }
        if (search.what.names(own.kindOf[indexOf(figure.kind)]) &&
            (isOnOneFeature || search.on.empty() || std::ranges::any_of(search.on, isUnder))) {
            add(itemOf(figure));
        }
    }
}

[[gnu::flatten]] void TableRun::search(const Search& search) {
    const Clause& what = search.what;
    if (what.hint != 0) {
        findShown(search);
    }
    if ((what.kindBits & own.figureBits) != 0 && what.natures.contains(Nature::Piece)) {
        findFigures(search);
    }
    if ((what.kindBits & own.tokenBits) == 0 || memory.tokens.empty()) {
        return;
    }
    if (search.on.empty()) {
        return findTokens(search, [](const Item&) { return true; });
    }
    const Item first = search.on.front();
    const auto isOnAny = [&](const Item& token) { return what.names(token.kind) && liesOnAny(token, search.on); };
    if (search.on.size() > 1 || (first.type == Type::Feature && isSupposed(first.place))) {
        findTokens(search, isOnAny);
    } else if (first.type == Type::Feature) {
        findTokens(search, [&](const Item& token) {
            return token.ground == Type::Feature ? board.areJoined(token.place, first.place) : isOnAny(token);
        });
    } else {
        findTokens(search, [&, ground = groundOf(first)](const Item& token) {
            return token.ground == ground ? token.place == first.place : isOnAny(token);
        });
    }
}

std::uint64_t TableRun::signsOn(Node node) const {
    if (!isSupposed(node)) {
        return board.region(node).signs;
    }
    const Meeting& meeting = meetingOf(node);
    std::uint64_t signs = 0;
    for (const Node root : meeting.roots()) {
        signs |= board.region(root).signs;
    }
    for (std::uint32_t rest = meeting.parts; rest != 0; rest &= rest - 1) {
        signs |= supposed_.table->regions[static_cast<std::size_t>(std::countr_zero(rest))].signs;
    }
    return signs;
}

bool TableRun::hasToken(const Clause& what, const Item& place) {
    spend(memory.tokens.size() / 2);
    const Type ground = groundOf(place);
    const bool isWhole = place.type == Type::Feature;
    return std::ranges::any_of(memory.tokens, [&](const Item& token) {
        const bool isAlike = token.ground == ground;
        return (!isAlike || isWhole || token.place == place.place) && what.names(token.kind) &&
               (isAlike ? !isWhole || areJoined(token.place, place.place) : liesOnAny(token, {&place, 1}));
    });
}

bool TableRun::hasAny(const Clause& node) {
    const rules::WordSpec* at = node.blanks[1].size() == 1 && !node.has(2) && !node.has(3) ? node[1].word : nullptr;
    const bool isSieved = node.natures == rules::Natures{Nature::Sign} && own.design.hasExactSieves;
    if (at != nullptr && at->refersTo) {
        const Item& place = scope.referents[*at->refersTo];
        if (isSieved && place.type == Type::Feature) {
            return (signsOn(place.place) & node.hint) != 0;
        }
        if ((node.kindBits & ~own.tokenBits) == 0 && (node.kindBits & own.figureBits) == 0 && node.hint == 0 &&
            !node.natures.contains(Nature::Player)) {
            return hasToken(node, place);
        }
    } else if (at != nullptr && isSieved && at->key == "new-tile") {
        return newest() >= 0 && (tile(newest()).table->sieve & node.hint) != 0;
    }
    return count(node, 1) > 0;
}

[[gnu::noinline]] bool TableRun::liesOnAny(const Item& thing, std::span<const Item> places) {
    return std::ranges::any_of(places, [&](const Item& place) { return liesOn(thing, place); });
}

// What lies on a whole tile or at a corner is on every part of its tiles, unless it is a follower on a perch.
bool TableRun::liesOn(const Item& thing, const Item& place) {
    const Type ground = groundOf(place);
    if (ground == thing.ground) {
        return place.type == Type::Feature ? areJoined(thing.place, place.place) : thing.place == place.place;
    }
    return (ground != Type::Feature || program.kinds[thing.kind].isToken) && sharesATile(thing, place);
}

bool TableRun::sharesATile(const Item& thing, const Item& place) {
    bool isThere = false;
    forEachTile(thing, [&](int under) {
        if (place.type != Type::Feature) {
            return forEachTile(place, [&](int other) { isThere = isThere || other == under; });
        }
        for (const Node part : tile(under).nodes()) {
            isThere = isThere || areJoined(part, place.place);
        }
    });
    return isThere;
}

void installNotableTiles(Installed& own, Rulebook& book) {
    const Design& design = own.design;
    for (const KindId id : {design.tile, design.features[FeatureKind::Road], design.features[FeatureKind::City],
                            design.features[FeatureKind::Field]}) {
        own.commonSieve |= design.sieves[indexOf(id)];
    }
    own.notable = book.plan.list<NotableTile>(book.most.tiles);
    book.hooks.tileLaid.add([&own](State& state) {
        if (const std::uint64_t sieve = state.newTile().table->sieve & ~own.commonSieve; sieve != 0) {
            state[own.notable].push_back({sieve, static_cast<int>(state.board.tiles().size()) - 1});
        }
    });
}

} // namespace tilewright::carcassonne::own
