#pragma once

// Football features and actions for the two case-based engines, which know no football. Stored
// teammates hold these features, so a change to their meaning needs a new version of the teammate
// format.

#include <span>
#include <string>
#include <vector>

#include "data/model/percept.h"
#include "learner/cases/grid_case_base.h"
#include "learner/cases/sight_case_base.h"

namespace filmroom::sim_bridge {

// A play from the snap up to the present, with the same players in the same order in each state.
// Features use only positions and the ball, because velocities from film are smoothed and would
// leak the future. Smoothed positions still leak some of it, as docs/teammates.md explains.
using History = std::span<const PerceptualState>;

// What a player does in addition to moving.
enum class ActionKind { kRun, kPassBlock, kRunBlock, kDrop, kFake, kHand, kPitch, kThrow };
constexpr auto NamesOf(ActionKind /*tag*/) {
  return std::to_array<std::string_view>(
      {"run", "pass-block", "run-block", "drop", "fake", "hand", "pitch", "throw"});
}

// A position group, for roles on film and in Rush alike: QB, back, line, end, wide, DL, LB, CB or
// S. Empty for a word that is no role.
std::string_view UnitOf(std::string_view role);

// Whether `who` names that role, its unit or its side, ignoring case.
bool MatchesRole(std::string_view who, std::string_view role, Side side);

Vec2 VelocityOf(History history, int player);

cases::GridOptions FootballGridOptions();
cases::Situation SituationOf(History history, int player);
// The situation before the history's last state, and the step that he then took.
cases::GridCase LastGridCase(History history, int player);

cases::SightOptions FootballSightOptions();
cases::SensoryInput SensoryInputOf(History history, int player);
cases::SightCase LastSightCase(History history, int player);

// The direction of the player's last move; kStop if he barely moved.
Heading LastStride(History history, int player);
// The direction of his next move if his velocity changes again as it last did: 2 v[t] - v[t-1].
Heading ExtrapolatedStride(History history, int player);

struct PlayerInput {
  Heading stride = Heading::kStop;
  ActionKind kind = ActionKind::kRun;
};

// Converts a sight case's action, which is relative to the way that the player faces, to a heading
// on the field. Empty if it is not an action that LastSightCase gives.
std::optional<PlayerInput> ParseSightAction(std::string_view action, History history, int player);
bool IsSightAction(std::string_view action);

}  // namespace filmroom::sim_bridge
