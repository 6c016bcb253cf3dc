#include "labeling/action/possession.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <vector>

#include "labeling/action/ball_scores.h"
#include "labeling/action/marked_events.h"
#include "labeling/action/seen_throw.h"
#include "labeling/action/segmentation.h"

namespace filmroom::labeling {
namespace {

// The weighted log-probabilities of each eligible player, phase and tick.
struct PhaseScores {
  std::vector<std::array<std::vector<double>, kBallPhases>> players;
  std::vector<double> dead;
  std::vector<double> uninformative;
};

double BallTrackScore(const Scene& scene, const Actor& player, BallPhase phase, int tick) {
  if (scene.ball.empty()) return 0;
  const double apart = Distance(scene.ball[tick], player.At(tick));
  if (phase == kAwaiting) return -0.5;
  return phase == kHolding ? -0.15 * Square(std::min(apart, 4.0)) : -0.08 * std::min(apart, 15.0);
}

PhaseScores ScorePhases(const Scene& scene, const BallScores& ball,
                        const PossessionOptions& options) {
  constexpr double kFloor = 1e-4;
  const std::vector<const Actor*> eligible = scene.Eligible();
  PhaseScores scores{.players = ball.phases,
                     .uninformative = std::vector(scene.last_tick + 1, 0.0)};
  for (int tick = 0; tick <= scene.last_tick; ++tick) {
    double dead = kFloor;
    for (size_t i = 0; i < eligible.size(); ++i) {
      for (const BallPhase phase : {kHolding, kAwaiting, kDown, kMissed}) {
        const double chance = ball.phases[i][phase][tick];
        scores.players[i][phase][tick] = options.tick_weight * std::log(chance + kFloor) +
                                         BallTrackScore(scene, *eligible[i], phase, tick);
        if (phase >= kDown) dead += chance;
      }
    }
    scores.dead.push_back(options.tick_weight * std::log(dead));
  }
  return scores;
}

// Whether a defender runs the ball back, with the offense turned to chase him.
bool IsReturned(const Scene& scene, const PossessionOptions& options) {
  constexpr int kReturnTicks = 8;
  constexpr double kReturnYdPerS = 3;
  constexpr double kChaseYdPerS = 2.3;
  const std::vector<const Actor*> offense = scene.On(Side::kOffense);
  for (const Actor* defender : scene.On(Side::kDefense)) {
    int ticks = 0;
    for (int tick = options.min_scene_ticks; tick <= scene.last_tick; ++tick) {
      std::vector<double> chasing;
      std::vector<double> downfield;
      for (const Actor* player : offense) {
        const Vec2 ahead = defender->At(tick) + defender->Velocity(tick);
        chasing.push_back(Dot(player->Velocity(tick), Normalized(ahead - player->At(tick))));
        downfield.push_back(player->Velocity(tick).y);
      }
      const bool returning = defender->Velocity(tick).y < -kReturnYdPerS &&
                             Median(chasing) > kChaseYdPerS && Median(downfield) < 0;
      ticks = returning ? ticks + 1 : 0;
      if (ticks == kReturnTicks) return true;
    }
  }
  return false;
}

// A carrier who is well into the end zone has scored, however the others go on.
void EndAtGoalLine(const Scene& scene, Possession& possession) {
  constexpr double kWellInYd = 0.5;
  if (possession.end_is_seen || !possession.carried() || !scene.yards_to_goal) return;
  for (int tick = possession.arrival_tick; tick <= possession.end_tick; ++tick) {
    if (possession.player->At(tick).y < *scene.yards_to_goal + kWellInYd) continue;
    possession.end_tick = tick;
    possession.end_is_seen = true;
  }
}

struct Hypothesis {
  Possession possession;
  double score = 0;  // a log-probability, up to a constant
};

class PossessionDecoder {
 public:
  PossessionDecoder(const Scene& scene, const PhaseScores& phase_scores, const MarkedEvents& marked,
                    std::optional<SeenThrow> seen, const PossessionOptions& options)
      : scene_(scene),
        phase_scores_(phase_scores),
        marked_(marked),
        seen_(seen),
        options_(options),
        eligible_(scene.Eligible()) {
    const auto found = std::ranges::find(eligible_, scene.Quarterback());
    // A quarterback who is not seen says nothing for or against having the ball.
    in_pocket_ = found == eligible_.end()
                     ? &phase_scores.uninformative
                     : &phase_scores.players[found - eligible_.begin()][kHolding];
  }

  // Returns every hypothesis with its best timing.
  std::vector<Hypothesis> AllHypotheses() const {
    std::vector<Hypothesis> hypotheses;
    for (int i = 0; i < Count(eligible_); ++i) {
      using enum Outcome;
      const auto outcomes = eligible_[i] == scene_.Quarterback()
                                ? std::vector{kRush, kSack, kScramble}
                                : std::vector{kRush, kComplete, kIncomplete, kInterception};
      for (const Outcome outcome : outcomes) {
        if (auto hypothesis = Decode(i, outcome)) hypotheses.push_back(*hypothesis);
      }
    }
    return hypotheses;
  }

 private:
  std::vector<Stage> LiveStages(int player, Outcome outcome) const {
    const auto& phases = phase_scores_.players[player];
    const Stage carry{&phases[kHolding], 1, kMaxPlayTicks, marked_.down};
    if (eligible_[player] == scene_.Quarterback())
      return {{in_pocket_, 8, kMaxPlayTicks, marked_.down}};
    if (outcome == Outcome::kRush) return {{in_pocket_, 4, 25, marked_.handoff}, carry};
    const Stage pocket{in_pocket_, 6, 120, seen_ ? seen_->release_tick : marked_.thrown};
    if (!IsCarried(outcome)) return {pocket, {&phases[kAwaiting], 3, 45, marked_.missed}};
    return {pocket, {&phases[kAwaiting], 3, 40, marked_.caught}, carry};
  }

  std::optional<Hypothesis> Decode(int player, Outcome outcome) const {
    std::vector<Stage> stages = LiveStages(player, outcome);
    const int live = Count(stages);
    const BallPhase ending = IsCarried(outcome) ? kDown : kMissed;
    stages.push_back({&phase_scores_.players[player][ending], options_.aftermath_ticks,
                      options_.aftermath_ticks});
    stages.push_back({&phase_scores_.dead, 1, kMaxPlayTicks});
    const std::optional<Segmentation> best = Segment(stages, live);
    if (!best) return std::nullopt;

    Possession decoded{outcome, eligible_[player]};
    decoded.end_is_seen = Count(best->ends) > live;
    decoded.end_tick = std::min(best->ends[live - 1], scene_.last_tick);
    decoded.release_tick = std::min(best->ends[0], decoded.end_tick);
    decoded.arrival_tick = std::min(best->ends[decoded.thrown() ? 1 : 0], decoded.end_tick);
    // A ball that is seen to reach him past the line was passed forward.
    constexpr double kPastLineYd = 1;
    const bool is_given = outcome == Outcome::kRush && decoded.player != scene_.Quarterback();
    if (is_given && !scene_.ball.empty() &&
        decoded.player->At(decoded.arrival_tick).y > kPastLineYd)
      return std::nullopt;
    double score = best->score - (decoded.end_is_seen ? 0 : options_.unfinished_cost_nats);
    if (seen_ && decoded.thrown()) {
      const double apart_yd = Distance(decoded.player->At(seen_->arrival_tick), seen_->arrival);
      score -= 2 * std::log1p(Square(apart_yd / options_.arrival_error_yd));
    }
    return Hypothesis{decoded, score};
  }

  const Scene& scene_;
  const PhaseScores& phase_scores_;
  const MarkedEvents& marked_;
  std::optional<SeenThrow> seen_;
  const PossessionOptions& options_;
  std::vector<const Actor*> eligible_;
  const std::vector<double>* in_pocket_;
};

// The network has already weighed the outcomes, so the timing's scores only share out an outcome's
// chance among the players. A ball track is evidence that the network did not have.
void WeighOutcomes(const Scene& scene, const BallScores& ball, const PossessionOptions& options,
                   std::vector<Hypothesis>& hypotheses) {
  const double top = std::ranges::max(hypotheses, {}, &Hypothesis::score).score;
  ChancesOf<Outcome> timings;
  for (const auto& [possession, score] : hypotheses)
    timings[possession.outcome] += std::exp(score - top);
  for (auto& [possession, score] : hypotheses) {
    score += std::log(ball.outcomes[possession.outcome] + options.min_outcome_chance);
    if (scene.ball.empty()) score -= std::log(timings[possession.outcome] + 1e-300);
  }
}

// A pass that fell or was intercepted does not then run along with a receiver.
void WeighRunWithBall(const Scene& scene, std::vector<Hypothesis>& hypotheses) {
  constexpr double kInHandYd = 1;
  constexpr double kRunningYdPerS = 3;
  constexpr int kBobbleTicks = 8;  // he may have it this long, and still drop it
  constexpr double kNatsPerTick = 5;
  if (scene.ball.empty()) return;
  int longest = 0;
  for (const Actor* player : scene.Eligible()) {
    int ticks = 0;
    for (int tick = 0; tick <= scene.last_tick && player != scene.Quarterback(); ++tick) {
      const bool runs_with_it = Distance(scene.ball[tick], player->At(tick)) < kInHandYd &&
                                Norm(player->Velocity(tick)) > kRunningYdPerS;
      ticks = runs_with_it ? ticks + 1 : 0;
      longest = std::max(longest, ticks);
    }
  }
  for (auto& [possession, score] : hypotheses) {
    if (!possession.carried()) score -= kNatsPerTick * std::max(longest - kBobbleTicks, 0);
  }
}

void WeighSighting(bool found, const PossessionOptions& options,
                   std::vector<Hypothesis>& hypotheses) {
  for (auto& [possession, score] : hypotheses) {
    const double chance_found =
        possession.thrown() ? options.found_if_thrown : options.found_otherwise;
    score += std::log(found ? chance_found : 1 - chance_found);
  }
}

// Keeps the hypotheses that agree with the overrides, and then with a table's events. Anything that
// no hypothesis agrees with is ignored.
void KeepAgreeing(const Overrides& overrides, const MarkedEvents& marked,
                  std::vector<Hypothesis>& hypotheses) {
  const auto keep = [&](const auto& fits) {
    if (std::ranges::any_of(hypotheses, fits, &Hypothesis::possession))
      std::erase_if(hypotheses, [&](const Hypothesis& one) { return !fits(one.possession); });
  };
  keep([&](const Possession& one) { return one.outcome == overrides.outcome; });
  keep([&](const Possession& one) { return one.player->id == overrides.carrier; });
  if (overrides.arrival) keep([](const Possession& one) { return one.thrown(); });
  if (overrides.end_s) keep([](const Possession& one) { return one.carried(); });
  if (overrides.gain.value_or(0) != 0) {
    const Outcome wrong_way = *overrides.gain < 0 ? Outcome::kScramble : Outcome::kSack;
    keep([&](const Possession& one) { return one.carried() && one.outcome != wrong_way; });
  }
  keep([&](const Possession& one) { return marked.Allows(one.outcome); });
  if (!marked.down) return;
  keep([&](const Possession& one) {
    return one.outcome !=
           (one.player->At(one.end_tick).y < 0 ? Outcome::kScramble : Outcome::kSack);
  });
}

// The times that a person has clicked stand in for a table's.
MarkedEvents WithClickedTimes(MarkedEvents marked, const Overrides& overrides, const Scene& scene) {
  const auto tick_of = [&](double time_s) {
    return std::min(scene.TickOf(time_s), scene.last_tick);
  };
  if (overrides.arrival) {
    marked.caught = marked.missed = tick_of(overrides.arrival->time_s);
    if (marked.thrown >= marked.caught) marked.thrown.reset();
  }
  if (overrides.end_s) marked.down = tick_of(*overrides.end_s);
  return marked;
}

// Takes the likeliest outcome, and its likeliest player.
Possession Likeliest(std::span<const Hypothesis> hypotheses) {
  const double top = std::ranges::max(hypotheses, {}, &Hypothesis::score).score;
  ChancesOf<Outcome> outcomes;
  for (const auto& [possession, score] : hypotheses)
    outcomes[possession.outcome] += std::exp(score - top);
  Possession best = std::ranges::max(hypotheses, {}, [&](const Hypothesis& one) {
                      return std::pair(outcomes[one.possession.outcome], one.score);
                    }).possession;
  for (const auto& [possession, score] : hypotheses) {
    if (possession.player == best.player)
      best.player_confidence += std::exp(score - top) / outcomes.total();
  }
  best.player_confidence = std::min(best.player_confidence, 1.0);
  outcomes.Normalize();
  best.outcomes = outcomes;
  return best;
}

}  // namespace

std::optional<Possession> InferPossession(const Scene& scene, const Recording& recording,
                                          const SetNetwork& network,
                                          const PossessionOptions& options) {
  if (scene.last_tick < options.min_scene_ticks || scene.Eligible().empty()) return std::nullopt;
  const BallScores ball = ScoreBall(scene, network);
  const PhaseScores phase_scores = ScorePhases(scene, ball, options);
  const Overrides& overrides = recording.overrides;
  const MarkedEvents marked(scene, recording.events);
  const bool sought = recording.filming && recording.filming->ball_was_sought;
  const std::optional<SeenThrow> seen =
      sought && !overrides.arrival ? FindThrow(scene, recording.filming->flights) : std::nullopt;
  const MarkedEvents timed = WithClickedTimes(marked, overrides, scene);
  std::vector<Hypothesis> hypotheses =
      PossessionDecoder(scene, phase_scores, timed, seen, options).AllHypotheses();
  if (hypotheses.empty()) return std::nullopt;
  WeighOutcomes(scene, ball, options, hypotheses);
  WeighRunWithBall(scene, hypotheses);
  if (sought) WeighSighting(seen.has_value(), options, hypotheses);
  KeepAgreeing(overrides, marked, hypotheses);

  Possession best = Likeliest(hypotheses);
  best.gain = ball.gain;
  best.arrival = overrides.arrival ? scene.scrimmage.OffenseFromField(overrides.arrival->position)
                                   : best.player->At(best.arrival_tick);
  EndAtGoalLine(scene, best);
  if (best.outcome == Outcome::kInterception) {
    best.end_tick = best.arrival_tick;
    best.end_is_seen = true;
  }
  best.returned = recording.events.empty() && overrides.outcome == Outcome::kUnknown &&
                  IsReturned(scene, options);
  return best;
}

}  // namespace filmroom::labeling
