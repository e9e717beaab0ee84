#include "model/carcassonne/modules/own/table_run.h"
#include "model/common/per_thread.h"

/// When a feature counts as finished: sites, features that a Never holds open, and those that tokens join.
namespace tilewright::carcassonne::own {
namespace {

rules::Joining joiningOf(const rules::Kind& kind) {
    return kind.nature == Nature::Token && kind.thing ? (*kind.thing)->joining : rules::Joining::Never;
}

bool mayPair(const TableRun& run, const Item& token, const Item& other) {
    return other.kind == token.kind && other.ground == Type::Feature &&
           (joiningOf(run.program.kinds[token.kind]) == rules::Joining::SamePlayer
                ? other.owner == token.owner
                : run.tileOf(other.place) == run.tileOf(token.place));
}

void hold(TableRun& run, Node node) {
    run.state.board.reopen(node);
    run.state[run.own.held].push_back(node);
}

void releaseAll(TableRun& run) {
    for (const Node node : run.state[run.own.held]) {
        run.state.board.close(node, 1);
    }
    run.state[run.own.held].clear();
}

void countFigures(State& state) {
    for (const bool isCounting : {false, true}) {
        for (const PlacedFigure& figure : state.figures) {
            if (figure.node != noNode) {
                std::int16_t& figures = state.board.region(figure.node).figures;
                figures = static_cast<std::int16_t>(isCounting ? figures + 1 : 0);
            }
        }
    }
}

struct OpenSite {
    Node node;
    std::uint32_t site;

    bool operator==(const OpenSite&) const = default;
};

void countTile(State& state, Node node) {
    ++state.board.region(node).tiles;
    state.board.close(node, 1);
}

void followSites(const Design& design, State& state, engine::List<OpenSite>& open) {
    const Board& board = state.board;
    const Laid& laid = state.newTile();
    for (const auto [node, site] : open) {
        if (covers(design.sites[site].cells, board.tileOf(node), laid.at)) {
            countTile(state, node);
        }
    }
    for (const Node node : laid.nodes()) {
        if (!board.region(node).isSite) {
            continue;
        }
        const auto site = std::ranges::find(design.sites, board.partOf(node).name, &Site::kind);
        for (const rules::Stencil::Offset offset : site->cells.cells) {
            if (offset != rules::Stencil::Offset() &&
                board.tileAt(laid.at + turned(offset, laid.rotation)) != nullptr) {
                countTile(state, node);
            }
        }
        if (!site->cells.cells.empty()) {
            open.push_back({node, static_cast<std::uint32_t>(site - design.sites.begin())});
        }
    }
}

} // namespace

// Tokens pair off in the order in which they were put down.
[[gnu::flatten]] void TableRun::forEachPair(const std::function<void(const Item&, const Item&)>& visit) const {
    auto& waiting = perThread([] { return std::vector<const Item*>(); });
    waiting.clear();
    for (const Item& token : memory.tokens) {
        const rules::Joining joining = joiningOf(program.kinds[token.kind]);
        if (joining == rules::Joining::Never || token.ground != Type::Feature) {
            continue;
        }
        const auto partner =
            std::ranges::find_if(waiting, [&](const Item* other) { return mayPair(*this, token, *other); });
        if (partner == waiting.end()) {
            waiting.push_back(&token);
            continue;
        }
        const Item& other = **partner;
        waiting.erase(partner);
        const Part& part = partOf(token.place);
        if ((!part.feature.sides.empty() || part.feature.kind == FeatureKind::Field) &&
            part.name == partOf(other.place).name && !board.region(token.place).isConverted &&
            !board.region(other.place).isConverted) {
            visit(other, token);
        }
    }
}

void reviewFinished(TableRun& run) {
    releaseAll(run);
    const engine::List<Node>& finished = run.board.justFinished();
    for (std::size_t index = finished.size(); index-- > 0;) {
        TableRun asking(run.own, run.state);
        if (const auto ban = asking.banOn(signal::neverFinished, featureItem(finished[index]), run.table.inTurn)) {
            if (run.board.anyNode(finished[index], [&](Node node) { return run.tileOf(node) == run.newest(); })) {
                run.report({rules::Deed::What::Fired, *ban});
                run.report({rules::Deed::What::HeldOpen, *ban, featureItem(finished[index])});
            }
            hold(run, finished[index]);
        }
    }
}

void rejoin(TableRun& run, const Item& token, bool hasLeft) {
    if (joiningOf(run.program.kinds[token.kind]) == rules::Joining::Never || token.ground != Type::Feature) {
        return;
    }
    Board& board = run.state.board;
    auto& scored = perThread([] { return std::vector<Node>(); });
    scored.assign(board.justFinished().begin(), board.justFinished().end());
    releaseAll(run);
    // Losing one token may pair the others of its kind anew.
    for (std::size_t index = 0; hasLeft && index <= run.memory.tokens.size(); ++index) {
        const Item other = index == 0 ? token : run.memory.tokens[index - 1];
        if (mayPair(run, token, other) && board.region(other.place).nodes > 1 &&
            !board.region(other.place).isConverted) {
            board.unjoin(other.place);
        }
    }
    if (hasLeft) {
        countFigures(run.state);
    }
    run.spend(run.memory.tokens.size());
    run.forEachPair([&](const Item& one, const Item& other) {
        if (!board.areJoined(one.place, other.place)) {
            board.join(one.place, other.place);
        }
    });
    if (!run.state[run.own.hasScored] && !run.state.isBetweenTiles && run.state.held == noTile) {
        return reviewFinished(run);
    }
    // What is finished after the turn's scoring waits for the next.
    for (std::size_t index = board.justFinished().size(); index-- > 0;) {
        if (std::ranges::count(scored, board.justFinished()[index]) == 0) {
            hold(run, board.justFinished()[index]);
        }
    }
}

bool hasJoiningTokens(const rules::Program& program) {
    return std::ranges::any_of(program.kinds.of({Nature::Token}),
                               [&](KindId id) { return joiningOf(program.kinds[id]) != rules::Joining::Never; });
}

void installSites(const Installed& own, Rulebook& book) {
    if (own.design.sites.empty()) {
        return;
    }
    const auto open = book.plan.list<OpenSite>(book.most.tiles *
                                               std::min<std::size_t>(own.design.sites.size(), TileTable::mostParts));
    book.hooks.tileLaid.add([&own, open](State& state) { followSites(own.design, state, state[open]); });
}

} // namespace tilewright::carcassonne::own
