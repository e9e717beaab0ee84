#pragma once

#include "model/common/engine/seats.h"

#include <array>

namespace tilewright::catan::play {

/// The figures that say how one player stands, each of about the size 1.
using Portrait = std::array<float, 56>;

/// Judges portraits with one hidden layer. `network_trainer` fits it to games between bots.
struct Network {
    using Layer = std::array<float, 24>;

    Layer hiddenFor(const Portrait& portrait) const;
    float meritOf(const Layer& hidden) const;
    /// The logarithm of a player's odds.
    float meritOf(const Portrait& portrait) const { return meritOf(hiddenFor(portrait)); }

    std::array<Layer, std::tuple_size_v<Portrait>> inputs;
    Layer biases;
    Layer outputs;
};

const Network& trainedNetwork();

/// Each seat's chance of winning.
engine::BySeat<float> chancesFrom(const engine::BySeat<float>& merits, engine::SeatSet seats);

} // namespace tilewright::catan::play
