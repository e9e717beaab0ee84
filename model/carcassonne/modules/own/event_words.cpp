#include "model/carcassonne/modules/own/table_run.h"

/// What Carcassonne's sentences start with, and its own effects.
namespace tilewright::carcassonne::own {
namespace {

using rules::WordSpec;

constexpr auto conditionWords =
    std::to_array<Word>({{"any", "finished or not"}, {"finished", "finished"}, {"unfinished", "unfinished"}});

/// After the first, in the order of `Threat`.
constexpr auto threatWords =
    std::to_array<Word>({{"anything", "anything"}, {"tower", "a tower"}, {"dragon", "the dragon"}, {"rule", "a rule"}});

WordSpec aboutTile(Type type, Signal signal, std::string_view key, const char* phrase, const char* title, Phase phase) {
    return {.key = key,
            .gives = {type},
            .phrase = phrase,
            .title = title,
            .blanks = {named(key, shownOnTiles, "only with some symbol or feature")
                           .list()
                           .orElse("tile")
                           .which(rules::Use::Hears)},
            .isSingle = true,
            .signal = signal,
            .subject = Type::Tile,
            .phase = phase};
}

WordSpec aboutFeature(Type type, Signal signal, std::string_view key, const char* phrase, const char* title,
                      Phase phase) {
    return {.key = key,
            .gives = {type},
            .phrase = phrase,
            .title = title,
            .blanks = {named(key, {Nature::Feature}, "a feature").list().which(rules::Use::Hears)},
            .signal = signal,
            .subject = Type::Feature,
            .phase = phase};
}

WordSpec aboutPiece(Type type, Signal signal, std::string_view key, const char* phrase, const char* title,
                    rules::Natures natures) {
    return {.key = key,
            .gives = {type},
            .phrase = phrase,
            .title = title,
            .blanks = {named(key, natures, "a piece").list().which(rules::Use::Hears)},
            .signal = signal,
            .subject = Type::Thing,
            .phase = type == Type::Value || signal == signal::returns ? Phase::Scoring : Phase::Turn};
}

WordSpec withBlank(WordSpec word, const rules::BlankSpec& blank) {
    word.blanks.push_back(blank);
    return word;
}

const char* prepositionFor(const Clause& finder, const Clause& place) {
    if (finder.natures.empty() || typeOf(finder.natures.front()) == Type::Thing) {
        return place.type == Type::Thing && place.natures.contains(Nature::Piece) ? " beside {*}" : " on {*}";
    }
    return place.type == typeOf(finder.natures.front()) ? " among {*}"
           : place.type == Type::Thing                  ? " under {*}"
                                                        : " of {*}";
}

void leaveOut(rules::Run& run, const Clause& node) {
    State& state = TableRun::of(run).state;
    run.announce();
    if (isDoneInPreparation(run.program, node)) {
        return;
    }
    for (const KindId name : node.kinds) {
        const std::optional<TileKind> kind = state.rules->find(TileId{run.program.kinds[name].id});
        int left = node.has(1) ? run.number(node[1]) : limits::count.highest;
        for (; kind && left > 0 && state.pack.leftOf(*kind) > 0; --left) {
            run.spend(1);
            state.takeFromPack(*kind);
        }
    }
}

// The pack has no order, so a tile that nobody sees leaves the odds as they are and only shortens the game.
void discardTiles(rules::Run& run, const Clause& node) {
    Pack& pack = TableRun::of(run).state.pack;
    run.announce();
    pack.drawsLeft = std::max(0, pack.tilesToDraw() - std::max(0, run.number(node[0])));
}

} // namespace

std::vector<WordSpec> eventWords() {
    using enum Phase;
    return {
        aboutTile(Type::Event, signal::tileLaid, "tile-laid", "when you lay a tile[ with {tile-laid:a}]",
                  "when a tile is laid", Turn),
        aboutFeature(Type::Event, signal::extended, "extended", "when you extend {extended:a}",
                     "when a feature is extended", Turn),
        aboutTile(Type::Moment, signal::insteadOfFollower, "instead-of-follower",
                  "instead of placing a follower[ on a new tile with {instead-of-follower:a}]",
                  "instead of placing a follower", Turn),
        aboutTile(Type::Event, signal::afterFollower, "after-follower",
                  "after your chance to place a follower[ on a new tile with {after-follower:a}]",
                  "after the follower is placed", Turn),
        aboutTile(Type::Event, signal::beforeScoring, "before-scoring",
                  "before your turn's scoring[, with {before-scoring:a} on the new tile]", "before the turn's scoring",
                  Scoring),
        aboutFeature(Type::Event, signal::finished, "finished", "when you finish {finished:a}",
                     "when a feature is finished, before it is scored", Scoring),
        aboutFeature(Type::Event, signal::scored, "scored", "after {scored:a} that you finished is scored",
                     "after a finished feature is scored, and its followers are home", Scoring),
        aboutPiece(Type::Event, signal::returns, "returns",
                   "when {returns:a} of yours comes home from a scored feature",
                   "when a follower comes home from a scored feature", {Nature::Piece}),
        aboutTile(Type::Event, signal::afterScoring, "after-scoring",
                  "after your turn's scoring[, with {after-scoring:a} on the new tile]", "after the turn's scoring",
                  Scoring),

        withBlank(aboutFeature(Type::Value, signal::value, "value", "in the value of {value:a}[ that is {state}]",
                               "the value of a feature", Scoring),
                  rules::choice("state", conditionWords, "only finished, or only unfinished")),
        aboutFeature(Type::Value, signal::pennants, "pennants", "in counting the pennants of {pennants:a}",
                     "the pennants of a city", Scoring),
        aboutPiece(Type::Value, signal::weight, "weight", "in weighing {weight:a} of yours for the majority",
                   "what a follower counts for in a majority", {Nature::Piece}),
        aboutFeature(Type::Value, signal::tieBreak, "tie-break",
                     "a tie for {tie-break:a} goes to those with the highest tie-break, which starts at 0. In yours",
                     "who wins a tie for the majority", Scoring),

        aboutTile(Type::Deed, signal::neverLaid, "laid", "you may never lay a tile[ with {laid:a}]",
                  "a tile is never laid", Turn),
        aboutFeature(Type::Deed, signal::neverJoined, "joined", "you may never lay a tile that adds to {joined:a}",
                     "a feature is never added to", Turn),
        aboutPiece(Type::Deed, signal::neverStands, "stands", "you may never put {stands:a} down",
                   "a piece is never put down", rules::movable),
        withBlank(
            aboutPiece(Type::Deed, signal::neverTaken, "taken",
                       "{taken:a} of yours is never taken off the table[ by {by}| by a tower, the dragon or a rule]",
                       "a piece is never captured or eaten", {Nature::Piece}),
            rules::choice("by", threatWords, "only by one threat")),
        aboutFeature(Type::Deed, signal::neverFinished, "completed", "{completed:a} never counts as finished",
                     "a feature is never finished", Scoring),

        changeWord(rules::Change::Units, "units", "count {units#extra tile}, at the usual rate", "count more tiles"),
        changeWord(rules::Change::Rate, "rate", "raise the rate for each tile by {rate}",
                   "raise the rate for each tile"),
        changeWord(rules::Change::FixRate, "fix-rate", "make the rate for each tile {fix-rate}",
                   "fix the rate for each tile"),
        {.key = "leave-out",
         .gives = {Type::Effect},
         .phrase = "leave out [{copies} each|every copy] of {leave-out:s}",
         .title = "leave tiles out of the game",
         .blanks = {named("leave-out", {Nature::TileName}, "a tile").list(),
                    rules::blank("copies", Type::Number, "only so many copies").optional()},
         .act = leaveOut},
        {.key = "discard-tiles",
         .gives = {Type::Effect},
         .phrase = "take {discard-tiles#tile} from the stack out of the game, unseen",
         .title = "take unseen tiles out of the game",
         .blanks = {rules::blank("discard-tiles", Type::Number, "how many")},
         .act = discardTiles},
        {.key = "extra-tile",
         .gives = {Type::Effect},
         .phrase = "draw and play another tile before this turn ends",
         .title = "play another tile in this turn",
         .act =
             [](rules::Run& run, const Clause&) {
                 run.announce();
                 TableRun::of(run).state[TableRun::of(run).own.drawsAgain] = true;
             }},
    };
}

const rules::Vocabulary& vocabulary() {
    static const rules::Vocabulary all(
        [] {
            std::vector<WordSpec> words = eventWords();
            std::ranges::move(placeWords(), std::back_inserter(words));
            std::ranges::move(pairWords(), std::back_inserter(words));
            return words;
        }(),
        {.lacking = rules::onlyOfHexes, .preposition = prepositionFor});
    return all;
}

} // namespace tilewright::carcassonne::own
