#include "pipeline/teammates/evaluation.h"

#include <tbb/parallel_invoke.h>

#include "data/model/error.h"
#include "data/model/statistics.h"
#include "learner/cases/annealing.h"
#include "pipeline/play_graph.h"
#include "pipeline/teammates/roster.h"

namespace filmroom::pipeline {
namespace {

using sim_bridge::Engine;
using sim_bridge::History;
using sim_bridge::Teammate;

constexpr size_t kAheadTicks = 25;
constexpr size_t kEveryTicks = 3;  // ticks that follow each other would tell little more

struct Pupils {
  Teammate grid = NewTeammate("grid", {});
  Teammate first_match = NewTeammate("first", {.neighbours = 1, .close_enough = 1e6});
  Teammate all = NewTeammate("all", {.engine = Engine::kSight});
  Teammate unsolved =
      NewTeammate("unsolved", {.engine = Engine::kSight, .storing = cases::Storing::kUnsolved});
};

struct Forecast {
  double error_yd = 0;
  double first_match_error_yd = 0;
  double constant_velocity_error_yd = 0;
  bool grid_matched = false;
};

struct Strides {
  Heading taken;
  std::optional<Heading> all;
  std::optional<Heading> unsolved;
  Heading last;
};

Forecast Foretell(const Pupils& pupils, History past, int player, Vec2 moved) {
  const cases::Situation situation = sim_bridge::SituationOf(past, player);
  const auto solve = [&](const Teammate& pupil) {
    return std::get<cases::GridCases>(pupil.cases).Solve(situation).value();
  };
  const cases::Solution solution = solve(pupils.grid);
  return {Distance(solution.destination, moved),
          Distance(solve(pupils.first_match).destination, moved),
          Distance(kAheadTicks * kTickS * sim_bridge::VelocityOf(past, player), moved),
          solution.grid_matched};
}

std::optional<Heading> StrideOf(const Teammate& pupil, History past, int player) {
  const auto match =
      std::get<cases::SightCases>(pupil.cases).Retrieve(sim_bridge::SightOf(past, player));
  if (!match) return std::nullopt;
  return sim_bridge::ChoiceOf(match->found->action, past, player).value().stride;
}

class Examiner {
 public:
  Examiner(const Pupils& pupils, std::span<const std::string> roles)
      : pupils_(pupils), roles_(roles) {}

  Finish Examine(History play) {
    std::vector<Forecast> forecasts;
    std::vector<Strides> strides;
    for (size_t now = 1; now + 1 < play.size(); now += kEveryTicks) {
      const History past = play.first(now + 1);
      for (int i = 0; i < Count(play[now].players); ++i) {
        if (!IsWatched(play[now].players[i], roles_)) continue;
        strides.push_back({sim_bridge::LastStride(play.first(now + 2), i),
                           StrideOf(pupils_.all, past, i), StrideOf(pupils_.unsolved, past, i),
                           sim_bridge::LastStride(past, i)});
        if (now + kAheadTicks >= play.size()) continue;
        forecasts.push_back(
            Foretell(pupils_, past, i,
                     play[now + kAheadTicks].players[i].position - play[now].players[i].position));
      }
    }
    return [this, forecasts, strides] { Record(forecasts, strides); };
  }

  Evaluation Result() const {
    Evaluation result = sums_;
    for (double* sum : {&result.error_yd, &result.first_match_error_yd,
                        &result.constant_velocity_error_yd, &result.stage_one_hits})
      *sum /= std::max(result.forecasts, 1);
    result.f1 = all_.MacroF1();
    result.f1_unsolved = unsolved_.MacroF1();
    result.baseline_f1 = last_.MacroF1();
    result.cases_all = pupils_.all.size();
    result.cases_unsolved = pupils_.unsolved.size();
    return result;
  }

 private:
  void Record(std::span<const Forecast> forecasts, std::span<const Strides> strides) {
    for (const Forecast& forecast : forecasts) {
      ++sums_.forecasts;
      sums_.error_yd += forecast.error_yd;
      sums_.first_match_error_yd += forecast.first_match_error_yd;
      sums_.constant_velocity_error_yd += forecast.constant_velocity_error_yd;
      sums_.stage_one_hits += forecast.grid_matched ? 1 : 0;
    }
    const auto word = [](std::optional<Heading> stride) {
      return std::string(stride ? Name(*stride) : "");
    };
    for (const Strides& stride : strides) {
      ++sums_.strides;
      all_.Add(word(stride.taken), word(stride.all));
      unsolved_.Add(word(stride.taken), word(stride.unsolved));
      last_.Add(word(stride.taken), word(stride.last));
    }
  }

  const Pupils& pupils_;
  std::span<const std::string> roles_;
  Evaluation sums_;
  cases::Agreement all_;
  cases::Agreement unsolved_;
  cases::Agreement last_;
};

}  // namespace

Evaluation Evaluate(const Selection& training, const Selection& test,
                    std::span<const std::string> roles, Observer& observer) {
  for (const size_t i : test.chosen) {
    const std::string& id = test.catalog->entries[i].play.id;
    if (training.library.Has(id))
      throw InputError(test.library.folder(),
                       "play " + id + " is in both libraries; test on other games");
  }
  const auto traces = WatchPlays(training, roles, Engine::kGrid, observer);
  const auto sights = WatchPlays(training, roles, Engine::kSight, observer);
  if (traces.empty())
    throw InputError(training.library.folder(), "no play shows such a player after the snap");
  Pupils pupils;
  tbb::parallel_invoke([&] { Teach(pupils.grid, traces); },
                       [&] { Teach(pupils.first_match, traces); },
                       [&] { Teach(pupils.all, sights); }, [&] { Teach(pupils.unsolved, sights); });
  Examiner examiner(pupils, roles);
  ForEachPlay(test, "evaluate", observer,
              [&](const Play& play) { return examiner.Examine(play.percepts); });
  const Evaluation result = examiner.Result();
  if (result.forecasts == 0)
    throw InputError(test.library.folder(), "no play shows such a player for 2.5 s");
  return result;
}

}  // namespace filmroom::pipeline
