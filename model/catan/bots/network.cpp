#include "model/catan/bots/network.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace tilewright::catan::play {
namespace {

constexpr std::array<float, sizeof(Network) / sizeof(float)> trained{
#include "model/catan/bots/network.inc"
};

/// Close to e to a negative power, and unlike `std::exp` the same on every machine.
float decayed(float power) {
    constexpr int squarings = 8;
    float result = std::max(0.0F, 1 + power / (1 << squarings));
    for (int done = 0; done < squarings; ++done) {
        result *= result;
    }
    return result;
}

} // namespace

const Network& trainedNetwork() {
    static constexpr auto network = std::bit_cast<Network>(trained);
    return network;
}

Network::Layer Network::hiddenFor(const Portrait& portrait) const {
    Layer hidden = biases;
    for (std::size_t input = 0; input < portrait.size(); ++input) {
        for (std::size_t unit = 0; unit < hidden.size(); ++unit) {
            hidden[unit] += portrait[input] * inputs[input][unit];
        }
    }
    for (float& unit : hidden) {
        unit = std::max(unit, 0.0F);
    }
    return hidden;
}

float Network::meritOf(const Layer& hidden) const {
    return std::inner_product(hidden.begin(), hidden.end(), outputs.begin(), 0.0F);
}

engine::BySeat<float> chancesFrom(const engine::BySeat<float>& merits, engine::SeatSet seats) {
    const float best = merits[leadersAmong(seats, [&](engine::Seat seat) { return merits[seat]; }).front()];
    engine::BySeat<float> chances{};
    float total = 0;
    for (const engine::Seat seat : seats) {
        total += chances[seat] = decayed(merits[seat] - best);
    }
    for (float& chance : chances) {
        chance /= total;
    }
    return chances;
}

} // namespace tilewright::catan::play
