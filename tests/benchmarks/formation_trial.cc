// Reads the formation of simulated sightings of real plays, as they were and rearranged into what
// other teams run, and prints how often it is right.
//
//   formation_trial TABLE...

#include <fmt/core.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <cstdio>
#include <mutex>

#include "data/tables/tracking_reader.h"
#include "labeling/charting/label_play.h"
#include "labeling/formation/read_lineup.h"
#include "labeling/training/simulated_sighting.h"
#include "pipeline/job/resources.h"

namespace filmroom {
namespace {

// The quarterback and the five eligible players, with the tackles at 2.2 yd.
using Set = std::array<Vec2, 6>;
constexpr Vec2 kUnder = {0, -1.6};
constexpr std::array<Set, 5> kHighSchoolSets = {{
    {kUnder, {-3.4, -1.2}, {3.4, -1.2}, {13, -2}, {0, -4.5}, {0, -7}},           // double tight I
    {kUnder, {-14, -1}, {3.4, -1.2}, {4.6, -2.2}, {0, -4.6}, {-2.2, -4.6}},      // wing-T
    {kUnder, {-15, -1}, {15, -1}, {-3.3, -2.4}, {3.3, -2.4}, {0, -5}},           // flexbone
    {kUnder, {-3.4, -1.2}, {3.4, -1.2}, {-2.1, -4.7}, {0, -4.7}, {2.1, -4.7}},   // full house
    {{{0, -4.4}, {-3.4, -1.2}, {3.4, -1.2}, {-12, -2}, {12, -2}, {1.5, -5.2}}},  // gun, double
                                                                                 // tight
}};

enum class Kind { kAsPlayed, kHighSchool, kYouth, kCanadian, kEightMan };

// A play at its snap. The players' positions are in the offense's frame, and the offense is team 0.
struct Snapshot {
  Scrimmage scrimmage;
  std::vector<LineupPlayer> core;  // the linemen from left to right, then the quarterback
  std::vector<LineupPlayer> eligible;
  std::vector<LineupPlayer> defense;
};

Snapshot SnapshotOf(const ChartedPlay& play) {
  constexpr std::array<std::string_view, 6> kCore = {"LT", "LG", "C", "RG", "RT", "QB"};
  Snapshot snapshot{play.chart.scrimmage, std::vector<LineupPlayer>(kCore.size())};
  for (size_t i = 0; i < play.tracks.size(); ++i) {
    const PlayerChart& chart = play.chart.players[i];
    const Vec2 at =
        snapshot.scrimmage.OffenseFromField(play.tracks[i].At(play.chart.snap_s.value()));
    if (const auto* role = std::ranges::find(kCore, chart.role); role != kCore.end()) {
      snapshot.core[role - kCore.begin()] = {.position = at, .role = chart.role};
    } else {
      (chart.side == Side::kOffense ? snapshot.eligible : snapshot.defense)
          .push_back({chart.side == Side::kOffense ? 0 : 1, at});
    }
  }
  return snapshot;
}

void Rearrange(Kind kind, Snapshot& snapshot, std::mt19937& rng) {
  auto& [scrimmage, core, eligible, defense] = snapshot;
  std::normal_distribution jitter(0.0, 0.15);
  const double side = rng() % 2 == 0 ? 1 : -1;
  if (kind == Kind::kHighSchool || (kind == Kind::kYouth && rng() % 2 == 0)) {
    for (int i = 0; i < 5; ++i) core[i].position.x = 1.1 * (i - 2) + jitter(rng);
    const Set& set = kHighSchoolSets.at(rng() % kHighSchoolSets.size());
    eligible.resize(5);
    for (int i = 0; i < 6; ++i)
      (i == 0 ? core.back() : eligible[i - 1]).position = {side * set.at(i).x + jitter(rng),
                                                           set.at(i).y + jitter(rng)};
  } else if (kind == Kind::kCanadian) {
    for (int i = 0; i < 5; ++i) core[i].position.y = -0.7 + jitter(rng);
    for (LineupPlayer& defender : defense) defender.position.y += 0.8;
    eligible.push_back({0, {side * 9, -3 + 8 * jitter(rng)}, {}, {scrimmage.sign() * 4, 0}});
    defense.push_back({1, {side * 10, 7}});
    scrimmage.spot.y += 6;
  } else if (kind == Kind::kEightMan) {
    core = {core[1], core[2], core[3], core[5]};
    std::ranges::sort(eligible, {}, [](const LineupPlayer& player) { return player.position.x; });
    eligible.erase(eligible.begin() + 1 + static_cast<int>(rng() % 3));
    std::ranges::shuffle(defense, rng);
    defense.resize(8);
    for (auto* group : {&eligible, &defense}) {
      for (LineupPlayer& player : *group) player.position.x *= 0.7;
    }
    scrimmage.spot = {0.8 * scrimmage.spot.x, 0.75 * scrimmage.spot.y};
  }
}

LineupReading OnField(const Snapshot& snapshot, double stature) {
  LineupReading reading{.scrimmage = snapshot.scrimmage};
  for (const auto* group : {&snapshot.core, &snapshot.eligible, &snapshot.defense}) {
    for (LineupPlayer player : *group) {
      player.position = snapshot.scrimmage.FieldFromOffense(stature * player.position);
      reading.players.push_back(player);
    }
  }
  return reading;
}

struct Tally {
  double sightings = 0;
  double direction = 0;
  double backfield = 0;
  double receivers = 0;
  double chance = 0;  // that the reader gives its first reading
  double with_bystander = 0;
};

void Try(const Snapshot& play, Kind kind, double camera_height_yd, int seed,
         const labeling::LabelingModels& models, Tally& tally) {
  std::mt19937 rng(seed);
  Snapshot snapshot = play;
  Rearrange(kind, snapshot, rng);
  const Field field = FieldOf(kind == Kind::kCanadian   ? "cfl"
                              : kind == Kind::kEightMan ? "nfhs8"
                                                        : "nfhs");
  const double stature = kind == Kind::kYouth ? 0.84 : 1;
  const LineupReading truth = OnField(snapshot, stature);
  const labeling::Sighting sighting =
      labeling::SimulateSighting(truth, field, camera_height_yd, stature * kAdultHeightYd, rng);
  const Lineup lineup = labeling::ReadLineup(sighting.points, field, sighting.viewpoint);
  const auto chart_of = [&](const Lineup& read) {
    Recording still = labeling::StillOf(read, field);
    still.filming.value().player_height_yd = stature * kAdultHeightYd;
    return LabelPlay(still, models).chart;
  };
  const Chart wanted = chart_of({truth});
  const Chart found = chart_of(lineup);
  const auto is_bystander = [&](const LineupPlayer& charted) {
    const auto near = [&](Vec2 place) { return Distance(place, charted.position) < 2; };
    return std::ranges::any_of(sighting.bystanders, near) &&
           std::ranges::none_of(truth.players, near, &LineupPlayer::position);
  };
  const auto gun = [](const Chart& chart) {
    return chart.formation.backfield != Backfield::kUnderCenter;
  };
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  tally.sightings += 1;
  tally.direction += found.scrimmage.direction == wanted.scrimmage.direction ? 1 : 0;
  tally.backfield += gun(found) == gun(wanted) ? 1 : 0;
  tally.receivers += found.formation.receivers == wanted.formation.receivers ? 1 : 0;
  tally.chance += lineup.front().chance;
  tally.with_bystander += std::ranges::any_of(lineup.front().players, is_bystander) ? 1 : 0;
}

void Run(std::span<char*> tables) {
  const labeling::LabelingModels models{pipeline::Resources()};
  std::vector<Snapshot> plays;
  for (const char* table : tables) {
    tables::TrackingReader reader(table, FieldOf("nfl"));
    while (const auto play = reader.Next())
      plays.push_back(SnapshotOf(LabelPlay(play->recording, models)));
  }
  fmt::print(
      "| Plays | Camera, yd up | Direction | Backfield | Receivers | Stated chance | With a "
      "non-player |\n| --- | --- | --- | --- | --- | --- | --- |\n");
  for (const auto& [kind, name] : {std::pair(Kind::kAsPlayed, "As played"),
                                   {Kind::kHighSchool, "High-school sets"},
                                   {Kind::kYouth, "Children"},
                                   {Kind::kCanadian, "12 a side"},
                                   {Kind::kEightMan, "8 a side"}}) {
    for (const double height_yd : {25, 6}) {
      Tally t;
      tbb::parallel_for(0, Count(plays),
                        [&, kind = kind](int i) { Try(plays[i], kind, height_yd, i, models, t); });
      fmt::print("| {} | {} | {:.2f} | {:.2f} | {:.2f} | {:.2f} | {:.2f} |\n", name, height_yd,
                 t.direction / t.sightings, t.backfield / t.sightings, t.receivers / t.sightings,
                 t.chance / t.sightings, t.with_bystander / t.sightings);
    }
  }
}

}  // namespace
}  // namespace filmroom

int main(int argc, char** argv) try {
  if (argc < 2) throw std::invalid_argument("usage: formation_trial TABLE...");
  filmroom::Run(std::span(argv, argc).subspan(1));
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
