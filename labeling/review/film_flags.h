#pragma once

// The reasons for review that only film has.

#include "data/model/charted_play.h"
#include "data/model/recording.h"
#include "labeling/review/review_flags.h"

namespace filmroom::labeling {

// Flags a camera that may be wrong, teams that look alike, and players who are not seen when it
// matters.
void FlagFilm(const Filming& filming, const ReviewOptions& options, ChartedPlay& play);

// Whether a shot surely shows a play from its start. The other shots of a broadcast are mostly
// close-ups and replays.
bool ShowsStartOfPlay(const Filming& filming, const ChartedPlay& play);

}  // namespace filmroom::labeling
