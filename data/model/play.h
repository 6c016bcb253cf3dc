#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "data/model/breakdown.h"
#include "data/model/camera.h"
#include "data/model/chart.h"
#include "data/model/look.h"
#include "data/model/percept.h"
#include "data/model/track.h"

namespace filmroom {

// A doubt that a breakdown sheet can settle.
inline constexpr std::string_view kNoYardLine =
    "no numeral could be read, so the yard line is unknown";

enum class Status { kOk, kReview, kSkipped };
constexpr auto NamesOf(Status /*tag*/) {
  return std::to_array<std::string_view>({"ok", "review", "skipped"});
}

struct Play {
  std::string id;
  std::string source;  // the input's path
  Status status = Status::kOk;
  std::string note;   // why the status is not kOk
  std::string field;  // its code
  Chart chart;
  std::vector<Track> tracks;
  std::vector<PerceptualState> percepts;  // one a tick, from the snap to the end
  Footage footage;
  Look look;
  Origin origin;
  Tags tags;

  // Asks a person to look at the play, for this reason among any others.
  void Doubt(const std::string& reason) {
    if (status == Status::kOk) status = Status::kReview;
    note += (note.empty() ? "" : "; ") + reason;
  }

  friend bool operator==(const Play&, const Play&) = default;
};

}  // namespace filmroom
