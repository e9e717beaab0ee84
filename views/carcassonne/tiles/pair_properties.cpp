#include "views/carcassonne/tiles/pair_properties.h"

#include "model/carcassonne/editing/set_edits.h"
#include "model/document/property_builder.h"
#include "views/panels/own/choose_artwork.h"

namespace tilewright::views {
namespace {

carcassonne::OwnPair freshPair(const QString& name = {}) {
    return {.name = name.toStdString(), .emblem = {Icon::Manor}};
}

/// An edit that sets one member of the pair.
template <typename Value>
auto settingOfPair(std::size_t tile, Value carcassonne::OwnPair::* member) {
    return [=](carcassonne::Scenario& next, const Value& value) {
        carcassonne::OwnPair own = next.tiles.at(tile)->ownPair.value_or(carcassonne::OwnPair());
        own.*member = value;
        setOwnPair(next, tile, own);
    };
}

} // namespace

std::size_t addNewPair(carcassonne::Scenario& scenario, const carcassonne::Library& library) {
    const bool isOwn = !scenario.uses(carcassonne::Module::ReturnOfTheKing);
    const QString name = isOwn ? QObject::tr("Great hall") : QObject::tr("Tower");
    return addPair(scenario, library, QObject::tr("%1, west half").arg(name).toStdString(),
                   QObject::tr("%1, east half").arg(name).toStdString(),
                   isOwn ? std::optional(freshPair(name)) : std::nullopt);
}

Property pairProperties(CarcassonnePage& page, std::size_t tile) {
    using carcassonne::OwnPair;
    using carcassonne::Scenario;
    const PropertyBuilder<Scenario> rows(page.document());
    const std::optional<OwnPair>& own = rows.scenario().tiles[tile]->ownPair;
    Property row =
        rows.choice(QObject::tr("Pair"), own ? 0 : 1, {QObject::tr("My own", "pair"), QObject::tr("Barad Dur")},
                    [tile](Scenario& next, int chosen) {
                        const OwnPair kept = next.tiles.at(tile)->ownPair.value_or(freshPair());
                        setOwnPair(next, tile, chosen == 0 ? std::optional(kept) : std::nullopt);
                    });
    row.help = QObject::tr("What the two halves make.");
    if (own) {
        row.children = {
            rows.line(QObject::tr("Pair's name"), own->name,
                      [tile, &page](Scenario& next, const std::string& name) {
                          renamePair(next, page.library(), tile, name);
                      }),
            rows.line<Property::Prose>(QObject::tr("Rule"), own->text, settingOfPair(tile, &OwnPair::text))};
        const auto setEmblem = rows.changing(QObject::tr("Icon"), settingOfPair(tile, &OwnPair::emblem));
        std::ranges::move(emblemRows(&page, own->emblem, setEmblem), std::back_inserter(row.children));
    }
    return row;
}

} // namespace tilewright::views
