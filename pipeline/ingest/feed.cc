#include "pipeline/ingest/feed.h"

#include <fmt/core.h>

#include <utility>

#include "data/model/error.h"

namespace filmroom::pipeline {

// Reading a table's rows is about this share of the work, and labelling its plays the rest.
constexpr double kTableReadingShare = 0.1;

Feed::Feed(std::vector<Input> inputs, const Field& table_field, Observer& observer)
    : inputs_(std::move(inputs)), table_field_(table_field), observer_(observer) {
  for (const Input& input : inputs_) bytes_in_all_ += input.bytes;
}

std::optional<Piece> Feed::Next() {
  if (current_ == inputs_.size()) return std::nullopt;
  const Input& input = inputs_[current_];
  if (!input.fault.empty()) return End({.failure = input.fault});
  try {
    if (!film_ && !table_) {
      Open(input);
      if (film_) {
        const auto [first, is_new] = paths_by_fingerprint_.emplace(film_->fingerprint, input.path);
        if (!is_new) return End({.same_as = first->second});
      }
    }
    return film_ ? NextOfFilm() : NextOfTable();
  } catch (const InputError& error) {
    return End({.failure = error.cause()});
  }
}

void Feed::Open(const Input& input) {
  if (!tables::LooksLikeTable(input.path)) {
    film_ = std::make_unique<Film>(input.path);
    return;
  }
  const tables::TrackingReaderOptions options{
      .on_progress = [&](double share) { Report(kTableReadingShare * share); }};
  table_ = std::make_unique<tables::TrackingReader>(input.path, table_field_, options);
  table_plays_ = 0;
}

Piece Feed::NextOfFilm() {
  Film& film = *film_;
  std::optional<tracking::Frame> frame = std::exchange(film.waiting, std::nullopt);
  if (!frame) {
    frame = film.reader.Next();
    Report(film.reader.progress());
    if ((!frame || film.cutter.StartsShot(*frame)) && film.frames_in_shot > 0) {
      film.waiting = std::move(frame);
      film.before.release();
      film.frames_in_shot = 0;
      return {&inputs_[current_], ShotEnd{fmt::format("{}-{}", film.fingerprint, ++film.shots)}};
    }
  }
  if (!frame) return End({film.fingerprint});
  return {&inputs_[current_],
          ShotFrame{*frame, std::exchange(film.before, frame->picture), film.frames_in_shot++}};
}

Piece Feed::NextOfTable() {
  std::optional<tables::TablePlay> play = table_->Next();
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
  observer_.Progress("ingest",
                     (bytes_done_ + share_of_input * inputs_[current_].bytes) / bytes_in_all_);
}

}  // namespace filmroom::pipeline
