#include "pipeline/catalog/clicked_points.h"

#include <fmt/core.h>

#include "data/base/statistics.h"
#include "data/base/text.h"

namespace filmroom::pipeline {

std::optional<ClickedPoints> ParsePoints(std::string_view text, double time_s) {
  constexpr double kMaxDistanceYd = 200;
  const std::vector<std::string_view> words = Split(Trimmed(text), ' ');
  const std::optional<Field> field = FindField(words.front());
  if (!field || Count(words) <= kMinLandmarks) return std::nullopt;
  ClickedPoints points{*field, {.time_s = time_s, .in_shares = true}};
  for (const std::string_view word : std::span(words).subspan(1)) {
    std::vector<double> numbers;
    for (const std::string_view part : Split(word, ',')) {
      const std::optional<double> number = ParseNumber(part);
      if (!number || *number < 0 || *number > (numbers.size() < 2 ? 1 : kMaxDistanceYd))
        return std::nullopt;
      numbers.push_back(*number);
    }
    if (numbers.size() != 4) return std::nullopt;
    points.calibration.landmarks.push_back({{numbers[0], numbers[1]}, {numbers[2], numbers[3]}});
  }
  return points;
}

Calibration InPixels(Calibration calibration, int width_px, int height_px) {
  for (Landmark& landmark : calibration.landmarks)
    landmark.in_picture = {landmark.in_picture.x * width_px - 0.5,
                           landmark.in_picture.y * height_px - 0.5};
  calibration.in_shares = false;
  return calibration;
}

std::string ToText(std::span<const Calibration> calibrations) {
  std::string text;
  for (const Calibration& calibration : calibrations) {
    for (const auto& [in_picture, on_field] : calibration.landmarks)
      text += fmt::format(" {} {} {} {} {}", calibration.time_s, in_picture.x, in_picture.y,
                          on_field.x, on_field.y);
  }
  return text;
}

}  // namespace filmroom::pipeline
