#include "labeling/lineup/alignment.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "data/model/statistics.h"

namespace filmroom::labeling {
namespace {

// The medians of the 2018 chip data. Amateurs take the shotgun snap a little closer.
constexpr double kUsualSplitYd = 1.45;
constexpr double kSplitSpreadYd = 0.25;
constexpr std::array kLinemanDepthsYd = {-0.7, -1.3, -1.5, -1.5};  // by places from the centre
constexpr double kShotgunYd = -4.7;
constexpr double kReceiverDepthYd = -3.2;

// A Canadian line faces a defense a yard away, and stands level. Receivers run up to it.
constexpr double kCanadianLinemanDepthYd = -0.7;
constexpr double kCanadianReceiverDepthYd = -5.5;

bool IsCanadian(const Field& field) { return field.players_a_side == 12; }

double MisplacementCost(Vec2 offset, Vec2 deviation, Vec2 error) {
  const Vec2 scaled = {offset.x / deviation.x, offset.y / deviation.y};
  const Vec2 blur = {error.x / deviation.x, error.y / deviation.y};
  const double widening = 1 + Dot(blur, blur);
  const double surprise = Dot(scaled, scaled) - Square(Dot(scaled, blur)) / widening;
  return 3 * std::log1p(surprise / 4) +
         std::log(2 * std::numbers::pi * deviation.x * deviation.y * std::sqrt(widening));
}

// 1 between the bounds and 0 outside them, with soft edges so that noise changes a cost little.
double Zone(double value, double from, double to) {
  return Logistic((value - from) / 0.25) * Logistic((to - value) / 0.25);
}

}  // namespace

Vec2 LinemanPlace(int from_centre, double split_yd, const Field& field) {
  return {from_centre * split_yd,
          IsCanadian(field) ? kCanadianLinemanDepthYd : kLinemanDepthsYd.at(std::abs(from_centre))};
}

double SplitCost(double split_yd) {
  return Square((split_yd - kUsualSplitYd) / kSplitSpreadYd) / 2;
}

double LinemanCost(Vec2 from_his_place, Vec2 error) {
  return MisplacementCost(from_his_place, {0.35, 0.4}, error);
}

double QuarterbackCost(Vec2 at, Vec2 error) {
  return 0.7 + std::min(MisplacementCost(at - Vec2{0, kUnderCenterYd}, {0.35, 0.4}, error),
                        MisplacementCost(at - Vec2{0, kShotgunYd}, {0.45, 0.9}, error));
}

double EligibleCost(Vec2 at, double tackle_yd, bool doubles, const Field& field) {
  const double outside = Logistic((std::abs(at.x) - tackle_yd - 0.5) / 0.25);
  const double deepest_yd = IsCanadian(field) ? kCanadianReceiverDepthYd : kReceiverDepthYd;
  return -std::log(0.03 * outside * Zone(at.y, deepest_yd, 0) +
                   0.03 * (1 - outside) * Zone(at.y, -8.5, -3) +
                   (doubles ? 0.04 : 0) * (1 - outside) * Zone(at.y, kLineDepthYd, 0) +
                   0.002 * Zone(at.y, -6.5, 0) + 0.002 * (1 - outside) * Zone(at.y, -15, 0) + 1e-4);
}

double DefenderCost(Vec2 at) {
  return -std::log(0.1 * Zone(at.x, -6.5, 6.5) * Zone(at.y, -0.3, 1.5) +
                   0.025 * Zone(at.x, -9, 9) * Zone(at.y, 1.5, 6) + 0.005 * Zone(at.y, 0, 18) +
                   1e-4);
}

}  // namespace filmroom::labeling
