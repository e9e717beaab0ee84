#include "model/catan/editing/price_edits.h"
#include "model/catan/modules/modules.h"
#include "model/catan/modules/own/own.h"
#include "model/document/property_builder.h"
#include "views/catan/canvas/map_page.h"
#include "views/catan/design/map_properties.h"

#include <QCoreApplication>

namespace tilewright::views {
namespace {

class PriceRows : PropertyBuilder<catan::Scenario> {
    Q_DECLARE_TR_FUNCTIONS(PriceRows)

public:
    explicit PriceRows(Document& document) : PropertyBuilder(document), contents_(contentsOf(scenario())) {}

    std::vector<Property> all() const {
        std::vector<Property> rows;
        for (const catan::Purchase& purchase : purchasesIn(scenario(), contents_)) {
            rows.push_back(row(purchase));
        }
        return rows;
    }

private:
    Property row(const catan::Purchase& purchase) const {
        const auto inWords = [this](const catan::Price& price) {
            return price.empty() ? tr("nothing") : translated(contents_.inWords(price));
        };
        Property row{capitalised(translated(purchase.name)),
                     Property::Heading{inWords(purchase.price)},
                     tr("It usually costs %1.").arg(inWords(purchase.usual)),
                     {},
                     false};
        for (const catan::Good good : contents_.goods.ids()) {
            const auto* part = std::ranges::find(purchase.price, good, &catan::Price::Part::good);
            const auto set = [purchase, name = catan::own::nameInPrices(contents_.goods[good])](
                                 catan::Scenario& next, int count) { setPrice(next, purchase, name, count); };
            row.children.push_back({capitalised(translated(contents_.goods[good].name)),
                                    Property::Number{part == purchase.price.end() ? 0 : part->count,
                                                     rules::limits::stock, editing(tr("Change a price"), set)}});
        }
        if (std::ranges::count(scenario().prices, purchase.key, &catan::PriceChange::item) > 0) {
            row.children.push_back(button(tr("Use the usual price"), [key = purchase.key](catan::Scenario& next) {
                std::erase_if(next.prices, [&](const catan::PriceChange& change) { return change.item == key; });
            }));
        }
        return row;
    }

    catan::Contents contents_;
};

} // namespace

std::vector<Property> priceProperties(MapPage& page) {
    return PriceRows(page.document()).all();
}

} // namespace tilewright::views
