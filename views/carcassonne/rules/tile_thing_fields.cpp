#include "views/carcassonne/rules/tile_thing_fields.h"

#include "model/carcassonne/scenario.h"
#include "views/panels/rules/stencil_grid.h"

#include <QCoreApplication>

namespace tilewright::views {
namespace {

class TileFields {
    Q_DECLARE_TR_FUNCTIONS(TileFields)

    using Nature = rules::Nature;
    using Thing = rules::Thing;

public:
    static QString purposeOf(Nature nature) {
        switch (nature) {
        case Nature::Token:
            return tr("Something that rules put on a tile, a feature or a corner. There can be many.");
        case Nature::Piece:
            return tr("A piece that each player has in their own colour.");
        case Nature::Feature:
            return tr("Something new to claim and finish: a shape of cells round a symbol, or the rivers. For one "
                      "with edges of its own, such as a forest, add an edge on the Tiles page.");
        case Nature::Sign:
            return tr("A sign that is printed on tiles. Drop it on one on the Tiles page.");
        default:
            return {};
        }
    }

    static void add(ThingForm& form, Nature nature) {
        if (nature == Nature::Token) {
            form.addStock();
            form.addChoice(tr("Features are joined by"), &Thing::joining);
        } else if (nature == Nature::Piece) {
            form.addStock();
            form.addNumber(
                tr("Counts in a majority"), {1, rules::limits::stock.highest}, &Thing::strength,
                [](Thing& next, std::optional<int> value) { next.strength = value.value_or(0); },
                tr("It is no follower"));
            addPartners(form, tr("May claim"), Nature::Feature, tr("Any feature"));
        } else if (nature == Nature::Feature) {
            addFeatureFields(form);
        } else if (nature == Nature::Sign) {
            addSymbolFields(form);
        }
    }

private:
    static void addPartners(ThingForm& form, const QString& label, Nature partner, const QString& usual) {
        form.addNames(
            label, &Thing::partners, {partner},
            [](const rules::Kind& kind) { return kind.members.empty() && !kind.isToken; }, usual);
    }

    static void addSymbolFields(ThingForm& form) {
        using enum carcassonne::FeatureKind;
        std::vector<Word> homes{{"", "the whole tile"}};
        for (const carcassonne::FeatureKind kind : {City, Road, Cloister, Field, River, Own}) {
            homes.push_back(words<carcassonne::FeatureKind>[indexOf(kind)]);
        }
        std::vector<Word> arrows{{"", "none"}};
        std::ranges::copy(words<carcassonne::Bearing>, std::back_inserter(arrows));
        for (const auto& [label, words, member] :
             {std::tuple(tr("Sits on"), homes, &Thing::home), {tr("Arrow"), arrows, &Thing::arrow}}) {
            form.addChoice(
                label, [known = words] { return ThingForm::choicesOf(known); }, member,
                [field = member](Thing& next, const std::string& key) { next.*field = key; });
        }
    }

    static void addFeatureFields(ThingForm& form) {
        const auto places = [&host = form.host()] {
            ThingForm::Choices choices{{tr("At a symbol of its own"), ""}, {tr("Along the rivers"), R"( river)"}};
            for (const rules::KindId id : host.program().kinds.of({Nature::Sign})) {
                const rules::Kind& sign = host.program().kinds[id];
                choices.emplace_back(tr("At each %1").arg(translated(sign.name)), sign.id);
            }
            return choices;
        };
        form.addChoice(
            tr("Lies"), places, [](const Thing& thing) { return thing.edge.empty() ? thing.sign : ' ' + thing.edge; },
            [](Thing& next, const std::string& key) {
                next.edge = key.starts_with(' ') ? key.substr(1) : "";
                next.sign = key.starts_with(' ') ? "" : key;
            });
        auto* grid = new StencilGrid;
        QObject::connect(grid, &StencilGrid::edited, &form, [&form, grid] {
            form.store(
                [&](Thing& next) { next.cells = grid->stencil().cells.empty() ? "" : spellingOf(grid->stencil()); });
        });
        form.addRow(tr("Finished by"), grid, [grid](const Thing& thing) {
            grid->setStencil(rules::parseStencil(thing.cells).value_or(rules::Stencil()));
            grid->setEnabled(thing.edge.empty());
        });
        form.addNumber(
            tr("A tile, finished"), {0, 100},
            [](const Thing& thing) { return thing.points ? std::optional(thing.points->finished) : std::nullopt; },
            [](Thing& next, std::optional<int> points) {
                next.points = points ? std::optional(rules::TilePoints{
                                           *points, next.points.value_or(rules::TilePoints()).unfinished})
                                     : std::nullopt;
            },
            tr("It is not scored"));
        form.addNumber(
            tr("A tile, at the end"), {0, 100},
            [](const Thing& thing) { return thing.points.value_or(rules::TilePoints{0, 0}).unfinished; },
            [](Thing& next, std::optional<int> points) {
                next.points = {next.points.value_or(rules::TilePoints()).finished, *points};
            });
        addPartners(form, tr("Claimed by"), Nature::Piece, tr("Any follower"));
    }
};

} // namespace

QString purposeOnTiles(rules::Nature nature) {
    return TileFields::purposeOf(nature);
}

void addFieldsOnTiles(ThingForm& form, rules::Nature nature) {
    TileFields::add(form, nature);
}

} // namespace tilewright::views
