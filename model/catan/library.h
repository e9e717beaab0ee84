#pragma once

namespace tilewright::catan {

/// What checks and tools know beyond the scenario itself.
struct Library {};

} // namespace tilewright::catan
