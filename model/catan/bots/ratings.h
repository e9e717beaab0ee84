#pragma once

#include "model/catan/bots/plan.h"

/// How much the greedy bot likes a legal move. Stopping or passing rates 0.
namespace tilewright::catan::play {

/// In the bot's own turn, or its building between turns.
double rateDeed(Plan& plan, const Move& move);

/// At any other step.
double rateChoice(Plan& plan, const Move& move);

/// Where to put something, whether it is paid for or free. From 0 to about 1.
double rateRoute(Plan& plan, const Move& move);
double rateKnightSite(const Appraisal& appraisal, CornerId corner);
/// How near an edge is to the hex that the knights are after. It is 1 on that hex.
double ratePost(Plan& plan, EdgeId edge);

/// The one-for-one swap that would complete the next purchase, if there is one.
std::optional<std::pair<Good, Good>> wantedSwap(Plan& plan);

} // namespace tilewright::catan::play
