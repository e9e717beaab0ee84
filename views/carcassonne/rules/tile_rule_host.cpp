#include "views/carcassonne/rules/tile_rule_host.h"

#include "model/carcassonne/checks/subject.h"
#include "model/carcassonne/editing/rule_edits.h"
#include "model/carcassonne/editing/set_edits.h"
#include "model/carcassonne/editing/symbol_edits.h"
#include "model/carcassonne/modules/compile.h"
#include "model/carcassonne/modules/own/own.h"
#include "model/files/bundled.h"
#include "model/rules/edits.h"
#include "model/rules/wording.h"
#include "views/art/carcassonne/pieces.h"
#include "views/art/carcassonne/tile_painter.h"
#include "views/panels/icons.h"
#include "views/panels/play/play_table.h"
#include "views/panels/rules/icon_picker.h"
#include "views/panels/waiting.h"

#include <QCoreApplication>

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
            .text = symbol.text,
            .emblem = symbol.emblem,
            .home = std::string(symbol.feature ? keyOf(*symbol.feature) : ""),
            .arrow = std::string(symbol.arrow ? keyOf(*symbol.arrow) : "")};
}

/// `symbol` keeps what a thing does not say.
Symbol symbolFor(const Thing& thing, Symbol symbol) {
    symbol.id = {thing.id};
    symbol.name = thing.name;
    symbol.text = thing.text;
    symbol.emblem = thing.emblem;
    symbol.feature = parseWord<carcassonne::FeatureKind>(thing.home);
    symbol.arrow = parseWord<carcassonne::Bearing>(thing.arrow);
    return symbol;
}

QPixmap painted(int pixels, const QRectF& bounds, const std::function<void(QPainter&)>& draw) {
    return paintedIcon(bounds, draw).pixmap({pixels, pixels}, 1);
}

class TileRuleHost : public RuleHost {
    Q_DECLARE_TR_FUNCTIONS(TileRuleHost)

public:
    explicit TileRuleHost(Editor& editor) : RuleHost(editor.document()), editor_(editor) {}

    void follow() override {
        const carcassonne::Subject subject(scenario(), library());
        design_ = subject.preparation.design ? subject.preparation.design
                                             : carcassonne::own::designOf(scenario(), library(), true);
        problems_.clear();
        for (rules::Flaw& flaw : flawsOf(subject, *design_)) {
            RuleProblem& problem = problems_.emplace_back(
                RuleProblem{flaw.rule.severity, translated(flaw.message), flaw.source, flaw.item, flaw.node});
            if (flaw.fix && isOwn(flaw.source)) {
                problem.fixLabel = translated(flaw.fix->label);
                problem.fix = [this, fix = *flaw.fix] {
                    change(translated(fix.label), [&](Scenario& next) { fix.apply(next.own); });
                };
            }
        }
        for (const files::Finding& finding : document().findings()) {
            const auto& problem = std::get<Problem<Scenario>>(finding.problem);
            if (!problem.items.empty() && problem.items.front().isWithin(ItemPath("symbols")) && !problem.waived) {
                problems_.push_back(
                    {problem.rule.severity, translated(problem.message), program().sources.size() - 1,
                     problem.items.front(), nullptr, problem.fix ? translated(problem.fix->label) : QString(),
                     problem.fix ? [this, finding] { document().fix(finding); } : std::function<void()>()});
            }
        }
    }

    const rules::Program& program() const override { return *design_->program; }
    const std::vector<RuleProblem>& problems() const override { return problems_; }

    std::vector<Thing> things() const override {
        std::vector<Thing> all;
        std::ranges::transform(scenario().own.things, std::back_inserter(all), &Shared<Thing>::operator*);
        std::ranges::transform(scenario().symbols, std::back_inserter(all), thingFor);
        return all;
    }

    void edit(const QString& label, const std::function<void(std::vector<Thing>&, rules::OwnRules&)>& edit,
              Gesture gesture) override {
        std::vector<Thing> all = things();
        const auto apply = [&](Scenario& next) {
            edit(all, next.own);
            std::vector<Shared<Thing>> old = std::exchange(next.own.things, {});
            const std::vector<Symbol> oldSymbols = std::exchange(next.symbols, {});
            for (const Thing& thing : all) {
                if (thing.nature == Nature::Sign) {
                    const auto before = std::ranges::find(oldSymbols, carcassonne::SymbolId{thing.id}, &Symbol::id);
                    next.symbols.push_back(symbolFor(thing, before == oldSymbols.end() ? Symbol() : *before));
                } else {
                    const auto same = std::ranges::find(old, thing, &Shared<Thing>::operator*);
                    next.own.things.push_back(same == old.end() ? Shared(thing) : *same);
                }
            }
            for (const Symbol& symbol : oldSymbols) {
                if (findSymbol(next, symbol.id) == nullptr) {
                    replaceMark(next, symbol.id, std::nullopt);
                }
            }
        };
        document().edit<Scenario>(label, apply, gesture);
    }

    std::vector<Word> homesOfSigns() const override {
        using enum carcassonne::FeatureKind;
        std::vector<Word> homes{{"", "the whole tile"}};
        for (const carcassonne::FeatureKind kind : {City, Road, Cloister, Field, River, Own}) {
            homes.push_back(words<carcassonne::FeatureKind>[indexOf(kind)]);
        }
        return homes;
    }

    std::vector<Word> arrowsOfSigns() const override {
        std::vector<Word> arrows{{"", "none"}};
        std::ranges::copy(words<carcassonne::Bearing>, std::back_inserter(arrows));
        return arrows;
    }

    bool isInExamples(const rules::PlayedRule& rule) const override { return namesRule(scenario(), rule.id); }

    std::vector<QPixmap> previewsOf(const Thing& thing, int pixels) const override {
        if (thing.nature == Nature::Sign || thing.nature == Nature::Feature) {
            const Symbol symbol = symbolFor(thing, {});
            carcassonne::Library known{.emblems = {{symbol.id, thing.emblem}}};
            if (symbol.arrow) {
                known.arrows[symbol.id] = *symbol.arrow;
            }
            return {painted(pixels, {0, 0, art::tileSize, art::tileSize}, [&](QPainter& painter) {
                art::drawTile(painter, tileShowing(symbol), {.library = &known});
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

    std::vector<RulePattern> patterns() override {
        std::vector<RulePattern> all;
        addPatterns(all, ":/patterns/carcassonne.yaml", false);
        for (const std::string& id : library().packIds) {
            addPatterns(all, files::pathOfPack(Game::Carcassonne, id), true);
        }
        return all;
    }

    void copyRule(const rules::PlayedRule& rule) override {
        change(tr("Copy a rule"), [&](Scenario& next) { adoptRule(next, library(), *design_, rule, {}); });
    }

    QString tryRule(rules::RuleIndex rule) override {
        if (!document().isLegal()) {
            return tr("Mend the scenario's errors first.");
        }
        const PlayerRange players = scenario().players;
        const carcassonne::Game start(compile(scenario(), library()), std::clamp(2, players.fewest, players.most));
        const QString name = QString::fromStdString(program().rules[rule].name);
        const bool isMay = program().rules[rule].is("may");
        std::optional<std::vector<carcassonne::Move>> moves;
        if (!waitFor(&editor_, tr("Bots are playing until the rule applies…"), [&](const std::stop_token& stop) {
                moves = carcassonne::own::movesUntilFired(start, rule, stop);
            })) {
            return {};
        }
        if (!moves) {
            return tr("It did not apply once in 60 games of bots. Its event may be rare with these tiles, or what it "
                      "looks for may never be there at that moment.");
        }
        const bool isOffered = isMay && !moves->empty();
        const QString notice =
            (isOffered ? tr("“%1” is on offer now.") : tr("“%1” has just applied. Undo goes back a step.")).arg(name);
        editor_.findChild<PlayTable*>()->openAt(start.seats(), {moves->begin(), moves->end() - (isOffered ? 1 : 0)},
                                                notice);
        return {};
    }

    std::vector<PackEntry> bundledPacks() const override {
        std::vector<PackEntry> packs;
        for (const std::string& id : library().packIds) {
            packs.push_back(entryFor(
                {id, true},
                std::get<Scenario>(files::loadBundled(files::pathOfPack(Game::Carcassonne, id)).scenario).about));
        }
        std::ranges::sort(packs, {}, [](const PackEntry& pack) { return pack.id; });
        return packs;
    }

    PackEntry packOf(std::size_t source) const override {
        return entryFor(*design_->origins[source].pack, design_->origins[source].about);
    }

    void mixInPack(const std::string& name) override {
        change(tr("Mix in a pack"), [&](Scenario& next) { mixIn(next, {name, true}, true); });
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

    void setOption(const rules::Setting& setting) override {
        change(tr("Change an option"), [&](Scenario& next) { apply(next.settings, setting); });
    }

private:
    const Scenario& scenario() const { return document().as<Scenario>(); }
    const carcassonne::Library& library() const { return document().library().forCarcassonne; }
    void change(const QString& label, const std::function<void(Scenario&)>& edit) {
        document().edit<Scenario>(label, edit);
    }

    PackEntry entryFor(const carcassonne::SetName& name, const About& about) const {
        return {name.id(), QString::fromStdString(about.title.empty() ? name.text : about.title),
                QString::fromStdString(about.author), QString::fromStdString(about.description),
                std::ranges::count(scenario().sets, name) > 0};
    }

    void addPatterns(std::vector<RulePattern>& all, const QString& path, bool isPack) {
        const files::ScenarioFile file = files::loadBundled(path);
        const auto& from = std::get<Scenario>(file.scenario);
        const carcassonne::Library known = files::libraryFor(file, {}).forCarcassonne;
        const std::shared_ptr<const Design> design = carcassonne::own::designOf(from, known, true);
        for (const rules::PlayedRule& rule : design->program->rules) {
            // A rule that only sorts its pack's tiles is of no use elsewhere.
            if (rule.thing != rules::noKind || rule.source + 1 < design->origins.size() ||
                (isPack && rule.root->in("do").size() == 1 && rule.root->in("do").front()->is("leave-out"))) {
                continue;
            }
            const auto add = [this, design, &rule, isPack, symbols = availableSymbols(from, known)] {
                change(tr("Add a rule"), [&](Scenario& next) {
                    adoptRule(next, library(), *design, rule, symbols);
                    next.own.sentences.back().edit(
                        [&](rules::Sentence& added) { added.text = isPack ? added.text : ""; });
                });
            };
            all.push_back(
                {QString::fromStdString(rule.name), isPack ? QString::fromStdString(from.about.title) : QString(),
                 isPack ? translated(inWords(*design->program, *rule.root)) : QString::fromStdString(rule.text), add});
        }
    }

    Editor& editor_;
    std::shared_ptr<const Design> design_;
    std::vector<RuleProblem> problems_;
};

} // namespace

std::unique_ptr<RuleHost> tileRuleHost(Editor& editor) {
    return std::make_unique<TileRuleHost>(editor);
}

} // namespace tilewright::views
