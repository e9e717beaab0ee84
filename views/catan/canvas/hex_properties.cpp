#include "views/catan/canvas/hex_properties.h"

#include "model/catan/editing/edits.h"
#include "model/catan/editing/marking.h"
#include "model/catan/modules/fishermen/fishermen.h"
#include "model/catan/own_terrains.h"
#include "model/common/overloaded.h"

#include <QCoreApplication>

namespace tilewright::views {
namespace {

class HexRows {
    Q_DECLARE_TR_FUNCTIONS(HexRows)

    using Scenario = catan::Scenario;
    using Hex = catan::Hex;
    using Cell = catan::Cell;
    using Number = catan::Number;

public:
    HexRows(Document& document, MapSelection& selection) : document_(document), selection_(selection) {
        for (const Cell cell : selection.cells()) {
            if (const Hex* hex = scenario().hexes.find(cell)) {
                hexes_.push_back(*hex);
            }
        }
    }

    std::vector<Property> groups() const {
        if (hexes_.empty()) {
            return {};
        }
        std::vector<Property> all{hexGroup()};
        if (Property things = thingGroup(); !things.children.empty()) {
            all.push_back(std::move(things));
        }
        return all;
    }

private:
    /// More rows than this would slow every edit.
    static constexpr std::size_t mostThings = 24;

    const Scenario& scenario() const { return document_.as<Scenario>(); }

    /// The value that all the hexes to which a row applies have in common.
    template <typename Read>
    auto shared(const auto& applies, const Read& read) const {
        std::optional<std::remove_cvref_t<std::invoke_result_t<Read, const Hex&>>> value;
        for (const Hex& hex : hexes_) {
            if (applies(hex)) {
                if (value && *value != std::invoke(read, hex)) {
                    return decltype(value)();
                }
                value = std::invoke(read, hex);
            }
        }
        return value;
    }

    template <typename Value>
    auto editingCells(const QString& label, auto change) const {
        return [&selection = selection_, label, change](Value value) {
            selection.editEach(tr("Change “%1”").arg(label),
                               [&](Scenario& next, Cell cell) { change(next, cell, value); });
        };
    }

    template <typename Value>
    auto setting(const QString& label, auto applies, Value Hex::* member) const {
        return editingCells<Value>(label, [=](Scenario& next, Cell cell, Value value) {
            next.hexes.edit(cell, [&](Hex& hex) { hex.*member = applies(hex) ? value : hex.*member; });
        });
    }

    static Property::Choice numberChoice(std::optional<std::optional<Number>> value, const auto& set) {
        std::vector<std::optional<Number>> numbers{std::nullopt};
        QStringList titles(tr("None"));
        for (const Number number : catan::validNumbers) {
            numbers.emplace_back(number);
            titles << QString::number(number.value);
        }
        const auto found = value ? std::ranges::find(numbers, *value) : numbers.end();
        return {found == numbers.end() ? std::nullopt : std::optional(static_cast<int>(found - numbers.begin())),
                titles, [=](int index) { set(numbers.at(static_cast<std::size_t>(index))); }};
    }

    Property::Choice terrainChoice(const QString& label) const {
        const std::vector<catan::HexKind> kinds = hexKindsOf(scenario());
        QStringList titles;
        for (const catan::HexKind& kind : kinds) {
            titles << capitalised(translated(nameOfKind(kind)));
        }
        const auto value = shared([](const Hex&) { return true; }, &Hex::kind);
        return {value ? std::optional(static_cast<int>(std::ranges::find(kinds, *value) - kinds.begin()))
                      : std::nullopt,
                titles, editingCells<int>(label, [kinds](Scenario& next, Cell cell, int index) {
                    paint(next, {cell}, kinds.at(static_cast<std::size_t>(index)), catan::Numbering::Deal);
                })};
    }

    Property hexGroup() const {
        const auto always = [](const Hex&) { return true; };
        const auto numbered = [](const Hex& hex) { return takesNumber(hex.terrain) || hex.number; };
        const auto fished = [](const Hex& hex) { return catan::fishermen::mayHoldFish(hex) || hex.fish; };
        const auto isLake = [](const Hex& hex) { return hex.terrain == catan::Terrain::Lake; };
        const auto erupts = [](const Hex& hex) { return hex.terrain == catan::Terrain::Volcano; };
        const auto raided = [](const Hex& hex) { return isLand(hex.terrain) || hex.camp || hex.barbarians != 0; };

        const QString where =
            hexes_.size() == 1 ? QString::fromStdString(nameOf(hexes_.front().at)) : tr("%1 hexes").arg(hexes_.size());
        Property group{tr("Selection"), Property::Heading{where}};
        const auto add = [&](const QString& label, const auto& applies, const auto& field) {
            if (std::ranges::any_of(hexes_, applies)) {
                group.children.push_back({label, field(label)});
            }
        };
        add(tr("Terrain"), always, [&](const QString& label) { return terrainChoice(label); });
        add(tr("Number"), numbered, [&](const QString& label) {
            return numberChoice(shared(numbered, &Hex::number), setting(label, numbered, &Hex::number));
        });
        add(tr("Fish"), fished, [&](const QString& label) {
            return numberChoice(shared(fished, &Hex::fish), setting(label, fished, &Hex::fish));
        });
        add(tr("Lake pays on"), isLake, [&](const QString& label) {
            return choiceOf(shared(isLake, &Hex::lake), setting(label, isLake, &Hex::lake));
        });
        add(tr("Corner marked 1"), erupts, [&](const QString& label) {
            return choiceOf(shared(erupts, &Hex::cornerOne), setting(label, erupts, &Hex::cornerOne));
        });
        const auto mayBeRaided = [&](const Hex& hex) {
            return hex.camp || hex.barbarians != 0 || (raided(hex) && scenario().uses(catan::Module::Districts));
        };
        add(tr("Camp"), mayBeRaided, [&](const QString& label) {
            return Property::Switch{shared(raided, &Hex::camp), editingCells<bool>(label, catan::setCamp)};
        });
        add(tr("Barbarians"), mayBeRaided, [&](const QString& label) {
            return Property::Number{shared(raided, &Hex::barbarians), limits::count,
                                    setting(label, raided, &Hex::barbarians)};
        });
        add(tr("Locked"), always, [&](const QString& label) {
            return Property::Switch{shared(always, &Hex::locked), setting(label, always, &Hex::locked)};
        });
        return group;
    }

    bool touchesSelection(const catan::Place& place) const {
        const auto isSelected = [&](Cell cell) { return selection_.cells().contains(cell); };
        return std::visit(
            Overloaded{isSelected, [&](auto between) { return std::ranges::any_of(cellsOf(between), isSelected); }},
            place);
    }

    static Property rowOf(const QString& label, Property::Field field) { return {label, std::move(field)}; }
    static Property rowOf(const QString& label, std::vector<Property> rows) {
        return {.label = label, .children = std::move(rows)};
    }

    std::vector<Property> markerRows(const catan::Marker& marker, const auto& edit) const {
        using enum rules::Nature;
        const auto setting = [edit](int catan::Marker::* member) {
            return [=](int value) { edit([&](catan::Marker& next) { next.*member = value; }); };
        };
        const rules::Thing* thing = placeableThing(scenario(), marker.thing);
        const rules::Nature nature = thing != nullptr ? thing->nature : Token;
        std::vector<Property> rows;
        if (nature != Deck || marker.number != 0) {
            rows.push_back({nature == Track ? tr("Step") : tr("Number on it"),
                            Property::Number{marker.number, catan::markerNumbers, setting(&catan::Marker::number)},
                            tr("0 for none")});
        }
        if ((nature != Track && nature != Figure) || marker.count != 1) {
            rows.push_back(
                {tr("How many"), Property::Number{marker.count, catan::markerCounts, setting(&catan::Marker::count)}});
        }
        if (nature != Figure || marker.player != 0) {
            QStringList owners(tr("Nobody"));
            for (int player = 1; player <= limits::players.highest; ++player) {
                owners << tr("Player %1").arg(player);
            }
            rows.push_back({tr("Owner"), Property::Choice{marker.player, owners, setting(&catan::Marker::player)}});
        }
        return rows;
    }

    /// A row for each thing of a list that touches the selection. `field` gets the thing and a way to change it,
    /// and gives the row's field or the rows below it.
    template <typename Thing>
    void addThings(Property& group, std::vector<Thing> Scenario::* list, auto placeOf, auto title, auto field) const {
        const std::vector<Thing>& things = scenario().*list;
        for (std::size_t index = 0; index < things.size(); ++index) {
            const catan::Place place = std::invoke(placeOf, things[index]);
            if (touchesSelection(place)) {
                const QString label = QString("%1 %2").arg(title(things[index]), nameOf(place).c_str());
                group.children.push_back(
                    rowOf(label, field(things[index], [&document = document_, label, list, index](auto change) {
                              document.edit<Scenario>(tr("Change “%1”").arg(label),
                                                      [&](Scenario& next) { change((next.*list).at(index)); });
                          })));
            }
        }
    }

    Property thingGroup() const {
        Property group{tr("Around it")};
        addThings(
            group, &Scenario::harbours, &catan::Harbour::edge, [](const auto&) { return tr("Harbour"); },
            [](const catan::Harbour& harbour, const auto& edit) {
                return choiceOf(std::optional(harbour.trade),
                                [edit](catan::Trade trade) { edit([&](auto& next) { next.trade = trade; }); });
            });
        addThings(
            group, &Scenario::fishingGrounds, &catan::FishingGround::corner,
            [](const auto&) { return tr("Fishing ground"); },
            [](const catan::FishingGround& ground, const auto& edit) {
                return numberChoice(ground.number, [edit](std::optional<Number> number) {
                    edit([&](auto& next) { next.number = number.value_or(next.number); });
                });
            });
        addThings(
            group, &Scenario::pieces, &catan::Piece::place,
            [](const catan::Piece& piece) { return tr("Owner of %1").arg(translated(Text(labelOf(piece.kind)))); },
            [](const catan::Piece& piece, const auto& edit) {
                return Property::Number{piece.player, limits::players,
                                        [edit](int player) { edit([&](auto& next) { next.player = player; }); }};
            });
        addThings(
            group, &Scenario::labels, &catan::Label::place, [](const auto&) { return tr("Label"); },
            [](const catan::Label& label, const auto& edit) {
                return Property::Line{QString::fromStdString(label.text),
                                      [edit](const QString& text) {
                                          edit([&](auto& next) { next.text = text.simplified().toStdString(); });
                                      },
                                      [](const QString& text) {
                                          return text.trimmed().isEmpty() ? tr("A label needs some words") : QString();
                                      }};
            });
        addThings(
            group, &Scenario::markers, &catan::Marker::place,
            [this](const catan::Marker& marker) {
                const rules::Thing* thing = placeableThing(scenario(), marker.thing);
                return capitalised(translatedOwn(thing != nullptr ? nameOf(*thing) : marker.thing));
            },
            [this](const catan::Marker& marker, const auto& edit) { return markerRows(marker, edit); });
        if (const std::size_t count = group.children.size(); count > mostThings) {
            group.children.resize(mostThings);
            group.children.push_back(
                {tr("And %1 more").arg(count - mostThings), Property::Heading{tr("select fewer hexes")}});
        }
        return group;
    }

    Document& document_;
    MapSelection& selection_;
    std::vector<Hex> hexes_;
};

} // namespace

std::vector<Property> hexProperties(Document& document, MapSelection& selection) {
    return HexRows(document, selection).groups();
}

} // namespace tilewright::views
