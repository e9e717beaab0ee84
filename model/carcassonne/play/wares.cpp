#include "model/carcassonne/play/wares.h"

namespace tilewright::carcassonne {
namespace {

using Sellers = engine::PriceList<State, Seat, Ware>;

} // namespace

void addSeller(Rulebook& book, std::function<void(const State&, Seat, Wares&)> seller) {
    book.parts.need<Sellers>().sellers.push_back(std::move(seller));
}

Wares waresFor(const State& state, Seat seat) {
    Wares wares;
    if (const auto* sellers = state.rules->parts.find<Sellers>()) {
        sellers->addTo(wares, state, seat);
    }
    return wares;
}

} // namespace tilewright::carcassonne
