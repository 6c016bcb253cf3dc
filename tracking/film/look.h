#pragma once

#include <span>

#include "data/model/look.h"
#include "tracking/film/evidence.h"
#include "tracking/players/sighting.h"

namespace filmroom::tracking {

// The turf's colour and a few dozen players' kits, all of them on team 0.
Look LookOf(std::span<const Evidence> frames);

// Gives each kit the team of the sighting whose colours are nearest to it.
void NameTeams(std::span<Kit> kits, std::span<const Snapshot> snapshots);

// Whether two clips show the same two uniforms on the same turf, in about the same light.
bool LookAlike(const Look& a, const Look& b);

// Renumbers the teams of `kits`, if need be, to agree with those of `model`.
void MatchTeams(std::span<Kit> kits, std::span<const Kit> model);

}  // namespace filmroom::tracking
