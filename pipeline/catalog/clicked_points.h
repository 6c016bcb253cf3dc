#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "data/model/camera.h"
#include "data/model/field.h"

namespace filmroom::pipeline {

// Spots of the field that a person has clicked on a frame.
struct ClickedPoints {
  Field field;
  Calibration calibration;
};

// From a field's code and then, for each point, its shares of the picture's width and height and
// its x and y: `nfhs 0.2,0.8,30,0 0.7,0.8,45,0 ...`. Empty for anything else, or too few points.
std::optional<ClickedPoints> ParsePoints(std::string_view text, double time_s);

// A calibration that is in shares, for a picture of this size.
Calibration InPixels(Calibration calibration, int width_px, int height_px);

// A text that differs for any two sets of calibrations.
std::string ToText(std::span<const Calibration> calibrations);

}  // namespace filmroom::pipeline
