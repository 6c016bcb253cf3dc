#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "data/model/camera.h"
#include "data/model/look.h"

namespace filmroom::pipeline {

// What refinement needs to know of a filmed play.
struct Clip {
  std::string id;
  Look look;
  Mount mount;
};

// What the clear clips of a game can tell a hard one. Empty members are unknown.
struct GameHelp {
  std::string name;  // changes when the clips that help do
  std::string field;
  std::optional<Mount> mount;  // if nearly all of them were filmed from one place
  std::vector<Kit> kits;
};

// Takes as its game those of the `clips` that look like the hard one.
GameHelp FindGameHelp(const Look& hard, std::span<const Clip> clips);

}  // namespace filmroom::pipeline
