#include "labeling/review/chart_chance.h"

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "data/base/statistics.h"

namespace filmroom::labeling {
namespace {

// One thing that must hold for the chart to be right, and what to say if it may not.
struct Doubt {
  double chance_right = 1;
  ReviewFlag flag;
};

// These are judged, as each is too rare in the labeled film to fit. A reason that has 1 is a note:
// it changes no fact, or the networks have already allowed for it.
double ChanceRightDespite(ReviewReason reason, const Chart& chart) {
  using enum ReviewReason;
  switch (reason) {
    // Only the colors show that a still picture is of a snap.
    case kUnclearTeams:
      return chart.snap_s ? 1 : 0.5;
    case kPlayersMissing:
    case kTooManyPlayers:
    case kRoleNotSeen:
    case kEndNotSeen:
    case kCarrierNotSeen:
    case kOffenseNotSeen:
    case kPlayersHidden:
      return 1;
    case kFieldGuessed:
    case kFewHashMarks:
    case kCalibrationUnconfirmed:
      return 0.9;
    case kNoSnap:
    case kNotLinedUp:
    case kNoOffensiveLine:
    case kUnknownYardLine:
    case kTooShort:
    case kSlowMotion:
      return 0;
    default:
      return 0.5;
  }
}

bool IsCheck(ReviewReason reason) {
  using enum ReviewReason;
  return reason == kUnclearSnap || reason == kCheckKind || reason == kCheckDirection ||
         reason == kCheckOutcome || reason == kCheckGain || reason == kUnknownGain;
}

Doubt GainDoubt(const Chart& chart) {
  const GainChances& gain = chart.chances.gain;
  if (!IsCarried(chart.outcome)) return {};
  const std::optional<double> other = gain.Likeliest(chart.gain);
  return {chart.gain ? std::min(gain.Near(*chart.gain), 1.0) : 0,
          other ? ReviewFlag{ReviewReason::kCheckGain, {std::to_string(Round(*other))}}
                : ReviewFlag{ReviewReason::kUnknownGain}};
}

std::vector<Doubt> DoubtsOfPlay(const Chart& chart, bool confirmed, const Review& review) {
  using enum ReviewReason;
  const Chances& chances = chart.chances;
  std::vector<Doubt> doubts;
  for (const ReviewFlag& flag : review.flags)
    doubts.push_back({ChanceRightDespite(flag.reason, chart), flag});
  if (confirmed) return doubts;
  const bool no_play = chances.kinds.LikeliestBut(PlayKind::kScrimmage) == PlayKind::kNoPlay;
  doubts.push_back(
      {chances.kinds[PlayKind::kScrimmage], {kCheckKind, {no_play ? "no-play" : "kick"}}});
  doubts.push_back(
      {chances.direction,
       {kCheckDirection, {chart.scrimmage.direction == Direction::kLeft ? "right" : "left"}}});
  doubts.push_back({chances.snap, {kUnclearSnap}});
  if (chart.outcome == Outcome::kUnknown) return doubts;
  doubts.push_back(
      {chances.outcomes[chart.outcome],
       {kCheckOutcome, {std::string(Name(chances.outcomes.LikeliestBut(chart.outcome)))}}});
  doubts.push_back(GainDoubt(chart));
  return doubts;
}

// Of a kick, or a clip with no play, all that matters is that it is not a play from scrimmage.
std::vector<Doubt> DoubtsOfNonPlay(const Chart& chart) {
  const Chances& chances = chart.chances;
  const double chance = 1 - chances.kinds[PlayKind::kScrimmage];
  if (chances.outcomes.total() == 0) return {{chance, {ReviewReason::kNoSnap}}};
  return {
      {chance, {ReviewReason::kCheckOutcome, {std::string(Name(chances.outcomes.Likeliest()))}}}};
}

}  // namespace

void AssessChart(const Chart& chart, bool confirmed, Review& review) {
  constexpr double kSteps = 1000;
  const Chances& chances = chart.chances;
  if (!chances.known() || review.Has(ReviewReason::kMarkedNoPlay)) return;
  std::erase_if(review.flags, [](const ReviewFlag& flag) { return IsCheck(flag.reason); });
  const bool kick = chart.call.type == PlayType::kKick;
  const bool no_play =
      review.Has(ReviewReason::kBlownDead) ||
      (review.Has(ReviewReason::kNoSnap) && chances.kinds[PlayKind::kScrimmage] < 0.5);
  const std::vector<Doubt> doubts =
      kick || no_play ? DoubtsOfNonPlay(chart) : DoubtsOfPlay(chart, confirmed, review);
  double chance = 1;
  for (const Doubt& doubt : doubts) chance *= doubt.chance_right;
  review.chance = std::round(chance * kSteps) / kSteps;
  if (*review.chance >= kMinChanceForOk) {
    review.status = no_play && !kick ? Status::kSkipped : Status::kOk;
    return;
  }
  review.status = Status::kReview;
  const ReviewFlag weakest = std::ranges::min(doubts, {}, &Doubt::chance_right).flag;
  std::erase(review.flags, weakest);
  review.flags.insert(review.flags.begin(), weakest);
}

Chances CertainChances(const Chart& chart) {
  constexpr double kSpottingYd = 0.4;
  Chances chances{chart.chances.kinds};
  if (chart.call.type == PlayType::kKick) {
    if (chances.kinds.total() == chances.kinds[PlayKind::kScrimmage]) chances.kinds.values.fill(1);
    chances.kinds[PlayKind::kScrimmage] = chances.kinds[PlayKind::kNoPlay] = 0;
    chances.kinds.Normalize();
  } else {
    chances.kinds = ChancesOf<PlayKind>::Certain(PlayKind::kScrimmage);
  }
  if (chart.outcome != Outcome::kUnknown) chances.outcomes[chart.outcome] = 1;
  if (chart.gain && IsCarried(chart.outcome))
    chances.gain = GainChances::Around(*chart.gain, kSpottingYd);
  return chances;
}

}  // namespace filmroom::labeling
