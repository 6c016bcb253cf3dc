#pragma once

// The words by which a formation or a call tells its side.

#include <string>
#include <string_view>

namespace filmroom::labeling {

// Exchanges the words for left and right, Rip and Liz among them, and turns "1x3" into "3x1".
std::string MirroredText(std::string_view text);

// Whether any of its words is one of those for left.
bool SaysLeft(std::string_view text);

}  // namespace filmroom::labeling
