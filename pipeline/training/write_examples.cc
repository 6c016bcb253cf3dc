// Writes what the labeler's models would be shown of each play, for labeling/training to pair with
// the answers. A library's plays are taken as they were tracked. A table's are given some of film's
// faults.
//
//   write_examples FOLDER LIBRARY_OR_TABLE
//
// For each model, FOLDER gets NAME.keys, a line an example, and NAME.f32, their features. It also
// gets coverages.keys, a line for each scheme of labeling/defense/coverage.h.

#include <fmt/core.h>

#include <filesystem>
#include <fstream>
#include <span>

#include "data/library/hdf5_file.h"
#include "data/library/library.h"
#include "data/tables/tracking_reader.h"
#include "labeling/action/ball_features.h"
#include "labeling/action/kind_features.h"
#include "labeling/action/route_features.h"
#include "labeling/action/routes.h"
#include "labeling/defense/coverage.h"
#include "labeling/defense/job_features.h"
#include "labeling/formation/snap.h"
#include "labeling/training/film_faults.h"

namespace filmroom::labeling {
namespace {

constexpr std::array<FilmFaults, 6> kFaults = {
    {{0.05}, {0.1}, {0.1, 0.25}, {0.05, 0.4, 1}, {0.05, 0.5, 2, true}, {0.05, 0.7, 3}}};

class ExampleFile {
 public:
  explicit ExampleFile(const std::filesystem::path& stem)
      : keys_(stem.string() + ".keys"), values_(stem.string() + ".f32", std::ios::binary) {}

  void Add(const std::string& key, const Features& features) {
    keys_ << key << '\n';
    const auto bytes = std::as_bytes(std::span(features));
    values_.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
  }

 private:
  std::ofstream keys_;
  std::ofstream values_;
};

// Follows each actor's features with where he is, on the field and downfield of the line.
Features WithPlaces(const PlayerSeries& series, const Scene& scene) {
  Features values;
  for (int step = 0; step < series.steps; ++step) {
    for (int player = 0; player < series.players; ++player) {
      std::ranges::copy(series.At(step, player), std::back_inserter(values));
      const Vec2 at = scene.actors[player].At(step * kTicksPerBallStep);
      const Vec2 on_field = scene.scrimmage.FieldFromOffense(at);
      Append(values, {on_field.x, on_field.y, at.y});
    }
  }
  return values;
}

class ExampleWriter {
 public:
  explicit ExampleWriter(const std::filesystem::path& folder)
      : kind_(folder / "kind"),
        ball_(folder / "ball"),
        route_shapes_(folder / "route_shapes"),
        jobs_(folder / "jobs") {
    std::ofstream schemes(folder / "coverages.keys");
    for (const CoverageScheme& scheme : CoverageSchemes()) {
      schemes << Name(scheme.coverage) << ',';
      for (const auto& [job, side] : scheme.zones) schemes << Name(job) << ':' << side << ' ';
      schemes << ',';
      for (const ScoredJob job : scheme.others) schemes << Name(job) << ' ';
      schemes << '\n';
    }
  }

  // Returns the scene, if the play has one.
  std::optional<Scene> Add(const std::string& id, const Recording& recording) {
    if (recording.tracks.empty()) return std::nullopt;
    const std::optional<Snap> snap = SnapOf(recording);
    const PlayerSeries kind =
        KindFeatures(recording, snap ? std::optional(snap->time_s) : std::nullopt);
    kind_.Add(fmt::format("{},{},{}", id, kind.steps, kind.players), kind.values);
    const std::optional<OffensiveLine> line =
        snap ? FindLine(recording, snap->time_s) : std::nullopt;
    if (!snap || !line) return std::nullopt;
    const Scene scene = SetScene(recording, *line, snap->time_s);
    const PlayerSeries ball = BallFeatures(scene);
    ball_.Add(fmt::format("{},{},{},{},{}", id, ball.steps, ball.players,
                          Round(snap->time_s / kTickS), scene.scrimmage.sign()),
              WithPlaces(ball, scene));
    return scene;
  }

  // Routes end when the pass does. The product must guess that moment, so here it is blurred.
  void AddRoutes(const tables::TablePlay& play, const Scene& scene, std::mt19937& rng) {
    const std::vector<Event>& events = play.recording.events;
    const auto end = std::ranges::find(events, EventKind::kCatch, &Event::kind);
    if (end == events.end()) return;
    for (const Actor* player : scene.Eligible()) {
      if (player->unit == Unit::kQuarterback) continue;
      const int tick = scene.TickOf(end->time_s) + static_cast<int>(rng() % 7) - 3;
      for (const bool targeted : {false, true}) {
        route_shapes_.Add(
            fmt::format("{},{},{:d}", play.id, player->id, targeted),
            RouteFeatures(*player, RoutesEnd({.arrival_tick = std::max(tick, 8)}), targeted));
      }
    }
  }

  // The product must guess when the pass is thrown, so here that is blurred too.
  void AddJobs(const tables::TablePlay& play, const Scene& scene, std::mt19937& rng) {
    const std::vector<Event>& events = play.recording.events;
    const auto thrown = std::ranges::find(events, EventKind::kThrow, &Event::kind);
    const int tick = thrown == events.end()
                         ? scene.last_tick
                         : scene.TickOf(thrown->time_s) + static_cast<int>(rng() % 5) - 2;
    for (const DefenderFeatures& one : JobFeatures(scene, LastJobTick(scene, std::max(tick, 5))))
      jobs_.Add(fmt::format("{},{}", play.id, one.side), one.features);
  }

 private:
  ExampleFile kind_;
  ExampleFile ball_;
  ExampleFile route_shapes_;
  ExampleFile jobs_;
};

void WriteExamples(const std::filesystem::path& folder, const std::filesystem::path& input) {
  ExampleWriter writer(folder);
  if (library::Library::IsLibrary(input)) {
    const auto plays = library::Library::Open(input);
    for (const std::filesystem::path& path : library::ArchivesIn(input / "plays")) {
      const library::StoredPlay stored = plays.LoadFile(path);
      if (stored.recording) writer.Add(stored.play.id, *stored.recording);
    }
    return;
  }
  std::mt19937 rng(1);
  std::mt19937 timing_rng(2);
  tables::TrackingReader reader(input, KnownFields().front());
  while (const auto play = reader.Next()) {
    const Recording filmed = AsFilmed(play->recording, kFaults.at(rng() % kFaults.size()), rng);
    if (const std::optional<Scene> scene = writer.Add(play->id, filmed)) {
      writer.AddRoutes(*play, *scene, rng);
      writer.AddJobs(*play, *scene, timing_rng);
    }
  }
}

}  // namespace
}  // namespace filmroom::labeling

int main(int argc, char** argv) try {
  if (argc != 3) throw std::invalid_argument("usage: write_examples FOLDER LIBRARY_OR_TABLE");
  filmroom::labeling::WriteExamples(argv[1], argv[2]);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
