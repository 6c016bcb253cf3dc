#pragma once

#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "data/model/camera.h"
#include "data/model/field.h"
#include "tracking/film/evidence.h"

namespace filmroom::tracking {

// What is known of a shot before its pictures are looked at.
struct FieldHints {
  std::optional<Field> field;
  // In the frames' pixels. The first that falls within the shot is used, and it needs the `field`.
  std::vector<Calibration> calibrations;
  std::optional<Mount> game_mount;  // where the game's other clips were filmed from
};

// How the field lies in a shot's pictures, and how far that can be trusted.
struct FieldFit {
  enum class Basis { kPaint, kCalibration, kPlayerSizes };

  Field field;
  ShotCamera camera;
  Basis basis = Basis::kPaint;
  bool field_is_certain = true;
  bool camera_is_certain = true;  // no camera on another stand explains the paint nearly as well
  bool x_is_absolute = false;

  // Whether the frame's aim is known, if only by way of its neighbours.
  bool Covers(int frame) const;
};

// Why a shot has no fit.
enum class Misfit { kNoField, kTightView, kEndZoneView, kNoYardLines };

// Without a field among the hints, tries each code.
std::variant<FieldFit, Misfit> FitField(std::span<const Evidence> frames, const FieldHints& hints,
                                        const Networks& networks);

}  // namespace filmroom::tracking
