#pragma once

#include "data/model/charted_play.h"

namespace filmroom::labeling {

// Whether two plays start with both teams standing in the same places, as only a replay does.
bool SameSnap(const ChartedPlay& first, const ChartedPlay& second);

// Whether two recordings are of one play: most players are in the same places at the snap, and
// still are two seconds later.
bool SameAction(const ChartedPlay& first, const ChartedPlay& second);

}  // namespace filmroom::labeling
