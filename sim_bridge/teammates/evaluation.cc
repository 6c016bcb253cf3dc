#include "sim_bridge/teammates/evaluation.h"

#include <algorithm>

#include "data/base/statistics.h"

namespace filmroom::sim_bridge {
namespace {

// The forecast's horizon equals the grid engine's default look-ahead.
constexpr size_t kForecastTicks = 25;
// Consecutive ticks are nearly the same, so only every third is tested.
constexpr size_t kTicksPerSample = 3;

PositionForecast ForecastPosition(const EvaluatedTeammates& teammates, History past, int player,
                                  Vec2 actual_move) {
  const cases::Situation situation = SituationOf(past, player);
  const auto solve = [&](const Teammate& teammate) {
    return std::get<cases::GridCaseBase>(teammate.cases).Solve(situation).value();
  };
  const cases::Solution solution = solve(teammates.grid);
  return {Distance(solution.destination, actual_move),
          Distance(solve(teammates.first_match).destination, actual_move),
          Distance(kForecastTicks * kTickS * VelocityOf(past, player), actual_move),
          solution.grid_matched};
}

std::optional<Heading> PredictStride(const Teammate& teammate, History past, int player) {
  const auto match =
      std::get<cases::SightCaseBase>(teammate.cases).Retrieve(SensoryInputOf(past, player));
  if (!match) return std::nullopt;
  return ParseSightAction(match->found->action, past, player).value().stride;
}

}  // namespace

PlayPredictions PredictPlay(const EvaluatedTeammates& teammates, History play,
                            std::span<const std::string> roles) {
  PlayPredictions predictions;
  for (size_t now = 1; now + 1 < play.size(); now += kTicksPerSample) {
    const History past = play.first(now + 1);
    for (int i = 0; i < Count(play[now].players); ++i) {
      if (!IsSelected(play[now].players[i], roles)) continue;
      predictions.strides.push_back({LastStride(play.first(now + 2), i),
                                     PredictStride(teammates.sight_all, past, i),
                                     PredictStride(teammates.sight_unsolved, past, i),
                                     LastStride(past, i), ExtrapolatedStride(past, i)});
      if (now + kForecastTicks >= play.size()) continue;
      const Vec2 actual_move =
          play[now + kForecastTicks].players[i].position - play[now].players[i].position;
      predictions.positions.push_back(ForecastPosition(teammates, past, i, actual_move));
    }
  }
  return predictions;
}

void EvaluationScorer::Add(const PlayPredictions& predictions) {
  for (const PositionForecast& forecast : predictions.positions) {
    ++sums_.forecasts;
    sums_.error_yd += forecast.error_yd;
    sums_.first_match_error_yd += forecast.first_match_error_yd;
    sums_.constant_velocity_error_yd += forecast.constant_velocity_error_yd;
    sums_.stage_one_hits += forecast.grid_matched ? 1 : 0;
  }
  const auto label = [](std::optional<Heading> stride) {
    return std::string(stride ? Name(*stride) : "");
  };
  for (const StridePrediction& stride : predictions.strides) {
    ++sums_.strides;
    sight_all_.Add(label(stride.actual), label(stride.sight_all));
    sight_unsolved_.Add(label(stride.actual), label(stride.sight_unsolved));
    baseline_.Add(label(stride.actual), label(stride.previous));
    extrapolation_.Add(label(stride.actual), label(stride.extrapolated));
  }
}

EvaluationSummary EvaluationScorer::Summarize(const EvaluatedTeammates& teammates) const {
  EvaluationSummary summary = sums_;
  for (double* sum : {&summary.error_yd, &summary.first_match_error_yd,
                      &summary.constant_velocity_error_yd, &summary.stage_one_hits})
    *sum /= std::max(summary.forecasts, 1);
  summary.f1 = sight_all_.MacroF1();
  summary.f1_unsolved = sight_unsolved_.MacroF1();
  summary.baseline_f1 = baseline_.MacroF1();
  summary.extrapolation_f1 = extrapolation_.MacroF1();
  summary.cases_all = teammates.sight_all.size();
  summary.cases_unsolved = teammates.sight_unsolved.size();
  return summary;
}

}  // namespace filmroom::sim_bridge
