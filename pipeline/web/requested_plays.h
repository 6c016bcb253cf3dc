#pragma once

#include "pipeline/catalog/play_sequence.h"
#include "pipeline/web/server_state.h"

namespace filmroom::web {

// The plays that the query's filters choose, narrowed to the body's `playlist` or `plays` and in
// that order. Without those, they come as the query's `play`s do, or by `sort`, or in game order.
pipeline::PlaySequence RequestedPlays(ServerState& state, const Request& request);

}  // namespace filmroom::web
