#pragma once

#include "model/files/bundled.h"
#include "model/files/own_texts.h"
#include "model/rules/wording.h"
#include "views/panels/editor.h"
#include "views/panels/icons.h"
#include "views/panels/play/play_table.h"
#include "views/panels/rules/rule_host.h"
#include "views/panels/waiting.h"

#include <QCoreApplication>

namespace tilewright::views {

/// The part of a host that is the same for both games.
template <typename Scenario, Game game>
class ScenarioRuleHost : public RuleHost {
    Q_DECLARE_TR_FUNCTIONS(RuleHost)

public:
    explicit ScenarioRuleHost(Editor& editor) : RuleHost(editor.document()), editor_(editor) {}

    const std::vector<RuleProblem>& problems() const override { return problems_; }

    std::vector<rules::Thing> things() const override {
        std::vector<rules::Thing> all;
        std::ranges::transform(scenario().own.things, std::back_inserter(all), &Shared<rules::Thing>::operator*);
        return all;
    }

    void edit(const QString& label, const std::function<void(std::vector<rules::Thing>&, rules::OwnRules&)>& edit,
              Gesture gesture) override {
        std::vector<rules::Thing> all = things();
        const auto apply = [&](Scenario& next) {
            edit(all, next.own);
            const std::vector<Shared<rules::Thing>> old = std::exchange(next.own.things, {});
            for (const rules::Thing& thing : all) {
                if (thing.nature != rules::Nature::Sign) {
                    const auto same = std::ranges::find(old, thing, &Shared<rules::Thing>::operator*);
                    next.own.things.push_back(same == old.end() ? Shared(thing) : *same);
                }
            }
            followThings(next, all);
        };
        document().template edit<Scenario>(label, apply, gesture);
    }

    rules::Natures natures() const override {
        return (rules::declarable | rules::Natures{rules::Nature::Sign}) -
               (game == Game::Catan ? rules::onlyOfTiles : rules::onlyOfHexes);
    }

    std::vector<RulePattern> patterns() override {
        std::vector<RulePattern> all;
        addPatterns(all, QString(":/patterns/%1.yaml").arg(QString::fromUtf8(keyOf(game))), false);
        for (const std::string& id : files::packIdsOf(game)) {
            addPatterns(all, files::pathOfPack(game, id), true);
        }
        return all;
    }

    QString tryRule(rules::RuleIndex rule) override {
        if (!document().isLegal()) {
            return tr("Mend the scenario's errors first.");
        }
        const PlayerRange players = scenario().players;
        const int seats = std::clamp(2, players.fewest, players.most);
        const QString name = QString::fromStdString(program().rules[rule].name);
        const bool isMay = program().rules[rule].is("may");
        const Trial trial = trialOf(rule, seats);
        std::optional<std::vector<AnyMove>> moves;
        if (!waitFor(&editor_, tr("Bots are playing until the rule applies…"),
                     [&](const std::stop_token& stop) { moves = trial(stop); })) {
            return {};
        }
        if (!moves) {
            return tr("It did not apply once in 60 games of bots. Its event may be rare in this scenario, or what it "
                      "looks for may never be there at that moment.");
        }
        const bool isOffered = isMay && !moves->empty();
        const QString notice = (isOffered ? tr("“%1” is on offer now, as a button on the right or a lit place.")
                                          : tr("“%1” has just applied. Undo goes back a step."))
                                   .arg(name);
        editor_.findChild<PlayTable*>()->openAt(typename Scenario::Example{.players = seats},
                                                {moves->begin(), moves->end() - (isOffered ? 1 : 0)}, notice);
        return {};
    }

    void setOption(const rules::Setting& setting) override {
        change(tr("Change an option"), [&](Scenario& next) { apply(next.settings, setting); });
    }

protected:
    /// A file whose rules can be taken over.
    struct Lender {
        std::shared_ptr<const rules::Program> program;
        std::function<void(Scenario&, const rules::PlayedRule&)> adopt;
    };
    /// Gives the moves up to the one that fires a rule. It runs on another thread.
    using Trial = std::function<std::optional<std::vector<AnyMove>>(const std::stop_token&)>;

    /// Brings the rest of `next` into line with its things, of which `all` has the symbols too.
    virtual void followThings(Scenario& next, const std::vector<rules::Thing>& all) const = 0;
    virtual Lender lenderFor(const files::ScenarioFile& file) const = 0;
    virtual Trial trialOf(rules::RuleIndex rule, int seats) const = 0;

    const Scenario& scenario() const { return document().template as<Scenario>(); }
    void change(const QString& label, const std::function<void(Scenario&)>& edit) {
        document().template edit<Scenario>(label, edit);
    }

    template <typename StartOfGame>
    static Trial trialFrom(const StartOfGame& start, rules::RuleIndex rule, auto movesUntilFired) {
        return [=](const std::stop_token& stop) {
            const auto moves = movesUntilFired(start, rule, stop);
            return moves ? std::optional(std::vector<AnyMove>(moves->begin(), moves->end())) : std::nullopt;
        };
    }

    static QPixmap painted(int pixels, const QRectF& bounds, const std::function<void(QPainter&)>& draw) {
        return paintedIcon(bounds, draw).pixmap({pixels, pixels}, 1);
    }

    static PackEntry entryFor(const std::string& id, const About& about, bool isNamed) {
        return {id, translatedOwn(about.title.empty() ? id : about.title), translatedOwn(about.author),
                translatedOwn(about.description), isNamed};
    }

    void setProblems(const std::vector<rules::Flaw>& flaws) {
        problems_.clear();
        for (const rules::Flaw& flaw : flaws) {
            RuleProblem& problem = problems_.emplace_back(
                RuleProblem{flaw.rule.severity, translated(flaw.message), flaw.source, flaw.item, flaw.node});
            if (flaw.fix && isOwn(flaw.source)) {
                problem.fixLabel = translated(flaw.fix->label);
                problem.fix = [this, fix = *flaw.fix] {
                    change(translated(fix.label), [&](Scenario& next) { fix.apply(next.own); });
                };
            }
        }
    }

    /// Puts another fix in the place of the one that a problem came with.
    void offerInstead(std::size_t problem, const QString& label, std::function<void()> fix) {
        problems_[problem].fixLabel = label;
        problems_[problem].fix = std::move(fix);
    }

    /// Adds the document's other problems, each under the item that `itemOf` gives it, if any.
    void addProblems(const std::function<std::optional<ItemPath>(const Problem<Scenario>&)>& itemOf) {
        for (const files::Finding& finding : document().findings()) {
            const auto& problem = std::get<Problem<Scenario>>(finding.problem);
            if (const auto item = problem.items.empty() || problem.waived ? std::nullopt : itemOf(problem)) {
                problems_.push_back(
                    {problem.rule.severity, translated(problem.message), program().sources.size() - 1, *item, nullptr,
                     problem.fix ? translated(problem.fix->label) : QString(),
                     problem.fix ? [this, finding] { document().fix(finding); } : std::function<void()>()});
            }
        }
    }

private:
    void addPatterns(std::vector<RulePattern>& all, const QString& path, bool isPack) {
        const files::ScenarioFile file{files::rewrittenIn(spokenLanguage(), files::loadBundled(path).scenario)};
        const QString origin = isPack ? translatedOwn(std::get<Scenario>(file.scenario).about.title) : "";
        const Lender lender = lenderFor(file);
        for (const rules::PlayedRule& rule : lender.program->rules) {
            // A rule that only sorts its pack's tiles is of no use elsewhere.
            if (rule.thing != rules::noKind || rule.source + 1 < lender.program->sources.size() ||
                (isPack && rule.root->in("do").size() == 1 && rule.root->in("do").front()->is("leave-out"))) {
                continue;
            }
            const auto add = [this, lender, &rule, isPack] {
                change(tr("Add a rule"), [&](Scenario& next) {
                    lender.adopt(next, rule);
                    next.own.sentences.back().edit(
                        [&](rules::Sentence& added) { added.text = isPack ? added.text : ""; });
                });
            };
            all.push_back({translatedOwn(rule.name), origin,
                           isPack ? translated(inWords(*lender.program, *rule.root)) : translatedOwn(rule.text), add});
        }
    }

    Editor& editor_;
    std::vector<RuleProblem> problems_;
};

} // namespace tilewright::views
