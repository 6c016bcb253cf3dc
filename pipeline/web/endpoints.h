#pragma once

// The endpoints of the HTTP API, which docs/api.md describes.

#include <map>
#include <string>

#include "pipeline/web/server_state.h"

namespace filmroom::web {

// The keys are a method and a path, as in "GET /api/plays". A handler may throw HttpError or
// InputError.
using Endpoints = std::map<std::string, std::function<Reply(ServerState&, const Request&)>>;

Endpoints LibraryEndpoints();
Endpoints GameEndpoints();
Endpoints CorrectionEndpoints();
Endpoints PlanEndpoints();
Endpoints CardEndpoints();
Endpoints PlaylistEndpoints();
Endpoints PlayEndpoints();
Endpoints DecisionEndpoints();
Endpoints FilmEndpoints();
Endpoints ExportEndpoints();
Endpoints PracticeEndpoints();

}  // namespace filmroom::web
