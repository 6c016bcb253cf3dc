// Times both engines' retrieval from a million cases: a library's plays, and copies of them in
// which each player is moved by up to a yard. The questions come from another library.
//
//   case_retrieval TRAIN_LIB TEST_LIB

#include <fmt/core.h>

#include <chrono>

#include "data/library/library.h"
#include "data/model/statistics.h"
#include "sim_bridge/rush/state.h"
#include "sim_bridge/teammates/teammate.h"

namespace filmroom::sim_bridge {
namespace {

constexpr size_t kCases = 1'000'000;
constexpr size_t kQuestions = 1000;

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

void Fill(const std::vector<States>& plays, cases::GridCases& grid, cases::SightCases& sight) {
  rush::Dice dice(1);
  for (size_t n = 0; grid.size() < kCases; ++n) {
    States states = plays[n % plays.size()];
    const int players = Count(states.front().players);
    for (int i = 0; i < players && n >= plays.size(); ++i) {
      const Vec2 shift = {dice.Spread(1), dice.Spread(1)};
      for (PerceptualState& state : states) state.players[i].position += shift;
    }
    for (int i = 0; i < players; ++i) {
      grid.Add(Watch(states, i, Engine::kGrid).demonstration);
      for (cases::Case& known : Watch(states, i, Engine::kSight).sights)
        sight.Add(std::move(known));
    }
  }
}

// `answer` takes a history, a player and the most cases to visit.
void Time(const char* engine, const std::vector<States>& plays, const auto& answer) {
  std::mt19937 dice(1);
  std::vector<double> times_ms;
  double exact = 0;
  for (size_t i = 0; i < kQuestions; ++i) {
    const States& play = plays[dice() % plays.size()];
    const History history = History(play).first(1 + dice() % play.size());
    const auto player = static_cast<int>(dice() % play.front().players.size());
    const auto start = std::chrono::steady_clock::now();
    const auto found = answer(history, player, cases::BoxTree::kMostVisits);
    times_ms.push_back(
        std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
            .count());
    exact += found == answer(history, player, SIZE_MAX) ? 1 : 0;
  }
  fmt::print("{0}_median_ms {1:.3f}\n{0}_99th_percentile_ms {2:.3f}\n{0}_exact {3:.3f}\n", engine,
             Median(times_ms), Quantile(times_ms, 0.99), exact / kQuestions);
}

void Run(const char* training, const char* test) {
  cases::GridCases grid(FootballGrid());
  cases::SightCases sight(FootballSight());
  Fill(PlaysOf(training), grid, sight);
  fmt::print("cases {}\n", grid.size());
  const std::vector<States> plays = PlaysOf(test);
  Time("grid", plays, [&](History history, int player, size_t most) {
    return grid.Solve(SituationOf(history, player), most).value().destination;
  });
  Time("sight", plays, [&](History history, int player, size_t most) {
    const auto match = sight.Retrieve(SightOf(history, player), most);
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
