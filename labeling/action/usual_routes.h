#pragma once

#include <string>

#include "labeling/formation/scene.h"

namespace filmroom::labeling {

// Replaces a receiver's path with a route as it is usually drawn, from where he lined up. This
// repairs a track that followed the wrong man. An unknown shape leaves the path as it is.
void RedrawAsStandardRoute(const std::string& shape, Actor& receiver);

}  // namespace filmroom::labeling
