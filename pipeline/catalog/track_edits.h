#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "data/model/correction.h"
#include "data/model/play.h"

namespace filmroom::pipeline {

// A stored play's tracks, as corrections swap, move, add and remove players.
class TrackEdits {
 public:
  explicit TrackEdits(const Play& stored) : stored_(stored), tracks_(stored.tracks) {}

  // The id of a stored or an added player. Empty if he is not found.
  std::string Find(const Mention& mention) const;

  // These take ids that Find has given. `snap_s` is the snap as it has been corrected so far.
  void Swap(const std::string& first, const std::string& second, double snap_s, double time_s);
  void Move(const std::string& player, double snap_s, const TrackSample& place);
  void Add(const std::string& teammate, const TrackSample& place);
  void Remove(const std::string& player) { removed_.insert(player); }

  std::vector<Track> Result() const;

 private:
  Track& TrackOf(const std::string& player);

  const Play& stored_;
  std::vector<Track> tracks_;  // the stored ones, and then the added ones
  std::set<std::string> removed_;
  std::map<std::string, std::set<double>> placed_s_;  // when a person has placed each player
};

}  // namespace filmroom::pipeline
