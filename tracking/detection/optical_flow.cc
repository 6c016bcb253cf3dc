#include "tracking/detection/optical_flow.h"

#include <opencv2/video/tracking.hpp>

namespace filmroom::tracking {
namespace {

std::vector<cv::Mat> Pyramid(const cv::Mat1b& gray, bool with_gradients) {
  std::vector<cv::Mat> levels;
  cv::buildOpticalFlowPyramid(gray, levels, {FramePair::kMaxWindowPx, FramePair::kMaxWindowPx},
                              FramePair::kCoarsestLevel, with_gradients);
  return levels;
}

}  // namespace

FramePair::FramePair(const Picture& before, const Picture& now)
    : before_(Pyramid(before.gray, false)), now_(Pyramid(now.gray, true)) {}

cv::Mat1b FramePair::GrayNow(int level) const { return now_.at(2 * static_cast<size_t>(level)); }

std::vector<std::optional<cv::Point2f>> FramePair::TrackBackward(
    const std::vector<cv::Point2f>& points, std::vector<cv::Point2f> guesses,
    const Search& search) const {
  constexpr double kMinStepPx = 0.03;  // well under the noise of compressed film
  if (points.empty()) return {};
  const std::ptrdiff_t first = search.finest_level;
  std::vector<uint8_t> found;
  cv::calcOpticalFlowPyrLK(
      std::vector(now_.begin() + 2 * first, now_.end()),
      std::vector(before_.begin() + first, before_.end()), points, guesses, found, cv::noArray(),
      {search.window_px, search.window_px}, search.coarsest_level - search.finest_level,
      {cv::TermCriteria::COUNT | cv::TermCriteria::EPS, search.max_iterations, kMinStepPx},
      cv::OPTFLOW_USE_INITIAL_FLOW);
  std::vector<std::optional<cv::Point2f>> places(points.size());
  for (size_t i = 0; i < places.size(); ++i) {
    if (found[i] != 0) places[i] = guesses[i];
  }
  return places;
}

}  // namespace filmroom::tracking
