#include "labeling/action/seen_throw.h"

#include <algorithm>
#include <cmath>

namespace filmroom::labeling {

std::optional<SeenThrow> FindThrow(const Scene& scene, std::span<const BallFlight> flights) {
  constexpr double kHandsYd = 1.7;
  constexpr int kMinReleaseTick = 7;  // the snap itself is in the air before this
  constexpr int kMinFlightTicks = 3;
  // One camera judges the ball's distance only to some yards.
  constexpr double kPlaceErrorYd = 7;
  constexpr double kPastLineYd = 2;
  for (const BallFlight& flight : flights) {
    const double apex_s = flight.from_s + flight.climb_yd_per_s / kGravityYdPerS2;
    const double fall_s =
        std::sqrt(2 * std::max(flight.HeightAt(apex_s) - kHandsYd, 0.0) / kGravityYdPerS2);
    const double release_s = std::min(apex_s - fall_s, flight.from_s);
    const double arrival_s = std::max(apex_s + fall_s, flight.to_s);
    const Vec2 release = scene.scrimmage.OffenseFromField(flight.At(release_s));
    const SeenThrow thrown{scene.TickOf(release_s), scene.TickOf(arrival_s),
                           scene.scrimmage.OffenseFromField(flight.At(arrival_s))};
    const auto could_throw = [&](const Actor* player) {
      const Vec2 at = player->At(thrown.release_tick);
      return at.y < 0 && Distance(at, release) < kPlaceErrorYd;
    };
    if (thrown.release_tick >= kMinReleaseTick &&
        thrown.release_tick + kMinFlightTicks < scene.last_tick && release.y < kPastLineYd &&
        thrown.arrival.y > release.y && std::ranges::any_of(scene.Eligible(), could_throw))
      return thrown;
  }
  return std::nullopt;
}

}  // namespace filmroom::labeling
