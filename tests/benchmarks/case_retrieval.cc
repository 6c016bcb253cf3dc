// Times both engines' retrieval from a million cases: a library's plays, and copies of them in
// which each player is moved by up to a yard. The queries come from another library.
//
//   case_retrieval TRAIN_LIB TEST_LIB

#include <fmt/core.h>

#include <chrono>

#include "data/base/statistics.h"
#include "data/library/library.h"
#include "sim_bridge/rush/state.h"
#include "sim_bridge/teammates/teammate.h"

namespace filmroom::sim_bridge {
namespace {

constexpr size_t kCases = 1'000'000;
constexpr size_t kQueries = 1000;

using States = std::vector<PerceptualState>;

std::vector<States> PlaysOf(const char* folder) {
  const auto library = library::Library::Open(folder);
  std::vector<States> plays;
  for (const Play& listed : library.List().plays) {
    States states = library.Load(listed.id).percepts;
    if (states.size() > 1) plays.push_back(std::move(states));
  }
  if (plays.empty()) throw std::runtime_error(std::string(folder) + " has no plays");
  return plays;
}

void Fill(const std::vector<States>& plays, cases::GridCaseBase& grid,
          cases::SightCaseBase& sight) {
  rush::Rng rng(1);
  for (size_t n = 0; grid.size() < kCases; ++n) {
    States states = plays[n % plays.size()];
    const int players = Count(states.front().players);
    for (int i = 0; i < players && n >= plays.size(); ++i) {
      const Vec2 shift = {rng.UniformWithin(1), rng.UniformWithin(1)};
      for (PerceptualState& state : states) state.players[i].position += shift;
    }
    for (int i = 0; i < players; ++i) {
      grid.Add(ExtractTrace(states, i, Engine::kGrid).demonstration);
      for (cases::SightCase& known : ExtractTrace(states, i, Engine::kSight).sight_cases)
        sight.Add(std::move(known));
    }
  }
}

// `answer` takes a history, a player and the most cases to visit.
void Time(const char* engine, const std::vector<States>& plays, const auto& answer) {
  std::mt19937 rng(1);
  std::vector<double> times_ms;
  double exact = 0;
  for (size_t i = 0; i < kQueries; ++i) {
    const States& play = plays[rng() % plays.size()];
    const History history = History(play).first(1 + rng() % play.size());
    const auto player = static_cast<int>(rng() % play.front().players.size());
    const auto start = std::chrono::steady_clock::now();
    const auto found = answer(history, player, cases::KdTree::kMaxVisits);
    times_ms.push_back(
        std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
            .count());
    exact += found == answer(history, player, SIZE_MAX) ? 1 : 0;
  }
  fmt::print("{0}_median_ms {1:.3f}\n{0}_99th_percentile_ms {2:.3f}\n{0}_exact {3:.3f}\n", engine,
             Median(times_ms), Quantile(times_ms, 0.99), exact / kQueries);
}

void Run(const char* training, const char* test) {
  cases::GridCaseBase grid(FootballGridOptions());
  cases::SightCaseBase sight(FootballSightOptions());
  Fill(PlaysOf(training), grid, sight);
  fmt::print("cases {}\n", grid.size());
  const std::vector<States> plays = PlaysOf(test);
  Time("grid", plays, [&](History history, int player, size_t max_visits) {
    return grid.Solve(SituationOf(history, player), max_visits).value().destination;
  });
  Time("sight", plays, [&](History history, int player, size_t max_visits) {
    const auto match = sight.Retrieve(SensoryInputOf(history, player), max_visits);
    return match ? match->similarity : 0;
  });
}

}  // namespace
}  // namespace filmroom::sim_bridge

int main(int argc, char** argv) try {
  if (argc != 3) throw std::runtime_error("usage: case_retrieval TRAIN_LIB TEST_LIB");
  filmroom::sim_bridge::Run(argv[1], argv[2]);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
