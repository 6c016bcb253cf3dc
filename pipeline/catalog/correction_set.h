#pragma once

#include <map>
#include <span>
#include <string>

#include "data/model/correction.h"
#include "data/model/recording.h"
#include "pipeline/catalog/track_edits.h"

namespace filmroom::pipeline {

// What a play's corrections come to. They are taken in order, so that the later of two stands.
class CorrectionSet {
 public:
  CorrectionSet(const Play& stored, std::span<const Correction> corrections);

  const TypedFacts& facts() const { return facts_; }
  std::vector<Track> tracks() const { return tracks_.Result(); }
  const std::map<std::string, std::string>& jerseys() const { return jerseys_; }  // by player
  bool lost_a_player() const { return lost_a_player_; }
  // Empty if it was never given, or has been cleared.
  std::string ValueOf(CorrectionKind fact) const;

  // What labeling must take as true. The game's `rulings` hold where no correction says otherwise.
  Overrides OverridesWith(const Overrides& rulings) const;
  // Who ran with the ball or was thrown it in the stored play, after any swaps.
  const std::string& ball_player() const { return ball_player_; }

 private:
  void AddOfPlay(const Correction& correction);
  void AddOfFront(const Correction& correction);
  void AddOfPlayer(const Correction& correction, const std::string& player);
  void AddOfTrack(const Correction& correction, const std::string& player);
  void AddOfDefender(const Correction& correction, DefenderChart& defender) const;
  void Swap(const Correction& correction, const std::string& first);
  void Forget(const std::string& player);
  double SnapTime() const;

  const Play& stored_;
  TrackEdits tracks_;
  TypedFacts facts_;
  Overrides overrides_;  // those that are not facts
  std::map<std::string, std::string> jerseys_;
  std::string ball_player_;
  bool lost_a_player_ = false;
};

}  // namespace filmroom::pipeline
