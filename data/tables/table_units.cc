#include "data/tables/table_units.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "data/base/error.h"
#include "data/base/statistics.h"
#include "data/base/vec2.h"
#include "data/model/event.h"

namespace filmroom::tables {
namespace {

constexpr double kUsualFrameS = 0.1;
constexpr double kHalfDayS = 12 * 3600;
// Larger clock values are times of day or since 1970, not seconds into a recording.
constexpr double kMaxRecordingS = 6 * 3600;

bool HasFrames(const PlayRows& rows) { return !std::isnan(rows.front().frame); }
bool IsPlayer(const TrackingRow& row) { return !row.is_ball && !std::isnan(row.x); }

// No tracker is slower than a frame in two seconds, so a longer step is in a smaller unit.
double ClockUnitS(double step) {
  double unit_s = 1;
  for (int i = 0; i < 3 && step * unit_s > 2; ++i) unit_s /= 1000;
  return unit_s;
}

// The usual step between a play's distinct clock readings. Zero if it has fewer than two.
double ClockStep(const PlayRows& rows) {
  std::set<double> readings;
  for (const TrackingRow& row : rows) {
    if (!std::isnan(row.clock_s)) readings.insert(row.clock_s);
  }
  std::vector<double> steps;
  for (auto reading = readings.begin(); steps.size() + 1 < readings.size(); ++reading)
    steps.push_back(*std::next(reading) - *reading);
  return Quantile(steps, 0.25);  // the longer ones are gaps
}

// The time from frame to frame, if the clock shows it. A clock is often cut to whole seconds or
// mangled by a spreadsheet, and is then believed only where it clearly differs from the usual rate.
std::optional<double> FrameSecondsByClock(const PlayRows& rows) {
  const auto [first, last] = std::ranges::minmax(rows, {}, &TrackingRow::frame);
  const double frames = last.frame - first.frame;
  const double span = last.clock_s - first.clock_s;
  if (!(frames > 0 && span > 0)) return std::nullopt;
  const double seconds = span * (first.clock_is_time_of_day ? 1 : ClockUnitS(span / frames));
  const bool ticks_each_frame = ClockStep(rows) < 1.5 * span / frames;
  const double slack_s = ticks_each_frame ? 0.002 * frames : 1.05 + 0.02 * frames;
  if (std::abs(seconds - frames * kUsualFrameS) <= slack_s) return kUsualFrameS;
  if (!ticks_each_frame && (seconds <= 1 || seconds >= 59)) return std::nullopt;
  const double rate = frames / seconds;
  if (rate < 1 || rate > 500) return std::nullopt;
  return 1 / (ticks_each_frame ? std::round(10 * rate) / 10 : std::round(rate));
}

void InferTiming(std::span<const PlayRows> plays, double stated_rate, TableUnits& units) {
  const bool framed = HasFrames(plays.front());
  std::vector<double> steps;
  for (const PlayRows& rows : plays) {
    const double step = framed ? FrameSecondsByClock(rows).value_or(0) : ClockStep(rows);
    if (step > 0) steps.push_back(step);
  }
  if (stated_rate > 0) units.frame_s = 1 / stated_rate;
  if (steps.empty()) return;
  if (framed && stated_rate == 0) units.frame_s = Median(steps);
  if (!framed && !plays.front().front().clock_is_time_of_day)
    units.clock_unit_s =
        stated_rate > 0 ? units.frame_s / Median(steps) : ClockUnitS(Median(steps));
}

// How well some units fit a sample of plays.
struct Extent {
  double share_off_field = 0;    // of the positions
  double spread_yd = 0;          // of a play's positions, at the median
  int plays_outside_hashes = 0;  // where no snap can be
  int plays = 0;

  bool OnField() const { return share_off_field < 0.1 && spread_yd > 3; }
};

Extent ExtentUnder(std::span<const PlayRows> plays, const TableUnits& units, const Field& field) {
  constexpr double kStrayYd = 5;    // off the field
  constexpr double kOffHashYd = 1;  // of the middle of a formation
  const Vec2 half = {field.length() / 2, field.width / 2};
  Extent extent;
  std::vector<double> spreads;
  int positions = 0;
  for (const PlayRows& play : plays) {
    PlayRows rows = InYardsAndSeconds(play, units, field);
    std::erase_if(rows, [](const TrackingRow& row) { return !IsPlayer(row); });
    if (rows.empty()) continue;
    const auto snap =
        std::ranges::find(rows, static_cast<int8_t>(EventKind::kSnap), &TrackingRow::event);
    const double start_s =
        (snap != rows.end() ? *snap : std::ranges::min(rows, {}, &TrackingRow::clock_s)).clock_s;
    std::vector<double> lined_up_y;
    double spread_yd = 0;
    for (const TrackingRow& row : rows) {
      const Vec2 offset = Vec2{row.x, row.y} - half;
      const double off_yd = std::max(std::abs(offset.x) - half.x, std::abs(offset.y) - half.y);
      extent.share_off_field += off_yd > kStrayYd ? 1 : 0;
      spread_yd = std::max(spread_yd, std::hypot(row.x - rows.front().x, row.y - rows.front().y));
      if (row.clock_s == start_s) lined_up_y.push_back(row.y);
    }
    positions += Count(rows);
    // A few rows are no formation, and show nothing of the scale.
    if (Count(lined_up_y) < field.players_a_side) continue;
    ++extent.plays;
    spreads.push_back(spread_yd);
    const double from_middle_yd = std::abs(Median(lined_up_y) - half.y);
    if (from_middle_yd > half.y - field.hash_ticks_from_sideline + kOffHashYd)
      ++extent.plays_outside_hashes;
  }
  extent.share_off_field /= std::max(positions, 1);
  extent.spread_yd = spreads.empty() ? field.width : Median(spreads);
  return extent;
}

// Meters also lie on the field, but they put the snaps of one hash mark outside it.
LengthUnit InferLength(std::span<const PlayRows> plays, TableUnits units, const Field& field) {
  constexpr int kMinPlaysAsEvidence = 3;
  const auto under = [&](LengthUnit length) {
    units.length = length;
    return ExtentUnder(plays, units, field);
  };
  const auto is_certain = [](const Extent& extent) {
    return extent.OnField() && extent.plays > 0 && 10 * extent.plays_outside_hashes <= extent.plays;
  };
  const Extent yards = under(LengthUnit::kYard);
  if (!yards.OnField())
    return is_certain(under(LengthUnit::kFoot)) ? LengthUnit::kFoot : LengthUnit::kYard;
  const bool doubted = yards.plays_outside_hashes >= kMinPlaysAsEvidence &&
                       5 * yards.plays_outside_hashes >= yards.plays;
  return doubted && is_certain(under(LengthUnit::kMeter)) ? LengthUnit::kMeter : LengthUnit::kYard;
}

// The speed that a play's fastest player keeps up for half a second. Empty if nobody goes far.
std::optional<double> TopSpeed(PlayRows rows) {
  constexpr double kFarYd = 12;
  constexpr double kStepS = 0.095;
  constexpr int kStepsKeptUp = 5;
  std::erase_if(rows, [](const TrackingRow& row) { return !IsPlayer(row); });
  std::ranges::sort(rows, {}, &TrackingRow::clock_s);
  std::map<uint32_t, PlayRows> paths;
  for (const TrackingRow& row : rows) {
    PlayRows& path = paths[row.player];
    if (path.empty() || row.clock_s - path.back().clock_s >= kStepS) path.push_back(row);
  }
  const auto distance = [](const TrackingRow& a, const TrackingRow& b) {
    return std::hypot(a.x - b.x, a.y - b.y);
  };
  std::optional<double> top;
  for (const auto& [player, path] : paths) {
    if (Count(path) <= kStepsKeptUp || distance(path.front(), path.back()) < kFarYd) continue;
    std::vector<double> speeds;
    for (size_t i = 1; i < path.size(); ++i)
      speeds.push_back(distance(path[i - 1], path[i]) / (path[i].clock_s - path[i - 1].clock_s));
    std::ranges::sort(speeds, std::greater());
    top = std::max(top.value_or(0), speeds[kStepsKeptUp - 1]);
  }
  return top;
}

// In three NFL games a play's top speed has a median of 7.8 yd/s, and lies between 4.8 and 10.9.
void CheckSpeeds(std::span<const PlayRows> plays, const TableUnits& units, const Field& field,
                 const std::string& file) {
  constexpr double kMinYdPerS = 4.5;
  constexpr double kMaxYdPerS = 13;
  std::vector<double> speeds;
  for (const PlayRows& rows : plays) {
    if (const auto speed = TopSpeed(InYardsAndSeconds(rows, units, field)))
      speeds.push_back(*speed);
  }
  const double typical = Median(speeds);
  if (speeds.empty() || (typical >= kMinYdPerS && typical <= kMaxYdPerS)) return;
  throw InputError(file, fmt::format("its fastest players would run at {:.1f} yd/s, so its frame "
                                     "rate or its clock is misread; give --frame-rate",
                                     typical));
}

void SetClocks(const TableUnits& units, PlayRows& rows) {
  if (HasFrames(rows)) {
    const double first = std::ranges::min(rows, {}, &TrackingRow::frame).frame;
    for (TrackingRow& row : rows) row.clock_s = (row.frame - first) * units.frame_s;
    return;
  }
  for (TrackingRow& row : rows) row.clock_s *= units.clock_unit_s;
  const double latest_s = std::ranges::max(rows, {}, &TrackingRow::clock_s).clock_s;
  for (TrackingRow& row : rows) {
    // The play ran over midnight, or over one o'clock on a twelve-hour clock.
    row.clock_s += kHalfDayS * std::round((latest_s - row.clock_s) / kHalfDayS);
  }
  const double first_s = std::ranges::min(rows, {}, &TrackingRow::clock_s).clock_s;
  if (rows.front().clock_is_time_of_day || first_s > kMaxRecordingS) {
    for (TrackingRow& row : rows) row.clock_s = std::round((row.clock_s - first_s) * 1e3) / 1e3;
  }
}

}  // namespace

TableUnits InferUnits(std::span<const PlayRows> plays, const StatedUnits& stated,
                      const Field& field, const std::string& file) {
  TableUnits units;
  if (stated.origin != TableOrigin::kUnknown) units.origin = stated.origin;
  InferTiming(plays, stated.frames_per_s, units);
  units.length =
      stated.length != LengthUnit::kUnknown ? stated.length : InferLength(plays, units, field);
  if (!ExtentUnder(plays, units, field).OnField()) {
    throw InputError(
        file,
        "its players do not fit the field; x and y must be yards from a corner, with x "
        "along the field, or else give --units, --origin or --field");
  }
  if (stated.frames_per_s == 0) CheckSpeeds(plays, units, field, file);
  return units;
}

PlayRows InYardsAndSeconds(PlayRows rows, const TableUnits& units, const Field& field) {
  constexpr double kMetersPerYard = 0.9144;
  const double per_yard = units.length == LengthUnit::kMeter  ? kMetersPerYard
                          : units.length == LengthUnit::kFoot ? 3
                                                              : 1;
  Vec2 origin;
  if (units.origin == TableOrigin::kGoalLine) origin.x = field.left_goal();
  if (units.origin == TableOrigin::kCenter) origin = {field.length() / 2, field.width / 2};
  for (TrackingRow& row : rows) {
    row.x = row.x / per_yard + origin.x;
    row.y = row.y / per_yard + origin.y;
  }
  SetClocks(units, rows);
  return rows;
}

std::string ConversionText(const TableUnits& units, const StatedUnits& stated) {
  std::vector<std::string> parts;
  if (stated.length == LengthUnit::kUnknown && units.length != LengthUnit::kYard) {
    parts.push_back(
        fmt::format("x and y are read as {}, in which they fit the field; --units overrules that",
                    units.length == LengthUnit::kMeter ? "meters" : "feet"));
  }
  if (stated.frames_per_s == 0 && units.frame_s != kUsualFrameS)
    parts.push_back(fmt::format("its clock shows {:.3g} frames a second", 1 / units.frame_s));
  return fmt::to_string(fmt::join(parts, "; "));
}

}  // namespace filmroom::tables
