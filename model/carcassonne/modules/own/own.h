#pragma once

#include "model/carcassonne/library.h"
#include "model/carcassonne/modules/modules.h"
#include "model/carcassonne/play/game.h"
#include "model/common/rewording.h"
#include "model/rules/explaining.h"
#include "model/rules/program.h"

#include <stop_token>

/// The module that plays what designers and packs declare.
namespace tilewright::carcassonne::own {

/// A feature of the designer's that lies at a sign, and is finished by the cells round it.
struct Site {
    rules::KindId kind;
    AnyMark sign;
    rules::Stencil cells;
};

/// A scenario's own rules and those of its packs, and what their names stand for in this game.
struct Design {
    std::unique_ptr<rules::Program> program;
    /// By source. The scenario's own has no name.
    struct Origin {
        std::optional<SetName> pack;
        About about;
    };
    std::vector<Origin> origins;

    rules::KindId tile = rules::noKind;
    rules::KindId pennant = rules::noKind;
    EnumMap<FeatureKind, rules::KindId> features;
    std::map<std::string, rules::KindId, std::less<>> edges;
    std::map<AnyMark, rules::KindId> signs;
    /// Of the designer's symbols: the kind of feature that each sits on, and its arrow.
    std::map<rules::KindId, std::optional<FeatureKind>> homes;
    std::map<rules::KindId, Bearing> arrows;
    /// The key of each kind that is a piece in the rulebook.
    std::map<rules::KindId, std::string> pieces;
    std::vector<Site> sites;
    /// By KindId: the bits that it sets in the sieves of tiles and features. A kind that no rule names sets none.
    std::vector<std::uint64_t> sieves;
    /// No two kinds share a bit, so a sieve alone tells whether a sign is there.
    bool hasExactSieves = false;
    /// What the last pack with a layout starts from.
    std::vector<LaidTile> layout;
};

/// The actions by which a saved game answers a rule.
struct AnswerRule {
    const char* key;
    const char* title;
    Target target;
};

inline constexpr std::array<AnswerRule, 4> answerRules{{{"answer", "Answer a rule", Target::None},
                                                        {"pick-tile", "Pick a tile", Target::Tile},
                                                        {"pick-place", "Pick a place", Target::Place},
                                                        {"chance", "Roll or draw", Target::None}}};

const rules::Vocabulary& vocabulary();

/// Null if nothing is declared and no symbol scores, unless `always` is set.
std::shared_ptr<const Design> designOf(const Scenario& scenario, const Library& library, bool always = false);

const RuleModule& module();

/// One for each pack that has anything to say, and one for the scenario.
std::vector<rules::Chapter> chaptersOf(const InPlay& game);

/// The one short rule that names a sign, or else where to look. Empty if no rule or feature names it.
Text meaningOf(const Design& design, const AnyMark& sign);

/// The names of what makes no difference to play.
struct Unplayed {
    std::vector<std::string> rules;
    std::vector<std::string> symbols;
    std::vector<std::string> components;
};
Unplayed unplayedIn(const Scenario& scenario, const Library& library);

/// The rule that an event says has fired, if it says so. Its points are those that no score of the rule's own tells of.
std::optional<rules::RuleIndex> firedBy(const Rulebook& rules, const Event& event);
/// The same for a rule that was stopped for taking too many steps.
std::optional<rules::RuleIndex> stoppedBy(const Rulebook& rules, const Event& event);

/// The rule that a player's move uses or answers.
std::optional<rules::RuleIndex> ruleUsedBy(const Rulebook& rules, const Move& move);

/// The moves of a game up to the one that first fires the rule, in which seeded bots play. Nothing if it does not
/// fire in the games that are tried.
std::optional<std::vector<Move>> movesUntilFired(const Game& start, rules::RuleIndex rule, const std::stop_token& stop);

std::vector<rules::Flaw> flawsOf(const Subject& subject, const Design& design);
void checkRules(const Subject& subject, Problems<Scenario>& problems);

} // namespace tilewright::carcassonne::own
