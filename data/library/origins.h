#pragma once

#include <string>
#include <vector>

#include "data/library/library.h"

namespace filmroom::library {

struct PlayOrigin {
  std::string id;
  std::string source;
  Origin origin;
};

// Where each play came from, in the order of their ids. An ingest asks several times, so the
// process remembers its last answer, and then reads only the plays' files that have changed.
std::vector<PlayOrigin> ListOrigins(const Library& library);

}  // namespace filmroom::library
