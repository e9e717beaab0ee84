/// What Catan's sentences start with, and how it speaks the shared words.

#include "model/catan/modules/own/island_run.h"

namespace tilewright::catan::own {
namespace {

using rules::blank;
using rules::named;
using rules::Run;
using rules::WordSpec;

constexpr auto sidesOfATrade = std::to_array<Word>({{"given", "give the bank"}, {"taken", "take from the bank"}});

WordSpec plain(Type type, Signal signal, std::string_view key, const char* phrase, const char* title,
               Phase phase = Phase::Turn) {
    return {.key = key,
            .gives = {type},
            .phrase = phrase,
            .title = title,
            .isSingle = signal != signal::inTurn && signal != signal::acted && signal != signal::beforeRoll,
            .signal = signal,
            .phase = phase};
}

WordSpec about(Type type, Signal signal, std::string_view key, const char* phrase, const char* title,
               rules::Natures natures, std::string_view usual = {}) {
    const Type subject = rules::typeOf(natures.front());
    const rules::BlankSpec names =
        named(key, natures,
              subject == Type::Good                                                ? "a good"
              : subject == Type::Hex                                               ? "a kind of hex"
              : natures.contains(Nature::Card) && !natures.contains(Nature::Piece) ? "a card"
                                                                                   : "a piece")
            .list()
            .which(rules::Use::Hears);
    return {.key = key,
            .gives = {type},
            .phrase = phrase,
            .title = title,
            .blanks = {usual.empty() ? names : names.orElse(usual)},
            .signal = signal,
            .subject = subject};
}

int isRollOf(Run& any, const Node& event) {
    const IslandRun& run = IslandRun::of(any);
    const auto isRolled = [&](const Node* number) { return any.number(*number) == run.red + run.yellow; };
    return !event.has(0) || std::ranges::any_of(event.blanks[0], isRolled) ? 1 : 0;
}

WordSpec aboutRoll(Type type, Signal signal, std::string_view key, const char* phrase, const char* title) {
    WordSpec word = plain(type, signal, key, phrase, title);
    const rules::BlankSpec numbers =
        blank(key, Type::Number, type == Type::Deed ? "a number" : "only some number").list();
    word.blanks = {type == Type::Deed ? numbers : numbers.optional()};
    word.number = isRollOf;
    return word;
}

WordSpec with(WordSpec word, const auto& change) {
    change(word);
    return word;
}

void amend(WordSpec& word) {
    const auto mayLieWithPlayer = [&](std::string_view key) {
        word.blanks[word.indexOf(key)].accepts.insert(Type::Player);
    };
    if (word.key == "put" || word.key == "move" || word.key == "draw") {
        mayLieWithPlayer(word.key == "put" ? "at" : word.key == "move" ? "to" : "onto");
    } else if (word.find("of") != nullptr && word.find("at") != nullptr) {
        mayLieWithPlayer("at");
    } else if (word.key == "wins") {
        word.phrase = "you win at once if, in your own turn, {wins}";
    } else if (word.key == "game-starts") {
        word.phrase = word.title = "before the starting buildings are placed";
    } else if (word.key == "game-ends") {
        word.phrase = word.title = "when a rule has ended the game";
    } else if (word.key == "end-game") {
        word.phrase = "the game ends after this turn, and whoever has the most points wins";
    } else if (word.key == "placed") {
        word.phrase = "when you place or move {placed:a}";
        word.title = "when a piece is put down, built or moved";
    } else if (word.key == "removed") {
        word.phrase = "when {removed:a} of yours leaves its place";
        word.title = "when a piece leaves its place";
    } else if (word.key == "most") {
        word.phrase = "it goes to you if {most} is the highest of all, and at least {minimum}. In a tie it {ties}[. "
                      "While you hold it, it is worth {worth#point}]";
    } else if (word.key == "least") {
        word.phrase = "it goes to you if {least} is the lowest of all[, and at least {minimum}]. In a tie it {ties}[. "
                      "While you hold it, it is worth {worth#point}]";
    }
    amendForGoods(word);
}

const char* prepositionFor(const Node& finder, const Node& place) {
    if (place.type == Type::Player && !place.text.empty()) {
        return " in front of {*}";
    }
    const Type sought = finder.natures.empty() ? Type::Thing : rules::typeOf(finder.natures.front());
    return sought == place.type && sought != Type::Thing ? " among {*}" : " at {*}";
}

} // namespace

std::vector<WordSpec> eventWords() {
    using enum Type;
    const rules::Natures pieces{Nature::Piece};
    const auto accompanied = [](Type companion) { return [=](WordSpec& word) { word.companion = companion; }; };
    return {
        plain(Event, signal::draftEnds, "draft-ends", "once all the starting buildings stand",
              "after the starting buildings are placed, for each player", Phase::Preparation),
        plain(Event, signal::picksUpDice, "picks-up-dice", "as you pick up the dice", "as the dice are picked up"),
        aboutRoll(Event, signal::rolled, "rolled", "when you roll[ {rolled: or }| the dice], before anything is paid",
                  "when the dice have fallen, before anything is paid"),
        about(Event, signal::pays, "pays", "when the number of {pays:a} comes up and the robber does not block it",
              "when a hex's number comes up", {Nature::Hex}, "hex"),
        plain(Event, signal::unpaid, "unpaid", "when anyone's roll other than 7 pays you no card",
              "when a roll pays a player nothing"),
        aboutRoll(Event, signal::settled, "after-roll", "after your roll[ of {after-roll: or }] is settled",
                  "after a roll has paid, or the robber has moved for it"),
        plain(Moment, signal::beforeRoll, "before-roll", "before you roll", "before the roll"),
        plain(Moment, signal::inTurn, "in-turn", "while you trade and build", "while trading and building"),
        about(Event, signal::built, "built", "when you build {built:a}", "when a piece is built, in the draft too",
              pieces),
        about(Event, signal::played, "played", "when you play {played:a}", "when a card is played", {Nature::Card}),
        with(plain(Event, signal::bought, "buys-card", "when you buy a development card",
                   "when a development card is bought"),
             [](WordSpec& word) { word.isSingle = false; }),
        about(Event, signal::traded, "traded", "when you trade {traded:s} to the bank",
              "when a player trades with the bank", {Nature::Good}, "card"),
        about(Event, signal::found, "found", "when you find {found:a} in the fog", "when a hex comes out of the fog",
              {Nature::Hex}, "hex"),
        plain(Event, signal::acted, "acted", "after anything that you do once you have rolled",
              "after any move of a turn"),

        with(about(Value, signal::yield, "yield", "in what a hex pays {yield:a} of yours", "what a hex pays a building",
                   pieces, "building"),
             accompanied(Hex)),
        with(about(Value, signal::price, "price", "in the {in:s} that you pay for {price:a}", "a price",
                   {Nature::Piece, Nature::Card}),
             [](WordSpec& word) {
                 word.blanks.push_back(named("in", {Nature::Good}, "a good").list());
                 word.number = [](Run& run, const Node& node) {
                     return std::ranges::any_of(node.blanks[1],
                                                [&](const Node* name) {
                                                    return name->names(run.scope.referents[rules::Slot::Good].kind);
                                                })
                                ? 1
                                : 0;
                 };
             }),
        about(Value, signal::rate, "trade-rate", "in how many {trade-rate:s} the bank wants from you for one card",
              "a trade rate", {Nature::Good}, "card"),
        plain(Value, signal::handLimit, "hand-limit", "in how many cards you may keep on a 7", "the hand limit"),
        plain(Value, signal::points, "points", "in your points", "a player's points", Phase::Scoring),
        plain(Value, signal::target, "target", "in the points that you need to win", "the points needed to win",
              Phase::End),
        plain(Value, signal::tieBreak, "tie-break",
              "if a rule ends the game, a tie goes to the highest tie-break, which starts at 0. In yours",
              "who wins a tie when a rule ends the game", Phase::End),

        about(Deed, signal::neverBuilt, "built", "you may never build {built:a}", "a piece is never built", pieces),
        about(Deed, signal::neverStands, "stands", "you may never put {stands:a} in a place",
              "a piece or the robber never goes somewhere", rules::movable),
        about(Deed, signal::neverMoved, "moved", "you may never move {moved:a} away",
              "a ship, a knight or the robber is never moved", {Nature::Piece, Nature::Figure}),
        aboutRoll(Deed, signal::neverRolled, "rolled", "you never keep a roll of {rolled: or } (roll again)",
                  "a roll does not count"),
        about(Deed, signal::neverPlayed, "played", "you may never play {played:a}", "a card is never played",
              {Nature::Card}),
        plain(Deed, signal::neverBought, "buys-card", "you may never buy a development card",
              "development cards are never bought"),
        with(about(Deed, signal::neverTraded, "traded", "you may never {side} {traded:s} in trade",
                   "a good is never traded with the bank", {Nature::Good}),
             [](WordSpec& word) {
                 word.blanks.push_back(rules::choice("side", sidesOfATrade, "the other side of the trade"));
             }),
        plain(Deed, signal::neverRobbed, "robbed", "you are never robbed", "a player is never robbed"),
        plain(Deed, signal::neverWon, "won", "you never win by reaching the target", "points alone never win",
              Phase::End),
    };
}

const rules::Vocabulary& vocabulary() {
    static constexpr auto course = std::to_array<std::string_view>(
        {"game-starts", "draft-ends", "turn-starts", "before-roll", "picks-up-dice", "rolled",   "pays",      "unpaid",
         "after-roll",  "in-turn",    "built",       "placed",      "removed",       "found",    "buys-card", "played",
         "traded",      "drew",       "gains",       "acted",       "turn-ends",     "game-ends"});
    static const rules::Vocabulary all(
        [] {
            std::vector<WordSpec> words;
            for (const auto group : {eventWords, goodsWords, mapWords, placeWords}) {
                std::ranges::move(group(), std::back_inserter(words));
            }
            return words;
        }(),
        {.lacking = rules::onlyOfTiles, .amend = amend, .preposition = prepositionFor, .course = course});
    return all;
}

} // namespace tilewright::catan::own
