#pragma once

// The reasons for which a person should look at a play. Each adds its own to the play's note.

#include "data/model/play.h"
#include "data/model/recording.h"
#include "labeling/action/possession.h"
#include "labeling/lineup/line.h"
#include "labeling/lineup/scene.h"

namespace filmroom::labeling {

// Players missing or too many, and a yard line that is not known.
void DoubtLineup(const Recording& recording, const Line& line, const Scene& scene, Play& play);

// A fumble, and a play whose end is not seen.
void DoubtAction(const Recording& recording, const Scene& scene, const Possession& possession,
                 Play& play);

// Labels whose confidence is low.
void DoubtWeakLabels(Play& play);

// Whether the players, having started, all pull up at once, as they do for a false start.
bool WasBlownDead(const Scene& scene);

}  // namespace filmroom::labeling
