#pragma once

// Finds gradual transitions by twin comparison with motion compensation (Zhang, Kankanhalli and
// Smoliar, 1993): each frame follows from the one before, and yet, with the camera's motion undone,
// the last has nothing of the first. The comparison is made only where the picture's contrast dips,
// as it does in any blend of two pictures.

#include <opencv2/core.hpp>
#include <optional>
#include <span>

namespace filmroom::tracking {

// What the test needs of a frame. It is for one thread at a time.
class FrameDetail {
 public:
  // Both pictures are small. `before` may be empty.
  FrameDetail(cv::Mat1b before, cv::Mat1b gray);

  // Band-passed, because unrelated pictures of turf share their coarse shading.
  const cv::Mat1f& image() const { return image_; }
  // The sum of the image's squares.
  double energy() const { return energy_; }
  // The camera's motion since the frame before, if it can be followed. That is slow to measure and
  // seldom needed, so it is measured at the first call.
  const std::optional<cv::Matx33d>& FromBefore() const;

 private:
  mutable cv::Mat1b before_;  // released once the motion has been measured
  mutable std::optional<cv::Matx33d> from_before_;
  cv::Mat1b gray_;
  cv::Mat1f image_;
  double energy_;
};

// TransitionLength looks at most this many frames past the first.
inline constexpr size_t kTransitionLookAhead = 24;

// If a dissolve, or a fade through black, follows the first of these frames, returns how many
// frames later the new shot stands alone. Otherwise returns zero.
size_t TransitionLength(std::span<const FrameDetail* const> frames);

}  // namespace filmroom::tracking
