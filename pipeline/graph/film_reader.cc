#include "pipeline/graph/film_reader.h"

#include <fmt/core.h>
#include <utility>

#include "data/base/error.h"
#include "data/base/statistics.h"
#include "pipeline/catalog/clicked_points.h"
#include "pipeline/job/fingerprint.h"
#include "tracking/registration/landmarks.h"

namespace filmroom::pipeline {
namespace {

// Film is taken up this long before its last stored play ends, so that it splits as it did before.
constexpr double kResumeLeadS = 60;

// The input's calibrations for frames of `size`. Throws InputError if no camera fits one.
std::vector<Calibration> Rescaled(const Input& input, const cv::Rect2d& window, cv::Size size,
                                  const Field& field) {
  std::vector<Calibration> calibrations = input.calibrations;
  for (Calibration& calibration : calibrations) {
    for (Landmark& landmark : calibration.landmarks) {
      Vec2& pixel = landmark.in_picture;
      if (!calibration.in_shares)
        pixel = {(pixel.x - window.x + 0.5) / window.width,
                 (pixel.y - window.y + 0.5) / window.height};
    }
    calibration = InPixels(calibration, size.width, size.height);
    if (!tracking::CameraFromLandmarks(calibration.landmarks, size, field)) {
      throw InputError(input.path, fmt::format("no camera fits the calibration at {} s; check each "
                                               "point, that they are not in a line, and that y "
                                               "grows away from a camera to whose right x grows",
                                               calibration.time_s));
    }
  }
  return calibrations;
}

tracking::FieldHints HintsFor(const ShotContext& shot, cv::Size size) {
  if (const SecondReading* again = shot.source.second_reading)
    return {.field = FindField(again->prior.field), .game_rig = again->prior.rig};
  const Input& input = *shot.source.input;
  return {input.field,
          Rescaled(input, shot.window, size, input.field.value_or(KnownFields().front()))};
}

std::string UnusedCalibration(const Input& input, double last_frame_s) {
  for (const Calibration& calibration : input.calibrations) {
    if (calibration.time_s < 0 || calibration.time_s > last_frame_s + kTickS) {
      return fmt::format("the calibration is for {} s, but the film runs from 0 to {:.1f} s",
                         calibration.time_s, last_frame_s);
    }
  }
  return "";
}

}  // namespace

FilmReader::FilmReader(const Input& input, const FilmCache* cache)
    : input_(input), cache_(cache), skip_to_s_(input.stored_to_s) {
  for (const SecondReading& again : input.second_readings)
    expected_.push_back({&input, again.id, &again});
  if (!expected_.empty() || cache == nullptr) return;
  if (const std::optional<SegmentList> list = cache->LoadSegmentList(input)) {
    for (const std::string& id : list->ids) expected_.push_back({&input, id});
    last_frame_s_ = list->last_frame_s;
  }
}

InputItem FilmReader::Next() {
  const bool second_reading = !input_.second_readings.empty();
  if (!film_) {
    if (std::optional<InputItem> item = NextFromCache()) return *std::move(item);
    if (second_reading && Fingerprint(input_.path) != input_.fingerprint)
      throw InputError(input_.path, "it has moved or changed");
    film_.emplace(input_.path, tracking::VideoOptions{.later_parts = input_.later_parts});
  }
  while (true) {
    if (auto item = second_reading ? NextOfSecondReading() : NextDecoded()) return *std::move(item);
  }
}

double FilmReader::progress() const {
  return film_ ? film_->video().progress()
               : static_cast<double>(done_) / std::max(Count(expected_), 1);
}

std::optional<InputItem> FilmReader::NextFromCache() {
  if (expected_.empty() || cache_ == nullptr) return std::nullopt;
  for (; done_ < expected_.size(); ++done_) {
    std::optional<DetectedSegment> segment = cache_->LoadDetections(expected_[done_]);
    if (!segment) return std::nullopt;
    ShotContext& shot = segment->shot;
    if (shot.source.from_s <= input_.stored_to_s) continue;
    shot.hints = HintsFor(shot, segment->frames.front().ground.paint.size);
    if (!cache_->AddRegistrationOrPaint(*segment)) return std::nullopt;
    skip_to_s_ = shot.source.to_s;
    ++done_;
    return InputItem{&input_, *std::move(segment)};
  }
  return End(std::nullopt);
}

std::optional<InputItem> FilmReader::NextDecoded() {
  tracking::ShotReader& film = film_.value();
  std::optional<tracking::ShotFrame> read = std::exchange(next_shots_first_, std::nullopt);
  if (!read) {
    read = film.Next();
    if ((!read || read->starts_shot) && frames_in_shot_ > 0) {
      next_shots_first_ = std::move(read);
      before_ = {};
      frames_in_shot_ = 0;
      return InputItem{&input_, ShotEnd{shot_}};
    }
  }
  if (!read) {
    if (const std::string truncation = film.video().Truncation(); !truncation.empty())
      throw InputError(input_.path, truncation);
    return End(skip_to_s_ < 0 ? std::optional(last_frame_s_) : std::nullopt);
  }
  const tracking::ShotFrame& frame = *read;
  if (frames_in_shot_ == 0) {
    shot_ = {.source = {&input_, input_.fingerprint + "-" + std::to_string(++shots_)},
             .window = frame.source_window,
             .skip_to_s = skip_to_s_};
    shot_.hints = HintsFor(shot_, frame.picture.size());
  }
  last_frame_s_ = frame.time_s + frame.held_s;
  DecodedFrame next{shot_, frame, std::exchange(before_, frame.picture), frames_in_shot_++};
  if (frame.time_s < skip_to_s_ - kResumeLeadS) return std::nullopt;
  return InputItem{&input_, std::move(next)};
}

// Gives the frames between each second reading's times as a shot of their own.
std::optional<InputItem> FilmReader::NextOfSecondReading() {
  if (done_ == expected_.size()) return End(std::nullopt);
  ShotContext shot{expected_[done_], shot_.window};
  shot.hints = HintsFor(shot, {});
  if (std::exchange(second_reading_ended_, false)) {
    ++done_;
    return InputItem{&input_, ShotEnd{shot}};
  }
  std::optional<InputItem> item = NextDecoded();
  if (item && std::holds_alternative<InputEnd>(item->content))
    throw InputError(input_.path, "it ends too soon");
  auto* decoded = item ? std::get_if<DecodedFrame>(&item->content) : nullptr;
  if (decoded == nullptr || decoded->frame.time_s < shot.source.second_reading->from_s)
    return std::nullopt;
  second_reading_ended_ = decoded->frame.time_s >= shot.source.second_reading->to_s;
  decoded->shot = shot;
  return item;
}

InputItem FilmReader::End(std::optional<double> decoded_to_s) const {
  return {&input_, InputEnd{UnusedCalibration(input_, last_frame_s_), decoded_to_s}};
}

}  // namespace filmroom::pipeline
