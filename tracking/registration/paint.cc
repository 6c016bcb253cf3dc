#include "tracking/registration/paint.h"

#include <Eigen/Core>
#include <array>
#include <cmath>
#include <numeric>
#include <opencv2/imgproc.hpp>
#include <optional>

#include "tracking/video/quarter.h"

namespace filmroom::tracking {
namespace {

// Strokes are sought at two widths: far ticks are a pixel wide, and near lines up to eight.
struct Scale {
  double sigma_px;
  int flank_px;
};
constexpr std::array<Scale, 2> kScales = {{{1.1, 3}, {2.2, 6}}};
constexpr int kBorderPx = 8;
constexpr int kCell = Paint::kGroundCellPx;

// A stroke stands this many times the turf's grain above both of its flanks.
constexpr float kLeastContrast = 3.5F;
constexpr float kFullContrast = 10.0F;
// Compression leaves turf with no grain at all; this much log brightness stands in for it.
constexpr double kLeastGrain = 0.006;
// Turf's grain stays under this even in low light; bleachers and crowds lie well over it.
constexpr double kRoughestTurf = 0.05;

cv::Mat1f LogBrightness(const cv::Mat3b& picture) {
  static const cv::Mat1f kLogs = [] {
    cv::Mat1f logs(1, 256);
    for (int grey = 0; grey < 256; ++grey) logs(grey) = std::log(static_cast<float>(grey) + 20);
    return logs;
  }();
  cv::Mat grey;
  cv::cvtColor(picture, grey, cv::COLOR_BGR2GRAY);
  cv::Mat logs;
  cv::LUT(grey, kLogs, logs);
  return logs;
}

// The typical local variation in each cell. A median ignores the paint itself.
cv::Mat1f Grain(const cv::Mat1f& fine, const cv::Mat1f& coarse) {
  constexpr double kLevelsPerUnit = 1500;
  cv::Mat detail;
  cv::absdiff(fine, coarse, detail);
  QuarterSize(detail).convertTo(detail, CV_8U, kLevelsPerUnit);
  // OpenCV's medians are quick up to 5 wide, so a wide one is taken as a median of medians.
  const cv::Size cells = detail.size();
  cv::medianBlur(detail, detail, 5);
  cv::resize(detail, detail, {}, 0.5, 0.5, cv::INTER_NEAREST);
  cv::medianBlur(detail, detail, 5);
  cv::resize(detail, detail, cells);
  cv::Mat1f grain;
  detail.convertTo(grain, CV_32F, 1.5 / kLevelsPerUnit);
  return grain;
}

cv::Mat1b FindTurf(const cv::Mat3b& picture, const cv::Mat1f& grain) {
  cv::Mat3b colours;
  cv::medianBlur(QuarterSize(picture), colours, 5);
  cv::Mat1b turf(grain.size());
  for (int y = 0; y < turf.rows; ++y) {
    for (int x = 0; x < turf.cols; ++x) {
      const cv::Vec3b bgr = colours(y, x);
      const bool green = bgr[1] > 0.92 * bgr[2] && bgr[1] > 0.97 * bgr[0] && bgr[1] > 20;
      turf(y, x) = static_cast<uint8_t>(green && grain(y, x) < kRoughestTurf ? Ground::kTurf
                                                                             : Ground::kOther);
    }
  }
  cv::morphologyEx(turf, turf, cv::MORPH_OPEN, cv::Mat1b::ones(5, 5));
  cv::morphologyEx(turf, turf, cv::MORPH_CLOSE, cv::Mat1b::ones(7, 7));
  return turf;
}

// One row of a cell, which is one vector register.
using Run = Eigen::Array<float, kCell, 1>;

Run RunAt(const cv::Mat1f& image, int x, int y) { return Eigen::Map<const Run>(&image(y, x)); }

// How far each pixel rises above the brighter of its two flanks, in the best of four directions.
// Taking the brighter flank ignores edges, such as a shadow's.
Run Rise(const cv::Mat1f& image, int x, int y, int flank) {
  const int slant = (flank * 3 + 1) / 4;
  const auto flanks = [&](int dx, int dy) -> Run {
    return RunAt(image, x + dx, y + dy).max(RunAt(image, x - dx, y - dy));
  };
  return RunAt(image, x, y) - flanks(flank, 0)
                                  .min(flanks(0, flank))
                                  .min(flanks(slant, slant))
                                  .min(flanks(slant, -slant));
}

// The ridge's crest, if it passes through this pixel (Steger, 1998).
std::optional<Mark> Crest(const cv::Mat1f& image, int x, int y) {
  const float centre = image(y, x);
  const float xx = image(y, x + 1) + image(y, x - 1) - 2 * centre;
  const float yy = image(y + 1, x) + image(y - 1, x) - 2 * centre;
  const float xy =
      (image(y + 1, x + 1) + image(y - 1, x - 1) - image(y + 1, x - 1) - image(y - 1, x + 1)) / 4;
  const float curvature = (xx + yy) / 2 - std::sqrt((xx - yy) * (xx - yy) / 4 + xy * xy);
  const Vec2 normal = Normalised(xx < yy ? Vec2{curvature - yy, xy} : Vec2{xy, curvature - xx});
  if (curvature >= 0 || normal == Vec2{}) return std::nullopt;
  const Vec2 slope = {(image(y, x + 1) - image(y, x - 1)) / 2,
                      (image(y + 1, x) - image(y - 1, x)) / 2};
  const Vec2 offset = (-Dot(slope, normal) / curvature) * normal;
  if (std::max(std::abs(offset.x), std::abs(offset.y)) > 0.55) return std::nullopt;
  return Mark{static_cast<float>(x + offset.x), static_cast<float>(y + offset.y),
              static_cast<float>(normal.x), static_cast<float>(normal.y)};
}

using Blurs = std::array<cv::Mat1f, kScales.size()>;

// Eigen's expressions are vector code only once they are inlined.
[[gnu::flatten]] void AddMarksOfRun(const Blurs& blurred, int x, int y, float noise,
                                    std::vector<Mark>& marks) {
  // A crest is brighter than its surroundings, which rules out most pixels at once.
  const Run lift = RunAt(blurred[0], x, y) - RunAt(blurred[1], x, y);
  if (lift.maxCoeff() < noise / 2) return;
  const Run narrow = Rise(blurred[0], x, y, kScales[0].flank_px);
  const Run wide = Rise(blurred[1], x, y, kScales[1].flank_px);
  const Run contrast = narrow.max(wide) / noise;
  if (contrast.maxCoeff() < kLeastContrast) return;
  for (int i = 0; i < kCell; ++i) {
    if (contrast[i] < kLeastContrast || lift[i] < noise / 2) continue;
    if (std::optional<Mark> mark = Crest(blurred[narrow[i] >= wide[i] ? 0 : 1], x + i, y)) {
      mark->strength = std::min(1.0F, contrast[i] / kFullContrast);
      marks.push_back(*mark);
    }
  }
}

}  // namespace

Marks::Marks(std::span<const Mark> marks, cv::Size size)
    : tiles_(size / kTilePx + cv::Size(1, 1)), marks_(marks.size()), starts_(tiles_.area() + 1) {
  const auto start_of = [&](const Mark& mark) -> int& {
    const cv::Point tile = TileAt(mark.position());
    return starts_[tile.y * tiles_.width + tile.x];
  };
  for (const Mark& mark : marks) ++start_of(mark);
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  for (const Mark& mark : marks) marks_[--start_of(mark)] = mark;
}

Ground Paint::GroundAt(Vec2 pixel) const {
  const bool inside = pixel.x >= kBorderPx && pixel.y >= kBorderPx &&
                      pixel.x < size.width - kBorderPx && pixel.y < size.height - kBorderPx;
  if (!inside) return Ground::kHidden;
  return static_cast<Ground>(
      ground(static_cast<int>(pixel.y) / kGroundCellPx, static_cast<int>(pixel.x) / kGroundCellPx));
}

bool StandsOnTurf(const cv::Rect2d& box, const Paint& paint) {
  const Vec2 feet = {box.x + box.width / 2, box.br().y};
  return std::ranges::any_of(std::array{Vec2{-1, 0}, Vec2{1, 0}, Vec2{0, 0.7}}, [&](Vec2 step) {
    return paint.GroundAt(feet + box.height * step) != Ground::kOther;
  });
}

Paint FindPaint(const cv::Mat3b& picture, std::span<const cv::Rect2d> players) {
  const cv::Mat1f logs = LogBrightness(picture);
  Blurs blurred;
  for (size_t i = 0; i < kScales.size(); ++i) {
    const int taps = 2 * kScales[i].flank_px + 1;
    cv::GaussianBlur(logs, blurred[i], {taps, taps}, kScales[i].sigma_px);
  }
  const cv::Mat1f grain = Grain(blurred[0], blurred[1]);

  Paint paint{picture.size(), FindTurf(picture, grain), {}};
  for (const cv::Rect2d& box : players) {
    cv::rectangle(paint.ground, box.tl() / kCell, box.br() / kCell,
                  static_cast<int>(Ground::kHidden), cv::FILLED);
  }
  std::vector<Mark> marks;
  for (int y = kBorderPx; y < picture.rows - kBorderPx; ++y) {
    for (int x = kBorderPx; x + kCell <= picture.cols - kBorderPx; x += kCell) {
      if (static_cast<Ground>(paint.ground(y / kCell, x / kCell)) == Ground::kTurf)
        AddMarksOfRun(blurred, x, y, std::max<float>(grain(y / kCell, x / kCell), kLeastGrain),
                      marks);
    }
  }
  paint.marks = Marks(marks, picture.size());
  return paint;
}

}  // namespace filmroom::tracking
