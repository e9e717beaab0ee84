#include "views/carcassonne/rules/tile_rule_host.h"

#include "model/carcassonne/checks/subject.h"
#include "model/carcassonne/editing/rule_edits.h"
#include "model/carcassonne/editing/set_edits.h"
#include "model/carcassonne/editing/symbol_edits.h"
#include "model/carcassonne/modules/compile.h"
#include "model/carcassonne/modules/own/own.h"
#include "views/art/carcassonne/pieces.h"
#include "views/art/carcassonne/tile_painter.h"
#include "views/carcassonne/rules/tile_thing_fields.h"
#include "views/panels/icons.h"
#include "views/panels/rules/icon_picker.h"
#include "views/panels/rules/scenario_rule_host.h"

#include <QDir>

namespace tilewright::views {
namespace {

using carcassonne::Scenario;
using carcassonne::Symbol;
using carcassonne::own::Design;
using rules::Nature;
using rules::Thing;

Thing thingFor(const Symbol& symbol) {
    return {.id = symbol.id.text,
            .nature = Nature::Sign,
            .name = symbol.name,
            .plural = symbol.plural,
            .gender = symbol.gender,
            .text = symbol.text,
            .emblem = symbol.emblem,
            .home = std::string(symbol.feature ? keyOf(*symbol.feature) : ""),
            .arrow = std::string(symbol.arrow ? keyOf(*symbol.arrow) : "")};
}

/// `symbol` keeps what a thing does not say.
Symbol symbolFor(const Thing& thing, Symbol symbol) {
    symbol.id = {thing.id};
    symbol.name = thing.name;
    symbol.plural = thing.plural;
    symbol.gender = thing.gender;
    symbol.text = thing.text;
    symbol.emblem = thing.emblem;
    symbol.feature = parseWord<carcassonne::FeatureKind>(thing.home);
    symbol.arrow = parseWord<carcassonne::Bearing>(thing.arrow);
    return symbol;
}

class TileRuleHost : public ScenarioRuleHost<Scenario, Game::Carcassonne> {
    Q_DECLARE_TR_FUNCTIONS(TileRuleHost)

public:
    using ScenarioRuleHost::ScenarioRuleHost;

    void follow() override {
        const carcassonne::Subject subject(scenario(), library());
        design_ = subject.preparation.design ? subject.preparation.design
                                             : carcassonne::own::designOf(scenario(), library(), true);
        setProblems(flawsOf(subject, *design_));
        addProblems([](const Problem<Scenario>& problem) {
            const ItemPath& item = problem.items.front();
            return item.isWithin(ItemPath("symbols")) ? std::optional(item) : std::nullopt;
        });
    }

    const rules::Program& program() const override { return *design_->program; }

    std::vector<Thing> things() const override {
        std::vector<Thing> all = ScenarioRuleHost::things();
        std::ranges::transform(scenario().symbols, std::back_inserter(all), thingFor);
        return all;
    }

    QString purposeOf(Nature nature) const override { return purposeOnTiles(nature); }
    void addFields(ThingForm& form, Nature nature) override { addFieldsOnTiles(form, nature); }

    bool isInExamples(const rules::PlayedRule& rule) const override { return namesRule(scenario(), rule.id); }

    std::vector<QPixmap> previewsOf(const Thing& thing, int pixels) const override {
        if (thing.nature == Nature::Sign || thing.nature == Nature::Feature) {
            const Symbol symbol = symbolFor(thing, {});
            carcassonne::Library known{.emblems = {{symbol.id, thing.emblem}}};
            if (symbol.arrow) {
                known.arrows[symbol.id] = *symbol.arrow;
            }
            return {painted(pixels, {0, 0, art::tileSize, art::tileSize}, [&](QPainter& painter) {
                art::drawTile(painter, tileShowing(symbol), {.library = &known, .art = scenario().about.art});
            })};
        }
        const bool isPlayers = thing.nature == Nature::Piece || (thing.nature == Nature::Token && !thing.stock.empty());
        const carcassonne::Look look{.emblem = thing.emblem, .initials = nameOf(thing), .inSeatColour = isPlayers};
        std::vector<QPixmap> pictures;
        for (int seat = 0; seat < (isPlayers ? scenario().players.most : 1); ++seat) {
            pictures.push_back(painted(pixels, art::boundsOf(look),
                                       [&](QPainter& painter) { art::drawTablePiece(painter, look, {seat}); }));
        }
        return pictures;
    }

    QIcon iconOf(const rules::Kind& kind) const override {
        const std::optional<carcassonne::Mark> mark =
            kind.isBuiltIn && kind.nature == Nature::Sign ? parseWord<carcassonne::Mark>(kind.id) : std::nullopt;
        return !mark ? views::iconOf(kind.emblem) : paintedIcon({0, 0, 10, 10}, [mark](QPainter& painter) {
            art::drawMark(painter, *mark, {0, 0, 10, 10}, false);
        });
    }

    QString headingOf(const rules::Offer& offer) const override {
        const Nature* nature = std::get_if<Nature>(&offer.group);
        return nature == nullptr                                             ? QString()
               : *nature == Nature::Sign                                     ? tr("Symbols")
               : *nature == Nature::Feature                                  ? tr("Features")
               : *nature == Nature::TileName                                 ? tr("Tiles")
               : rules::movable.contains(*nature) || *nature == Nature::Deck ? tr("Pieces")
                                                                             : QString();
    }

    void copyRule(const rules::PlayedRule& rule) override {
        change(tr("Copy a rule"), [&](Scenario& next) { adoptRule(next, library(), *design_, rule, {}); });
    }

    PackEntry packOf(std::size_t source) const override {
        const carcassonne::SetName& name = *design_->origins[source].pack;
        return entryFor(name.id(), design_->origins[source].about, std::ranges::count(scenario().sets, name) > 0);
    }

    QString mixInFile(const QString& path) override {
        const QString own = document().path();
        document().album().reach().allow(path);
        const QString name = own.isEmpty() ? path : QFileInfo(own).absoluteDir().relativeFilePath(path);
        change(tr("Mix in a pack"), [&](Scenario& next) { mixIn(next, {name.toStdString(), true}, true); });
        return {};
    }

    void takeOutPack(std::size_t source) override {
        change(tr("Take out a pack"),
               [name = *design_->origins[source].pack](Scenario& next) { mixIn(next, name, false); });
    }

    void adoptPack(std::size_t source) override {
        change(tr("Copy a pack"), [&](Scenario& next) {
            carcassonne::adoptPack(next, library(), *library().find(*design_->origins[source].pack));
        });
    }

private:
    const carcassonne::Library& library() const { return document().library().forCarcassonne; }

    void followThings(Scenario& next, const std::vector<Thing>& all) const override {
        const std::vector<Symbol> old = std::exchange(next.symbols, {});
        for (const Thing& thing : all) {
            if (thing.nature == Nature::Sign) {
                const auto before = std::ranges::find(old, carcassonne::SymbolId{thing.id}, &Symbol::id);
                next.symbols.push_back(symbolFor(thing, before == old.end() ? Symbol() : *before));
            }
        }
        for (const Symbol& symbol : old) {
            if (findSymbol(next, symbol.id) == nullptr) {
                replaceMark(next, symbol.id, std::nullopt);
            }
        }
    }

    Lender lenderFor(const files::ScenarioFile& file) const override {
        const auto& from = std::get<Scenario>(file.scenario);
        const carcassonne::Library known = files::libraryFor(file, {}).forCarcassonne;
        const std::shared_ptr<const Design> design = carcassonne::own::designOf(from, known, true);
        return {{design, &*design->program},
                [this, design, symbols = availableSymbols(from, known)](Scenario& next, const rules::PlayedRule& rule) {
                    adoptRule(next, library(), *design, rule, symbols);
                }};
    }

    Trial trialOf(rules::RuleIndex rule, int seats) const override {
        return trialFrom(carcassonne::Game(compile(scenario(), library()), seats), rule,
                         carcassonne::own::movesUntilFired);
    }

    std::shared_ptr<const Design> design_;
};

} // namespace

std::unique_ptr<RuleHost> tileRuleHost(Editor& editor) {
    return std::make_unique<TileRuleHost>(editor);
}

} // namespace tilewright::views
