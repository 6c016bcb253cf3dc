#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "data/model/field.h"
#include "data/tables/tracking_reader.h"
#include "pipeline/ingest/inputs.h"
#include "pipeline/observer.h"
#include "tracking/video/shot_cutter.h"
#include "tracking/video/video_reader.h"

namespace filmroom::pipeline {

struct ShotFrame {
  std::string play_id;  // of the whole shot
  tracking::Frame frame;
  cv::Mat3b before;                       // empty for a shot's first frame
  int index = 0;                          // within the shot
  std::vector<Calibration> calibrations;  // the input's, in the frames' pixels
};

// Follows a shot's last frame.
struct ShotEnd {
  std::string play_id;
  std::vector<Calibration> calibrations;  // the input's, in the frames' pixels
};

// Follows everything else of an input.
struct InputEnd {
  std::string failure;  // why it could not be read, or not to its end
};

struct Piece {
  const Input* input = nullptr;
  std::variant<ShotFrame, ShotEnd, tables::TablePlay, InputEnd> content;
};

// Reads the inputs one after another, as a stream of pieces: it decodes film and cuts it into
// shots, and splits tables into plays. It leaves out most of what an interrupted run has stored.
class Feed {
 public:
  // `field` is the one that tracking tables and calibrations are taken to be on.
  Feed(std::vector<Input> inputs, const Field& field, Observer& observer);

  // Empty after the last input's end.
  std::optional<Piece> Next();

 private:
  void Open(const Input& input);
  std::optional<Piece> NextOfFilm();  // empty for a frame that is left out
  Piece NextOfTable();
  Piece End(InputEnd end);
  void Report(double share_of_input) const;

  std::vector<Input> inputs_;
  Field field_;
  Observer& observer_;
  size_t current_ = 0;
  double bytes_done_ = 0;
  double bytes_in_all_ = 0;

  struct Film {
    explicit Film(const Input& input) : reader(input.path), fingerprint(input.fingerprint) {}

    std::string play_id() const { return fingerprint + "-" + std::to_string(shots + 1); }

    tracking::VideoReader reader;
    std::string fingerprint;
    tracking::ShotCutter cutter;
    std::optional<tracking::Frame> waiting;  // the first frame of the next shot
    cv::Mat3b before;
    int frames_in_shot = 0;
    int shots = 0;  // that have ended
    double last_frame_s = 0;
    std::vector<Calibration> calibrations;
  };
  std::unique_ptr<Film> film_;
  std::unique_ptr<tables::TrackingReader> table_;
  size_t table_plays_ = 0;
};

}  // namespace filmroom::pipeline
