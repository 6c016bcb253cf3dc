#include "pipeline/ingest/feed.h"

#include <fmt/core.h>

#include <utility>

#include "data/model/error.h"
#include "data/model/percept.h"
#include "pipeline/corrections/points.h"
#include "tracking/registration/landmarks.h"

namespace filmroom::pipeline {

namespace {

// Reading a table's rows is about this share of the work, and labelling its plays the rest.
constexpr double kTableReadingShare = 0.1;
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

Feed::Feed(std::vector<Input> inputs, const Field& field, Observer& observer)
    : inputs_(std::move(inputs)), field_(field), observer_(observer) {
  for (const Input& input : inputs_) bytes_in_all_ += input.bytes;
}

std::optional<Piece> Feed::Next() {
  if (current_ == inputs_.size()) return std::nullopt;
  const Input& input = inputs_[current_];
  if (!input.fault.empty() || !input.same_as.empty()) return End({input.fault});
  try {
    if (!film_ && !table_) Open(input);
    if (table_) return NextOfTable();
    while (true) {
      if (std::optional<Piece> piece = NextOfFilm()) return piece;
    }
  } catch (const InputError& error) {
    return End({.failure = error.cause()});
  }
}

void Feed::Open(const Input& input) {
  if (!tables::LooksLikeTable(input.path)) {
    film_ = std::make_unique<Film>(input);
    return;
  }
  const tables::TrackingReaderOptions options{
      .on_progress = [&](double share) { Report(kTableReadingShare * share); }};
  table_ = std::make_unique<tables::TrackingReader>(input.path, field_, options);
  table_plays_ = 0;
}

std::optional<Piece> Feed::NextOfFilm() {
  const Input& input = inputs_[current_];
  Film& film = *film_;
  std::optional<tracking::Frame> frame = std::exchange(film.waiting, std::nullopt);
  if (!frame) {
    frame = film.reader.Next();
    Report(film.reader.progress());
    if ((!frame || film.cutter.StartsShot(*frame)) && film.frames_in_shot > 0) {
      film.waiting = std::move(frame);
      film.before.release();
      film.frames_in_shot = 0;
      ShotEnd end{film.play_id(), film.calibrations};
      ++film.shots;
      return Piece{&input, std::move(end)};
    }
  }
  if (!frame) return End({UnusedCalibration(input, film.last_frame_s)});
  if (film.frames_in_shot == 0) {
    film.calibrations = Rescaled(input, film.reader.source_window(), frame->picture.size(),
                                 input.field.value_or(field_));
  }
  film.last_frame_s = frame->time_s;
  ShotFrame next{film.play_id(), *frame, std::exchange(film.before, frame->picture),
                 film.frames_in_shot++, film.calibrations};
  if (frame->time_s < input.stored_to_s - kResumeLeadS) return std::nullopt;
  return Piece{&input, std::move(next)};
}

Piece Feed::NextOfTable() {
  std::optional<tables::TablePlay> play = table_->Next();
  while (play && inputs_[current_].stored_ids.contains(play->id)) play = table_->Next();
  if (!play) return End({});
  Report(
      std::lerp(kTableReadingShare, 1,
                static_cast<double>(++table_plays_) / static_cast<double>(table_->play_count())));
  return {&inputs_[current_], *std::move(play)};
}

Piece Feed::End(InputEnd end) {
  film_.reset();
  table_.reset();
  bytes_done_ += inputs_[current_].bytes;
  return {&inputs_[current_++], std::move(end)};
}

void Feed::Report(double share_of_input) const {
  observer_.Reading(inputs_[current_].path, share_of_input);
  observer_.Progress("ingest",
                     (bytes_done_ + share_of_input * inputs_[current_].bytes) / bytes_in_all_);
}

}  // namespace filmroom::pipeline
