#pragma once

#include <optional>
#include <vector>

#include "data/model/play.h"
#include "labeling/label.h"
#include "pipeline/ingest/film_play.h"
#include "tracking/film/field_fit.h"
#include "tracking/film/registered_shot.h"

namespace filmroom::pipeline {

struct ShotPlay {
  Play play;
  // A snap or a kick was seen, through a camera that was measured or with both teams in view. Other
  // shots are mostly close-ups and replays.
  bool surely_a_play = false;
};

// Turns one shot's evidence into a play, in three steps that are taken in order.
class ShotWork {
 public:
  // There must be some `frames`. `game_kits` are those of the game's other clips, if any are known.
  ShotWork(std::vector<tracking::Evidence> frames, tracking::FieldHints hints,
           std::vector<Kit> game_kits = {});

  void Register(const tracking::Networks& networks);
  void Track();
  // The play's origin has the times of its frames, and nothing else.
  ShotPlay Label(const labeling::Knowledge& knowledge) const;

 private:
  bool IsClear() const;

  std::vector<tracking::Evidence> frames_;
  tracking::FieldHints hints_;
  std::vector<Kit> game_kits_;
  double from_s_;
  double to_s_;
  Look look_;
  tracking::Misfit misfit_ = tracking::Misfit::kNoYardLines;
  std::optional<tracking::RegisteredShot> shot_;
  TrackedShot tracked_;
};

}  // namespace filmroom::pipeline
