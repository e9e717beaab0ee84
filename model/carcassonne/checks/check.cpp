#include "model/carcassonne/checks/check.h"

#include "model/carcassonne/checks/deep/deep.h"
#include "model/carcassonne/checks/imports.h"
#include "model/carcassonne/checks/layout.h"
#include "model/carcassonne/checks/tile_checks.h"
#include "model/carcassonne/modules/compile.h"
#include "model/carcassonne/modules/own/own.h"
#include "model/carcassonne/modules/texts.h"
#include "model/carcassonne/play/record.h"
#include "model/common/engine/example_check.h"

namespace tilewright::carcassonne {
namespace {

constexpr Rule moduleMissing{"module-missing", Severity::Error, "Its rules build on those of the other module."};

void checkExamples(const Subject& subject, Problems<Scenario>& problems) {
    const auto misplayIn = [&](const Example& example) {
        return engine::replay(Game(subject.rules(), example.players), example).misplay;
    };
    engine::checkExamples(subject.scenario, "turns", misplayIn, problems);
}

void checkWording(const Subject& subject, Problems<Scenario>& problems) {
    if (const About& about = subject.scenario.about; !about.rewordings.empty()) {
        checkRewordings(about, paragraphsOf(ruleSectionsOf(subject.scenario, subject.preparation)), problems);
    }
    if (const About& about = subject.scenario.about; !about.book.variants.empty()) {
        checkVariants(about, dialsOf(subject.scenario, subject.library), problems);
    }
}

void checkModules(const Subject& subject, Problems<Scenario>& problems) {
    for (const Module module : subject.scenario.modules) {
        for (const Module needed : ruleModule(module).needs - subject.scenario.modules) {
            problems.add(moduleMissing, Text("{} needs {}, which is off", module, needed))
                .on(ItemPath("modules"))
                .fixedBy(Text("Switch on {}", needed), [needed](Scenario& next) { switchOn(next, needed); });
        }
    }
    callEveryModule(&RuleModule::check, subject, problems);
}

const std::vector<Check*> quickChecks{
    checkSets,     checkIds,         checkEachTile, checkInactiveMarks, checkSymbols,  checkModules,
    checkTwins,    checkPreparation, checkLayout,   checkBack,          checkSetFiles, checkForeignMarks,
    checkExamples, checkEdgeKinds,   checkWording,  own::checkRules,
};

const std::vector<DeepCheck*> deepChecks{checkUnclosable, checkDeadTiles};

} // namespace

Subject::Subject(const Scenario& checked, const Library& known)
    : scenario(checked), library(known), glossary{.symbols = availableSymbols(checked, known)},
      tiles(availableTiles(checked, known)), preparation(prepare(checked, known)), namesakes_(tiles.size()) {
    std::vector<int> repeats(tiles.size());
    positions_.reserve(tiles.size());
    for (std::size_t position = 0; position < tiles.size(); ++position) {
        const auto [first, isNew] = positions_.try_emplace(tiles[position].tile->id.text, position);
        namesakes_[position] = isNew ? 0 : ++repeats[first->second];
    }
}

const AvailableTile* Subject::find(const TileId& id) const {
    const auto found = positions_.find(id.text);
    return found == positions_.end() ? nullptr : &tiles[found->second];
}

const std::shared_ptr<const Rulebook>& Subject::rules() const {
    if (!rules_) {
        rules_ = compile(scenario, library);
    }
    return rules_;
}

ItemPath Subject::itemOf(std::size_t position) const {
    const AvailableTile& each = tiles[position];
    return each.set != nullptr ? each.set->name.item()
                               : (ItemPath("tiles") / each.tile->id.text).repeat(namesakes_[position]);
}

std::vector<Problem<Scenario>> check(const Scenario& scenario, const Library& library) {
    const Subject subject(scenario, library);
    Problems<Scenario> problems;
    for (Check* run : quickChecks) {
        run(subject, problems);
    }
    return std::move(problems).finish(scenario);
}

std::vector<Problem<Scenario>> checkDeep(const Scenario& scenario, const Library& library, Budget& budget) {
    const Subject subject(scenario, library);
    Problems<Scenario> problems;
    callEveryModule(&RuleModule::checkDeep, subject, problems, budget);
    for (DeepCheck* run : deepChecks) {
        run(subject, problems, budget);
    }
    return std::move(problems).finish(scenario);
}

} // namespace tilewright::carcassonne
