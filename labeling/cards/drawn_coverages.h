#pragma once

// Pass coverage on a card for a scout defense.

#include <array>

#include "data/model/defense.h"
#include "data/model/drawing.h"

namespace filmroom::labeling {

inline constexpr std::array kStockCoverages = {Coverage::kCover0,    Coverage::kCover1,
                                               Coverage::kCover2Man, Coverage::kCover2,
                                               Coverage::kCover3,    Coverage::kCover4};

// Draws a drop to the landmark of a zone, on the side of the field where `toward` lies.
void AimZoneDrop(Job zone, Vec2 toward, const Drawing& drawing, DrawnPlayer& defender);

// Moves zones sideways until none lies on top of another.
void SeparateZones(Drawing& drawing);

void AimManCoverage(const DrawnPlayer& receiver, DrawnPlayer& defender);

// Gives every defender his job in one of kStockCoverages. The line rushes, and so does a man who
// has nobody to cover.
void CoverByCall(Coverage coverage, Drawing& drawing);

}  // namespace filmroom::labeling
