#pragma once

// Finds gradual transitions by twin comparison with motion compensation (Zhang, Kankanhalli and
// Smoliar, 1993): each frame follows from the one before, and yet, with the camera's motion undone,
// the last has nothing of the first.

#include <opencv2/core.hpp>
#include <optional>
#include <span>

namespace filmroom::tracking {

// What the test needs of a frame.
struct FrameDetail {
  // Both pictures are small. `before` may be empty.
  FrameDetail(const cv::Mat1b& before, const cv::Mat1b& gray);

  cv::Mat1f image;  // band-passed, because unrelated pictures of turf share their coarse shading
  std::optional<cv::Matx33d> from_before;  // the camera's motion, if it could be followed
};

// TransitionLength looks at most this many frames past the first.
inline constexpr size_t kTransitionLookAhead = 24;

// If a dissolve, or a fade through black, follows the first of these frames, returns how many
// frames later the new shot stands alone. Otherwise returns zero.
size_t TransitionLength(std::span<const FrameDetail> frames);

}  // namespace filmroom::tracking
