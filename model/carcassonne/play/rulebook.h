#pragma once

#include "model/carcassonne/example.h"
#include "model/carcassonne/play/event.h"
#include "model/carcassonne/play/pieces.h"
#include "model/carcassonne/play/tile_table.h"
#include "model/common/engine/agenda.h"
#include "model/common/engine/block.h"
#include "model/common/engine/hooks.h"
#include "model/common/engine/move_list.h"
#include "model/common/engine/parts.h"
#include "model/common/engine/referee_tables.h"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

namespace tilewright::carcassonne {

class Judge;
struct Claims;
struct FigureObjections;
struct Objection;
struct State;

using engine::method;
using engine::StepKind;

/// It holds all the placements of a base game without allocating.
using Moves = engine::MoveList<Move, 672>;

template <typename Result>
using OfMove = std::function<Result(const State&, const Move&)>;
using EventWording = std::function<Text(const State&, const Event&)>;

/// What a move is aimed at, which is what a person clicks.
enum class Target : std::uint8_t {
    /// Nothing on the table, and so it has no cell.
    None,
    /// The empty cell that a tile is laid on.
    Opening,
    /// A whole tile.
    Tile,
    /// The move's `figure`, where it stands.
    Figure,
    /// A part of a tile, or a perch on it.
    Place
};

enum class Amount : std::uint8_t {
    None,
    Listed,
    /// The lowest are listed, and any higher one is allowed too.
    OrMore
};

/// Where to click for a move, and what it would put down.
struct MoveLook {
    Anchor spot;
    Exhibit preview;
};

struct MoveRule {
    /// The `action` of a recorded choice.
    std::string key;
    Text title;
    Target target = Target::None;
    /// The piece that it always uses, if the move names none.
    PieceKind piece = noPiece;
    /// As a command, without a full stop.
    OfMove<Text> describe;
    std::function<void(State&, const Move&)> play;
    /// The lead that a bot expects from it. By default, that of the position after it.
    std::function<double(Judge&, const Move&)> rate;
    /// It does not use up the step, which is asked again.
    bool isExtra = false;
    /// Its record says who chose, even in their own turn.
    bool namesPlayer = false;
    /// The figure that it places has only just left the table.
    bool bringsBack = false;
    Amount amount = Amount::None;
    /// Stands above the amounts to choose from.
    OfMove<Text> amountHeading;

    // These are needed only where the bound values do not say it all.
    std::function<void(const State&, const Move&, RecordedChoice&)> record;
    /// Whether a record names the move's place.
    std::function<bool(const State&, const Move&, const RecordedChoice&)> isAt;
    OfMove<MoveLook> look;
    /// For a move that lays a tile from the supply, and is refused.
    OfMove<Text> whyNot;
    /// For a button, where the title does not tell its moves apart.
    OfMove<Text> label;
};

/// A tile that a question is about.
struct Topic {
    TileKind tile;
    Text heading;
};

struct StepRule {
    std::string key;
    /// What the player is asked to do: "place the tile".
    Text asks;
    StepKind kind = StepKind::Choice;
    bool mayPass = false;
    /// What passing amounts to, if it has a name.
    Text passTitle;
    /// The log tells of a pass.
    bool tellsPass = false;
    /// Nobody is asked if there is only one move.
    bool playsOnlyMove = false;
    std::function<double(Judge&)> ratePass;
    std::function<Topic(const State&)> topic;
    /// In place of `asks`, where that differs from time to time.
    std::function<Text(const State&)> question;
    /// Set if a pass must be recorded, since the same choice may be open again later in the turn.
    std::function<void(const State&, RecordedChoice&)> recordPass;

    Text askedIn(const State& state) const { return question ? question(state) : asks; }

    /// First all offer moves, and then all strike some out.
    engine::Hooks<void(const State&, Moves&)> offer;
    engine::Hooks<void(const State&, Moves&)> strike;
    /// What happens if no move is offered, as none ever is in an automatic step.
    engine::Hooks<void(State&)> run;
};

struct EventRule {
    std::string key;
    /// The state may be any later one of the same game. The log leaves out an empty text.
    EventWording describe;
};

struct SourceRule {
    std::string key;
    Text name;
    /// What follows "scores 3 for". By default, the feature and its factors.
    EventWording reason;
};

struct OccasionRule {
    std::string key;
    /// How a field is spoken of. The argument is its cities.
    const char* field = "a field by {}";
    /// False if the feature is scored for a piece that needs no majority.
    bool isForFollowers = true;
};

struct FactorRule {
    std::string key;
    Text name;
    /// Higher ones are named later.
    int rank = 0;
};

struct PerchRule {
    std::string key;
    Text name;
    std::function<Anchor(const State&, Cell)> anchor;
    /// A figure there cannot be attacked.
    bool isSafe = false;
    /// Nothing can keep a figure there company, either.
    bool isSealed = false;
    FigureRating rate;
    // The rest is for a referee.
    /// The pattern that names it with its cell.
    std::string onCell = "the tile at {}";
    /// Whether a cell has one that is free for this kind of figure.
    std::function<bool(const State&, PieceKind, Cell)> takes;
    /// For one whose figure is on a feature all the same.
    std::function<Node(const State&, Cell)> nodeUnder;
};

/// The north-west corner of a cell, where four tiles meet.
PerchRule cornerPerch();

/// What a feature is likely to bring a player who has the majority, and the share of its followers that come back.
struct Prospect {
    double points;
    double shareBack;
};

struct PlacedFigure;

/// What may take a figure off the table against its owner's will.
enum class Threat : std::uint8_t { Tower, Dragon, Rule };

struct Placement {
    TileKind tile = 0;
    Cell at;
    Rotation rotation = Rotation::None;
};

/// Where modules reach into play, beside the steps. Any hook that may change the state may schedule tasks.
struct PlayHooks {
    /// Before the first move of a turn.
    engine::Hooks<void(State&)> turnBegins;
    /// All that concerned the last tile may be forgotten.
    engine::Hooks<void(State&)> tileBegins;
    engine::Hooks<void(State&, const TileTable&)> tileTaken;
    engine::Hooks<void(State&)> tileDrawn;
    engine::Hooks<void(State&)> tileSetAside;
    /// Before the tile in hand is laid. It may put a variant in place of the tile's table.
    engine::Hooks<void(State&, const Move&, const TileTable*&)> beforeLaying;
    /// After any tile is laid, in the layout too. This one alone must not schedule.
    engine::Hooks<void(State&)> tileLaid;
    /// After a player has laid one, and before they act.
    engine::Hooks<void(State&)> tilePlayed;
    /// After a move has put it down, as the last of `State::figures`.
    engine::Hooks<void(State&)> figurePlaced;
    /// Before it leaves `State::figures`, in which later ones then move up.
    engine::Hooks<void(State&, FigureIndex)> figureLeaves;
    engine::Hooks<void(State&, const Event&)> pointsGiven;
    /// After a feature's points are given, while its figures still stand.
    engine::Hooks<void(State&, Node)> featureScored;

    /// First all add placements to those whose sides match, and then all strike some out.
    engine::Hooks<void(const State&, TileKind, Moves&)> widen;
    engine::Hooks<void(const State&, TileKind, Moves&)> narrow;
    engine::Hooks<void(const State&, Node, Claims&)> claim;
    engine::Hooks<void(const State&, Worth&)> appraise;

    // Through these, one module learns of another's doings.
    /// Whether the figure's owner gets more for its feature than others would.
    engine::Hooks<bool(const State&, const PlacedFigure&)> isPrivileged;
    /// Whether a token gives a part a mark that is not printed on it.
    engine::Hooks<bool(const State&, Node, Mark)> lendsMark;

    /// Gives the threat back if the figure is safe from it.
    engine::Hooks<std::optional<Threat>(const State&, const PlacedFigure&, Threat)> shield;
    /// Says why `narrow` would strike a placement out.
    engine::Hooks<void(const State&, const Placement&, std::vector<Objection>&)> object;
    engine::Hooks<void(const State&, PieceKind, Node, FigureObjections&)> objectToFigure;
    engine::Hooks<std::optional<Text>(const State&)> whyNoDraw;

    engine::Hooks<void(const State&, Scene&)> show;
    /// Another look for a figure on this part, or null.
    engine::Hooks<const Look*(const State&, PieceKind, Node)> dress;

    /// For bots: adds what the module's own things are likely to bring.
    engine::Hooks<void(Outlook&)> foresee;
    /// The same for a feature that the module scores in its own way.
    engine::Hooks<std::optional<Prospect>(const Outlook&, Node, Seat)> foreseeFeature;
};

using RefereeTables = engine::RefereeTables<State, TablePlace, Look>;

/// The most that one game can hold.
struct Bounds {
    std::size_t tiles = 0;
    std::size_t figures = 0;
    /// Each step that is added gets room for a task a seat. A module that needs more adds it here.
    std::size_t tasks = 16;
    /// Features that a module may finish in one turn, away from the new tile.
    std::size_t finishedFromAfar = 0;
    // These are known once all modules are installed.
    std::size_t nodes = 0;
    std::size_t nodesOfATile = 0;
    std::size_t openings = 0;
    std::size_t moves = 0;
};

/// A scenario compiled for play. Any number of games, on any threads, may share one.
struct Rulebook {
    /// No game draws more tiles, however many there are.
    static constexpr int longestGame = 20'000;

    /// Takes the tiles that are drawn, and adds those that are pieces. Modules are installed next.
    Rulebook(Pieces all, std::vector<TileTable> drawn, std::span<const LaidTile> start);
    Rulebook(const Rulebook&) = delete;
    Rulebook& operator=(const Rulebook&) = delete;

    /// Finishes the plan, once all modules are installed.
    void close();

    Step addStep(StepRule rule, std::function<void(const State&, Moves&)> offer);
    Step addAutomaticStep(std::string key, std::function<void(State&)> run);

    /// These slots start again as `T()` with each tile, and with each turn.
    template <typename T>
    engine::Slot<T> slotForTile() {
        return resetBy<T>(hooks.tileBegins);
    }
    template <typename T>
    engine::Slot<T> slotForTurn() {
        return resetBy<T>(steps[Step::NextTurn].run);
    }

    const TileTable& operator[](TileKind kind) const { return tiles[static_cast<std::size_t>(kind)]; }
    /// The first tile with this id.
    std::optional<TileKind> find(const TileId& id) const;
    /// For a piece that is a tile, and that the players have.
    const TileTable& tileOf(PieceKind piece) const;
    /// An index into `stacks`, if any tile is in that one.
    std::optional<std::size_t> find(const Stack& stack) const;
    /// The piece that a move puts down or moves, if any.
    PieceKind pieceOf(const Move& move) const { return move.piece == noPiece ? moves[move.kind].piece : move.piece; }
    bool hasCell(const Move& move) const { return moves[move.kind].target != Target::None; }
    bool laysTile(const Move& move) const { return moves[move.kind].target == Target::Opening; }

    /// In the order of `Preparation::tiles`, with those set aside, and then those that are pieces.
    std::vector<TileTable> tiles;
    /// By rising rank.
    std::vector<Stack> stacks;
    /// Without the tiles that the scenario does not have.
    std::vector<Placement> layout;
    /// The designer's own rules, if there are any.
    std::shared_ptr<const own::Design> design;
    /// The pack counts as empty after so many draws. It may be lowered at any time.
    int mostDraws = longestGame;
    /// The kinds of feature that play may add to a tile.
    EnumSet<FeatureKind> addedKinds;

    Pieces pieces;
    /// Those of the pieces that the players have.
    std::vector<PieceKind> followers;
    engine::Register<Perch, PerchRule> perches;
    engine::Register<MoveKind, MoveRule> moves;
    engine::Register<Step, StepRule> steps;
    engine::Register<EventKind, EventRule> events;
    engine::Register<Source, SourceRule> sources;
    engine::Register<Occasion, OccasionRule> occasions;
    engine::Register<Factor, FactorRule> factors;
    PlayHooks hooks;
    RefereeTables referee;
    /// It is the last source, so that those before it are all that play can reach.
    Source refereePoints{};

    engine::Parts parts;
    engine::BlockPlan plan;
    Bounds most;
    /// Compiles a rulebook with every module on, which knows the words that this one lacks.
    std::shared_ptr<const Rulebook> (*unabridged)() = nullptr;

private:
    template <typename T>
    engine::Slot<T> resetBy(engine::Hooks<void(State&)>& event) {
        const engine::Slot<T> slot = plan.slot<T>();
        event.add([slot](auto& state) { state[slot] = T(); });
        return slot;
    }

    void measureTable();

    std::unordered_map<std::string, TileKind> kindsById_;
};

} // namespace tilewright::carcassonne
