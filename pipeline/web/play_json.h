#pragma once

#include "data/model/play.h"
#include "data/model/rollout.h"
#include "pipeline/web/server_state.h"

namespace filmroom::web {

// A play as a row of the library. It needs only what a catalog has.
Json RowJson(const Play& play);

// The row, with each player's path on the field and in the picture.
Json PlayJson(const Play& play, ServerState& state);

Json RolloutJson(const Rollout& rollout);

}  // namespace filmroom::web
