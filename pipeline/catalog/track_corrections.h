#pragma once

// Corrections' changes to a play's tracks.

#include <optional>
#include <set>
#include <span>
#include <string>

#include "data/model/correction.h"
#include "data/model/play.h"
#include "data/model/recording.h"

namespace filmroom::pipeline {

Mention MentionOf(const Track& track, const Play& play);
// These two keep a clicked place in the same terms.
Mention MentionOf(const TrackSample& place, const Play& play);
Vec2 PlaceOf(const Mention& mention, const Play& play);
// The track's index. Empty if nobody stands where he stood.
std::optional<size_t> FindMentioned(const Mention& mention, const Play& play);

// Two tracks that follow the wrong players at `time_s` are taken to have switched where they came
// nearest after `from_s`. This switches them back.
void UndoIdentitySwitch(double from_s, double time_s, Track& first, Track& second);

// Bends a track so that it passes through a place, and keeps those at the times `placed_s`. After
// the snap the track is taken to have gone astray, so the rest of it moves too.
void DragTrack(const TrackSample& place, double snap_s, const std::set<double>& placed_s,
               Track& track);

// A track through a place, which moves as the nearest players of its team do.
Track TrackAmongTeammates(const TrackSample& place, int team, std::span<const Track> tracks);

// How far a play must move along the field for its ball to lie at `yards_to_goal`. Without a
// numeral, film is right but for whole yard lines, so the result is a multiple of five.
double ShiftToYardLine(double yards_to_goal, const ChartedPlay& play);
void ShiftRecording(double shift_yd, Recording& recording);
// Moves a play by that much, without labeling it again.
void PlaceBall(double yards_to_goal, Play& play);

}  // namespace filmroom::pipeline
