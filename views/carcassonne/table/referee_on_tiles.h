#pragma once

#include "model/carcassonne/play/game.h"
#include "views/art/carcassonne/table/landmarks.h"
#include "views/panels/play/referee_desk.h"

#include <memory>

namespace tilewright::views {

std::unique_ptr<RefereeDesk> refereeDeskFor(const carcassonne::Game& game, const art::Landmarks& landmarks);

} // namespace tilewright::views
