#pragma once

#include <optional>

#include "data/model/play.h"
#include "sim_bridge/playbook/rush_play.h"

namespace filmroom::sim_bridge {

// Keeps the quarterback, three linemen and the four others who matter most to this play (Li et
// al., section 5.2), from any number a side. Empty if the play has no goals, no quarterback or too
// few players.
std::optional<RushPlay> MapToRush(const Play& play);

}  // namespace filmroom::sim_bridge
