#pragma once

#include "model/catan/components.h"
#include "model/catan/design/freedom.h"
#include "model/catan/design/score.h"

#include <tl/expected.hpp>

namespace tilewright::catan {

enum class Dealing : std::uint8_t {
    /// The most even deal that is found, which may be the present one.
    Best,
    /// Another, even if it is less even.
    Afresh,
    /// The present one with one swap that does it little harm, if there is one.
    Nudged
};

struct BalanceRequest {
    std::uint64_t seed = 1;
    /// If given, pieces that these boxes lack are first exchanged for spare ones.
    std::optional<Inventory> within;
    /// How long to search, as a share of the usual.
    double effort = 1;
    Movables movable = usuallyMovable;
    Dealing dealing = Dealing::Best;
};

struct Balanced {
    Scenario scenario;
    Score before;
    Score after;
    /// What no arrangement of these numbers can mend.
    std::vector<Text> lopsided;
};

/// Deals again what may move and is not locked, as evenly as it can. It keeps the map's shape and its
/// pieces, and adds no error. If the request cannot be met, it says why.
tl::expected<Balanced, Text> balance(const Scenario& scenario, const BalanceRequest& request);

/// Why so many volcanoes cannot be numbered, if they cannot.
std::optional<Text> tooManyVolcanoes(int volcanoes);

} // namespace tilewright::catan
