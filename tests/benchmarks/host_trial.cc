// Measures how near to the real routes a host stays if it only integrates the velocities that it is
// given, at several frame rates.
//
//   host_trial LIB PLAYBOOK [MAX_ROUTE_ERROR_YD]
//
// The playbook must be the library's export. The route error is the mean distance between a
// receiver and his real self, every 0.1 s from the snap to the real throw, with both paths starting
// at the same point. It exits 1 if a figure misses its target.

#include <fmt/core.h>

#include <chrono>
#include <map>
#include <random>

#include "data/base/statistics.h"
#include "data/library/library.h"
#include "sim_bridge/playbook/playbook_folder.h"
#include "tests/support/bare_host.h"

namespace filmroom {
namespace {

// A ball that is sent where it is aimed should all but always find its man.
constexpr double kMinDelivered = 0.98;
// Every play has given up the ball by this time, if it ever will.
constexpr double kPlayS = 8;

// A host's steps are drawn uniformly between these.
struct FrameRate {
  std::string name;
  double min_step_s = 0;
  double max_step_s = 0;
};

struct RealPlay {
  std::string name;
  double yards_to_goal = 0;
  double throw_s = 0;                               // from the snap
  std::map<std::string, std::vector<Vec2>> routes;  // by role: his displacement in each tick
};

RealPlay RealPlayOf(const Play& play, const sim_bridge::RushPlay& exported) {
  RealPlay real{exported.name, exported.yards_to_goal};
  const Chart& chart = play.chart;
  const auto thrown = std::ranges::find(chart.events, EventKind::kThrow, &Event::kind);
  if (thrown == chart.events.end() || !chart.snap_s) return real;
  real.throw_s = thrown->time_s - *chart.snap_s;
  for (const sim_bridge::RushPlayer& player : exported.players) {
    const auto charted =
        std::ranges::find(chart.players, player.filmed_player, &PlayerChart::player);
    if (charted == chart.players.end() || charted->route.empty()) continue;
    const Track& track = play.tracks[charted - chart.players.begin()];
    const auto place = [&](int tick) {
      return chart.scrimmage.OffenseFromField(track.At(*chart.snap_s + tick * kTickS));
    };
    for (int tick = 0; tick <= Round(real.throw_s / kTickS); ++tick)
      real.routes[player.starter.role].push_back(place(tick) - place(0));
  }
  return real;
}

struct Tally {
  double sum = 0;
  int count = 0;

  void Add(double value) {
    sum += value;
    ++count;
  }
  double mean() const { return sum / count; }
};

struct Figures {
  std::map<std::string, Tally> error_yd_by_game;
  Tally error_yd;
  Tally delivered;  // of the balls given up to somebody, whether he got it
  Tally step_us;
};

void RunPlay(const game::Playbook& playbook, const RealPlay& real, const FrameRate& rate,
             bool defended, Figures& figures) {
  BareHost host(playbook, real.name, {.yards_to_goal = real.yards_to_goal});
  if (defended) host.AddDefense(playbook, real.name, real.yards_to_goal);
  std::mt19937 rng(1);
  std::map<std::string, Track> tracks;
  while (host.time_s < std::max(kPlayS, real.throw_s + kTickS)) {
    for (const auto& route : real.routes)
      tracks[route.first].samples.push_back({host.time_s, host.PlaceOf(route.first)});
    const auto start = std::chrono::steady_clock::now();
    host.Step(std::lerp(rate.min_step_s, rate.max_step_s, static_cast<double>(rng()) * 0x1p-32));
    figures.step_us.Add(
        std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start)
            .count());
  }
  for (const auto& [role, route] : real.routes) {
    const Track& track = tracks[role];
    for (int tick = 0; tick < Count(route); ++tick) {
      const double error_yd = Distance(track.At(tick * kTickS) - track.At(0), route[tick]);
      figures.error_yd.Add(error_yd);
      figures.error_yd_by_game[real.name.substr(0, real.name.find('-'))].Add(error_yd);
    }
  }
  if (host.release && !host.release->motion.target_role.empty() && host.flight_left_s <= 1e-6)
    figures.delivered.Add(host.ball.dead ? 0 : 1);
}

bool Report(const game::Playbook& playbook, const std::vector<RealPlay>& plays,
            double max_error_yd) {
  const std::vector<FrameRate> rates = {{"10 Hz", 0.1, 0.1},
                                        {"30 Hz", 1.0 / 30, 1.0 / 30},
                                        {"60 Hz", 1.0 / 60, 1.0 / 60},
                                        {"20 to 120 Hz", 1.0 / 120, 1.0 / 20}};
  const std::vector<std::string> defenses = playbook.defenses();
  fmt::print("| Defense | Rate | Route error, yd | By game | Delivered | A step, µs |\n");
  fmt::print("| --- | --- | --- | --- | --- | --- |\n");
  bool all_held = true;
  for (const bool defended : {false, true}) {
    for (const FrameRate& rate : rates) {
      Figures figures;
      for (const RealPlay& play : plays) {
        if (!defended || std::ranges::count(defenses, play.name) > 0)
          RunPlay(playbook, play, rate, defended, figures);
      }
      std::string by_game;
      for (const auto& game : figures.error_yd_by_game)
        by_game += fmt::format("{:.2f} ", game.second.mean());
      const bool held =
          figures.error_yd.mean() <= max_error_yd && figures.delivered.mean() >= kMinDelivered;
      fmt::print("| {} | {} | {:.2f} | {}| {:.3f} | {:.0f} |{}\n", defended ? "Filmed" : "None",
                 rate.name, figures.error_yd.mean(), by_game, figures.delivered.mean(),
                 figures.step_us.mean(), held ? "" : "  (misses its target)");
      all_held &= held;
    }
  }
  return all_held;
}

bool RunTrial(const library::Library& library, const std::string& playbook, double max_error_yd) {
  std::vector<RealPlay> plays;
  size_t routes = 0;
  for (const sim_bridge::RushPlay& exported : sim_bridge::ReadPlaybook(playbook).plays)
    routes += plays.emplace_back(RealPlayOf(library.Load(exported.name), exported)).routes.size();
  fmt::print("plays {}\nroutes {}\n\n", plays.size(), routes);
  return Report(game::Playbook(playbook), plays, max_error_yd);
}

}  // namespace
}  // namespace filmroom

int main(int argc, char** argv) try {
  if (argc < 3) throw std::runtime_error("usage: host_trial LIB PLAYBOOK [MAX_ROUTE_ERROR_YD]");
  const double max_error_yd = argc > 3 ? std::stod(argv[3]) : 0.7;
  return filmroom::RunTrial(filmroom::library::Library::Open(argv[1]), argv[2], max_error_yd) ? 0
                                                                                              : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
