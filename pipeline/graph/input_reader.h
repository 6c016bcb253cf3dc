#pragma once

#include <optional>
#include <span>

#include "data/tables/tracking_reader.h"
#include "pipeline/graph/film_reader.h"
#include "pipeline/job/observer.h"

namespace filmroom::pipeline {

// The body of the `decode` node. It reads the inputs one after another as a stream of items: the
// frames or cached segments of film, and the plays of tables.
class InputReader {
 public:
  // Progress is reported under the name of the `task`.
  InputReader(std::span<const Input> inputs, const FilmCache* cache, std::string_view task,
              Observer& observer);

  // Empty after the last input's end.
  std::optional<InputItem> Next();

 private:
  InputItem NextOf(const Input& input);
  InputItem NextOfTable(const Input& input);
  void Report(double share_of_input) const;

  std::span<const Input> inputs_;  // those that have not ended
  const FilmCache* cache_;
  std::string_view task_;
  Observer& observer_;
  double bytes_done_ = 0;
  double bytes_in_all_ = 0;

  std::optional<FilmReader> film_;
  std::optional<tables::TrackingReader> table_;
  size_t table_plays_ = 0;
};

}  // namespace filmroom::pipeline
