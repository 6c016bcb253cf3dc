#pragma once

#include "pipeline/web/endpoints.h"

namespace filmroom::web {

// Teams and their players. GameEndpoints includes these.
Endpoints RosterEndpoints();

}  // namespace filmroom::web
