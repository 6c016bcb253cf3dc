#pragma once

// The tracked players of a play, under the roles that they have in its drawing.

#include <map>
#include <string>
#include <vector>

#include "data/model/charted_play.h"
#include "data/model/drawing.h"

namespace filmroom::labeling {

class FilmedPlayers {
 public:
  // The play must outlive this.
  explicit FilmedPlayers(const ChartedPlay& play);

  const Chart& chart() const { return play_.chart; }

  // Where they were at the snap.
  std::vector<DrawnPlayer> On(Side side) const;

  // The role in the drawing of the first player whose `member` has the value. Empty if none has.
  std::string RoleOf(std::string PlayerChart::*member, const std::string& value) const;

  // An empty chart for a man who was not tracked.
  const PlayerChart& ChartOf(const DrawnPlayer& man) const;

  // Where a man was at `after_s` from the snap. One who was not tracked stays at his drawn place.
  Vec2 At(const DrawnPlayer& man, double after_s) const;

  // A point for each tick of his path from the snap on, moved to start where he is drawn then.
  std::vector<Vec2> WayOf(const DrawnPlayer& man, double seconds) const;

 private:
  const ChartedPlay& play_;
  std::map<std::string, size_t> indices_;  // in the chart, by role in the drawing
};

}  // namespace filmroom::labeling
