#pragma once

#include <optional>
#include <span>

#include "data/model/chances.h"
#include "data/model/event.h"
#include "labeling/formation/scene.h"

namespace filmroom::labeling {

// The ticks of the events that a table gives.
struct MarkedEvents {
  MarkedEvents(const Scene& scene, std::span<const Event> events);

  bool Allows(Outcome outcome) const;

  std::optional<int> handoff;
  std::optional<int> thrown;
  std::optional<int> caught;
  std::optional<int> missed;
  std::optional<int> down;
  bool intercepted = false;
  bool sacked = false;
};

}  // namespace filmroom::labeling
