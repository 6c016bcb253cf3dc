#pragma once

// Corrections' changes to a play's tracks.

#include <optional>
#include <string>

#include "data/model/correction.h"
#include "data/model/play.h"

namespace filmroom::pipeline {

Mention MentionOf(const Track& track, const Play& play);
// The track's index. Empty if nobody stands where he stood.
std::optional<size_t> FindMentioned(const Mention& mention, const Play& play);

// Two tracks that have the wrong men at `time_s` traded them where they last came nearest, after
// `from_s`. This trades them back.
void TradeBack(double from_s, double time_s, Track& first, Track& second);

// Without a numeral, film is right but for whole yard lines, so that is what its tracks move by.
void PlaceBall(double yards_to_goal, Play& play);

}  // namespace filmroom::pipeline
