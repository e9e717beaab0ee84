#include "model/document/scenario_properties.h"

#include "model/carcassonne/modules/modules.h"
#include "model/catan/modules/modules.h"
#include "model/document/cells.h"
#include "model/document/property_builder.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace tilewright {
namespace {

QString tr(const char* text) {
    return QCoreApplication::translate("ScenarioProperties", text);
}

QString listed(const std::vector<int>& numbers) {
    QStringList parts;
    for (const int number : numbers) {
        parts << QString::number(number);
    }
    return parts.join(", ");
}

/// Nothing unless the text is only whole numbers, with commas or spaces between them.
std::optional<std::vector<int>> numbersIn(const QString& text) {
    std::vector<int> numbers;
    for (const QString& part : text.split(QRegularExpression(R"([,;\s])"), Qt::SkipEmptyParts)) {
        const std::optional<int> number = wholeNumberIn(part, limits::number);
        if (!number) {
            return std::nullopt;
        }
        numbers.push_back(*number);
    }
    return numbers;
}

QString objectionToNumbers(const QString& text) {
    return numbersIn(text)
               ? QString()
               : tr("“%1” is not a list of whole numbers such as “2, 1”, so nothing was changed.").arg(text.left(24));
}

template <typename Scenario>
class Builder : PropertyBuilder<Scenario> {
    using Base = PropertyBuilder<Scenario>;
    using Base::button, Base::changing, Base::number, Base::text;
    using Module = typename Scenario::Module;
    static constexpr bool isCatan = std::same_as<Scenario, catan::Scenario>;

public:
    Builder(Document& document, const Scenario& scenario) : Base(document), scenario_(scenario) {}

    std::vector<Property> groups() const {
        std::vector<Property> all{about(), modules(), houseRules()};
        if (!scenario_.waivers.empty()) {
            all.push_back(waivers());
        }
        return all;
    }

private:
    Property about() const {
        const auto field = [](std::string About::* member) {
            return [member](auto& scenario) -> auto& { return scenario.about.*member; };
        };
        Property group{tr("Scenario")};
        group.children = {
            text(tr("Title"), field(&About::title)),
            this->template text<Property::Prose>(tr("Description"), field(&About::description),
                                                 tr("Markdown: **bold**, *italic*, and “- ” for a list.")),
            text(tr("Author"), field(&About::author)),
            text(tr("Version"), field(&About::version)),
            text(tr("Licence"), field(&About::licence)),
            number(tr("Fewest players"), scenario_.players.fewest, limits::players,
                   [](Scenario& next, int fewest) { next.players = {fewest, std::max(fewest, next.players.most)}; }),
            number(tr("Most players"), scenario_.players.most, limits::players,
                   [](Scenario& next, int most) { next.players = {std::min(most, next.players.fewest), most}; }),
        };
        if constexpr (isCatan) {
            group.children.push_back(number(tr("Points to win"), scenario_.victoryPoints, {1, limits::count.highest},
                                            [](Scenario& next, int points) { next.victoryPoints = points; }));
            const QString bonus = tr("Island bonus");
            const auto setBonus = [](Scenario& next, const QString& typed) {
                next.islandBonus = numbersIn(typed).value();
            };
            group.children.push_back(
                {bonus, Property::Line{listed(scenario_.islandBonus), changing(bonus, setBonus), objectionToNumbers},
                 tr("Points for the first, second, … island that a player newly settles, such "
                    "as “2, 1”. The last number repeats.")});
        }
        return group;
    }

    Property option(const OptionSpec& spec) const {
        const QString label = capitalised(translated(Text(spec.label)));
        const int value = scenario_.options.valueOf(spec);
        const auto set = changing(label, [&spec](Scenario& next, int chosen) { next.options.setValue(spec, chosen); });
        if (spec.kind == OptionKind::Switch) {
            return {label, Property::Switch{value != 0, set}};
        }
        if (spec.kind == OptionKind::Number) {
            return {label, Property::Number{value, spec.range, set}, tr("Usually %1.").arg(spec.fallback)};
        }
        QStringList choices;
        for (const Word& word : spec.choices) {
            choices << capitalised(translated(Text(word.label)));
        }
        return {label, Property::Choice{value, choices, set}};
    }

    auto switching(Module module) const {
        return [&document = this->document(), module](bool on) {
            Scenario asked = document.template as<Scenario>();
            asked.modules.set(module, on);
            Scenario next = asked;
            if (on) {
                switchOn(next, module);
            }
            document.commitChoice(Document::tr("Change “%1”").arg(titleOf(module)), std::move(next), asked);
        };
    }

    Property modules() const {
        Property group{tr("Modules")};
        for (const Module module : everyModule<Module>()) {
            const ModuleFacts& facts = factsOf(module);
            Property row{titleOf(module), Property::Heading{}, translated(Text(facts.summary)), {}, false};
            if (module != Module::Base) {
                row.field = Property::Switch{scenario_.uses(module), switching(module)};
            }
            if (scenario_.uses(module)) {
                for (const OptionSpec* spec : facts.options) {
                    row.children.push_back(option(*spec));
                }
            }
            group.children.push_back(std::move(row));
        }
        return group;
    }

    Property houseRule(std::size_t index) const {
        const HouseRule& rule = scenario_.about.rules[index];
        const auto field = [index](std::string HouseRule::* member) {
            return [index, member](auto& scenario) -> auto& { return scenario.about.rules[index].*member; };
        };
        const auto setPhase = [index](Scenario& next, int chosen) {
            next.about.rules[index].phase = chosen == 0 ? std::nullopt : std::optional(static_cast<Phase>(chosen - 1));
        };
        Property row = text(tr("Rule %1").arg(index + 1), field(&HouseRule::title));
        row.children = {
            this->template text<Property::Prose>(tr("Text"), field(&HouseRule::text),
                                                 tr("Markdown: **bold**, *italic*, and “- ” for a list.")),
            {tr("Applies to"), Property::Choice{rule.phase ? static_cast<int>(*rule.phase) + 1 : 0,
                                                QStringList(tr("The whole game")) + titlesOf<Phase>(),
                                                changing(tr("Applies to"), setPhase)}},
            button(tr("Remove this rule"), [index](Scenario& next) { eraseAt(next.about.rules, index); }),
        };
        return row;
    }

    Property houseRules() const {
        Property group{tr("House rules")};
        for (std::size_t index = 0; index < scenario_.about.rules.size(); ++index) {
            group.children.push_back(houseRule(index));
        }
        group.children.push_back(button(
            tr("Add a rule"), [](Scenario& next) { next.about.rules.push_back({tr("New rule").toStdString()}); }));
        return group;
    }

    Property waivers() const {
        Property group{tr("Waivers")};
        for (std::size_t index = 0; index < scenario_.waivers.size(); ++index) {
            const auto& waiver = scenario_.waivers[index];
            QStringList places;
            for (const auto& place : waiver.at) {
                places << QString::fromStdString(nameOf(place));
            }
            group.children.push_back(
                {QString::fromStdString(waiver.rule),
                 Property::Heading{places.isEmpty() ? tr("everywhere") : places.join("; ")},
                 {},
                 {text(tr("Reason"), [index](auto& scenario) -> auto& { return scenario.waivers[index].reason; }),
                  button(tr("Withdraw this waiver"), [index](Scenario& next) { eraseAt(next.waivers, index); })}});
        }
        return group;
    }

    static void eraseAt(auto& items, std::size_t index) {
        items.erase(items.begin() + static_cast<std::ptrdiff_t>(index));
    }

    const Scenario& scenario_;
};

} // namespace

std::vector<Property> scenarioProperties(Document& document) {
    return std::visit([&](const auto& scenario) { return Builder(document, scenario).groups(); }, document.scenario());
}

} // namespace tilewright
