#pragma once

#include <array>
#include <string>
#include <string_view>

#include "data/model/activity.h"
#include "data/model/names.h"

namespace filmroom::rush {

enum class Verb {
  kStand,
  kStride,
  kThrowTo,
  kHandTo,
  kPitchTo,
  kTakeBall,
  kHoldPocket,
  kPassToOpenReceiver,
  kRunWithBall,
  kPassBlock,
  kRunBlock,
};
constexpr auto NamesOf(Verb /*tag*/) {
  return std::to_array<std::string_view>({"stand", "stride", "throwTo", "handTo", "pitchTo",
                                          "takeBall", "holdPocket", "passToOpenReceiver",
                                          "runWithBall", "passBlock", "runBlock"});
}

// What an offensive player does for one tick.
struct Action {
  Verb verb = Verb::kStand;
  Heading heading = Heading::kStop;
  std::string partner;  // a role
};

}  // namespace filmroom::rush
