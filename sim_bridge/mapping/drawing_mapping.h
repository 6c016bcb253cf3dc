#pragma once

// Maps a drawn play to Rush. Each man's line becomes a goal of up to three legs in Rush's eight
// directions, and the eight who stay are chosen as for a filmed play.

#include <optional>
#include <string>

#include "data/model/drawing.h"
#include "sim_bridge/playbook/rush_play.h"

namespace filmroom::sim_bridge {

// The goals need the skills of rush/drawn.skills. A player's filmed id is his role in the drawing,
// and his filmed role is his letter. Empty if nobody gets the ball and nobody runs a route.
// FaultInDrawing must find nothing wrong with the drawing.
std::optional<RushPlay> MapDrawingToRush(const Drawing& drawing, const std::string& name);

}  // namespace filmroom::sim_bridge
