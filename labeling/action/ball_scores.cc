#include "labeling/action/ball_scores.h"

#include <algorithm>
#include <cmath>

#include "labeling/action/ball_features.h"
#include "labeling/action/classifier.h"

namespace filmroom::labeling {
namespace {

// A player's scores at a step are those of the phases, and then these. The gain is a mixture of
// logistic distributions, with one component near each player at each step.
enum GainScore { kGainWeight = kBallPhases, kGainOffset, kGainSpread, kPlayerScores };

void AddPhases(const Scene& scene, const PlayerSeries& scores, double share, BallScores& sum) {
  const std::vector<const Actor*> eligible = scene.Eligible();
  for (int tick = 0; tick <= scene.last_tick; ++tick) {
    std::vector<float> logits;
    for (const Actor* player : eligible) {
      const auto own =
          scores.At(tick / kTicksPerBallStep, static_cast<int>(player - scene.actors.data()));
      std::ranges::copy(own.first(kBallPhases), std::back_inserter(logits));
    }
    LogSoftmax(logits);
    for (size_t i = 0; i < logits.size(); ++i) {
      std::vector<double>& by_tick = sum.phases[i / kBallPhases].at(i % kBallPhases);
      by_tick.resize(scene.last_tick + 1);
      by_tick[tick] += share * std::exp(logits[i]);
    }
  }
}

void AddGain(const Scene& scene, const PlayerSeries& scores, double share, GainChances& sum) {
  constexpr double kFaint = 1e-4;
  constexpr int kMaxLossYd = 30;
  constexpr int kMaxGainYd = 99;
  const int goal_yd = Round(scene.yards_to_goal.value_or(kMaxGainYd));
  std::vector<float> weights(static_cast<size_t>(scores.steps) * scores.players);
  for (int i = 0; i < Count(weights); ++i)
    weights[i] = scores.At(i / scores.players, i % scores.players)[kGainWeight];
  LogSoftmax(weights);
  for (int i = 0; i < Count(weights); ++i) {
    const double weight = std::exp(weights[i]);
    if (!(weight > kFaint)) continue;
    const int step = i / scores.players;
    const std::span<const float> own = scores.At(step, i % scores.players);
    const double center_yd =
        scene.actors[i % scores.players].At(step * kTicksPerBallStep).y + 2 * own[kGainOffset];
    const double scale_yd = 0.25 + std::exp(std::min(own[kGainSpread], 3.0F));
    double below = 0;
    for (int yards = -kMaxLossYd; yards <= std::min(goal_yd, 2 * kMaxGainYd); ++yards) {
      const double through = yards == goal_yd ? 1 : Logistic((yards + 0.5 - center_yd) / scale_yd);
      sum.Add(yards, share * weight * (through - below));
      below = through;
    }
  }
}

}  // namespace

SetNetwork ReadBallNetwork(const std::filesystem::path& path) {
  return {path, Count(NamesOf(Outcome{})) - 1, kPlayerScores};
}

BallScores ScoreBall(const Scene& scene, const SetNetwork& network) {
  const std::vector<SetScores> members = network.Scores(BallFeatures(scene));
  BallScores scores;
  std::ranges::copy(MeanChances(members), scores.outcomes.values.begin() + 1);
  scores.phases.resize(scene.Eligible().size());
  for (const SetScores& member : members) {
    AddPhases(scene, member.of_players, 1.0 / Count(members), scores);
    AddGain(scene, member.of_players, 1.0 / Count(members), scores.gain);
  }
  scores.gain.Trim();
  return scores;
}

}  // namespace filmroom::labeling
