#include "labeling/game/read_game.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "data/base/statistics.h"
#include "labeling/game/orderings.h"

namespace filmroom::labeling {
namespace {

template <typename Value>
std::optional<Value> Majority(const std::map<Value, double>& chances, double min_chance = 0.5) {
  for (const auto& [value, chance] : chances) {
    if (chance > min_chance) return value;
  }
  return std::nullopt;
}

// The posterior of one play, summed over its accounts.
class PlayTally {
 public:
  PlayTally(const PlayEvidence& play, const LatticeLayer& layer)
      : play_(play), model_(layer.as_read) {}

  void Add(const Situation* situation, const Account& account, bool linked, double chance) {
    kinds_[account.kind] += chance;
    results_[account.result] += chance;
    unlinked_ += linked ? 0 : chance;
    const double as_read =
        situation != nullptr ? AddSituation(*situation, chance) : play_.chances.direction;
    reversed_ += (1 - as_read) * chance;
    if (account.kind == PlayKind::kScrimmage) AddAction(account, as_read * chance);
  }

  PlayReading Reading() const {
    PlayReading reading{play_.chances, Majority(types_), Majority(teams_)};
    reading.chances.kinds = kinds_;
    reading.chances.kinds.Normalize();
    reading.chances.direction = std::max(1 - reversed_, 0.0);
    if (play_.chances.outcomes.total() > 0 && unshown_ + gains_.total() + uncarried_.total() > 0)
      SetOutcomesAndGain(reading.chances);
    SetDown(reading);
    if (const auto shift = Majority(five_yard_shifts_, 0.97))
      reading.yards_to_goal = Round(play_.yards_to_goal + *shift * kYardsBetweenLines);
    if (!unlinked()) reading.result = Majority(results_);
    return reading;
  }

  bool unlinked() const { return unlinked_ > 0.5; }

 private:
  // Returns 1 if the situation has the direction that was read, and 0 if not.
  double AddSituation(const Situation& situation, double chance) {
    const Placement& ball = situation.ball;
    types_[ball.type] += chance;
    teams_[ball.team] += chance;
    if (ball.type == SnapType::kDown) {
      distances_by_down_[situation.down][situation.distance] += chance;
      five_yard_shifts_[Round((ball.yards_to_goal - play_.yards_to_goal) / kYardsBetweenLines)] +=
          chance;
    }
    return play_.IsAsRead(ball) || ball.type == SnapType::kKickoff ? 1 : 0;
  }

  void AddAction(const Account& account, double chance) {
    if (account.gain_yd) {
      gains_.Add(*account.gain_yd, chance);
    } else if (account.uncarried != Outcome::kUnknown) {
      uncarried_[account.uncarried] += chance;
    } else {
      unshown_ += chance;
    }
  }

  // A sack loses ground and a scramble does not. Other outcomes fit any gain.
  void SetOutcomesAndGain(Chances& chances) const {
    chances.outcomes = uncarried_;
    chances.gain = gains_;
    double lost = 0;
    for (int yards = PlayModel::kMinGainYd; yards <= PlayModel::kMaxGainYd; ++yards) {
      chances.gain.Add(yards, unshown_ * model_.Carried(yards));
      lost += yards < 0 ? chances.gain.At(yards) : yards == 0 ? chances.gain.At(yards) / 2 : 0;
    }
    const double carried = chances.gain.total();
    const double clip_carried = model_.CarriedAtLeast(PlayModel::kMinGainYd);
    ChancesOf<Outcome> if_carried = model_.outcomes;
    for (const Outcome outcome : {Outcome::kIncomplete, Outcome::kInterception}) {
      chances.outcomes[outcome] += unshown_ * model_.outcomes[outcome];
      if_carried[outcome] = 0;
    }
    if (carried > 0) {
      constexpr double kSlack = 0.02;
      const double clip_lost =
          1 - (model_.CarriedAtLeast(0) + model_.CarriedAtLeast(1)) / 2 / clip_carried;
      if_carried[Outcome::kSack] *= (lost / carried + kSlack) / (clip_lost + kSlack);
      if_carried[Outcome::kScramble] *= (1 - lost / carried + kSlack) / (1 - clip_lost + kSlack);
      for (double& chance : chances.gain.by_yard) chance /= carried;
    }
    if_carried.Normalize();
    for (size_t i = 0; i < if_carried.values.size(); ++i)
      chances.outcomes.values.at(i) += carried * if_carried.values.at(i);
    chances.outcomes.Normalize();
    chances.gain.Trim();
  }

  // The distance is the median of those that go with the down.
  void SetDown(PlayReading& reading) const {
    std::map<int, double> downs;
    for (const auto& [down, distances] : distances_by_down_) {
      for (const auto& [distance, chance] : distances) downs[down] += chance;
    }
    reading.down = Majority(downs);
    if (!reading.down) return;
    double shorter = 0;
    for (const auto& [distance, chance] : distances_by_down_.at(*reading.down)) {
      if (shorter < downs[*reading.down] / 2) reading.distance = distance;
      shorter += chance;
    }
  }

  const PlayEvidence& play_;
  const PlayModel& model_;
  ChancesOf<PlayKind> kinds_;
  std::map<SnapType, double> types_;
  std::map<int, double> teams_;
  std::map<PlayResult, double> results_;
  std::map<int, std::map<int, double>> distances_by_down_;
  std::map<int, double> five_yard_shifts_;
  double unlinked_ = 0;
  double reversed_ = 0;
  // These are of a play from scrimmage in the direction that was read.
  GainChances gains_;
  ChancesOf<Outcome> uncarried_;
  double unshown_ = 0;  // the chance that the next snap does not show how it went
};

// Where clips are missing, a series is taken to go on unless the ball has gone well back.
void NumberSeries(std::span<const PlayEvidence> plays, std::span<const PlayTally> tallies,
                  std::vector<PlayReading>& readings) {
  constexpr double kWellBackYd = 15;
  std::array<int, 2> counts{};
  constexpr int kNobody = -1;
  int team = kNobody;  // whose series is under way
  for (size_t i = 0; i < plays.size(); ++i) {
    PlayReading& reading = readings[i];
    if (reading.type != SnapType::kDown || !reading.team) {
      if (reading.type) team = kNobody;
      continue;
    }
    const bool gone_back = i > 0 && tallies[i - 1].unlinked() &&
                           plays[i].yards_to_goal > plays[i - 1].yards_to_goal + kWellBackYd;
    if (team != *reading.team || gone_back) ++counts.at(*reading.team);
    reading.series = counts.at(*reading.team);
    team = EndsSeries(reading.result.value_or(PlayResult::kNone)) ? kNobody : *reading.team;
  }
}

}  // namespace

std::vector<PlayReading> ReadGame(std::span<const PlayEvidence> plays, const Field& field,
                                  const LatticeOptions& options) {
  constexpr double kImpossible = -1e9;
  if (plays.size() < 2) return {};
  const std::vector<LatticeLayer> layers = BuildLattice(plays, field, options);
  const std::vector<ListHypothesis> hypotheses = ListHypotheses(plays, field);
  std::vector<ForwardBackward> passes;
  std::vector<double> chances;
  for (const ListHypothesis& hypothesis : hypotheses) {
    const double log_likelihood = passes.emplace_back(layers, hypothesis.links).log_likelihood();
    // The search may have kept no path that a hypothesis allows.
    chances.push_back(std::isfinite(log_likelihood) ? log_likelihood + std::log(hypothesis.prior)
                                                    : kImpossible);
  }
  const double top = std::ranges::max(chances);
  double total = 0;
  double in_order = 0;
  for (size_t i = 0; i < chances.size(); ++i) {
    total += chances[i] = std::exp(chances[i] - top);
    in_order += hypotheses[i].in_order ? chances[i] : 0;
  }
  if (top == kImpossible || in_order < total / 2) return {};

  std::vector<PlayTally> tallies;
  for (size_t i = 0; i < plays.size(); ++i) tallies.emplace_back(plays[i], layers[i]);
  for (size_t i = 0; i < passes.size(); ++i) {
    if (chances[i] < 1e-4 * total) continue;
    passes[i].VisitPosterior([&](int play, const Situation* situation, const Account& account,
                                 bool linked, double chance) {
      tallies[play].Add(situation, account, linked, chance * chances[i] / total);
    });
  }
  std::vector<PlayReading> readings;
  readings.reserve(tallies.size());
  for (const PlayTally& tally : tallies) readings.push_back(tally.Reading());
  NumberSeries(plays, tallies, readings);
  return readings;
}

}  // namespace filmroom::labeling
