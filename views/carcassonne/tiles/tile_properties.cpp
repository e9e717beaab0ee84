#include "views/carcassonne/tiles/tile_properties.h"

#include "model/carcassonne/checks/tile_checks.h"
#include "model/carcassonne/editing/drawing.h"
#include "model/carcassonne/editing/edge_kind_edits.h"
#include "model/carcassonne/editing/field_edits.h"
#include "model/carcassonne/editing/set_edits.h"
#include "model/carcassonne/editing/symbol_edits.h"
#include "model/carcassonne/editing/tile_tools.h"
#include "model/document/property_builder.h"
#include "views/carcassonne/pictures/choose_picture.h"
#include "views/carcassonne/tiles/pair_properties.h"
#include "views/panels/own/choose_artwork.h"

#include <QCoreApplication>

namespace tilewright::views {
namespace {

std::optional<carcassonne::Picture> pictureOf(const carcassonne::Scenario& scenario, std::optional<std::size_t> tile) {
    return tile ? scenario.tiles[*tile]->picture : scenario.back;
}

void setPicture(Document& document, std::optional<std::size_t> tile,
                const std::optional<carcassonne::Picture>& picture) {
    document.edit<carcassonne::Scenario>(QObject::tr("Change picture"), [&](carcassonne::Scenario& next) {
        if (tile) {
            next.tiles.at(*tile).edit([&](carcassonne::Tile& edited) { edited.picture = picture; });
        } else {
            next.back = picture;
        }
    });
}

class TileRows : PropertyBuilder<carcassonne::Scenario> {
    Q_DECLARE_TR_FUNCTIONS(TileRows)

    using Scenario = carcassonne::Scenario;
    using Tile = carcassonne::Tile;
    using Symbol = carcassonne::Symbol;

public:
    explicit TileRows(CarcassonnePage& page) : PropertyBuilder(page.document()), page_(page) {}

    Property several(const std::vector<std::size_t>& tiles) const {
        return {tr("Tile"), Property::Heading{tr("%1 tiles").arg(tiles.size())}, {}, {count(tiles), quest(tiles)}};
    }

    Property one(std::size_t index) const {
        const Tile& tile = *scenario().tiles[index];
        Property group{tr("Tile")};
        group.children = {
            line(tr("Name"), tile.name,
                 [index, &page = page_](Scenario& next, const std::string& name) {
                     rename(next, page.library(), index, name);
                 }),
            line(tr("Id"), tile.id.text,
                 [index](Scenario& next, const std::string& id) {
                     if (!folded(id).empty()) {
                         changeId(next, index, {QString::fromStdString(id).trimmed().toStdString()});
                     }
                 }),
            count({index}),
            quest({index}),
            line<Property::Prose>(tr("Printed text"), tile.text,
                                  [index](Scenario& next, const std::string& words) {
                                      next.tiles[index].edit([&](Tile& edited) { edited.text = words; });
                                  }),
            picture(tr("Picture"), index),
        };
        if (tile.pair) {
            group.children.push_back(pairProperties(page_, index));
        }
        addMarks(group, index, std::nullopt);
        std::size_t shown = 0;
        for (std::size_t feature = 0; feature < tile.features.size(); ++feature) {
            if (tile.features[feature].kind != carcassonne::FeatureKind::Field && shown++ < mostFeatures) {
                group.children.push_back(featureRow(index, feature));
            }
        }
        if (shown > mostFeatures) {
            group.children.push_back({tr("And %1 more features").arg(shown - mostFeatures)});
        }
        carcassonne::Tile asDrawn = tile;
        deriveFields(asDrawn);
        if (listsFields(tile) && asDrawn != tile) {
            group.children.push_back(button(tr("Let the fields follow the drawing again"), [index](Scenario& next) {
                next.tiles[index].edit(carcassonne::deriveFields);
            }));
        }
        return group;
    }

    std::vector<Property> symbols() const {
        std::vector<Property> rows;
        for (std::size_t index = 0; index < scenario().symbols.size(); ++index) {
            rows.push_back(symbol(index));
        }
        rows.push_back(button(tr("Add a symbol of my own"),
                              [](Scenario& next) { addSymbol(next, tr("New symbol").toStdString()); }));
        return rows;
    }

    std::vector<Property> edgeKinds() const {
        std::vector<Property> rows;
        for (std::size_t index = 0; index < scenario().edgeKinds.size(); ++index) {
            rows.push_back(edgeKind(index));
        }
        rows.push_back(
            button(tr("Add an edge of my own"), [](Scenario& next) { addEdgeKind(next, tr("Forest").toStdString()); }));
        return rows;
    }

    Property back() const { return picture(tr("Back of the tiles"), std::nullopt); }

private:
    static constexpr std::size_t mostFeatures = 16;

    template <typename Read>
    std::optional<int> common(const std::vector<std::size_t>& tiles, const Read& read) const {
        const auto differs = [&](std::size_t a, std::size_t b) {
            return read(*scenario().tiles[a]) != read(*scenario().tiles[b]);
        };
        return std::ranges::adjacent_find(tiles, differs) == tiles.end()
                   ? std::optional(read(*scenario().tiles[tiles.front()]))
                   : std::nullopt;
    }

    Property count(const std::vector<std::size_t>& tiles) const {
        return number(tr("Count"), common(tiles, [](const Tile& tile) { return tile.count; }), limits::count,
                      [tiles](Scenario& next, int copies) {
                          std::ranges::for_each(tiles, [&](std::size_t tile) { setCount(next, tile, copies); });
                      });
    }

    Property quest(const std::vector<std::size_t>& tiles) const {
        using carcassonne::Side;
        return choice(
            tr("Quest arrow"),
            common(tiles, [](const Tile& tile) { return tile.quest ? static_cast<int>(*tile.quest) + 1 : 0; }),
            QStringList(tr("None")) + titlesOf<Side>(), [tiles](Scenario& next, int chosen) {
                for (const std::size_t tile : tiles) {
                    aimQuest(next, tile, chosen == 0 ? std::nullopt : std::optional(Side(chosen - 1)));
                }
            });
    }

    Property picture(const QString& label, std::optional<std::size_t> tile) const {
        const std::optional<carcassonne::Picture> now = pictureOf(scenario(), tile);
        CarcassonnePage* page = &page_;
        Property row{label,
                     Property::Heading{now ? QString::fromStdString(now->file.text) : tr("Drawn")},
                     tr("A PNG or JPEG of your own. One can be dropped on the tile too."),
                     {},
                     now.has_value()};
        row.children.push_back({tr("Choose a picture…"), Property::Button{[=] { choosePictureFor(*page, tile); }}});
        if (now) {
            const auto crop = [=] {
                const Tile* traced = tile ? &*page->scenario().tiles[*tile] : nullptr;
                if (const auto cropped = cropPicture(page, page->document(), *now, traced)) {
                    setPicture(page->document(), tile, cropped);
                }
            };
            row.children.push_back({tr("Crop…"), Property::Button{crop}});
            if (tile) {
                const auto show = changing(tr("Marks over it"), [index = *tile](Scenario& next, bool shown) {
                    next.tiles[index].edit([&](Tile& edited) { edited.picture->showsMarks = shown; });
                });
                row.children.push_back({tr("Marks over it"), Property::Switch{now->showsMarks, show},
                                        tr("Draws the quest arrow, pennants, marks and symbols over the picture.")});
            }
            row.children.push_back({tr("Remove the picture"),
                                    Property::Button{[=] { setPicture(page->document(), tile, std::nullopt); }}});
        }
        return row;
    }

    void addMarks(Property& parent, std::size_t tile, carcassonne::Holder holder) const {
        for (const carcassonne::AnyMark& mark : marksOf(*scenario().tiles[tile], holder)) {
            parent.children.push_back(
                button(translated(Text("Remove the {}", titleOf(scenario(), mark))), [=](Scenario& next) {
                    next.tiles[tile].edit([&](Tile& edited) { removeMark(edited, holder, mark); });
                }));
        }
    }

    Property featureRow(std::size_t tile, std::size_t index) const {
        const carcassonne::Feature& feature = scenario().tiles[tile]->features[index];
        QStringList sides;
        for (const carcassonne::Side side : feature.sides) {
            sides << QString::fromUtf8(keyOf(side));
        }
        Property row{capitalised(translated(kindOf(feature))),
                     Property::Heading{sides.join(' ')},
                     capitalised(translated(describe(feature))),
                     {},
                     !feature.marks.empty()};
        if (feature.kind == carcassonne::FeatureKind::City) {
            row.children.push_back(
                number(tr("Pennants"), feature.pennants, limits::count, [=](Scenario& next, int flown) {
                    next.tiles[tile].edit([&](Tile& edited) { edited.features[index].pennants = flown; });
                }));
        }
        addMarks(row, tile, index);
        row.children.push_back(button(translated(Text("Remove the {}", kindOf(feature))), [=](Scenario& next) {
            next.tiles[tile].edit([&](Tile& edited) { removeFeature(edited, index); });
        }));
        return row;
    }

    Property scoring(const QString& label, std::size_t index,
                     std::optional<carcassonne::SymbolScoring> Symbol::* when) const {
        using carcassonne::SymbolScoring;
        const std::optional<SymbolScoring>& now = scenario().symbols[index].*when;
        Property row{label, Property::Switch{now.has_value(), changing(label, [=](Scenario& next, bool scores) {
                                                 next.symbols[index].*when =
                                                     scores ? std::optional(SymbolScoring{1}) : std::nullopt;
                                             })}};
        for (const auto& [title, part] : {std::pair{tr("Points for each"), &SymbolScoring::add},
                                          {tr("Then multiplied by"), &SymbolScoring::times}}) {
            if (now) {
                row.children.push_back(
                    number(title, *now.*part, {-100, 100}, [=, member = part](Scenario& next, int value) {
                        *(next.symbols[index].*when).*member = value;
                    }));
            }
        }
        return row;
    }

    Property symbol(std::size_t index) const {
        using enum carcassonne::FeatureKind;
        static constexpr std::array<std::optional<carcassonne::FeatureKind>, 7> homes{City, Road,  Cloister,    Field,
                                                                                      Own,  River, std::nullopt};
        const Symbol& symbol = scenario().symbols[index];
        QStringList titles;
        for (const auto& home : homes) {
            titles << (home ? titleOf(*home) : tr("The whole tile"));
        }
        Property row = line(tr("Symbol %1").arg(index + 1), symbol.name,
                            [index](Scenario& next, const std::string& name) { renameSymbol(next, index, name); });
        row.children = {
            choice(tr("Sits on"), static_cast<int>(std::ranges::find(homes, symbol.feature) - homes.begin()), titles,
                   [index](Scenario& next, int home) {
                       next.symbols[index].feature = homes.at(static_cast<std::size_t>(home));
                   }),
            text<Property::Prose>(tr("Printed text"), [index](auto& set) -> auto& { return set.symbols[index].text; }),
        };
        row.children.push_back(
            choice(tr("Arrow"), symbol.arrow ? static_cast<int>(*symbol.arrow) + 1 : 0,
                   QStringList(tr("None")) + titlesOf<carcassonne::Bearing>(), [index](Scenario& next, int chosen) {
                       next.symbols[index].arrow =
                           chosen == 0 ? std::nullopt : std::optional(carcassonne::Bearing(chosen - 1));
                   }));
        if (symbol.feature == Field) {
            row.children.push_back(
                scoring(tr("Scores at the end"), index, symbol.unfinished ? &Symbol::unfinished : &Symbol::finished));
        } else {
            row.children.push_back(scoring(tr("Scores when finished"), index, &Symbol::finished));
            row.children.push_back(scoring(tr("Scores unfinished"), index, &Symbol::unfinished));
        }
        const auto setEmblem = changing(
            tr("Icon"), [index](Scenario& next, const Emblem& emblem) { next.symbols.at(index).emblem = emblem; });
        std::ranges::move(emblemRows(&page_, symbol.emblem, setEmblem), std::back_inserter(row.children));
        row.children.push_back(
            button(tr("Remove this symbol"), [index](Scenario& next) { removeSymbol(next, index); }));
        return row;
    }

    Property edgeKind(std::size_t index) const {
        using carcassonne::EdgeKind;
        using carcassonne::PointsPerTile;
        const EdgeKind& kind = *scenario().edgeKinds[index];
        const auto redefining = [index](auto change) {
            return [index, change](Scenario& next, const auto& value) {
                EdgeKind changed = *next.edgeKinds[index];
                change(changed, value);
                redefineEdgeKind(next, index, changed);
            };
        };
        const auto claim = redefining(
            [](EdgeKind& own, bool scores) { own.points = scores ? std::optional(PointsPerTile()) : std::nullopt; });
        Property claimed{tr("Followers may claim it"),
                         Property::Switch{kind.points.has_value(), changing(tr("Followers may claim it"), claim)}};
        if (kind.points) {
            claimed.children = {number(tr("A tile, finished"), kind.points->finished, {-100, 100},
                                       redefining([](EdgeKind& own, int points) { own.points->finished = points; })),
                                number(tr("A tile, at the end"), kind.points->unfinished, {-100, 100},
                                       redefining([](EdgeKind& own, int points) { own.points->unfinished = points; }))};
        }
        Property row = line(tr("Edge %1").arg(index + 1), kind.name,
                            redefining([](EdgeKind& own, const std::string& name) { own.name = name; }));
        row.children = {
            choice(tr("Look"), static_cast<int>(kind.look), titlesOf<carcassonne::EdgeLook>(),
                   redefining([](EdgeKind& own, int look) { own.look = static_cast<carcassonne::EdgeLook>(look); })),
            line<Property::Prose>(tr("Printed text"), kind.text,
                                  redefining([](EdgeKind& own, const std::string& text) { own.text = text; })),
            claimed, button(tr("Remove this edge"), [index](Scenario& next) { removeEdgeKind(next, index); })};
        return row;
    }

    CarcassonnePage& page_;
};

} // namespace

Property tileProperties(CarcassonnePage& page, const std::vector<std::size_t>& tiles) {
    return tiles.size() == 1 ? TileRows(page).one(tiles.front()) : TileRows(page).several(tiles);
}

std::vector<Property> symbolProperties(CarcassonnePage& page) {
    return TileRows(page).symbols();
}

std::vector<Property> edgeProperties(CarcassonnePage& page) {
    return TileRows(page).edgeKinds();
}

Property backProperties(CarcassonnePage& page) {
    return TileRows(page).back();
}

void choosePictureFor(CarcassonnePage& page, std::optional<std::size_t> tile, const QString& path) {
    std::optional<carcassonne::Tile> traced = tile ? std::optional(*page.scenario().tiles[*tile]) : std::nullopt;
    // The new picture is not turned as the old one was.
    const auto old = traced ? std::exchange(traced->picture, std::nullopt) : std::nullopt;
    if (auto picture = choosePicture(&page, page.document(), traced ? &*traced : nullptr, path)) {
        picture->showsMarks = !old || old->showsMarks;
        setPicture(page.document(), tile, picture);
    }
}

} // namespace tilewright::views
