#pragma once

#include <optional>
#include <vector>

#include "pipeline/graph/film_cache.h"
#include "pipeline/graph/messages.h"
#include "tracking/video/shot_reader.h"

namespace filmroom::pipeline {

// Reads one film as a stream of items: whole segments for as long as the cache has them, and from
// there on decoded frames, cut into shots. It leaves out what an interrupted run has stored.
class FilmReader {
 public:
  // With no `cache`, everything is decoded.
  FilmReader(const Input& input, const FilmCache* cache);

  // The last item is an InputEnd. Throws InputError if the film cannot be read.
  InputItem Next();
  // The share of the film that has been read, from 0 to 1.
  double progress() const;

 private:
  std::optional<InputItem> NextFromCache();
  // These are empty for a frame that is left out.
  std::optional<InputItem> NextDecoded();
  std::optional<InputItem> NextOfSecondReading();
  InputItem End(std::optional<double> decoded_to_s) const;

  const Input& input_;
  const FilmCache* cache_;
  std::vector<PlaySource> expected_;  // the segments to look for in the cache
  size_t done_ = 0;                   // of those
  double skip_to_s_;
  double last_frame_s_ = 0;

  std::optional<tracking::ShotReader> film_;  // opened at the cache's first miss
  std::optional<tracking::ShotFrame> next_shots_first_;
  tracking::Picture before_;
  ShotContext shot_;
  int frames_in_shot_ = 0;
  int shots_ = 0;
  bool second_reading_ended_ = false;
};

}  // namespace filmroom::pipeline
