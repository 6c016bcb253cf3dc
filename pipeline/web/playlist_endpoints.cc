// Named playlists.

#include "pipeline/web/endpoints.h"

namespace filmroom::web {
namespace {}  // namespace

Endpoints PlaylistEndpoints() { return {}; }

}  // namespace filmroom::web
