#pragma once

#include <string>
#include <vector>

#include "pipeline/catalog/edits.h"

namespace filmroom::pipeline {

// Turns one edit into corrections, checking it against the play as the person sees it.
// Both members throw InputError, with the cause, if the edit does not suit the play.
class Editor {
 public:
  Editor(const Edit& edit, const Play& stored, const Play& seen);

  std::vector<Correction> Corrections() const;

  // Labeling passes over a ruling that the tracks cannot bear.
  void CheckResult(const Play& result) const;

 private:
  [[noreturn]] void Refuse(const std::string& cause) const;

  const PlayerChart& Find(const std::string& name) const;
  Mention Mentioning(const PlayerChart& player) const;
  // Where the edit's value points, on the field of the play as it is seen.
  TrackSample Place() const;
  Correction AtPlace(CorrectionKind fix, const PlayerChart& player) const;
  // Null if nobody is wanted.
  const PlayerChart* NearestToPlace(bool (*is_wanted)(const PlayerChart&)) const;
  double YardsFromPlace(const PlayerChart& player) const;

  std::vector<Correction> Swap() const;
  Correction AddPlayer() const;
  std::vector<Correction> BallGoes() const;
  std::vector<Correction> PlayEnds() const;

  void CheckOnFilm(double time_s) const;
  void CheckPoints() const;
  void CheckDefender() const;
  std::string Value() const;

  const Edit& edit_;
  const Play& stored_;
  const Play& seen_;
  std::string value_;
};

}  // namespace filmroom::pipeline
