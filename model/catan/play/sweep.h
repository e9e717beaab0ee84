#pragma once

#include "model/catan/play/scratch.h"

#include <span>

namespace tilewright::catan::play {

/// The longest trail through junctions that each have two or three open ways, or none. It passes over them once, and
/// keeps the best length for each manner in which a trail can cross the line between those behind and those ahead.
///
/// That is exact while the line cuts few ways. A mesh so wide that there are more manners than it has room for gives
/// the longest trail among those kept, which is a real one.
int longestBySweep(std::span<Scratch::Junction> junctions);

} // namespace tilewright::catan::play
