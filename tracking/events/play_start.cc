#include "tracking/events/play_start.h"

#include "tracking/association/initial_players.h"
#include "tracking/association/teams.h"

namespace filmroom::tracking {

PlayStart FindPlayStart(std::span<FrameDetections> frames,
                        std::span<const UniformSample> game_uniforms,
                        const PlayStartOptions& options) {
  PlayStart start{DetectSnap(frames, options.snap)};
  const std::optional<double> agreement =
      start.snap ? AssignTeamsAtLine(frames, start.snap->time_s, start.snap->trench.x)
                 : std::nullopt;
  if (!agreement) AssignTeamsByColor(frames, game_uniforms);
  if (start.snap) {
    start.teams_are_clear = agreement.value_or(0) >= options.min_color_agreement;
  } else {
    // A snap before the first frame shows only in teams that are still on their own sides.
    start.snap = DetectSnapAtOpening(frames, options.snap);
    if (start.snap) start.teams_are_clear = true;
  }
  start.anchor_s = start.snap ? start.snap->time_s : ClearestMoment(frames);
  start.tracklets = LinkTracklets(frames);
  start.points = PointsAt(frames, start.tracklets, start.anchor_s);
  return start;
}

}  // namespace filmroom::tracking
