#pragma once

#include <opencv2/core.hpp>
#include <variant>
#include <vector>

#include "data/model/camera.h"
#include "tracking/registration/field_fit.h"

namespace filmroom {

Camera LookingAt(Vec2 point, CameraRig rig, double view_width_yd, double roll_rad = 0);

// The worst error on the ground near `point`, with x compared modulo `period_yd`.
double WorstError(const Camera& found, const Camera& truth, Vec2 point, double period_yd = 1000);

const tracking::Networks& ShippedNetworks();

// Of pictures a tenth of a second apart.
std::vector<tracking::FrameFeatures> FeaturesOf(const std::vector<cv::Mat3b>& pictures);

std::variant<tracking::FieldFit, tracking::RegistrationFailure> Fit(
    const std::vector<cv::Mat3b>& pictures, const tracking::FieldHints& hints);

// The same field, with its numerals painted outside it.
Field WithoutNumerals(Field field);

}  // namespace filmroom
