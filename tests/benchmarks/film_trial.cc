// The product's side of track_against_peers.py.
//
//   film_trial render TABLE NUMBER FIELD BACK_YD UP_YD VIDEO TRUTH
//       Films the table's play of that number from a camera so far behind the near sideline and
//       so high, and writes the players' true positions from the snap to the end.
//   film_trial track VIDEO FIELD TRUTH FOLDER
//       Writes detections.csv, which the peers are fed, and tracks.csv and truth.csv, which hold
//       the positions that lie in the picture at the times that TRUTH covers.

#include <fmt/os.h>

#include <algorithm>
#include <cstdio>
#include <opencv2/core/utility.hpp>
#include <span>
#include <stdexcept>

#include "data/base/statistics.h"
#include "data/tables/tracking_reader.h"
#include "pipeline/graph/stages.h"
#include "pipeline/job/resources.h"
#include "tracking/synthetic/film_renderer.h"
#include "tracking/video/video_reader.h"

namespace filmroom {
namespace {

namespace fs = std::filesystem;

Field FieldNamed(const std::string& code) {
  const std::optional<Field> field = FindField(code);
  if (!field) throw std::invalid_argument("no field is called " + code);
  return *field;
}

Recording NthPlay(const fs::path& table, int number, const Field& field) {
  tables::TrackingReader reader(table, field);
  while (const auto play = reader.Next()) {
    if (number-- == 0) return play->recording;
  }
  throw std::invalid_argument(table.string() + " has too few plays");
}

void WritePositions(const fs::path& path, std::span<const Track> tracks,
                    std::span<const double> times, const auto& wanted) {
  auto file = fmt::output_file(path.string());
  file.print("play,player,team,time_s,x,y\n");
  for (const Track& track : tracks) {
    for (size_t i = 0; i < times.size(); ++i) {
      const Vec2 at = track.At(times[i]);
      if (!wanted(i, at)) continue;
      file.print("1,{},{},{:.3f},{:.2f},{:.2f}\n", track.player, track.team, times[i], at.x, at.y);
    }
  }
}

void Render(std::span<const std::string> words) {
  const Recording play = NthPlay(words[0], std::stoi(words[1]), FieldNamed(words[2]));
  const CameraRig rig{.x = play.field.length() / 2,
                      .y = -std::stod(words[3]),
                      .height = std::stod(words[4]),
                      .width_px = 960,
                      .height_px = 540};
  synthetic::FilmRenderer(play, {.rig = rig, .view_width_yd = 56, .frames_per_s = 10})
      .WriteVideo(words[5]);
  const auto snap = std::ranges::find(play.events, EventKind::kSnap, &Event::kind);
  if (snap == play.events.end()) throw std::invalid_argument("the play has no snap");
  std::vector<double> times;
  for (const TrackSample& sample : play.tracks.front().samples) {
    if (sample.time_s >= snap->time_s && sample.time_s <= play.events.back().time_s) {
      times.push_back(sample.time_s);
    }
  }
  WritePositions(words[6], play.tracks, times, [](size_t, Vec2) { return true; });
}

void WriteDetections(const fs::path& path, std::span<const tracking::FrameFeatures> frames,
                     const tracking::FieldFit& fit) {
  auto file = fmt::output_file(path.string());
  file.print("time_s,left,top,right,bottom,score,x,y\n");
  for (int i = 0; i < Count(frames); ++i) {
    for (const tracking::Detection& in_image : frames[i].players.detections) {
      const auto detection = PlaceOnField(in_image, {fit.camera.rig, fit.camera.aims[i]}, fit.field,
                                          frames[i].players.detections);
      if (!detection) continue;
      const cv::Rect2d& box = in_image.box;
      file.print("{:.3f},{:.1f},{:.1f},{:.1f},{:.1f},{:.3f},{:.2f},{:.2f}\n", frames[i].time_s,
                 box.x, box.y, box.br().x, box.br().y, in_image.score, detection->position.mean.x,
                 detection->position.mean.y);
    }
  }
}

void TrackVideo(std::span<const std::string> words) {
  const Field field = FieldNamed(words[1]);
  const tracking::Networks networks{pipeline::Resources()};
  tracking::VideoReader reader(words[0]);
  std::vector<tracking::FrameFeatures> frames;
  tracking::Picture before;
  while (const auto frame = reader.Next()) {
    const tracking::ShotFrame shown{frame->time_s, frame->picture};
    frames.push_back(ExtractFeatures(shown, before, Count(frames), networks));
    before = shown.picture;
  }
  const auto found = FitField(frames, {field}, networks);
  const auto* fit = std::get_if<tracking::FieldFit>(&found);
  if (fit == nullptr || !fit->x_is_absolute) throw std::runtime_error("the film did not register");
  const fs::path folder = words[3];
  WriteDetections(folder / "detections.csv", frames, *fit);

  tracking::RegisteredShot shot = RegisterShot(std::move(frames), *fit);
  const Recording truth = NthPlay(words[2], 0, field);
  std::vector<FieldOfView> views = shot.Views();
  std::erase_if(views,
                [&](const FieldOfView& view) { return !truth.tracks.front().Covers(view.time_s); });
  std::vector<double> times(views.size());
  std::ranges::transform(views, times.begin(), &FieldOfView::time_s);
  const auto in_picture = [&](size_t i, Vec2 at) { return views[i].Outside(at) < 0; };
  WritePositions(folder / "truth.csv", truth.tracks, times, in_picture);
  const pipeline::Input input;
  const pipeline::StageOptions options;
  const pipeline::RecordedPlay recorded = TrackPlayers(
      ReadFormation(pipeline::LinkAndFindSnap({{&input}, {}, std::move(shot)}, options)), options);
  WritePositions(folder / "tracks.csv", recorded.recording.tracks, times, in_picture);
}

}  // namespace
}  // namespace filmroom

int main(int argc, char** argv) try {
  cv::setNumThreads(0);
  const std::vector<std::string> words(argv, argv + argc);
  if (argc == 9 && words[1] == "render") {
    filmroom::Render(std::span(words).subspan(2));
  } else if (argc == 6 && words[1] == "track") {
    filmroom::TrackVideo(std::span(words).subspan(2));
  } else {
    throw std::invalid_argument("usage: see tests/benchmarks/film_trial.cc");
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
