#include "tests/support/cameras.h"

#include <algorithm>
#include <cmath>

#include "pipeline/job/resources.h"
#include "tracking/registration/projection.h"

namespace filmroom {

using tracking::Projection;

Camera LookingAt(Vec2 point, CameraRig rig, double view_width_yd, double roll_rad) {
  const Vec2 offset = point - Vec2{rig.x, rig.y};
  rig.width_px = 960;
  rig.height_px = 540;
  return {rig,
          {std::atan2(offset.x, offset.y), std::atan2(rig.height, Norm(offset)), roll_rad,
           960 * std::hypot(Norm(offset), rig.height) / view_width_yd}};
}

double WorstError(const Camera& found, const Camera& truth, Vec2 point, double period_yd) {
  double worst = 0;
  for (const Vec2 offset : {Vec2{-8, -8}, {8, -8}, {-8, 8}, {8, 8}}) {
    const Vec2 pixel = Projection(truth).ImageFromField(point + offset).value();
    const Vec2 error = Projection(found).FieldFromImage(pixel).value() - (point + offset);
    worst = std::max(worst, std::hypot(std::remainder(error.x, period_yd), error.y));
  }
  return worst;
}

const tracking::Networks& ShippedNetworks() {
  static const tracking::Networks kNetworks{pipeline::Resources()};
  return kNetworks;
}

std::vector<tracking::FrameFeatures> FeaturesOf(const std::vector<cv::Mat3b>& pictures) {
  std::vector<tracking::FrameFeatures> frames;
  frames.reserve(pictures.size());
  for (int i = 0; i < std::ssize(pictures); ++i) {
    frames.push_back(ExtractFeatures({i * 0.1, pictures[i]},
                                     i > 0 ? pictures[i - 1] : tracking::Picture(), i,
                                     ShippedNetworks()));
  }
  return frames;
}

std::variant<tracking::FieldFit, tracking::RegistrationFailure> Fit(
    const std::vector<cv::Mat3b>& pictures, const tracking::FieldHints& hints) {
  return FitField(FeaturesOf(pictures), hints, ShippedNetworks());
}

Field WithoutNumerals(Field field) {
  field.numerals_from_sideline = -3.5;
  return field;
}

}  // namespace filmroom
