#include "tests/support/detections.h"

#include <random>

#include "pipeline/graph/stages.h"
#include "tests/support/scripts.h"
#include "tracking/association/teams.h"

namespace filmroom {

std::vector<tracking::FrameDetections> SimulateDetections(const std::vector<Track>& truth,
                                                          const Hidden& hidden) {
  std::mt19937 rng(12);
  std::normal_distribution<double> noise(0, 0.12);
  std::vector<tracking::FrameDetections> frames;
  for (int tick = 0; tick * kTickS <= truth.front().samples.back().time_s; ++tick) {
    const double time_s = tick * kTickS;
    tracking::FrameDetections frame{time_s, kPressBox, {}, cv::Mat1b(136, 240, uchar{0})};
    for (const Track& track : truth) {
      if (hidden && hidden(track, time_s)) continue;
      tracking::FieldDetection detection{
          {track.At(time_s) + Vec2{noise(rng), noise(rng)}, {0, 1}, 0.3, 0.2}, 0.7};
      detection.uniform[3] = 40 * track.team + 20 * noise(rng);
      const Vec2 velocity = (track.At(time_s) - track.At(time_s - kTickS)) / kTickS;
      // A man who holds his ground in a play still struggles.
      const double struggle = Distance(track.At(time_s), track.At(0)) > 0.3 ? 0.9 : 0;
      if (tick > 0)
        detection.movement = {Gaussian2d::Isotropic(velocity, 1),
                              std::max(Norm(velocity), struggle)};
      frame.detections.push_back(detection);
    }
    frames.push_back(frame);
  }
  AssignTeamsByColor(frames);
  return frames;
}

Play ChartDetections(std::vector<tracking::FrameDetections> frames) {
  tracking::RegisteredShot shot{{.field = KnownFields().front(),
                                 .camera = {.rig = kPressBox.rig, .ticks_found = 1},
                                 .x_is_absolute = true},
                                std::move(frames)};
  const pipeline::Input input;
  const pipeline::StageOptions options;
  const pipeline::RecordedPlay recorded = TrackPlayers(
      ReadFormation(pipeline::LinkAndFindSnap({{&input}, {}, std::move(shot)}, options)), options);
  return {LabelPlay(recorded.recording, ShippedModels())};
}

}  // namespace filmroom
