#include "tracking/registration/lines.h"

#include <cmath>
#include <numbers>

#include "data/model/statistics.h"

namespace filmroom::tracking {
namespace {

constexpr int kAngles = 360;
constexpr int kAngleSpread = 10;  // five degrees: how far a mark's own direction may be off
constexpr double kBinPx = 2;
constexpr int kMostLines = 40;
constexpr double kLeastSupport = 25;
constexpr double kOnLinePx = 2;
constexpr double kLeastAlignment = 0.97;  // the cosine between a mark's direction and its line's

class Votes {
 public:
  explicit Votes(cv::Size size)
      : centre_{size.width / 2.0, size.height / 2.0},
        reach_px_(Norm(centre_) + kBinPx),
        votes_(kAngles, Round(2 * reach_px_ / kBinPx) + 2, 0.0F) {
    for (int i = 0; i < kAngles; ++i) {
      const double angle = i * std::numbers::pi / kAngles;
      normals_.push_back({std::cos(angle), std::sin(angle)});
    }
  }

  void Add(const Mark& mark, float sign) {
    const int own = Round(std::atan2(mark.normal_y, mark.normal_x) * kAngles / std::numbers::pi);
    for (int i = own - kAngleSpread; i <= own + kAngleSpread; ++i) {
      const int angle = (i + 2 * kAngles) % kAngles;
      const double offset = Dot(mark.position() - centre_, normals_[angle]);
      votes_(angle, static_cast<int>((offset + reach_px_) / kBinPx)) += sign * mark.strength;
    }
  }

  Line TakePeak() {
    double peak = 0;
    cv::Point at;
    cv::minMaxLoc(votes_, nullptr, &peak, nullptr, &at);
    votes_(at) = 0;
    const Vec2 normal = normals_[at.y];
    return {centre_ + ((at.x + 0.5) * kBinPx - reach_px_) * normal, Perpendicular(normal), peak};
  }

 private:
  Vec2 centre_;
  double reach_px_;
  cv::Mat1f votes_;
  std::vector<Vec2> normals_;
};

bool LiesOn(const Mark& mark, const Line& line) {
  return std::abs(Cross(mark.position() - line.centre, line.direction)) < kOnLinePx &&
         std::abs(Cross(mark.normal(), line.direction)) > kLeastAlignment;
}

// The principal axis of the marks that lie on a rough line.
Line Refit(const Line& rough, const std::vector<Mark>& marks) {
  double weight = 0;
  Vec2 sum;
  double xx = 0;
  double xy = 0;
  double yy = 0;
  for (const Mark& mark : marks) {
    if (!LiesOn(mark, rough)) continue;
    const Vec2 at = mark.position();
    weight += mark.strength;
    sum += mark.strength * at;
    xx += mark.strength * at.x * at.x;
    xy += mark.strength * at.x * at.y;
    yy += mark.strength * at.y * at.y;
  }
  if (weight == 0) return {rough.centre, rough.direction};
  const Vec2 mean = sum / weight;
  xx = xx / weight - mean.x * mean.x;
  xy = xy / weight - mean.x * mean.y;
  yy = yy / weight - mean.y * mean.y;
  const double angle = std::atan2(2 * xy, xx - yy) / 2;
  return {mean, {std::cos(angle), std::sin(angle)}, weight, std::sqrt(std::max(xx + yy, 0.0))};
}

}  // namespace

std::vector<Line> FindLines(const Paint& paint) {
  std::vector<Mark> unclaimed = paint.marks.all();
  Votes votes(paint.size);
  for (const Mark& mark : unclaimed) votes.Add(mark, 1);

  std::vector<Line> lines;
  for (int attempt = 0; attempt < kMostLines; ++attempt) {
    Line line = votes.TakePeak();
    if (line.support < kLeastSupport * 0.6) break;  // a line's votes straddle two bins
    for (int i = 0; i < 3; ++i) line = Refit(line, unclaimed);
    std::erase_if(unclaimed, [&](const Mark& mark) {
      const bool claimed = LiesOn(mark, line);
      if (claimed) votes.Add(mark, -1);
      return claimed;
    });
    if (line.support >= kLeastSupport) lines.push_back(line);
  }
  return lines;
}

}  // namespace filmroom::tracking
