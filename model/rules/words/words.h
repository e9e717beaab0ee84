#pragma once

#include "model/rules/run.h"

/// The words that both games share. Each file defines some: their blanks, their English and what they do.
namespace tilewright::rules {

std::vector<WordSpec> sentenceWords();
std::vector<WordSpec> effectWords();
std::vector<WordSpec> cardWords();
std::vector<WordSpec> flowWords();
std::vector<WordSpec> selectionWords();
std::vector<WordSpec> testWords();
std::vector<WordSpec> numberWords();

/// For a game that deals cards face down.
WordSpec turnUpWord();

/// "that tile", for a game's own sorts of item.
WordSpec reference(std::string_view key, Types gives, Slot slot, const char* phrase, const char* title);

enum class Change : std::uint8_t { Add, Times, Divide, Units, Rate, FixRate, Cap };

/// How often a player has used a May within its period.
int usesSoFar(const Program& program, const Node& may, const int* numbers, Seat seat, int turn);
WordSpec changeWord(Change change, std::string_view key, const char* phrase, const char* title);

/// A thing on a place, or in front of a player, who then owns it.
inline Item lyingOn(const Item& place, KindId kind, Seat owner) {
    const Item spot = place.spot();
    return {.type = Type::Thing,
            .ground = spot.type,
            .owner = spot.type == Type::Player ? spot.seat() : owner,
            .kind = kind,
            .place = spot.place};
}

void changeCounter(Run& run, const Node& node);
bool canPayCounter(Run& run, const Node& node);

/// What a `move` may move: each once, in an order that does not depend on how they came there, since saved games
/// number them.
std::vector<Item> thingsToMove(Run& run, const Node& node);

/// The one way to count: which kinds, on what places, whose, and where a test holds. `Run::find` reads them.
inline std::vector<BlankSpec> findingBlanks(std::string_view key, Natures natures = findable) {
    return {named(key, natures, translatable("something")).list(),
            blank("at", places, "only on some place").list().optional(),
            blank("of", Type::Player, "only those of some player").list().optional(),
            blank("where", Type::Test, "only where a condition holds").list().optional().seeing(Lends::It)};
}

inline BlankSpec effects(std::string_view key, const char* label = "an effect") {
    return blank(key, Type::Effect, label).list();
}

inline BlankSpec conditions() {
    return blank("if", Type::Test, "only if a condition holds").list().optional();
}

inline BlankSpec someone(std::string_view key, const char* label) {
    return blank(key, Type::Player, label).list().orElse("you");
}

inline constexpr auto yesOrNo = std::to_array<Word>({{"false", "must"}, {"true", "may"}});
inline constexpr auto roundings = std::to_array<Word>({{"down", "down"}, {"up", "up"}});

/// What a Counts as does to a number: `(units * rate + extra) * times / parts`, rounded, and then capped.
struct Adjustment {
    long long units = 0;
    long long rate = 0;
    std::optional<int> fixedRate;
    long long extra = 0;
    long long times = 1;
    long long parts = 1;
    bool roundsUp = false;
    std::optional<int> cap;

    /// Takes in the changes of one sentence. Their order does not matter.
    void add(Run& run, const Node& sentence);
    int of(int plain) const;
};

} // namespace tilewright::rules
