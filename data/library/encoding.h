#pragma once

// How plays and rollouts lie in an archive. docs/library.md describes the same for other programs.

#include <span>
#include <vector>

#include "data/library/archive.h"
#include "data/library/library.h"
#include "data/model/play.h"
#include "data/model/rollout.h"

namespace filmroom::library {

Archive EncodePlay(const StoredPlay& stored);
StoredPlay DecodePlay(const Archive& archive);

Archive EncodeRollouts(std::span<const Rollout> rollouts);
std::vector<Rollout> DecodeRollouts(const Archive& archive);

}  // namespace filmroom::library
