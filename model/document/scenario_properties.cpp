#include "model/document/scenario_properties.h"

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
    static constexpr bool isCatan = std::same_as<Scenario, catan::Scenario>;

public:
    Builder(Document& document, const Scenario& scenario) : Base(document), scenario_(scenario) {}

    std::vector<Property> rows() const {
        std::vector<Property> all = about();
        if (!scenario_.waivers.empty()) {
            all.push_back(waivers());
        }
        return all;
    }

private:
    std::vector<Property> about() const {
        const auto field = [](std::string About::* member) {
            return [member](auto& scenario) -> auto& { return scenario.about.*member; };
        };
        std::vector<Property> rows{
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
            rows.push_back(number(tr("Points to win"), scenario_.victoryPoints, {1, limits::count.highest},
                                  [](Scenario& next, int points) { next.victoryPoints = points; }));
            const QString bonus = tr("Island bonus");
            const auto setBonus = [](Scenario& next, const QString& typed) {
                next.islandBonus = numbersIn(typed).value();
            };
            rows.push_back(
                {bonus, Property::Line{listed(scenario_.islandBonus), changing(bonus, setBonus), objectionToNumbers},
                 tr("Points for the first, second, … island that a player newly settles, such "
                    "as “2, 1”. The last number repeats.")});
        }
        return rows;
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
    return std::visit([&](const auto& scenario) { return Builder(document, scenario).rows(); }, document.scenario());
}

} // namespace tilewright
