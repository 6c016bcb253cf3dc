#pragma once

#include "data/model/play.h"

namespace filmroom::pipeline {

// Whether two plays start with both teams standing in the same places, as only a replay does.
bool SameSnap(const Play& first, const Play& second);

}  // namespace filmroom::pipeline
