#include "labeling/game/evidence.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include "data/base/statistics.h"
#include "labeling/game/priors.h"

namespace filmroom::labeling {
namespace {

constexpr double kTeamIsRight = 0.98;

double NormalDensity(double error, double deviation) {
  if (std::abs(error) > 5 * deviation) return 0;
  return std::exp(-Square(error / deviation) / 2) / (deviation * std::sqrt(2 * std::numbers::pi));
}

double TeamLikelihood(std::optional<int> seen, int team) {
  if (!seen) return 0.5;
  return *seen == team ? kTeamIsRight : 1 - kTeamIsRight;
}

// The likelihood of a line that has nothing to do with the ball's spot.
double ChanceLine(const PlayEvidence& play, const Field& field) {
  return 0.25 / (play.line_is_absolute ? field.goal_to_goal : kYardsBetweenLines);
}

double LineLikelihood(const PlayEvidence& play, const Placement& ball, const Field& field) {
  // The formation search knows only offenses, so it misreads this share of kicking teams.
  constexpr double kMisreadInKicks = 0.25;
  if (play.direction == Direction::kUnknown) return ChanceLine(play, field);
  const bool as_read = play.IsAsRead(ball);
  const double error_yd =
      (as_read ? play.yards_to_goal : field.goal_to_goal - play.yards_to_goal) - ball.yards_to_goal;
  const double if_read =
      (as_read ? play.chances.direction : 1 - play.chances.direction) *
      TeamLikelihood(play.team, as_read ? ball.team : 1 - ball.team) *
      NormalDensity(play.line_is_absolute ? error_yd : std::remainder(error_yd, kYardsBetweenLines),
                    play.line_error_yd);
  const double misread = kMisreadInKicks * (1 - play.chances.kinds[PlayKind::kScrimmage]);
  return std::lerp(if_read, ChanceLine(play, field), misread);
}

double TypedLikelihood(const TypedEvidence& typed, const Placement& ball, const Field& field) {
  constexpr double kTypedErrorYd = 1.2;
  constexpr double kWrongRow = 0.05;
  const double of_team = TeamLikelihood(typed.team, ball.team);
  if (!typed.yards_to_goal) return of_team;
  return of_team *
         std::lerp(NormalDensity(*typed.yards_to_goal - ball.yards_to_goal, kTypedErrorYd),
                   1 / field.goal_to_goal, kWrongRow);
}

double TypedGainLikelihood(std::optional<int> typed, int gain_yd) {
  if (!typed || *typed == gain_yd) return 1;
  return std::abs(*typed - gain_yd) == 1 ? 0.3 : 1e-4;
}

}  // namespace

std::vector<Candidate> CandidatesOf(const PlayEvidence& play, const Field& field) {
  constexpr double kNegligible = 3e-4;
  std::vector<Candidate> candidates;
  for (const int team : {0, 1}) {
    for (const bool rightward : {false, true}) {
      double of_try = 0;
      for (int yards = 1; yards < field.goal_to_goal; ++yards) {
        const Placement ball{SnapType::kDown, team, rightward, yards};
        const double likelihood =
            LineLikelihood(play, ball, field) * TypedLikelihood(play.typed, ball, field);
        candidates.push_back({ball, likelihood});
        of_try += UsualTrySpot(yards, field) * likelihood;
      }
      candidates.push_back({{SnapType::kTry, team, rightward}, of_try});
    }
  }
  const double best = std::ranges::max(candidates, {}, &Candidate::likelihood).likelihood;
  std::erase_if(candidates,
                [&](const Candidate& one) { return !(one.likelihood > kNegligible * best); });
  const double of_kickoff =
      ChanceLine(play, field) * 0.5 / (play.typed.yards_to_goal ? field.goal_to_goal : 1);
  for (int i = 0; i < 4; ++i)
    candidates.push_back({{SnapType::kKickoff, i / 2, i % 2 == 1}, of_kickoff});
  return candidates;
}

// Staffs type 0 for a series' first down, and are often a yard out.
double DownLikelihood(const TypedEvidence& typed, const Situation& situation) {
  constexpr double kMistyped = 0.01;
  double likelihood = !typed.down || std::max(*typed.down, 1) == situation.down ? 1 : kMistyped;
  if (typed.distance.value_or(0) > 0 && *typed.distance != situation.distance)
    likelihood *= std::abs(*typed.distance - situation.distance) == 1 ? 0.3 : 3 * kMistyped;
  return likelihood;
}

PlayModel::PlayModel(const Chances& chances, const TypedEvidence& typed, bool before_no_play)
    : outcomes(chances.outcomes.total() > 0 ? chances.outcomes : kUsualOutcomes),
      wiped_out(typed.mark == PlayMark::kPenalty ? 0.7 : 0.05),
      fumble_lost(typed.mark == PlayMark::kFumble ? 0.5 : 0.012),
      penalty_after(before_no_play || typed.mark == PlayMark::kPenalty ? 0.6 : 0.03) {
  // This is how much less likely a kind is when a sheet says otherwise.
  constexpr double kAgainstSheet = 0.003;
  for (size_t i = 0; i < kUsualKinds.values.size(); ++i)
    kind_likelihoods.values.at(i) =
        chances.known() ? chances.kinds.values.at(i) / kUsualKinds.values.at(i) : 1;
  if (typed.mark == PlayMark::kKick || typed.mark == PlayMark::kNoPlay)
    kind_likelihoods[PlayKind::kScrimmage] *= kAgainstSheet;

  static const std::vector<double> kUsualGains = [] {
    std::vector<double> gains;
    for (int yards = kMinGainYd; yards <= kMaxGainYd; ++yards) gains.push_back(UsualGain(yards));
    return gains;
  }();
  const double unknown = std::max(1 - chances.gain.total(), 1e-5);
  double of_typed = 0;
  for (int yards = kMinGainYd; yards <= kMaxGainYd; ++yards) {
    at_least_.push_back((chances.gain.At(yards) + unknown * kUsualGains[yards - kMinGainYd]) *
                        TypedGainLikelihood(typed.gain, yards));
    of_typed += at_least_.back();
  }
  double carried = 0;
  for (size_t i = 0; i < outcomes.values.size(); ++i) {
    const auto outcome = static_cast<Outcome>(i);
    outcomes[outcome] *= IsCarried(outcome) ? of_typed : TypedGainLikelihood(typed.gain, 0);
    carried += IsCarried(outcome) ? outcomes[outcome] : 0;
  }
  for (double& chance : at_least_) chance *= carried / outcomes.total() / of_typed;
  outcomes.Normalize();
  std::partial_sum(at_least_.rbegin(), at_least_.rend(), at_least_.rbegin());
}

double PlayModel::CarriedAtLeast(int gain_yd) const {
  return gain_yd > kMaxGainYd ? 0 : at_least_[std::max(gain_yd, kMinGainYd) - kMinGainYd];
}

}  // namespace filmroom::labeling
