#pragma once

// Sports field registration: fits a camera to a whole shot from its paint, from landmarks that a
// person clicked, or, failing both, from the players' sizes.

#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "data/model/camera.h"
#include "data/model/field.h"
#include "data/model/recording.h"
#include "tracking/detection/frame_features.h"
#include "tracking/registration/registration_options.h"
#include "tracking/registration/shot_camera.h"

namespace filmroom::tracking {

// What is known of a shot before its pictures are looked at.
struct FieldHints {
  std::optional<Field> field;
  // Landmarks are in the frames' pixels. The first calibration that falls within the shot is used.
  // Calibrations are ignored without a `field`.
  std::vector<Calibration> calibrations;
  std::optional<CameraRig> game_rig;  // where the game's other clips were filmed from
};

// How the field lies in a shot's pictures, and how far that can be trusted.
struct FieldFit {
  using Basis = CameraBasis;

  Field field;
  ShotCamera camera;
  Basis basis = Basis::kPaint;
  bool field_is_certain = true;
  bool camera_is_certain = true;  // no camera on another stand explains the paint nearly as well
  bool x_is_absolute = false;
  int max_frames_from_paint = RegistrationOptions().max_frames_from_paint;

  // Whether the frame's aim is known, from its own paint or from a nearby frame's.
  bool Covers(int frame) const;
};

// Why a shot has no fit.
enum class RegistrationFailure { kNoField, kTightView, kEndZoneView, kNoYardLines };

// Registers a shot. If the hints give no field, it tries the field of each code.
std::variant<FieldFit, RegistrationFailure> FitField(std::span<const FrameFeatures> frames,
                                                     const FieldHints& hints,
                                                     const Networks& networks,
                                                     const RegistrationOptions& options = {});

}  // namespace filmroom::tracking
