#pragma once

#include "pipeline/web/endpoints.h"

namespace filmroom::web {

// CardEndpoints includes these.
Endpoints DeckEndpoints();

}  // namespace filmroom::web
