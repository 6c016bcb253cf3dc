#pragma once

// The two jersey colors of a game, by k-medians over its plays, and the names of those colors.

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "data/model/play_summary.h"

namespace filmroom::labeling {

// The jerseys of teams 0 and 1.
using JerseyPair = std::array<Lab, 2>;

// Clusters the plays' pairs, each of which may be in either order, into the game's pair. The darker
// jersey comes first. Empty if there are no plays.
std::optional<JerseyPair> ClusterJerseys(std::span<const JerseyPair> plays);

// Whether a play's teams 0 and 1 are the game's teams 1 and 0.
bool TeamsAreSwapped(const JerseyPair& play, const JerseyPair& game);

// Names each jersey as a coach would: "white", "dark" or a hue.
std::array<std::string, 2> ColorNames(const JerseyPair& jerseys);

// Whether ColorNames could have given this name.
bool IsColorName(std::string_view name);

}  // namespace filmroom::labeling
