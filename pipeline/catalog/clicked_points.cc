#include "pipeline/catalog/clicked_points.h"

#include <fmt/core.h>

#include "data/base/statistics.h"
#include "data/base/text.h"
#include "tracking/registration/projection.h"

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

std::optional<Vec2> ParseSpot(std::string_view text, double time_s, const Play& play) {
  constexpr double kMaxOutOfBoundsYd = 10;
  const std::vector<std::string_view> words = Split(text, ' ');
  const std::vector<std::string_view> numbers = Split(words.back(), ',');
  if (words.size() != 2 || numbers.size() != 2) return std::nullopt;
  const std::optional<double> x = ParseNumber(numbers[0]);
  const std::optional<double> y = ParseNumber(numbers[1]);
  if (!x || !y) return std::nullopt;
  std::optional<Vec2> spot;
  if (words[0] == "field") spot = play.chart.scrimmage.FieldFromOffense({*x, *y});
  if (words[0] == "picture" && !play.footage.aims.empty()) {
    const CameraRig& rig = play.footage.rig;
    spot = tracking::Projection(tracking::CameraAt(play.footage, time_s))
               .FieldFromImage({*x * rig.width_px - 0.5, *y * rig.height_px - 0.5});
  }
  // Without a numeral a play may lie anywhere along the field, so only its width is a firm limit.
  const Field field = FieldOf(play.field);
  const bool is_near = spot &&
                       std::abs(spot->y - field.width / 2) < field.width / 2 + kMaxOutOfBoundsYd &&
                       std::abs(spot->x - play.chart.scrimmage.spot.x) < field.length();
  return is_near ? spot : std::nullopt;
}

}  // namespace filmroom::pipeline
