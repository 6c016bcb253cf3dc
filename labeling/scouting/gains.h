#pragma once

// How a play's result is graded.

#include <optional>
#include <span>
#include <vector>

#include "labeling/scouting/play_view.h"

namespace filmroom::labeling {

// These are the usual thresholds among coaches.
inline constexpr int kExplosiveRunYd = 12;
inline constexpr int kExplosivePassYd = 16;

// The known gains of the plays at `indices`.
std::vector<double> GainsOf(std::span<const PlayView> plays, std::span<const size_t> indices);

// Empty if no gain is known.
std::optional<double> MeanGain(std::span<const PlayView> plays, std::span<const size_t> indices);

// Whether the play kept the offense on schedule: it gained 40% of the distance on first down, 60%
// on second, and all of it later. With three downs it needs half, and then all. Empty if the down,
// the distance or the gain is not known.
std::optional<bool> IsSuccess(const Play& play);

bool IsExplosive(const Play& play);
// An interception or a lost fumble.
bool IsTurnover(const Play& play);
// A touchdown counts as one.
bool IsFirstDown(const Play& play);

// Whether the offense must convert or kick: on third and fourth down, or second and third in
// Canada.
bool IsConversionDown(const Play& play);
bool IsLastDown(const Play& play);

// How far a place kick from the play's spot must fly.
std::optional<int> FieldGoalDistance(const Play& play);

// Whether a play's result is filmroom's own reading, which nobody has confirmed.
bool HasGuessedResult(const Play& play);
// The same for the labels that filmroom reads from film, such as its formations and coverages.
bool HasGuessedLabels(const Play& play);

}  // namespace filmroom::labeling
