#include "tracking/registration/registration_options.h"

#include <stdexcept>
#include <string>

#include "data/base/text.h"

namespace filmroom::tracking {

void RegistrationOptions::Check() const {
  const auto require_min = [](const std::string& name, double value, double min) {
    if (value >= min) return;
    throw std::invalid_argument("RegistrationOptions::" + name + " is " + NumberText(value) +
                                "; it must be at least " + NumberText(min));
  };
  require_min("min_focal_px", min_focal_px, 1);
  require_min("focal_step_ratio", focal_step_ratio, 1);
  require_min("focal_steps", focal_steps, 1);
  require_min("roll_steps", roll_steps, 1);
  require_min("min_distance_yd", min_distance_yd, 0);
  require_min("max_distance_yd", max_distance_yd, min_distance_yd);
  require_min("max_height_yd", max_height_yd, min_height_yd);
  require_min("candidates_matched", candidates_matched, 1);
  require_min("candidates_refined", candidates_refined, 1);
  require_min("frames_searched", frames_searched, 1);
  require_min("max_initial_cameras", max_initial_cameras, 1);
  require_min("frames_between_searches", frames_between_searches, 3);
  require_min("max_frames_from_paint", max_frames_from_paint, 0);
  require_min("max_numeral_pictures", max_numeral_pictures, 0);
}

}  // namespace filmroom::tracking
