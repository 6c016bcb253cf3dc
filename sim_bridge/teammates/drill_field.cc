#include "sim_bridge/teammates/drill_field.h"

#include <algorithm>
#include <numbers>

#include "data/model/gait.h"

namespace filmroom::sim_bridge {
namespace {

constexpr Vec2 kHalfField = {rush::kFieldWidthYd / 2, 50};
constexpr int kAreasAcross = 3;
constexpr int kAreasAlong = 5;
constexpr int kBystanders = 8;

constexpr double kHalfOfView = std::numbers::pi / 3;
constexpr double kSightYd = 15;
constexpr double kTurnATick = std::numbers::pi / 18;
constexpr double kVeerATick = 0.2;  // nobody runs quite straight
constexpr double kPaceYdPerS = 5;

Vec2 Toward(double bearing) { return {std::sin(bearing), std::cos(bearing)}; }

Vec2 OnField(Vec2 place) {
  return {std::clamp(place.x, -kHalfField.x, kHalfField.x),
          std::clamp(place.y, -kHalfField.y, kHalfField.y)};
}

}  // namespace

DrillField::DrillField(bool ball_in_view, uint32_t seed)
    : dice_(seed), place_(Anywhere()), bearing_(dice_.Spread(std::numbers::pi)) {
  constexpr double kNearestYd = 5;
  do {
    ball_ = Anywhere();
    place_ = Anywhere();
  } while (Nearest(Look(), kBall).has_value() != ball_in_view ||
           Distance(ball_, place_) < kNearestYd);
  for (int i = 0; i < kBystanders; ++i) bystanders_.push_back(Anywhere());
  for (int across = 0; !ball_in_view && across < kAreasAcross; ++across) {
    for (int along = 0; along < kAreasAlong; ++along)
      cones_.push_back({kHalfField.x * ((2 * across + 1.0) / kAreasAcross - 1),
                        kHalfField.y * ((2 * along + 1.0) / kAreasAlong - 1)});
  }
}

Vec2 DrillField::Anywhere() { return {dice_.Spread(kHalfField.x), dice_.Spread(kHalfField.y)}; }

cases::Sight DrillField::Look() const {
  cases::Sight sight;
  const auto look = [&](Type type, Vec2 place) {
    const cases::Object object = cases::ObjectAt(type, place - place_, Toward(bearing_));
    if (std::abs(object.direction) <= kHalfOfView && (type == kCone || object.distance <= kSightYd))
      sight.push_back(object);
  };
  look(kBall, ball_);
  for (const Vec2 cone : cones_) look(kCone, cone);
  for (const Vec2 bystander : bystanders_) look(kBystander, bystander);
  return sight;
}

void DrillField::Step(const std::optional<std::string>& action) {
  if (action == "left") bearing_ -= kTurnATick;
  if (action == "right") bearing_ += kTurnATick;
  if (action == "ahead") bearing_ += dice_.Spread(kVeerATick);
  if (action == "flatten")
    std::erase_if(cones_, [&](Vec2 cone) { return Distance(cone, place_) < kReachYd; });
  // Twice as agile as in a play, since he is only jogging.
  velocity_ = NextVelocity(velocity_, (action == "ahead" ? kPaceYdPerS : 0) * Toward(bearing_), 2);
  place_ = OnField(place_ + kTickS * velocity_);
  for (Vec2& bystander : bystanders_)
    bystander = OnField(bystander + Vec2{dice_.Spread(0.4), dice_.Spread(0.4)});
}

std::optional<cases::Object> Nearest(const cases::Sight& sight, DrillField::Type type) {
  std::optional<cases::Object> nearest;
  for (const cases::Object& object : sight) {
    if (object.type == type && (!nearest || object.distance < nearest->distance)) nearest = object;
  }
  return nearest;
}

}  // namespace filmroom::sim_bridge
