#pragma once

// Lines a defense up against a formation other than the one that it faced.

#include <span>
#include <string>

#include "sim_bridge/playbook/rush_play.h"

namespace filmroom::sim_bridge {

// The mean yards between each back or receiver and his counterpart in the other formation, or in
// its mirror image if that is nearer.
double FormationDistance(std::span<const rush::Starter> a, std::span<const rush::Starter> b);

// Flips the call if the formation is flipped, gives each man defender his man's counterpart, and
// moves whoever stands over a receiver along with him. Against its own formation it is unchanged.
RushDefense LineUp(RushDefense defense, std::span<const rush::Starter> offense);

// The role of the man whom a defender covers. Empty unless he plays man.
std::string ManOf(const Goal& goal);

// The goal of a man defender who is left with nobody to cover: a hook over the ball.
Goal MiddleHook(const std::string& role);

// Moves the lane or the landmark of a defender's goal to the offense's right, if it has one.
void ShiftGoal(double right_yd, Goal& goal);

// Returns how far to the right that lane or landmark is.
std::optional<double> LateralOf(const Goal& goal);

}  // namespace filmroom::sim_bridge
