#include "sim_bridge/teammates/drill_field.h"

#include <algorithm>
#include <numbers>

#include "data/base/kinematics.h"

namespace filmroom::sim_bridge {
namespace {

constexpr Vec2 kHalfField = {rush::kFieldWidthYd / 2, 50};
constexpr int kAreasAcross = 3;
constexpr int kAreasAlong = 5;
constexpr int kBystanders = 8;

constexpr double kDrillHalfFieldOfView = std::numbers::pi / 3;
constexpr double kDrillViewRangeYd = 15;
constexpr double kTurnPerTick = std::numbers::pi / 18;
constexpr double kMaxDriftPerTick = 0.2;  // the most random drift in bearing, in radians
constexpr double kPaceYdPerS = 5;

Vec2 Toward(double bearing) { return {std::sin(bearing), std::cos(bearing)}; }

Vec2 OnField(Vec2 position) {
  return {std::clamp(position.x, -kHalfField.x, kHalfField.x),
          std::clamp(position.y, -kHalfField.y, kHalfField.y)};
}

}  // namespace

DrillField::DrillField(bool ball_in_view, uint32_t seed)
    : rng_(seed), position_(RandomPosition()), bearing_(rng_.UniformWithin(std::numbers::pi)) {
  constexpr double kMinDistanceYd = 5;
  do {
    ball_ = RandomPosition();
    position_ = RandomPosition();
  } while (Nearest(Observe(), kBall).has_value() != ball_in_view ||
           Distance(ball_, position_) < kMinDistanceYd);
  for (int i = 0; i < kBystanders; ++i) bystanders_.push_back(RandomPosition());
  for (int across = 0; !ball_in_view && across < kAreasAcross; ++across) {
    for (int along = 0; along < kAreasAlong; ++along)
      cones_.push_back({kHalfField.x * ((2 * across + 1.0) / kAreasAcross - 1),
                        kHalfField.y * ((2 * along + 1.0) / kAreasAlong - 1)});
  }
}

Vec2 DrillField::RandomPosition() {
  return {rng_.UniformWithin(kHalfField.x), rng_.UniformWithin(kHalfField.y)};
}

cases::SensoryInput DrillField::Observe() const {
  cases::SensoryInput input;
  const auto add_if_visible = [&](Type type, Vec2 position) {
    const cases::Object object = cases::ObjectAt(type, position - position_, Toward(bearing_));
    if (std::abs(object.direction) <= kDrillHalfFieldOfView &&
        (type == kCone || object.distance <= kDrillViewRangeYd))
      input.push_back(object);
  };
  add_if_visible(kBall, ball_);
  for (const Vec2 cone : cones_) add_if_visible(kCone, cone);
  for (const Vec2 bystander : bystanders_) add_if_visible(kBystander, bystander);
  return input;
}

void DrillField::Step(const std::optional<std::string>& action) {
  if (action == "left") bearing_ -= kTurnPerTick;
  if (action == "right") bearing_ += kTurnPerTick;
  if (action == "ahead") bearing_ += rng_.UniformWithin(kMaxDriftPerTick);
  if (action == "flatten")
    std::erase_if(cones_, [&](Vec2 cone) { return Distance(cone, position_) < kReachYd; });
  // The player is twice as agile as in a play, since he is only jogging.
  velocity_ = NextVelocity(velocity_, (action == "ahead" ? kPaceYdPerS : 0) * Toward(bearing_), 2);
  position_ = OnField(position_ + kTickS * velocity_);
  for (Vec2& bystander : bystanders_)
    bystander = OnField(bystander + Vec2{rng_.UniformWithin(0.4), rng_.UniformWithin(0.4)});
}

std::optional<cases::Object> Nearest(const cases::SensoryInput& input, DrillField::Type type) {
  std::optional<cases::Object> nearest;
  for (const cases::Object& object : input) {
    if (object.type == type && (!nearest || object.distance < nearest->distance)) nearest = object;
  }
  return nearest;
}

}  // namespace filmroom::sim_bridge
