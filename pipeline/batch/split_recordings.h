#pragma once

#include <vector>

#include "pipeline/graph/input.h"

namespace filmroom::pipeline {

// A camera starts a new file when one reaches its card's limit. This makes one input of each such
// recording, with all the parts that lie in its folder, whichever of them were listed.
void JoinSplitRecordings(std::vector<Input>& inputs);

}  // namespace filmroom::pipeline
