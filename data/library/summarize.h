#pragma once

#include "data/model/play.h"
#include "data/model/play_summary.h"

namespace filmroom::library {

// Reduces a play to what the index keeps of it.
PlaySummary Summarize(const Play& play);

}  // namespace filmroom::library
