#include "pipeline/graph/input_reader.h"

#include <cmath>

#include "data/base/error.h"

namespace filmroom::pipeline {
namespace {

// Reading a table's rows is about this share of the work, and labeling its plays the rest.
constexpr double kTableReadingShare = 0.1;

}  // namespace

InputReader::InputReader(std::span<const Input> inputs, const FilmCache* cache,
                         std::string_view task, Observer& observer)
    : inputs_(inputs), cache_(cache), task_(task), observer_(observer) {
  for (const Input& input : inputs_) bytes_in_all_ += input.bytes;
}

std::optional<InputItem> InputReader::Next() {
  if (inputs_.empty()) return std::nullopt;
  InputItem item = NextOf(inputs_.front());
  if (std::holds_alternative<InputEnd>(item.content)) {
    film_.reset();
    table_.reset();
    bytes_done_ += inputs_.front().bytes;
    inputs_ = inputs_.subspan(1);
  }
  return item;
}

InputItem InputReader::NextOf(const Input& input) try {
  if (!input.fault.empty() || !input.same_as.empty()) return {&input, InputEnd{input.fault}};
  if (table_ || (!film_ && input.second_readings.empty() && tables::LooksLikeTable(input.path)))
    return NextOfTable(input);
  if (!film_) film_.emplace(input, cache_);
  InputItem item = film_->Next();
  Report(film_->progress());
  return item;
} catch (const InputError& error) {
  return {&input, InputEnd{error.cause()}};
}

InputItem InputReader::NextOfTable(const Input& input) {
  if (!table_) {
    const tables::TrackingReaderOptions options{
        .units = input.units,
        .on_progress = [&](double share) { Report(kTableReadingShare * share); }};
    const Field field =
        WithPlayers(input.field.value_or(KnownFields().front()), input.players_a_side);
    table_.emplace(input.path, field, options);
    if (const std::string text = ConversionText(table_->units(), input.units); !text.empty())
      observer_.Notice(input.path.string() + ": " + text);
    table_plays_ = 0;
  }
  std::optional<tables::TablePlay> play = table_->Next();
  while (play && input.stored_ids.contains(play->id)) play = table_->Next();
  if (!play) return {&input, InputEnd{.players = table_->players()}};
  Report(
      std::lerp(kTableReadingShare, 1,
                static_cast<double>(++table_plays_) / static_cast<double>(table_->play_count())));
  return {&input, *std::move(play)};
}

void InputReader::Report(double share_of_input) const {
  const Input& input = inputs_.front();
  if (input.second_readings.empty()) observer_.Reading(input.path, share_of_input);
  observer_.Progress(task_, (bytes_done_ + share_of_input * input.bytes) / bytes_in_all_);
}

}  // namespace filmroom::pipeline
