#pragma once

#include "model/common/text.h"

namespace tilewright {

/// Where a line falls in the summary of a turn. Modules that share a moment keep their own order.
enum class Moment { Opening, Main, AfterMain, Action, AfterAction, Closing };

/// Where a passage falls in the rulebook. A turn has three stages, which each game names in its own way.
enum class Stage : std::uint8_t { Throughout, First, Second, Third, End, WithOthers };

/// All that a rulebook says for one module, with a scenario's option values filled in. A sentence that
/// settles what the author of a rule left open ends in †.
struct RuleText {
    struct Passage {
        Text title;
        Text body;
        Stage stage = Stage::Throughout;
    };
    /// A row of the game's table: a piece with its cost and use, or a feature with its two scores.
    struct Row {
        Text name;
        Text first;
        Text second;
    };
    struct TurnLine {
        Moment moment;
        Text text;
    };

    std::vector<Text> setUp;
    std::vector<Passage> passages;
    /// What the module's author left undefined, and this scenario settles.
    std::vector<Passage> houseRules;
    std::vector<Row> rows;
    /// These two are for the player aid.
    std::vector<TurnLine> turn;
    std::vector<Passage> reminders;

    /// Of the passages that are added next.
    Stage stage = Stage::Throughout;

    /// Each joins its sentences, and adds nothing if all are empty.
    void say(const char* title, std::initializer_list<Text> body);
    void settle(const char* title, std::initializer_list<Text> body);
    void remind(const char* title, std::initializer_list<Text> body);
    void prepare(std::initializer_list<Text> step);
    void inTurn(Moment moment, std::initializer_list<Text> line);
};

/// One after another, without the empty ones.
Text sentences(std::initializer_list<Text> parts);

/// "a, b or c".
Text alternatives(std::vector<Text> choices);

inline Text when(bool applies, Text text) {
    return applies ? std::move(text) : Text();
}

} // namespace tilewright
