#pragma once

#include <string>

#include "labeling/lineup/scene.h"

namespace filmroom::labeling {

// Has a receiver run a route as it is usually drawn, from where he lined up. This stands in for a
// track that followed the wrong man. A shape that is not known leaves his path as it is.
void RunUsualRoute(const std::string& shape, Actor& receiver);

}  // namespace filmroom::labeling
