#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "labeling/formation/offensive_line.h"
#include "labeling/formation/scene.h"

namespace filmroom::labeling {

// Gives each actor a unit and a role that nobody else has. Actors are in the order of the tracks.
void AssignRoles(const OffensiveLine& line, std::span<Actor> actors);

// The roles of one side, without the number that a second holder is given.
std::vector<std::string> RolesOf(Side side);
// Unknown for a word that is no role.
Side SideOfRole(const std::string& role);

// Gives players the roles that have been ruled, by player. Whoever had one takes the ruled
// player's.
void OverruleRoles(const std::map<std::string, std::string>& roles, std::span<Actor> actors);

}  // namespace filmroom::labeling
