#pragma once

#include <opencv2/core.hpp>

#include "data/model/play.h"

namespace filmroom::report {

// Draws the field model, the line of scrimmage and the players on a frame of the play's film.
void DrawPlayOnFrame(const Play& play, double time_s, cv::Mat3b& picture);

// The play's stored frame with all that drawn on it, as a JPEG. Empty if it has no frame.
std::string AnnotatedFrame(const Play& play);

}  // namespace filmroom::report
