#pragma once

// The routes of docs/api.md.

#include <map>
#include <string>

#include "pipeline/web/room.h"

namespace filmroom::web {

// By method and path, as in "GET /api/plays". A route may throw Refused or InputError.
using Routes = std::map<std::string, std::function<Reply(Room&, const Request&)>>;

Routes LibraryRoutes();
Routes PlayRoutes();
Routes FilmRoutes();
Routes TakeAwayRoutes();
Routes PracticeRoutes();

}  // namespace filmroom::web
