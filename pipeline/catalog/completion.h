#pragma once

// The last step in making a play: what its game, its sheet and its coach say is laid over its
// chart.

#include "pipeline/catalog/catalog.h"

namespace filmroom::pipeline {

// Completes a play that has been labeled under the entry's rulings.
void Complete(const Entry& entry, Play& play);

// Completes the entry's own play, and tags it with its result and with where its facts come from.
void Complete(Entry& entry);

}  // namespace filmroom::pipeline
