#include "model/carcassonne/bots/judge.h"
#include "model/carcassonne/modules/bridges_castles_bazaars/bridges_castles_bazaars.h"
#include "model/carcassonne/play/referee.h"
#include "model/carcassonne/play/state.h"

#include <algorithm>

namespace tilewright::carcassonne::bridges {
namespace {

/// A bridge runs north to south, or with a quarter turn west to east.
constexpr std::array directions{Rotation::None, Rotation::Quarter};

struct Span {
    Cell at;
    Rotation direction;
};

constexpr std::array<Side, 2> endsOf(Rotation direction) {
    return {turned(Side::N, direction), turned(Side::S, direction)};
}

/// The face with a road across it, which is the part `part`.
Face bridged(Face face, Rotation bridge, PartIndex part) {
    for (const Side side : endsOf(bridge)) {
        face.edges = (face.edges & ~bitsOfSide(side)) | edgeBit(side, FeatureKind::Road);
        face.rulesOut = (face.rulesOut & ~bitsOfSide(side)) | ruledOutBy(FeatureKind::Road, side);
        face.shows[side] = FeatureKind::Road;
        face.sideParts[side] = part;
    }
    return face;
}

bool hasFieldsAtEnds(const Face& face, Rotation direction) {
    return std::ranges::all_of(endsOf(direction), [&](Side side) { return face.shows[side] == FeatureKind::Field; });
}

TileTable withBridge(TileTable table, Rotation direction) {
    const auto [from, to] = endsOf(direction);
    for (const Rotation rotation : every<Rotation>) {
        const Rotation onTable = stepped(direction, static_cast<int>(rotation));
        table.faces[rotation] = bridged(table.faces[rotation], onTable, static_cast<PartIndex>(table.parts.size()));
    }
    const TileTable::Spare spare = table.spares[FeatureKind::Road];
    table.parts.push_back(
        {.feature = {.kind = FeatureKind::Road, .sides = {from, to}}, .name = spare.name, .isAdded = true});
    table.regions.push_back({.open = 2, .kind = FeatureKind::Road});
    table.regions.back().signs = spare.signs & 0x1fU;
    table.sieve |= spare.sieve;
    --table.spareParts;
    for (Part& part : table.parts) {
        part.hasTwin = part.hasTwin || part.feature.kind == FeatureKind::Road;
    }
    return table;
}

std::optional<Rotation> bridgeOn(const Laid& tile) {
    const std::vector<Part>& parts = tile.table->parts;
    if (parts.empty() || !parts.back().isAdded) {
        return std::nullopt;
    }
    return directions[turned(parts.back().feature.sides, tile.rotation).contains(Side::N) ? 0 : 1];
}

bool carriesBridge(const Board& board, const Face& face, Span span) {
    return hasFieldsAtEnds(face, span.direction) && std::ranges::none_of(endsOf(span.direction), [&](Side side) {
               const Opening* opening = board.openingAt(neighbour(span.at, side));
               return opening != nullptr && opening->isReserved();
           });
}

bool takesBridge(const Board& board, Span span) {
    const Laid* tile = board.tileAt(span.at);
    return tile != nullptr && !bridgeOn(*tile) &&
           std::ranges::all_of(endsOf(span.direction),
                               [&](Side side) { return board.tileAt(neighbour(span.at, side)) == nullptr; }) &&
           carriesBridge(board, tile->face(), span);
}

/// The bridge, on the tile itself or else on a neighbour, that makes a face fit where it otherwise would not.
std::optional<Span> bridgeNeeded(const Board& board, const Face& face, const Opening& opening) {
    const EdgeBits clashes = face.edges & opening.ruledOut;
    for (const Rotation direction : directions) {
        const std::array<Side, 2> ends = endsOf(direction);
        if (clashes == 0 || (clashes & ~(bitsOfSide(ends[0]) | bitsOfSide(ends[1]))) != 0) {
            continue;
        }
        const EdgeBits roads = edgeBit(ends[0], FeatureKind::Road) | edgeBit(ends[1], FeatureKind::Road);
        if ((roads & opening.ruledOut) == 0 && carriesBridge(board, face, {opening.at, direction})) {
            return Span{opening.at, direction};
        }
        for (const Side side : ends) {
            if (const Span beside{neighbour(opening.at, side), direction};
                clashes == edgeBit(side, FeatureKind::Road) && takesBridge(board, beside)) {
                return beside;
            }
        }
    }
    return std::nullopt;
}

Text describeBridge(const State&, const Move& move) {
    return Text("Build a bridge from {} to {} at {}", endsOf(move.rotation)[0], endsOf(move.rotation)[1], move.at);
}

bool isBridgeAt(const State&, const Move& move, const RecordedChoice& choice) {
    const auto endsAt = [&](auto edge) {
        if constexpr (std::is_same_v<decltype(edge), HalfSide>) {
            return std::ranges::count(endsOf(move.rotation), sideOf(edge)) > 0;
        } else {
            return std::ranges::count(endsOf(move.rotation), edge) > 0;
        }
    };
    return choice.at.value_or(move.at) == move.at && (!choice.edge || std::visit(endsAt, *choice.edge));
}

/// A bridge is a part of its tile, so it leaves only while nothing refers to that part.
std::optional<Text> whyBridgeStays(const State& state, const RefereeTables::Stand& stand) {
    const Laid& tile = *state.board.tileAt(stand.at.at);
    const TablePlace road{tile.at, static_cast<PartIndex>(tile.table->parts.size() - 1)};
    if (const Node node = tile.node(road.part);
        state.board.region(node).nodes > 1 || state.board.openEndsOf(node) < 2) {
        return Text("a tile has been laid against the bridge");
    }
    for (const RefereeTables::Piece& piece : state.rules->referee.pieces) {
        if (std::ranges::count(piece.standing(state), road, &RefereeTables::Stand::at) > 0) {
            return Text("a {} is on the bridge", piece.name);
        }
    }
    if (state.task.step != Step::Draw && state.task.step != Step::Place) {
        return Text("a bridge is lifted only while a tile is to be drawn or placed");
    }
    return std::nullopt;
}

/// A tile with a bridge is a variant of the plain one.
class Bridges {
public:
    Bridges(const Options& chosen, Rulebook& book)
        : bridge_(book.pieces.at("bridge")), mayGoBeside_(chosen[bridgesBeside]), isBuilt_(book.slotForTile<bool>()),
          variants_(book.tiles.size()) {
        book.addedKinds.insert(FeatureKind::Road);
        for (TileTable& table : book.tiles) {
            ++table.spareParts;
            for (const Rotation direction : directions) {
                if (hasFieldsAtEnds(table.faces[Rotation::None], direction)) {
                    variants_[static_cast<std::size_t>(table.kind)][indexOf(direction)] =
                        std::make_unique<TileTable>(withBridge(table, direction));
                }
            }
        }
        build_ =
            book.moves.add({.key = "build-bridge",
                            .title = Text("Build a bridge"),
                            .target = Target::Place,
                            .piece = bridge_,
                            .describe = describeBridge,
                            .play = [this](State& state, const Move& move) { build(state, {move.at, move.rotation}); },
                            .rate = &Judge::leadWithBestFollower,
                            .isExtra = true,
                            .record = [](const State&, const Move& move,
                                         RecordedChoice& choice) { choice.edge = endsOf(move.rotation)[0]; },
                            .isAt = isBridgeAt,
                            .look = method<&Bridges::lookOf>(this)});
        book.hooks.widen.add(method<&Bridges::addPlacements>(this));
        book.hooks.beforeLaying.add(method<&Bridges::buildNeeded>(this));
        book.steps[Step::Act].offer.add(method<&Bridges::offer>(this));
        book.hooks.show.add(method<&Bridges::show>(this));
        enterForReferee(book);
    }

private:
    const TileTable& variantOf(TileKind kind, Rotation rotation, Rotation direction) const {
        return *variants_[static_cast<std::size_t>(kind)][(indexOf(direction) + indexOf(rotation)) % directions.size()];
    }

    /// Spends the bridge that it takes.
    const TileTable& takeVariant(State& state, TileKind kind, Rotation rotation, Rotation direction) const {
        --state.supply(state.inTurn, bridge_);
        state[isBuilt_] = true;
        return variantOf(kind, rotation, direction);
    }

    void enterForReferee(Rulebook& book) const {
        using Stand = RefereeTables::Stand;
        const auto addPerch = [&](const char* key, Rotation direction, const char* onCell) {
            return book.perches.add(
                {.key = key,
                 .anchor = [=, this](const State& state,
                                     Cell at) { return lookOf(state, {.rotation = direction, .at = at}).spot; },
                 .onCell = onCell});
        };
        const std::array perches{addPerch("north-south", directions[0], "the tile at {} (north to south)"),
                                 addPerch("west-east", directions[1], "the tile at {} (west to east)")};
        RefereeTables::Piece piece = refereesPiece(book, bridge_);
        piece.places = [perches](const State& state, Seat) {
            RefereeTables::Places places;
            for (const Laid& tile : state.board.tiles()) {
                for (const Rotation direction : directions) {
                    if (takesBridge(state.board, {tile.at, direction})) {
                        places.push_back({tile.at, noPart, perches[indexOf(direction)]});
                    }
                }
            }
            return places;
        };
        piece.standing = [perches](const State& state) {
            RefereeTables::Stands stands;
            for (const Laid& tile : state.board.tiles()) {
                if (const std::optional<Rotation> direction = bridgeOn(tile)) {
                    stands.push_back({nobody, {tile.at, noPart, perches[indexOf(*direction)]}});
                }
            }
            return stands;
        };
        piece.put = [this, perches](State& state, const Stand& stand) {
            const Laid& tile = *state.board.tileAt(stand.at.at);
            --state.supply(stand.seat, bridge_);
            state.board.refit(tile.at,
                              variantOf(tile.kind(), tile.rotation, directions[stand.at.perch == perches[0] ? 0 : 1]));
        };
        piece.lift = [this](State& state, const Stand& stand) {
            ++state.supply(stand.seat, bridge_);
            state.board.refit(stand.at.at, (*state.rules)[state.board.tileAt(stand.at.at)->kind()]);
        };
        piece.whyStays = whyBridgeStays;
        book.referee.addPiece(std::move(piece));
    }

    void build(State& state, Span span) const {
        const Laid& tile = *state.board.tileAt(span.at);
        state.board.refit(span.at, takeVariant(state, tile.kind(), tile.rotation, span.direction));
    }

    void addPlacements(const State& state, TileKind kind, Moves& moves) const {
        if (state.supply(state.inTurn, bridge_) == 0) {
            return;
        }
        for (const Opening& opening : state.board.openings()) {
            for (const Rotation rotation : every<Rotation>) {
                if (bridgeNeeded(state.board, (*state.rules)[kind].faces[rotation], opening)) {
                    moves.add({.kind = MoveKind::PlaceTile, .piece = bridge_, .rotation = rotation, .at = opening.at});
                }
            }
        }
    }

    void buildNeeded(State& state, const Move& move, const TileTable*& table) const {
        if (move.piece != bridge_) {
            return;
        }
        const Span span = *bridgeNeeded(state.board, table->faces[move.rotation], *state.board.openingAt(move.at));
        if (span.at == move.at) {
            table = &takeVariant(state, table->kind, move.rotation, span.direction);
        } else {
            build(state, span);
        }
    }

    void offer(const State& state, Moves& moves) const {
        if (state[isBuilt_] || state.supply(state.inTurn, bridge_) == 0) {
            return;
        }
        const auto offerOn = [&](Cell at) {
            for (const Rotation direction : directions) {
                if (takesBridge(state.board, {at, direction})) {
                    moves.add({.kind = build_, .rotation = direction, .at = at});
                }
            }
        };
        offerOn(state.newTile().at);
        if (mayGoBeside_) {
            for (const Side side : every<Side>) {
                offerOn(neighbour(state.newTile().at, side));
            }
        }
    }

    /// The drawing runs west to east.
    Exhibit exhibitOf(const State& state, Span span) const {
        return {.look = state.rules->pieces[bridge_].look,
                .anchor = {span.at},
                .layer = -3,
                .turned = span.direction == Rotation::None};
    }

    /// It is clicked towards one end, since a tile may take a bridge either way.
    MoveLook lookOf(const State& state, const Move& move) const {
        const Exhibit bridge = exhibitOf(state, {move.at, move.rotation});
        return {{.at = move.at, .right = bridge.turned ? 0.0 : 16.0, .down = bridge.turned ? 16.0 : 0.0}, bridge};
    }

    void show(const State& state, Scene& scene) const {
        for (const Laid& tile : state.board.tiles()) {
            if (const std::optional<Rotation> direction = bridgeOn(tile)) {
                scene.pieces.push_back(exhibitOf(state, {tile.at, *direction}));
            }
        }
    }

    PieceKind bridge_;
    bool mayGoBeside_;
    engine::Slot<bool> isBuilt_;
    /// By TileKind, and by the bridge's direction on the unturned tile.
    std::vector<std::array<std::unique_ptr<const TileTable>, directions.size()>> variants_;
    MoveKind build_;
};

} // namespace

void installBridges(const Options& chosen, Rulebook& book) {
    book.parts.need<Bridges>(chosen, book);
}

} // namespace tilewright::carcassonne::bridges
