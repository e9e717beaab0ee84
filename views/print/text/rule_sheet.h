#pragma once

#include "model/common/options.h"
#include "model/common/rewording.h"
#include "model/common/rule_text.h"
#include "model/files/library.h"
#include "views/print/text/flow.h"
#include "views/print/waivers.h"

/// The parts of a rule sheet that both games set alike.
namespace tilewright::print {

inline constexpr Style smallPrint{.size = 2.7, .colour = quiet};

struct Chapter {
    Text name;
    RuleText text;
    const char* credit = nullptr;
};

using Chapters = std::vector<Chapter>;

/// One for each module that is on. `context` is whatever else the game's texts take.
template <typename Scenario>
Chapters chaptersOf(const Scenario& scenario, const auto&... context) {
    Chapters chapters;
    for (const auto module : everyModule<typename Scenario::Module>()) {
        if (scenario.uses(module)) {
            chapters.push_back({Text("{}", module),
                                reworded(scenario.about, {keyOf(module), ruleTextOf(scenario, module, context...)}),
                                factsOf(module).credit});
        }
    }
    return chapters;
}

QString titleOf(const About& about);
Text titleOf(const carcassonne::Symbol& symbol);
/// Its title, and when it applies.
Text headingOf(const HouseRule& rule);
bool hasFanModule(const Chapters& chapters);

/// The title and the description. `goal` joins the number of players below the title.
void writeOpening(Flow& flow, const About& about, PlayerRange players, const Text& game, const Text& goal);

/// Numbers the steps on from `number`.
void writeSteps(Flow& flow, const std::vector<Text>& steps, int& number);
/// The steps of every module, and the designer's own rules for preparation.
void writeModuleSteps(Flow& flow, const Chapters& chapters, const About& about, int& number);

void writeChapters(Flow& flow, const Chapters& chapters);
void writeHouseRules(Flow& flow, const Chapters& chapters, const About& about,
                     const std::vector<Exception>& exceptions);
void writeCredits(Flow& flow, const Chapters& chapters, const About& about, const Text& notice);

/// The rows of every module.
Table tableOf(const Chapters& chapters, const QStringList& header);

void writePlayerAid(Flow& flow, const Chapters& chapters, const About& about, const QString& heading,
                    const Table& table);

} // namespace tilewright::print
