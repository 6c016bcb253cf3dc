#pragma once

// The reasons, known only to film, for which a person should look at a play or do without it.

#include <string>

#include "data/model/play.h"
#include "pipeline/ingest/film_play.h"
#include "tracking/film/field_fit.h"

namespace filmroom::pipeline {

// Why a shot is set aside, and what to do about it.
std::string ReasonFor(tracking::Misfit misfit);

// Paint that the camera does not explain, and rival cameras and codes that explain it as well.
void DoubtFit(const tracking::FieldFit& fit, Play& play);

// Teams that look alike, and players who are not seen when it matters.
void DoubtTracks(const TrackedShot& tracked, Play& play);

}  // namespace filmroom::pipeline
