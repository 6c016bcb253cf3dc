#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "data/model/camera.h"
#include "data/model/field.h"
#include "data/model/play.h"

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

// Parses a spot of a play: `field 3.5,-4` in yards to the offense's right and downfield of the
// ball, or `picture 0.4,0.6` in shares of the picture's width and height. Gives it on the field.
// Empty for anything else, and for a spot that is far from the field.
std::optional<Vec2> ParseSpot(std::string_view text, double time_s, const Play& play);

}  // namespace filmroom::pipeline
