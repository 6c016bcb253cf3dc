#pragma once

// The types of the ingest graph's edges, in the order in which data flows.

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "data/library/library.h"
#include "data/model/table_roster.h"
#include "data/tables/table_play.h"
#include "labeling/charting/label_play.h"
#include "pipeline/graph/input.h"
#include "tracking/association/registered_shot.h"
#include "tracking/events/play_start.h"
#include "tracking/video/shot_frame.h"

namespace filmroom::pipeline {

// Which part of which input a play is read from.
struct PlaySource {
  const Input* input = nullptr;
  std::string id;  // while frames are being read, that of the whole shot
  const SecondReading* second_reading = nullptr;
  double from_s = 0;
  double to_s = 0;
};

// What all the frames of a shot share.
struct ShotContext {
  PlaySource source;
  cv::Rect2d window;           // the part of the source's pixels that the frames show
  tracking::FieldHints hints;  // with calibrations in the frames' pixels
  double skip_to_s = -1;       // segments that start by this time have been read already
};

// One decoded frame on its way to the detector.
struct DecodedFrame {
  ShotContext shot;
  tracking::ShotFrame frame;
  tracking::Picture before;  // empty for a shot's first frame
  int index = 0;             // within the shot
};

struct DetectedFrame {
  ShotContext shot;
  tracking::FrameFeatures features;
  int index = 0;
};

// Follows a shot's last frame.
struct ShotEnd {
  ShotContext shot;
};

using Registration = std::variant<tracking::FieldFit, tracking::RegistrationFailure>;

// The frames of at most one play.
struct DetectedSegment {
  ShotContext shot;
  std::vector<tracking::FrameFeatures> frames;  // never empty
  bool from_cache = false;
  // If the cache has the camera too, the frames come without their paint.
  std::optional<Registration> cached_registration;
};

// Follows everything else of an input.
struct InputEnd {
  std::string failure;  // why it could not be read, or not to its end
  // The time of the film's last frame, if every frame was given to the detector.
  std::optional<double> decoded_to_s;
  std::vector<TablePlayer> players;  // of a table
};

template <typename Frame>
struct Item {
  const Input* input = nullptr;
  std::variant<Frame, ShotEnd, DetectedSegment, tables::TablePlay, InputEnd> content;
};
using InputItem = Item<DecodedFrame>;
using DetectedItem = Item<DetectedFrame>;

struct RegisteredSegment {
  PlaySource source;
  ClipAppearance appearance;
  tracking::RegisteredShot shot;
};

struct LinkedSegment {
  RegisteredSegment registered;
  tracking::PlayStart start;
};

struct LinedUpSegment {
  LinkedSegment linked;
  Lineup lineup;
};

// Film and tables meet here.
struct RecordedPlay {
  const Input* input = nullptr;
  Play play;  // all but what labeling gives
  Recording recording;
  tracking::Pictures pictures;
};

struct LabeledPlay {
  RecordedPlay recorded;
  labeling::Labels labels;
};

struct FinishedPlay {
  library::StoredPlay stored;
  bool from_table = false;
  bool shows_start = false;  // whether its film surely shows a play from its start
};

struct Result {
  const Input* input = nullptr;
  std::variant<FinishedPlay, InputEnd> content;
};

}  // namespace filmroom::pipeline
