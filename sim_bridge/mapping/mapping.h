#pragma once

// Maps a filmed play to Rush's eight players by ranking their importance to the play (Li et al.
// 2009, section 5.2).

#include <optional>
#include <span>
#include <string>

#include "data/model/charted_play.h"
#include "sim_bridge/playbook/rush_play.h"

namespace filmroom::sim_bridge {

// Keeps the quarterback, three linemen and the four most important others, from a team of any size.
// Empty if the play has no goals, no quarterback or too few players. The players whose
// roles are in `reads` come next, in order, after those whom the quarterback's goal names.
std::optional<RushPlay> MapToRush(const ChartedPlay& play, std::span<const std::string> reads = {});

}  // namespace filmroom::sim_bridge
