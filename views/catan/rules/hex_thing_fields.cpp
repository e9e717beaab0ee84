#include "views/catan/rules/hex_thing_fields.h"

#include "model/catan/editing/price_edits.h"
#include "model/catan/modules/own/own.h"
#include "views/catan/canvas/map_page.h"
#include "views/catan/rules/price_field.h"

#include <QCoreApplication>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace tilewright::views {
namespace {

class HexFields {
    Q_DECLARE_TR_FUNCTIONS(HexFields)

    using Nature = rules::Nature;
    using Thing = rules::Thing;

public:
    HexFields(ThingForm& form, MapPage& map) : form_(form), map_(map) {}

    static QString purposeOf(Nature nature) {
        switch (nature) {
        case Nature::Counter:
            return tr("A number that rules raise and spend, such as coins. It is no card, so the robber and a 7 leave "
                      "it alone.");
        case Nature::Token:
            return tr("Something that lies on the map or in front of a player, and that rules put down, claim or "
                      "move. There can be many.");
        case Nature::Piece:
            return tr("Something that each player has in their own colour. With a price, players build it without "
                      "any rule.");
        case Nature::Deck:
            return tr("Cards or chips that rules draw. Those that you put on the map lie face down, until a rule "
                      "turns them up.");
        case Nature::Site:
            return tr("A place that is printed on the map and never moves. It may carry a number.");
        case Nature::Track:
            return tr("Numbered steps on the map, for a figure to walk along or for a river.");
        case Nature::Good:
            return tr("Cards that are held, traded, stolen and discarded like a resource. The bank never gives them "
                      "in trade.");
        case Nature::Card:
            return tr("It is played like a development card, and a rule says what it does. Without a price it is "
                      "mixed among those; with one it has a pile of its own.");
        default:
            return {};
        }
    }

    void add(Nature nature) {
        if (nature == Nature::Piece) {
            addLikeness();
        }
        if (catan::own::onMap.contains(nature)) {
            addPlaces();
        }
        switch (nature) {
        case Nature::Token:
            form_.addStock();
            return form_.addWorth();
        case Nature::Piece:
            form_.addStock();
            addPrice();
            addGrounds(tr("Built only at"), tr("Anywhere"), rules::findable - rules::Natures{Nature::Player});
            form_.addWorth();
            form_.addNumber(tr("Cards from a hex"), &Thing::yield, rules::limits::yield);
            return form_.showLastRowIf([](const Thing& thing) {
                return thing.likeness == rules::Likeness::Settlement || !thing.replaces.empty();
            });
        case Nature::Track:
            return form_.addChoice(tr("Drawn as"), &Thing::style);
        case Nature::Good:
            addGrounds(tr("Yielded at"), tr("No hex"), rules::lying | rules::Natures{Nature::Hex});
            addPrice();
            form_.addNumber(tr("In the bank"), &Thing::count, tr("As many as of a resource"));
            return form_.addNumber(tr("Most in a hand"), &Thing::cap, tr("No limit"));
        case Nature::Card:
            form_.addNumber(
                tr("Copies"), limits::count, [](const Thing& thing) { return thing.count.value_or(1); },
                [](Thing& next, std::optional<int> count) { next.count = count; });
            return addPrice();
        default:
            return;
        }
    }

private:
    /// One list for both fields, since a piece that replaces a building is one, whatever it is like.
    void addLikeness() {
        static constexpr char replacing = ' ';
        const auto choices = [&form = form_] {
            ThingForm::Choices all = ThingForm::choicesOf(words<rules::Likeness>);
            const rules::Kinds& kinds = form.host().program().kinds;
            const rules::KindId self = kinds.find(form.thing().id).value_or(rules::noKind);
            const auto buildings = kinds.find("building");
            for (const rules::KindId id : buildings ? kinds[*buildings].members : rules::KindIds()) {
                if (kinds[id].isInPlay && (!kinds[id].thing || id < self)) {
                    all.emplace_back(tr("A building that replaces your %1").arg(translated(kinds[id].name)),
                                     replacing + kinds[id].id);
                }
            }
            return all;
        };
        form_.addChoice(
            tr("Plays as"), choices,
            [](const Thing& thing) {
                return thing.replaces.empty() ? std::string(keyOf(thing.likeness)) : replacing + folded(thing.replaces);
            },
            [](Thing& next, const std::string& key) {
                next.replaces = key.starts_with(replacing) ? key.substr(1) : "";
                next.likeness =
                    parseWord<rules::Likeness>(next.replaces.empty() ? key : "").value_or(rules::Likeness());
            });
    }

    void addPlaces() {
        const auto liesLoose = [](const Thing& thing) { return !catan::own::isBuilt(thing); };
        form_.addChoice(tr("Lies on"), &Thing::footing);
        form_.showLastRowIf(liesLoose);
        auto* count = new QLabel;
        auto* place = new QPushButton(tr("Place on the map"));
        place->setToolTip(tr("Go to the map with this in hand"));
        QObject::connect(place, &QPushButton::clicked, &form_,
                         [&form = form_, &map = map_] { map.place(form.thing()); });
        auto* row = new QWidget;
        row->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        auto* layout = new QHBoxLayout(row);
        layout->setContentsMargins({});
        layout->addWidget(count);
        layout->addWidget(place);
        layout->addStretch();
        form_.addRow(tr("At the start"), row, [&map = map_, count](const Thing& thing) {
            int laidOut = 0;
            for (const catan::Marker& marker : map.scenario().markers) {
                laidOut += standsFor(marker, thing) ? marker.count : 0;
            }
            count->setText(laidOut == 0 ? tr("None on the map") : tr("%1 on the map").arg(laidOut));
        });
        form_.showLastRowIf(liesLoose);
    }

    void addPrice() {
        auto* price = new PriceField;
        QObject::connect(price, &PriceField::edited, &form_, [&form = form_](const std::string& good, int count) {
            form.store([&](Thing& next) { catan::setCount(next.price, good, count); });
        });
        form_.addRow(tr("Price"), price, [&host = form_.host(), price](const Thing& thing) {
            std::vector<PriceField::Good> goods;
            const rules::Kinds& kinds = host.program().kinds;
            rules::KindIds ids = kinds.of({Nature::Good});
            std::ranges::stable_partition(ids, [&](rules::KindId id) { return kinds[id].isBuiltIn; });
            for (const rules::KindId id : ids) {
                if (const rules::Kind& kind = kinds[id]; kind.isInPlay && kind.members.empty() && kind.id != thing.id) {
                    goods.push_back({folded(kind.id), translated(kind.name), host.iconOf(kind)});
                }
            }
            price->show(goods, thing.price);
        });
    }

    void addGrounds(const QString& label, const QString& none, rules::Natures natures) {
        // A site is of use here before it is on the map.
        const auto fits = [&form = form_](const rules::Kind& kind) {
            return kind.thing ? kind.id != form.thing().id : kind.isInPlay;
        };
        form_.addNames(label, &Thing::grounds, natures, fits, none);
    }

    ThingForm& form_;
    MapPage& map_;
};

} // namespace

QString purposeOnHexes(rules::Nature nature) {
    return HexFields::purposeOf(nature);
}

void addFieldsOnHexes(ThingForm& form, rules::Nature nature, MapPage& map) {
    HexFields(form, map).add(nature);
}

} // namespace tilewright::views
