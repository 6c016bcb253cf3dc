#include "labeling/scouting/gains.h"

#include <algorithm>
#include <numeric>

#include "data/base/statistics.h"
#include "data/model/field.h"

namespace filmroom::labeling {
namespace {

constexpr int kCanadianDowns = 3;

int PercentNeeded(int down, int downs) {
  if (down >= downs - 1) return 100;
  if (downs == kCanadianDowns) return 50;
  return down == 1 ? 40 : 60;
}

// Empty if it is not known, or if a penalty wiped the play out.
std::optional<double> GainOf(const Play& play) {
  const bool wiped_out =
      play.tags.mark == PlayMark::kPenalty || play.tags.result == PlayResult::kPenalty;
  return wiped_out ? std::nullopt : play.chart.gain;
}

}  // namespace

std::vector<double> GainsOf(std::span<const PlayView> plays, std::span<const size_t> indices) {
  std::vector<double> gains;
  for (const size_t i : indices) {
    if (const std::optional<double> gain = GainOf(plays[i].play)) gains.push_back(Round(*gain));
  }
  return gains;
}

std::optional<double> MeanGain(std::span<const PlayView> plays, std::span<const size_t> indices) {
  const std::vector<double> gains = GainsOf(plays, indices);
  if (gains.empty()) return std::nullopt;
  return std::reduce(gains.begin(), gains.end()) / Count(gains);
}

std::optional<bool> IsSuccess(const Play& play) {
  const Tags& tags = play.tags;
  const std::optional<double> gain = GainOf(play);
  if (!gain || !tags.down || *tags.down < 1 || !tags.distance) return std::nullopt;
  if (IsTurnover(play)) return false;
  if (IsFirstDown(play)) return true;
  const int needed = PercentNeeded(*tags.down, FieldOf(play.field).downs);
  return 100 * Round(*gain) >= needed * std::max(*tags.distance, 1);
}

bool IsExplosive(const Play& play) {
  const std::optional<double> gain = GainOf(play);
  return gain && !IsTurnover(play) &&
         Round(*gain) >=
             (play.chart.call.type == PlayType::kRun ? kExplosiveRunYd : kExplosivePassYd);
}

bool IsTurnover(const Play& play) {
  return play.chart.outcome == Outcome::kInterception ||
         play.tags.result == PlayResult::kInterception || play.tags.result == PlayResult::kFumble;
}

bool IsFirstDown(const Play& play) {
  const Tags& tags = play.tags;
  if (tags.result == PlayResult::kTouchdown || tags.result == PlayResult::kFirstDown) return true;
  const std::optional<double> gain = GainOf(play);
  return play.chart.call.type != PlayType::kKick && !IsTurnover(play) && gain && tags.distance &&
         Round(*gain) >= std::max(*tags.distance, 1);
}

bool IsConversionDown(const Play& play) { return play.tags.down >= FieldOf(play.field).downs - 1; }

bool IsLastDown(const Play& play) { return play.tags.down == FieldOf(play.field).downs; }

std::optional<int> FieldGoalDistance(const Play& play) {
  constexpr int kHolderDepthYd = 7;
  if (!play.chart.yards_to_goal) return std::nullopt;
  const Field field = FieldOf(play.field);
  // Canadian goal posts stand on the goal line.
  const double behind_goal_line = field.downs == kCanadianDowns ? 0 : field.end_zone;
  return Round(*play.chart.yards_to_goal + behind_goal_line) + kHolderDepthYd;
}

bool HasGuessedResult(const Play& play) {
  return HasGuessedLabels(play) &&
         std::min(play.tags.gain_source, play.tags.outcome_source) < Source::kSheet;
}

bool HasGuessedLabels(const Play& play) { return !play.tags.reviewed && !play.tags.row_only; }

}  // namespace filmroom::labeling
