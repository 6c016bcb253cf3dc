#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "data/model/camera.h"
#include "data/model/clip_appearance.h"
#include "data/model/recording.h"

namespace filmroom::tracking {

// Whether a clip, read alone, left no doubt of its camera, its yard line and its teams.
bool IsClear(const Recording& recording);

// What a game prior needs to know of a filmed play.
struct Clip {
  std::string id;
  ClipAppearance appearance;
  CameraRig rig;
};

// What the clear clips of a game tell of the others. Empty members are unknown.
struct GamePrior {
  std::string name;  // changes when the clips that help do
  std::string field;
  std::optional<CameraRig> rig;  // if nearly all of them were filmed from one place
  std::vector<UniformSample> uniforms;
};

// Takes as its game those of the `clips` that look like the hard one.
GamePrior FindGamePrior(const ClipAppearance& hard, std::span<const Clip> clips);

}  // namespace filmroom::tracking
