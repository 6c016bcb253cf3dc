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
#include "data/model/text.h"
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

  std::vector<std::string> Doubts() const {
    std::vector<std::string> reasons;
    for (const std::string_view part : Split(note, ';')) {
      if (!part.empty()) reasons.emplace_back(Trimmed(part));
    }
    return reasons;
  }

  // Withdraws the doubts that pass the test. With none left, the play is trusted.
  void Settle(const auto& is_settled) {
    if (status != Status::kReview) return;
    const std::vector<std::string> reasons = Doubts();
    status = Status::kOk;
    note.clear();
    for (const std::string& reason : reasons) {
      if (!is_settled(reason)) Doubt(reason);
    }
  }

  friend bool operator==(const Play&, const Play&) = default;
};

}  // namespace filmroom
