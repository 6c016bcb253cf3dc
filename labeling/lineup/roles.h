#pragma once

#include <span>

#include "labeling/lineup/line.h"
#include "labeling/lineup/scene.h"

namespace filmroom::labeling {

// Gives each actor a unit and a role that nobody else has. Actors are in the order of the tracks.
void AssignRoles(const Line& line, std::span<Actor> actors);

}  // namespace filmroom::labeling
