#include "pipeline/graph/cache_encoding.h"

#include <algorithm>
#include <climits>
#include <type_traits>

#include "data/library/layout.h"

namespace filmroom::pipeline {
namespace {

using library::Appender;
using library::Archive;
using library::Bytes;
using library::DamagedArchive;
using library::Row;
using library::RowsOf;
using tracking::FrameFeatures;

void Require(bool sound) {
  if (!sound) throw DamagedArchive("its tables do not agree");
}

// Arrays of plain values lie end to end in one column of bytes, and another table has their
// lengths.
template <typename T>
void AppendArray(Archive& archive, const std::string& name, std::span<const T> values) {
  static_assert(std::is_trivially_copyable_v<T>);
  auto& bytes = std::get<Bytes>(archive[name].try_emplace("bytes", Bytes()).first->second);
  const auto* first = reinterpret_cast<const unsigned char*>(values.data());
  bytes.insert(bytes.end(), first, first + values.size_bytes());
  Appender{archive["lengths"]}(name, values.size());
}

template <typename T>
std::vector<std::vector<T>> ReadArrays(const Archive& archive, const std::string& name,
                                       size_t count) {
  std::span<const unsigned char> bytes = library::BytesIn(archive, name, "bytes");
  std::vector<std::vector<T>> arrays;
  for (const Row& row : RowsOf(archive, "lengths")) {
    const size_t size = row.Get<size_t>(name) * sizeof(T);
    Require(size <= bytes.size());
    std::vector<T>& values = arrays.emplace_back(size / sizeof(T));
    std::copy_n(bytes.begin(), size, reinterpret_cast<unsigned char*>(values.data()));
    bytes = bytes.subspan(size);
  }
  Require(arrays.size() == count);
  return arrays;
}

// The cached images are mostly of one value, so they are run-length encoded. Deflating them would
// take a thirtieth of the time of reading film.
struct PixelRun {
  unsigned char value = 0;
  unsigned char length = 0;
};

void AppendImage(Archive& archive, const std::string& name, const cv::Mat1b& image) {
  std::vector<PixelRun> runs;
  for (int y = 0; y < image.rows; ++y) {
    const unsigned char* row_end = image[y] + image.cols;
    for (const unsigned char* pixel = image[y]; pixel < row_end; pixel += runs.back().length) {
      const unsigned char* end =
          std::find_if(pixel, pixel + std::min<ptrdiff_t>(row_end - pixel, UCHAR_MAX),
                       [&](unsigned char value) { return value != *pixel; });
      runs.push_back({*pixel, static_cast<unsigned char>(end - pixel)});
    }
  }
  AppendArray(archive, name, std::span<const PixelRun>(runs));
  Appender{archive["frames"]}(name + "_rows", image.rows);
}

cv::Mat1b ImageOf(std::span<const PixelRun> runs, int rows) {
  std::vector<unsigned char> bytes;
  for (const auto [value, length] : runs) bytes.insert(bytes.end(), length, value);
  if (rows == 0) return {};
  Require(rows > 0 && !bytes.empty() && bytes.size() % rows == 0);
  return cv::Mat(bytes, true).reshape(1, rows);
}

void BoxColumns(auto& box, auto&& visit) {
  visit("left", box.x);
  visit("top", box.y);
  visit("width", box.width);
  visit("height", box.height);
}

void FrameColumns(auto& frame, auto&& visit) {
  visit("time_s", frame.time_s);
  visit("held_s", frame.held_s);
  visit("repeats", frame.repeats);
  visit("width_px", frame.ground.paint.size.width);
  visit("height_px", frame.ground.paint.size.height);
  for (int i = 0; i < 3; ++i) visit("turf" + std::to_string(i), frame.turf_color[i]);
}

void DetectionColumns(auto& detection, auto& uniform, auto& motion, auto&& visit) {
  BoxColumns(detection.box, visit);
  visit("score", detection.score);
  visit("non_player_score", detection.non_player_score);
  for (int i = 0; i < kUniformFeatures; ++i) visit("uniform" + std::to_string(i), uniform[i]);
  visit("shift_x_px", motion.shift_px.x);
  visit("shift_y_px", motion.shift_px.y);
  visit("motion_energy_px", motion.motion_energy_px);
}

void FitColumns(auto& fit, auto&& visit) {
  library::RigColumns(fit.camera.rig, visit);
  visit("ticks_found", fit.camera.ticks_found);
  visit("evidence", fit.camera.evidence);
  visit("max_frames_from_paint", fit.max_frames_from_paint);
  visit("basis", fit.basis);
  visit("field_is_certain", fit.field_is_certain);
  visit("camera_is_certain", fit.camera_is_certain);
  visit("x_is_absolute", fit.x_is_absolute);
}

}  // namespace

Archive EncodeDetections(const DetectedSegment& segment) {
  Archive archive;
  BoxColumns(segment.shot.window, Appender(archive["window"]));
  for (size_t number = 0; number < segment.frames.size(); ++number) {
    const FrameFeatures& frame = segment.frames[number];
    FrameColumns(frame, Appender(archive["frames"]));
    AppendImage(archive, "heatmap", frame.players.heatmap);
    AppendImage(archive, "ground", frame.ground.paint.ground);
    AppendArray(archive, "jpeg", std::span(frame.jpeg));
    AppendArray(archive, "specks", std::span(frame.specks));
    Appender append(archive["detections"]);
    for (size_t i = 0; i < frame.players.detections.size(); ++i) {
      const tracking::BodyMotion motion = frame.motions[i].value_or(tracking::BodyMotion());
      append("parent", number);
      append("has_motion", frame.motions[i].has_value());
      DetectionColumns(frame.players.detections[i], frame.uniforms[i], motion, append);
    }
  }
  return archive;
}

void DecodeDetections(const Archive& archive, DetectedSegment& segment) {
  for (const Row& row : RowsOf(archive, "window")) BoxColumns(segment.shot.window, row);
  const std::vector<Row> rows = RowsOf(archive, "frames");
  Require(!rows.empty());
  const auto heatmaps = ReadArrays<PixelRun>(archive, "heatmap", rows.size());
  const auto grounds = ReadArrays<PixelRun>(archive, "ground", rows.size());
  auto specks = ReadArrays<Vec2>(archive, "specks", rows.size());
  auto jpegs = ReadArrays<unsigned char>(archive, "jpeg", rows.size());
  for (size_t i = 0; i < rows.size(); ++i) {
    FrameFeatures& frame = segment.frames.emplace_back();
    FrameColumns(frame, rows[i]);
    frame.players.heatmap = ImageOf(heatmaps[i], rows[i].Get<int>("heatmap_rows"));
    Require(!frame.players.heatmap.empty());
    frame.ground.paint.ground = ImageOf(grounds[i], rows[i].Get<int>("ground_rows"));
    frame.jpeg = std::move(jpegs[i]);
    frame.specks = std::move(specks[i]);
  }
  for (const Row& row : RowsOf(archive, "detections")) {
    FrameFeatures& frame = row.Pick("parent", segment.frames);
    tracking::BodyMotion motion;
    DetectionColumns(frame.players.detections.emplace_back(),
                     frame.uniforms.emplace_back(tracking::Uniform::Zero()), motion, row);
    frame.motions.push_back(row.Get<bool>("has_motion") ? std::optional(motion) : std::nullopt);
  }
}

Archive EncodePaint(std::span<const FrameFeatures> frames) {
  Archive archive;
  for (const FrameFeatures& frame : frames) {
    AppendArray(archive, "ridge_points", std::span(frame.ground.paint.ridge_points.all()));
    AppendArray(archive, "ground_motion", std::span(frame.ground.motion));
  }
  return archive;
}

void DecodePaint(const Archive& archive, std::span<FrameFeatures> frames) {
  auto points = ReadArrays<tracking::RidgePoint>(archive, "ridge_points", frames.size());
  auto motions = ReadArrays<tracking::GroundMatch>(archive, "ground_motion", frames.size());
  for (size_t i = 0; i < frames.size(); ++i) {
    tracking::GroundFeatures& ground = frames[i].ground;
    // Filing points by tile reverses their order within a tile, and sums depend on that order.
    std::ranges::reverse(points[i]);
    ground.paint.ridge_points = tracking::RidgePoints(points[i], ground.paint.size);
    ground.motion = std::move(motions[i]);
  }
}

Archive EncodeRegistration(const Registration& registration) {
  Archive archive;
  if (const auto* failure = std::get_if<tracking::RegistrationFailure>(&registration)) {
    Appender{archive["failure"]}("code", static_cast<int>(*failure));
    return archive;
  }
  const auto& fit = std::get<tracking::FieldFit>(registration);
  Appender{archive["fit"]}("field", std::string(fit.field.code));
  FitColumns(fit, Appender(archive["fit"]));
  for (size_t i = 0; i < fit.camera.aims.size(); ++i) {
    Appender append(archive["aims"]);
    library::PanTiltZoomColumns(fit.camera.aims[i], append);
    append("on_paint", fit.camera.on_paint[i]);
  }
  return archive;
}

Registration DecodeRegistration(const Archive& archive, size_t frames) {
  if (const std::vector<Row> rows = RowsOf(archive, "failure"); !rows.empty())
    return static_cast<tracking::RegistrationFailure>(rows.front().Get<int>("code"));
  tracking::FieldFit fit;
  for (const Row& row : RowsOf(archive, "fit")) {
    fit.field = FieldOf(row.Get<std::string>("field"));
    FitColumns(fit, row);
  }
  for (const Row& row : RowsOf(archive, "aims")) {
    library::PanTiltZoomColumns(fit.camera.aims.emplace_back(), row);
    fit.camera.on_paint.push_back(row.Get<bool>("on_paint"));
  }
  Require(fit.camera.aims.size() == frames);
  return fit;
}

}  // namespace filmroom::pipeline
