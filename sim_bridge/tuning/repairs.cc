#include "sim_bridge/tuning/repairs.h"

#include <fmt/core.h>

#include <algorithm>

#include "data/base/statistics.h"
#include "data/base/text.h"

namespace filmroom::sim_bridge {
namespace {

constexpr double kSystematicShare = 0.4;
constexpr double kCoveredYd = 3;
constexpr double kStuffedYd = 3;
constexpr double kShortYd = 4;  // a throw this short gains little, however open the man

// Among the rollouts with a throw, returns the share in which the receiver was covered at the throw
// or, with `short_of_line`, was still too shallow.
double FaultShare(size_t player, std::span<const Rollout> rollouts, bool short_of_line) {
  double throws = 0;
  double faults = 0;
  for (const Rollout& rollout : rollouts) {
    if (!rollout.throw_s) continue;
    const int tick = Round(*rollout.throw_s / kTickS);
    const Vec2 at = rollout.tracks[player].path[tick];
    const auto covers = [&](const RolloutTrack& other) {
      return other.side == Side::kDefense && Distance(other.path[tick], at) < kCoveredYd;
    };
    ++throws;
    faults +=
        (short_of_line ? at.y < kShortYd : std::ranges::any_of(rollout.tracks, covers)) ? 1 : 0;
  }
  return faults / std::max(throws, 1.0);
}

// Proposes turning the last leg of a player's goal by 45 degrees, either way. A player who stopped
// turns by 90 degrees and keeps running instead.
void TurnLastLeg(const RushPlay& play, size_t player, const std::string& fault,
                 std::vector<Repair>& proposals) {
  const std::vector<std::string>& words = play.players[player].goal.arguments;
  std::vector<size_t> legs;
  for (size_t i = 1; i < words.size(); ++i) {
    if (FromName<Heading>(words[i])) legs.push_back(i);
  }
  if (legs.empty()) return;
  const Heading last = *FromName<Heading>(words[legs.back()]);
  const Heading before =
      legs.size() > 1 ? *FromName<Heading>(words[legs.end()[-2]]) : Heading::kStop;
  for (const int eighths : {-1, 1}) {
    const Heading turned =
        last == Heading::kStop ? Turned(before, 2 * eighths) : Turned(last, eighths);
    if (turned == before) continue;
    Repair repair{
        play, player,
        fmt::format("{}, so his last leg goes {} for {}", fault, Name(turned), Name(last))};
    repair.play.players[player].goal.arguments[legs.back()] = Name(turned);
    proposals.push_back(std::move(repair));
  }
}

// Proposes each other receiver as the first read. The progression is the last four arguments of the
// quarterback's goal: the first read, his cue, the count and the second read.
void PromoteOthers(const RushPlay& play, size_t passer, const std::string& fault,
                   std::span<const Rollout> rollouts, std::vector<Repair>& proposals) {
  const std::vector<std::string>& words = play.players[passer].goal.arguments;
  const size_t first = words.size() - 4;
  std::vector<double> throws_s;
  for (const Rollout& rollout : rollouts) {
    if (rollout.throw_s) throws_s.push_back(*rollout.throw_s);
  }
  for (const RushPlayer& other : play.players) {
    const std::string& role = other.starter.role;
    if (other.instruction.then.verb != rush::Verb::kStride || role == words[first]) continue;
    Repair repair{play, passer, fmt::format("{}, so {} is read before him", fault, role),
                  first + 2};
    std::ranges::copy(
        std::array<std::string, 4>{role, "snap", std::to_string(Round(Median(throws_s) / kTickS)),
                                   words[first]},
        repair.play.players[passer].goal.arguments.begin() + first);
    proposals.push_back(std::move(repair));
  }
}

void ProposePassRepairs(const RushPlay& play, size_t passer, std::span<const Rollout> rollouts,
                        std::vector<Repair>& proposals) {
  const Goal& goal = play.players[passer].goal;
  const bool has_progression = goal.name != "screen-pass" && goal.arguments.size() > 4;
  for (size_t i = 0; i < play.players.size(); ++i) {
    const std::string& role = play.players[i].starter.role;
    if (i == passer || std::ranges::count(goal.arguments, role) == 0) continue;
    const double covered = FaultShare(i, rollouts, false);
    const double shallow = FaultShare(i, rollouts, true);
    if (std::max(covered, shallow) < kSystematicShare) continue;
    const std::string fault = fmt::format("{} was {} at {:.0f}% of the throws", role,
                                          covered > shallow ? "covered" : "under 4 yd deep",
                                          100 * std::max(covered, shallow));
    TurnLastLeg(play, i, fault, proposals);
    if (has_progression && goal.arguments.end()[-4] == role)
      PromoteOthers(play, passer, fault, rollouts, proposals);
  }
}

}  // namespace

std::vector<Repair> ProposeRepairs(const RushPlay& play, std::span<const Rollout> rollouts) {
  const auto stuffed =
      std::ranges::count_if(rollouts, [](const Rollout& r) { return r.gain < kStuffedYd; });
  const double stuffed_share = static_cast<double>(stuffed) / std::max(Count(rollouts), 1);
  std::vector<Repair> proposals;
  for (size_t i = 0; i < play.players.size(); ++i) {
    const RushPlayer& player = play.players[i];
    if (player.goal.name.ends_with("-pass")) ProposePassRepairs(play, i, rollouts, proposals);
    if (player.instruction.then.verb == rush::Verb::kRunWithBall &&
        stuffed_share >= kSystematicShare) {
      TurnLastLeg(play, i,
                  fmt::format("{} gained under 3 yd on {:.0f}% of the runs", player.starter.role,
                              100 * stuffed_share),
                  proposals);
    }
  }
  return proposals;
}

}  // namespace filmroom::sim_bridge
