#pragma once

#include <string>
#include <vector>

#include <optional>
#include "data/model/chart.h"
#include "data/model/field.h"
#include "data/model/percept.h"
#include "data/model/review.h"
#include "data/model/track.h"

namespace filmroom {

// What labeling makes of a recording. Learning, mapping and diagrams need no more of a play.
struct ChartedPlay {
  std::string id;
  std::string field;  // its code
  Review review;
  Chart chart;
  std::vector<Track> tracks;              // one for each of the chart's players
  std::vector<PerceptualState> percepts;  // one a tick, from the snap to the end
  std::optional<int> players_a_side;      // if it is not the usual number of the field's code

  Field PlayedField() const { return WithPlayers(FieldOf(field), players_a_side); }

  friend bool operator==(const ChartedPlay&, const ChartedPlay&) = default;
};

}  // namespace filmroom
