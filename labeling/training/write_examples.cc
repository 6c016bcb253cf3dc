// Writes what the labeler's classifiers would be shown for each play of some tracking tables, for
// train_classifiers.py to pair with the answers. Each play comes several times, with film's faults.
//
//   write_examples FOLDER TABLE...
//
// For each classifier, FOLDER gets NAME.keys, a line an example, and NAME.f32, their features.

#include <fmt/core.h>

#include <filesystem>
#include <fstream>
#include <span>

#include "data/tables/tracking_reader.h"
#include "labeling/action/features.h"
#include "labeling/action/routes.h"
#include "labeling/lineup/snap.h"
#include "labeling/training/film_camera.h"
#include "labeling/training/film_faults.h"

namespace filmroom::labeling {
namespace {

constexpr std::array<FilmFaults, 6> kVersions = {
    {{0.05}, {0.1}, {0.1, 0.25}, {0.05, 0.4, 1}, {0.05, 0.5, 2, true}, {0.05, 0.7, 3}}};
constexpr int kCameras = 12;
// The tables have half the usual share of sacks, and amateurs give up more than the usual.
constexpr int kSackWeight = 3;
// Each version gives a different one of every few ticks.
constexpr int kTickStride = 3;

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

struct BallFiles {
  ExampleFile play_type;
  ExampleFile possession;
};

struct ExampleFiles {
  BallFiles of_tables;
  BallFiles of_film;
  ExampleFile route_shapes;
};

// Routes end when the pass does. The product must guess that moment, so here it is blurred.
int RouteEnd(const Recording& truth, const Scene& scene, std::mt19937& dice) {
  using enum EventKind;
  const auto end = std::ranges::find_if(truth.events, [](const Event& event) {
    return std::ranges::count(std::array{kCatch, kIncompletion, kInterception, kSack, kTouchdown},
                              event.kind) > 0;
  });
  const int tick = end != truth.events.end() ? scene.TickOf(end->time_s) : scene.last_tick;
  return RoutesEnd({.arrival_tick = std::max(tick + static_cast<int>(dice() % 7) - 3, 8)});
}

void WriteBall(const std::string& key, int version, const Scene& scene, BallFiles& files) {
  files.play_type.Add(key, PlayTypeFeatures(scene));
  const std::vector<const Actor*> eligible = scene.Eligible();
  const auto features = PossessionFeatures(scene);
  for (size_t i = 0; i < eligible.size(); ++i) {
    for (int tick = version % kTickStride; tick <= scene.last_tick; tick += kTickStride) {
      files.possession.Add(
          fmt::format("{},{},{}", key, eligible[i]->id, Round(scene.TimeOf(tick) / kTickS)),
          features[tick][i]);
    }
  }
}

void WriteTableVersion(const tables::TablePlay& play, int version, std::mt19937& dice,
                       ExampleFiles& files) {
  const Recording filmed = AsFilmed(play.recording, kVersions[version], dice);
  const std::optional<Snap> snap = FindSnap(filmed.tracks);
  const std::optional<Line> line = snap ? FindLine(filmed, snap->time_s) : std::nullopt;
  if (!snap || !line) return;
  const Scene scene = SetScene(filmed, *line, snap->time_s);
  const std::string key = fmt::format("{},{}", play.id, version);
  WriteBall(key, version, scene, files.of_tables);
  for (const Actor* player : scene.Eligible()) {
    if (player->unit == Unit::kQuarterback) continue;
    const int route_end = RouteEnd(play.recording, scene, dice);
    for (const bool targeted : {false, true}) {
      files.route_shapes.Add(fmt::format("{},{},{:d}", key, player->id, targeted),
                             RouteFeatures(*player, route_end, targeted));
    }
  }
}

void WriteCameraVersions(const tables::TablePlay& play, std::mt19937& dice, BallFiles& files) {
  const std::optional<Snap> snap = FindSnap(play.recording.tracks);
  if (!snap || !play.recording.ball) return;
  const bool sack = std::ranges::count(play.recording.events, EventKind::kSack, &Event::kind) > 0;
  for (int version = 0; version < kCameras * (sack ? kSackWeight : 1); ++version) {
    const Recording filmed = AsSeenByCamera(play.recording, snap->time_s, dice);
    const double snap_s = filmed.filming->snap_s.value_or(snap->time_s);
    if (const std::optional<Line> line = FindLine(filmed, snap_s)) {
      WriteBall(fmt::format("{},{}", play.id, version), version, SetScene(filmed, *line, snap_s),
                files);
    }
  }
}

void WriteExamples(const std::filesystem::path& folder, std::span<char*> tables) {
  ExampleFiles files{
      {ExampleFile(folder / "play_type"), ExampleFile(folder / "possession")},
      {ExampleFile(folder / "film_play_type"), ExampleFile(folder / "film_possession")},
      ExampleFile(folder / "route_shapes")};
  std::mt19937 fault_dice(1);
  std::mt19937 camera_dice(2);
  for (const char* table : tables) {
    tables::TrackingReader reader(table, KnownFields().front());
    while (const auto play = reader.Next()) {
      for (int version = 0; version < Count(kVersions); ++version) {
        WriteTableVersion(*play, version, fault_dice, files);
      }
      WriteCameraVersions(*play, camera_dice, files.of_film);
    }
  }
}

}  // namespace
}  // namespace filmroom::labeling

int main(int argc, char** argv) try {
  if (argc < 3) throw std::invalid_argument("usage: write_examples FOLDER TABLE...");
  filmroom::labeling::WriteExamples(argv[1], std::span(argv, argc).subspan(2));
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
