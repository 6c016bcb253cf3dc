#pragma once

// A formation as a staff tells one from another: by who lines up on each side, and not by the
// splits, which change with the hash.

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "labeling/scouting/play_view.h"

namespace filmroom::labeling {

// How the men outside one tackle line up.
struct SideShape {
  int tight_ends = 0;
  int wings = 0;
  bool bunched = false;

  friend bool operator==(const SideShape&, const SideShape&) = default;
};

// What only the tracks show of a formation.
struct TrackedShape {
  std::array<SideShape, 2> sides;  // left and right
  bool stacked_backs = false;      // as in the I
  bool unbalanced = false;
  bool wildcat = false;

  friend bool operator==(const TrackedShape&, const TrackedShape&) = default;
};

struct FormationShape {
  Backfield backfield = Backfield::kUnknown;
  std::array<int, 2> receivers{};  // left and right, with tight ends and wings
  // Empty if the coach has typed other receivers than the tracks show.
  std::optional<TrackedShape> tracked;

  FormationShape Mirrored() const;
};

// What the coach has typed of the receivers and the backfield overrules the chart.
FormationShape ShapeOf(const PlayView& view);

// Whether a staff would call the two by one name. Film often cannot tell the pistol from the
// shotgun, and staffs chart that in a column of its own, so the two count as one.
bool IsSameFormation(const FormationShape& a, const FormationShape& b);

bool IsBackRole(std::string_view role);

// A summary's paths, each with its player. None if it has no paths.
struct RolePath {
  const PlayerSummary* player;
  const PathSamples* path;
};
std::vector<RolePath> RolePathsOf(const PlaySummary& summary);

}  // namespace filmroom::labeling
