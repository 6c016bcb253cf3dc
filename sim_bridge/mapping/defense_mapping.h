#pragma once

// Maps a filmed defense to Rush's eight players, to match the mapping of the offense that it faced.

#include <optional>

#include "data/model/play.h"
#include "sim_bridge/playbook/rush_play.h"

namespace filmroom::sim_bridge {

// Each player whom `offense` leaves out takes one defender with him, by least-cost assignment.
// `offense` is the play as MapToRush gives it. Empty if fewer than six defenders have a goal.
std::optional<RushDefense> MapDefenseToRush(const Play& play, const RushPlay& offense);

}  // namespace filmroom::sim_bridge
