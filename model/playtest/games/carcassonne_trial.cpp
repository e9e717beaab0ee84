#include "model/carcassonne/bots/greedy.h"
#include "model/carcassonne/checks/check.h"
#include "model/carcassonne/modules/arrows_and_pairs/pairs.h"
#include "model/carcassonne/modules/arrows_and_pairs/quests.h"
#include "model/carcassonne/modules/compile.h"
#include "model/carcassonne/modules/in_play.h"
#include "model/carcassonne/modules/modules.h"
#include "model/carcassonne/modules/own/own.h"
#include "model/carcassonne/play/record.h"
#include "model/playtest/games/admission.h"
#include "model/playtest/games/game_trial.h"

namespace tilewright::playtest {
namespace {

/// Their halves are kept together, but nothing plays their words.
std::vector<std::string> pairsWithText(const carcassonne::Scenario& scenario, const carcassonne::Library& library) {
    const carcassonne::Preparation preparation = prepare(scenario, library);
    std::vector<std::string> names;
    for (const carcassonne::arrows::NamedPair& pair : carcassonne::arrows::ownPairsIn({scenario, preparation})) {
        if (!pair.half->ownPair->text.empty()) {
            names.push_back(spokenWords(pair.name));
        }
    }
    return names;
}

std::vector<Unplayed> unplayedIn(const carcassonne::Scenario& scenario, const carcassonne::Library& library) {
    std::vector<std::string> companions;
    for (const carcassonne::Module module : scenario.modules) {
        if (ruleModule(module).isCompanion && !scenario.hasPackFor(module)) {
            companions.push_back(spokenWords(Text("{}", module)));
        }
    }
    std::vector<Unplayed> unplayed;
    const auto add = std::bind_front(addUnplayed, std::ref(unplayed));
    const carcassonne::own::Unplayed own = carcassonne::own::unplayedIn(scenario, library);
    add("The rules of these companions were not simulated: {}.", "{}", companions);
    add("These rules could not be played, and were not simulated: {}.", "“{}”", own.rules);
    add("These symbols have no scoring and were not simulated: {}.", "“{}”", own.symbols);
    add("The text of these pairs was not simulated, beyond what your played rules say: {}.", "“{}”",
        pairsWithText(scenario, library));
    for (const std::string& component : own.components) {
        add("{} is a component of the scenario's own, and was not simulated.", "“{}”", std::vector{component});
    }
    addProse(scenario.about, unplayed);
    return unplayed;
}

Text edgesInWords(const carcassonne::Tile& tile) {
    std::vector<Text> edges;
    for (const carcassonne::Side side : every<carcassonne::Side>) {
        const carcassonne::Feature* feature = featureOn(tile, side);
        if (const Text edge = feature != nullptr ? kindOf(*feature) : Text("{}", kindOn(tile, side));
            std::ranges::count(edges, edge) == 0) {
            edges.push_back(edge);
        }
    }
    return edges.size() == 1 ? Text("all {}", edges.front()) : Text::list(edges);
}

/// Whatever the rules say.
bool edgesFitSomewhere(const carcassonne::State& state) {
    return std::ranges::any_of(state.board.openings(), [&](const carcassonne::Opening& opening) {
        return std::ranges::any_of((*state.rules)[state.held].faces.values, [&](const carcassonne::Face& face) {
            return (face.edges & opening.ruledOut & ~carcassonne::anyTileBit) == 0;
        });
    });
}

class CarcassonneTrial : public GameTrial<carcassonne::Game> {
    using Rules = std::shared_ptr<const carcassonne::Rulebook>;

public:
    CarcassonneTrial(const Rules& rules, const Settings& settings, std::vector<Unplayed> unplayed)
        : GameTrial({rules, settings.players}, settings), rules_(rules),
          quests_(rules->parts.find<carcassonne::arrows::Quests>()),
          halves_(rules->parts.find<carcassonne::arrows::Pairs>()), lord_(rules->factors.find("lord")) {
        using enum Quantity;
        unplayed_ = std::move(unplayed);
        declare({Ties});
        declareSources();
        if (rules->design) {
            additions_.declareRules(*rules->design->program);
            const carcassonne::Game opened(rules_, settings.players, &opening_);
        }
        std::vector<Measure> tiles;
        for (const carcassonne::TileTable& table : rules->tiles) {
            tiles.push_back(
                {.item = table.tile->id.text, .label = Text("{}", *table.tile), .remark = edgesInWords(*table.tile)});
        }
        declare({SetAside, SetAsideByRule, SetAsideAfter, TileLead, TilePoints}, tiles);
        declareSeats(SeatTiles, seats());
        declarePieces();
        declareMoves();
        if (quests_ != nullptr && anyTile([](const auto& table) { return table.tile->quest.has_value(); })) {
            declare({ArrowFallbacks});
        }
        declarePairs();
        if (anyTile([](const auto& table) { return table.marks.contains(carcassonne::Mark::LordCastle); })) {
            declare({CastleRoads, CastleRoadPoints});
        }
    }

    std::unique_ptr<Trial> clone() const override {
        return std::make_unique<CarcassonneTrial>(rules_, settings(), unplayed_);
    }

private:
    using PointsBySeat = engine::BySeat<long long>;

    struct Draw {
        std::size_t tile;
        std::size_t seat;
    };

    bool anyTile(const auto& counts) const {
        return std::ranges::any_of(rules_->tiles, [&](const auto& table) { return table.count > 0 && counts(table); });
    }

    /// Those of modules that are off too, so that two versions of a scenario have the same figures.
    void declareSources() {
        const auto playedIn = [](const carcassonne::Rulebook& book) {
            return book.sources.all().first(indexOf(book.refereePoints));
        };
        const auto unabridged = carcassonne::unabridgedRulebook();
        std::vector all(playedIn(*unabridged).begin(), playedIn(*unabridged).end());
        for (const carcassonne::SourceRule& source : playedIn(*rules_)) {
            itemOfSource_.push_back(static_cast<std::size_t>(
                std::ranges::find(all, source.key, &carcassonne::SourceRule::key) - all.begin()));
            if (itemOfSource_.back() == all.size()) {
                all.push_back(source);
            }
        }
        declare({Quantity::WinnerPoints, Quantity::LoserPoints}, itemsFor(all));
        declareBySeat(Quantity::SeatPoints, seats(), itemsFor(all));
        sources_.resize(all.size());
    }

    /// A follower on a module's perch, such as a Lord, counts as a piece of its own.
    void declarePieces() {
        std::vector<Measure> items = itemsFor(rules_->pieces.all().subspan(indexOf(carcassonne::PieceKind::Added)));
        firstPerch_ = items.size();
        for (const carcassonne::PerchRule& perch : rules_->perches.all().subspan(indexOf(carcassonne::Perch::Added))) {
            items.push_back(
                {.item = "perch/" + perch.key, .label = Text("follower as {}", perch.name), .isChosen = true});
        }
        additions_.declarePieces(items);
    }

    void readPiece(const Move& move) {
        using namespace carcassonne;
        const PieceKind piece = move.piece != noPiece ? move.piece : rules_->moves[move.kind].piece;
        if (piece == noPiece || game_.isChance() || ruleUsedBy(move)) {
            return;
        }
        if (piece >= PieceKind::Added) {
            additions_.countPiece(indexOf(piece) - indexOf(PieceKind::Added), game_.decider());
        } else if (move.perch >= Perch::Added) {
            additions_.countPiece(firstPerch_ + indexOf(move.perch) - indexOf(Perch::Added), game_.decider());
        }
    }

    /// Placing each piece is a kind of move of its own.
    void declareMoves() {
        std::vector<Measure> kinds;
        for (const carcassonne::MoveRule& rule : rules_->moves.all()) {
            kinds.push_back({.item = rule.key, .label = rule.title});
        }
        for (const carcassonne::PieceRule& piece : rules_->pieces.all()) {
            kinds.push_back({.item = "piece/" + piece.key, .label = Text("Place the {}", piece.name)});
        }
        declareChoices(kinds, rules_->design ? rules_->design->program.get() : nullptr);
    }

    std::optional<rules::RuleIndex> ruleUsedBy(const Move& move) const override {
        return carcassonne::own::ruleUsedBy(*rules_, move);
    }

    std::size_t kindOf(const Move& move) const override {
        return move.kind == carcassonne::MoveKind::PlaceFigure ? rules_->moves.size() + indexOf(move.piece)
                                                               : indexOf(move.kind);
    }

    void readRule(const carcassonne::Event& event) {
        const auto rule = static_cast<rules::RuleIndex>(event.rule);
        const bool hasFired = carcassonne::own::firedBy(*rules_, event).has_value();
        if (hasFired) {
            additions_.countFiring(rule, event.seat);
        } else if (carcassonne::own::stoppedBy(*rules_, event)) {
            additions_.countStop(rule);
        }
        if (hasFired || event.kind == carcassonne::EventKind::Scored) {
            additions_.countPoints(rule, event.seat, event.points);
        }
    }

    void declarePairs() {
        for (carcassonne::TileKind kind = 0; halves_ != nullptr && kind < std::ssize(rules_->tiles); ++kind) {
            const carcassonne::TileKind partner = halves_->halfOf(kind).partner;
            if (const carcassonne::TileTable& half = (*rules_)[kind]; half.count > 0 && partner > kind) {
                pairs_.push_back(kind);
                declare(
                    {Quantity::FinishedByPair, half.tile->id.text, nameOfPair(*half.tile, *(*rules_)[partner].tile)});
            }
        }
        if (!pairs_.empty()) {
            declare({Quantity::PairFinished});
        }
    }

    /// A pair with several copies is finished once all of them are.
    void readPairs() {
        const carcassonne::State& state = game_.state();
        bool all = true;
        for (std::size_t item = 0; item < pairs_.size(); ++item) {
            const auto isHalf = [&](carcassonne::Cell cell) {
                return state.board.tileAt(cell)->kind() == pairs_[item];
            };
            const auto isCopy = [&](const auto& pair) { return std::ranges::any_of(pair.halves, isHalf); };
            const bool finished = std::ranges::count_if(state[halves_->whole], isCopy) == (*rules_)[pairs_[item]].count;
            reading(Quantity::FinishedByPair, item) = {finished ? 1 : 0, 1};
            all = all && finished;
        }
        reading(Quantity::PairFinished) = {all ? 1 : 0, 1};
    }

    Ending playOut(Luck luck, const std::stop_token& stop) override {
        draws_.clear();
        additions_.beginGame();
        std::ranges::fill(sources_, PointsBySeat());
        for (const carcassonne::Event& event : opening_.events) {
            hear(event);
        }
        playGame(luck, stop, [&](const carcassonne::Move& move) { readMove(move); });
        points_ = game_.scores();
        if (!game_.isOver()) {
            return {settings().maxTurns, points_};
        }
        countOnce({Quantity::CastleRoads, Quantity::SeatTiles});
        readPairs();
        const std::size_t winner = winnerByLot(luck.chance);
        readWin(winner);
        return {game_.state().turns, points_, winner};
    }

    void readMove(const Move& move) {
        const carcassonne::State& state = game_.state();
        const carcassonne::MoveKind kind = move.kind;
        readPiece(move);
        if (kind != carcassonne::MoveKind::PlaceTile && kind != carcassonne::MoveKind::SetAside) {
            return;
        }
        const auto tile = static_cast<std::size_t>(state.held);
        Reading& setAside = reading(Quantity::SetAside, tile);
        ++setAside.of;
        if (kind == carcassonne::MoveKind::SetAside) {
            ++setAside.amount;
            reading(Quantity::SetAsideByRule, tile) += {edgesFitSomewhere(state) ? 1 : 0, 1};
            reading(Quantity::SetAsideAfter, tile) += {std::ssize(state.board.tiles()), 1};
            return;
        }
        draws_.push_back({tile, static_cast<std::size_t>(state.inTurn)});
        ++reading(Quantity::SeatTiles, state.inTurn).amount;
        ++reading(Quantity::TilePoints, tile).of;
        reading(Quantity::ArrowFallbacks).of +=
            quests_ != nullptr && state[quests_->arrow] && rules_->tiles[tile].tile->quest ? 1 : 0;
    }

    void hear(const carcassonne::Event& event) override {
        if (event.rule >= 0) {
            readRule(event);
        }
        if (quests_ != nullptr && event.kind == quests_->fellBack) {
            ++reading(Quantity::ArrowFallbacks).amount;
        } else if (event.kind == carcassonne::EventKind::Scored) {
            readScore(event);
        }
    }

    void readScore(const carcassonne::Event& score) {
        const auto seat = static_cast<std::size_t>(score.seat);
        sources_[itemOfSource_[indexOf(score.source)]][seat] += score.points;
        if (lord_ && score.worth.factors.contains(*lord_)) {
            ++reading(Quantity::CastleRoads).amount;
            ++reading(Quantity::CastleRoadPoints).of;
            reading(Quantity::CastleRoadPoints).amount += score.points;
            sample(Spread::CastleRoadPoints, score.points);
        }
        if (score.worth.node != carcassonne::noNode && score.worth.occasion == carcassonne::Occasion::Finished &&
            !draws_.empty() && draws_.back().seat == seat) {
            reading(Quantity::TilePoints, draws_.back().tile).amount += score.points;
        }
    }

    std::size_t winnerByLot(Random& random) const {
        engine::SeatSet winners = game_.winners();
        for (int passed = random.below(winners.size()); passed > 0; --passed) {
            ++winners;
        }
        return winners.front();
    }

    void readWin(std::size_t winner) {
        for (std::size_t seat = 0; seat < seats(); ++seat) {
            for (std::size_t source = 0; source < sources_.size(); ++source) {
                const Reading points{sources_[source][seat], 1};
                reading(seat == winner ? Quantity::WinnerPoints : Quantity::LoserPoints, source) += points;
                reading(Quantity::SeatPoints, source * seats() + seat) = points;
            }
        }
        for (const auto& [tile, seat] : draws_) {
            reading(Quantity::TileLead, tile) += leadOf(seat, points_);
        }
        additions_.readEnd(points_, winner);
    }

    Rules rules_;
    /// These three are missing where their rules are not played.
    const carcassonne::arrows::Quests* quests_;
    const carcassonne::arrows::Pairs* halves_;
    std::optional<carcassonne::Factor> lord_;
    /// The first half of each, in the order of their readings.
    std::vector<carcassonne::TileKind> pairs_;
    std::size_t firstPerch_ = 0;
    std::vector<Draw> draws_;
    /// By item, and the item of each of the rulebook's sources.
    std::vector<PointsBySeat> sources_;
    std::vector<std::size_t> itemOfSource_;
    std::vector<int> points_;
    /// What the rules do before the first move.
    engine::EventLog<carcassonne::Event> opening_;
};

} // namespace

Prepared trialOf(const carcassonne::Scenario& scenario, const carcassonne::Library& library, const Settings& settings) {
    if (const std::optional<Obstacles> refusal = obstaclesTo(scenario, check(scenario, library), settings.players)) {
        return tl::unexpected(*refusal);
    }
    return std::make_unique<CarcassonneTrial>(compile(scenario, library), settings, unplayedIn(scenario, library));
}

} // namespace tilewright::playtest
