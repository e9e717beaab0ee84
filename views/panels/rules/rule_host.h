#pragma once

#include "model/document/document.h"
#include "model/rules/offers.h"

#include <QPixmap>

namespace tilewright::views {

class ThingForm;

/// A rule to start from.
struct RulePattern {
    QString title;
    /// The pack that it is from, if any.
    QString origin;
    /// What it is for, or what it says.
    QString text;
    /// Adds it to the open scenario, as its last rule and with all that it names.
    std::function<void()> add;
};

struct PackEntry {
    std::string id;
    QString title;
    QString author;
    QString description;
    /// The scenario names it itself, and does not merely get it with another.
    bool isNamed = false;
};

/// A problem of a thing or rule, with what mends it.
struct RuleProblem {
    Severity severity;
    QString message;
    std::size_t source;
    ItemPath item;
    const rules::Node* node;
    QString fixLabel;
    std::function<void()> fix;
};

/// What the page of own rules needs of a game. Carcassonne's symbols pass as things of the nature `Sign`.
class RuleHost {
public:
    explicit RuleHost(Document& document) : document_(document) {}
    virtual ~RuleHost() = default;

    Document& document() const { return document_; }

    /// Understands the scenario anew. All that the other functions gave before is then out of date.
    virtual void follow() = 0;
    /// The scenario's own source is its last.
    virtual const rules::Program& program() const = 0;
    virtual const std::vector<RuleProblem>& problems() const = 0;
    const rules::OwnRules& own() const { return program().sources.back().rules; }
    bool isOwn(std::size_t source) const { return source + 1 == program().sources.size(); }

    /// The scenario's things, and then its symbols.
    virtual std::vector<rules::Thing> things() const = 0;
    /// One undo step, which changes the rules and `things` together.
    virtual void edit(const QString& label,
                      const std::function<void(std::vector<rules::Thing>&, rules::OwnRules&)>& change,
                      Gesture gesture = Gesture::None) = 0;
    /// Those of which the game's designers can declare things.
    virtual rules::Natures natures() const = 0;
    /// What a thing of this nature is for. Empty where that is the same in both games.
    virtual QString purposeOf(rules::Nature nature) const = 0;
    /// Adds the fields that only this game gives the nature.
    virtual void addFields(ThingForm& form, rules::Nature nature) = 0;
    virtual bool isInExamples(const rules::PlayedRule& rule) const = 0;

    /// As it will look in play: one picture, or one in each player's colour.
    virtual std::vector<QPixmap> previewsOf(const rules::Thing& thing, int pixels) const = 0;
    virtual QIcon iconOf(const rules::Kind& kind) const = 0;
    /// Whether a thing or name of this sort could make any difference at a place where its type fits.
    virtual bool makesSense(const rules::Node&, const rules::Kind&) const { return true; }
    /// The submenu that holds one of the game's names or words where a menu is long. Empty to keep it in sight.
    virtual QString headingOf(const rules::Offer& offer) const = 0;

    virtual std::vector<RulePattern> patterns() = 0;
    /// The same for one of the rules of the scenario's packs.
    virtual void copyRule(const rules::PlayedRule& rule) = 0;
    /// Opens a game at the moment when the rule first fires. It says why if it cannot.
    virtual QString tryRule(rules::RuleIndex rule) = 0;

    /// For a source of the program that is a pack.
    virtual PackEntry packOf(std::size_t source) const = 0;
    /// It says why if it cannot.
    virtual QString mixInFile(const QString& path) = 0;
    virtual void takeOutPack(std::size_t source) = 0;
    /// Makes its things, its rules and any tiles the scenario's own.
    virtual void adoptPack(std::size_t source) = 0;
    virtual void setOption(const rules::Setting& setting) = 0;

private:
    Document& document_;
};

} // namespace tilewright::views
