#pragma once

#include "model/catan/play/game.h"
#include "views/panels/play/referee_desk.h"

#include <memory>

namespace tilewright::views {

std::unique_ptr<RefereeDesk> refereeDeskFor(const catan::play::Game& game);

} // namespace tilewright::views
