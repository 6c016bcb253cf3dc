#include "pipeline/catalog/correction_set.h"

#include "data/base/text.h"
#include "data/tables/sheet_values.h"
#include "labeling/charting/typed_facts.h"
#include "pipeline/catalog/track_corrections.h"

namespace filmroom::pipeline {

CorrectionSet::CorrectionSet(const Play& stored, std::span<const Correction> corrections)
    : stored_(stored), tracks_(stored), ball_player_(BallPlayerOf(stored.chart)) {
  for (const Correction& correction : corrections) {
    if (correction.player.player.empty()) {
      AddOfPlay(correction);
    } else if (const std::string player = tracks_.Find(correction.player); !player.empty()) {
      AddOfPlayer(correction, player);
    } else {
      lost_a_player_ = true;
    }
  }
}

std::string CorrectionSet::ValueOf(CorrectionKind fact) const {
  return facts_.contains(fact) ? facts_.at(fact) : "";
}

Overrides CorrectionSet::OverridesWith(const Overrides& rulings) const {
  using enum CorrectionKind;
  const Chart& chart = stored_.chart;
  Overrides all = overrides_;
  if (!facts_.contains(kBall)) all.arrival.reset();
  if (!facts_.contains(kEnd)) all.end_s.reset();
  if (all.direction == Direction::kUnknown) all.direction = rulings.direction;
  all.gain = ParseNumber(ValueOf(kGain));
  if (labeling::AllowOutcome(facts_, rulings.outcome)) all.outcome = rulings.outcome;
  all.kind = rulings.kind;
  // Labeling fits the outcome to a gain or a click by itself, but knows nothing of these.
  const bool names_outcome = facts_.contains(kType) || facts_.contains(kTouchdown);
  const Outcome outcome = all.outcome != Outcome::kUnknown ? all.outcome : chart.outcome;
  if (facts_.contains(kOutcome) || (names_outcome && !labeling::AllowOutcome(facts_, outcome)))
    all.outcome = labeling::LikeliestOutcome(facts_, chart.chances.outcomes);
  // To turn a play around or to edit its players is not to say that it was a kick.
  const bool was_from_scrimmage = chart.outcome != Outcome::kUnknown;
  const bool is_read_again = overrides_.direction != Direction::kUnknown ||
                             !overrides_.roles.empty() || tracks() != stored_.tracks;
  if ((was_from_scrimmage && is_read_again) || (labeling::IsFromScrimmage(facts_) && all.kind))
    all.kind = PlayKind::kScrimmage;
  return all;
}

void CorrectionSet::AddOfPlay(const Correction& correction) {
  const std::string& value = correction.value;
  if (correction.fix == CorrectionKind::kPoints) return;
  // With no spot, a touchdown cannot say how far it went, so the gain that was typed stays.
  const bool keeps_gain = correction.fix == CorrectionKind::kTouchdown &&
                          !stored_.chart.yards_to_goal && !facts_.contains(CorrectionKind::kLine);
  auto gain = keeps_gain ? facts_.extract(CorrectionKind::kGain) : TypedFacts::node_type();
  labeling::AddFact(correction.fix, value, facts_);
  facts_.insert(std::move(gain));
  if (correction.fix == CorrectionKind::kSnap) overrides_.snap_s = ParseNumber(value);
  if (IsOfDefense(correction.fix)) AddOfFront(correction);
  if (correction.fix != CorrectionKind::kDirection) return;
  const Direction direction = FromName<Direction>(value).value_or(Direction::kUnknown);
  if (direction == overrides_.direction) return;
  // The other team has the ball now, so what was ruled of the players no longer holds.
  overrides_ = {overrides_.snap_s, direction};
  std::erase_if(facts_, [](const auto& fact) { return IsOfDefense(fact.first); });
}

void CorrectionSet::AddOfFront(const Correction& correction) {
  using enum CorrectionKind;
  const std::string& value = correction.value;
  const auto set = [&]<typename Enum>(Enum& fact) {
    fact = FromName<Enum>(value).value_or(Enum::kUnknown);
  };
  Front& front = overrides_.defense.front;
  if (correction.fix == kFront) set(front.alignment);
  if (correction.fix == kShell) set(front.shell);
  if (correction.fix == kCorners) set(front.corners);
  if (correction.fix == kCoverage) set(front.coverage);
  if (correction.fix == kBox) front.box = tables::WholeNumberIn(value);
  if (correction.fix == kBlitz)
    front.blitz = value.empty() ? std::nullopt : std::optional(value == "yes");
}

void CorrectionSet::AddOfPlayer(const Correction& correction, const std::string& player) {
  const std::string& value = correction.value;
  switch (correction.fix) {
    case CorrectionKind::kTechnique:
    case CorrectionKind::kJob:
      return AddOfDefender(correction, overrides_.defense.defenders[player]);
    case CorrectionKind::kRoute:
      overrides_.routes[player] = value;
      return;
    case CorrectionKind::kCarrier:
      overrides_.carrier = player;
      return;
    case CorrectionKind::kJersey:
      jerseys_[player] = value;
      return;
    case CorrectionKind::kRole:
      std::erase_if(overrides_.roles, [&](const auto& ruled) { return ruled.second == value; });
      overrides_.roles[player] = value;
      return;
    default:
      AddOfTrack(correction, player);
  }
}

void CorrectionSet::AddOfTrack(const Correction& correction, const std::string& player) {
  using enum CorrectionKind;
  const CorrectionKind fix = correction.fix;
  if (fix == kSwap) return Swap(correction, player);
  if (fix == kNotAPlayer) return Forget(player);
  const TrackSample place{correction.time_s, PlaceOf(correction.other, stored_)};
  if (fix == kAddPlayer) tracks_.Add(player, place);
  if (fix == kMovePlayer) tracks_.Move(player, SnapTime(), place);
  if (fix != kBall && fix != kEnd) return;
  labeling::AddFact(fix, NumberText(place.time_s), facts_);
  overrides_.carrier = player;
  if (fix == kBall) overrides_.arrival = place;
  if (fix == kEnd) overrides_.end_s = place.time_s;
}

void CorrectionSet::AddOfDefender(const Correction& correction, DefenderChart& defender) const {
  if (correction.fix == CorrectionKind::kTechnique) {
    defender.technique = correction.value;
    return;
  }
  defender.job = FromName<Job>(correction.value).value_or(Job::kUnknown);
  defender.target = correction.other.player.empty() ? "" : tracks_.Find(correction.other);
}

// The ball stays with the path that it took.
void CorrectionSet::Swap(const Correction& correction, const std::string& first) {
  const std::string second = tracks_.Find(correction.other);
  lost_a_player_ |= second.empty();
  if (second.empty()) return;
  tracks_.Swap(first, second, overrides_.snap_s.value_or(correction.player.time_s),
               correction.time_s);
  for (std::string* holder : {&ball_player_, &overrides_.carrier}) {
    if (*holder == first || *holder == second) *holder = *holder == first ? second : first;
  }
}

void CorrectionSet::Forget(const std::string& player) {
  tracks_.Remove(player);
  overrides_.roles.erase(player);
  overrides_.routes.erase(player);
  overrides_.defense.defenders.erase(player);
  for (std::string* holder : {&ball_player_, &overrides_.carrier}) {
    if (*holder == player) holder->clear();
  }
}

double CorrectionSet::SnapTime() const {
  return overrides_.snap_s.value_or(stored_.chart.snap_s.value_or(stored_.origin.from_s));
}

}  // namespace filmroom::pipeline
