#include "labeling/action/marked_events.h"

#include <algorithm>

namespace filmroom::labeling {

MarkedEvents::MarkedEvents(const Scene& scene, std::span<const Event> events) {
  const auto first = [&](std::initializer_list<EventKind> kinds) -> std::optional<int> {
    for (const Event& event : events) {
      const int tick = scene.TickOf(event.time_s);
      if (std::ranges::count(kinds, event.kind) > 0 && tick > 0 && tick <= scene.last_tick)
        return tick;
    }
    return std::nullopt;
  };
  using enum EventKind;
  handoff = first({kHandoff, kPitch});
  thrown = first({kThrow});
  caught = first({kCatch});
  missed = first({kIncompletion, kInterception});
  down = first({kSack, kTackle, kOutOfBounds, kTouchdown});
  intercepted = std::ranges::count(events, kInterception, &Event::kind) > 0;
  sacked = std::ranges::count(events, kSack, &Event::kind) > 0;
}

// A table that marks how the play ended has marked its throw too, if it had one.
bool MarkedEvents::Allows(Outcome outcome) const {
  if (intercepted) return outcome == Outcome::kInterception;
  if (missed) return outcome == Outcome::kIncomplete;
  if (sacked) return outcome == Outcome::kSack;
  if (caught || (thrown && down)) return outcome == Outcome::kComplete;
  const bool is_throw = outcome == Outcome::kComplete || !IsCarried(outcome);
  if (thrown) return is_throw;
  return !((down || handoff) && is_throw);
}

}  // namespace filmroom::labeling
