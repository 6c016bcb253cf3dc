#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "data/library/library.h"
#include "data/model/play.h"
#include "pipeline/graph/messages.h"
#include "pipeline/job/observer.h"

namespace filmroom::pipeline {

struct IngestSummary {
  int inputs = 0;
  int failed_inputs = 0;
  int known_inputs = 0;  // that the library already had, which are not among `inputs`
  int sheets = 0;
  std::map<std::string, Status> plays;    // by id
  std::vector<std::string> filmed_plays;  // the ids of the plays that may have footage
  int refined_plays = 0;                  // read again with help from their game's other clips

  std::set<std::filesystem::path> folders;  // of all the inputs

  int With(Status status) const;
};

// Stores the plays of each input in the library, and sees that every input leaves a row.
// An input's receipt is written last, so one that is interrupted is taken up again.
// It must be given each input's plays and then its end, one input after another.
class PlayWriter {
 public:
  PlayWriter(const library::Library& library, Observer& observer);

  void Add(Result result);

  const IngestSummary& summary() const { return summary_; }

 private:
  void AddShot(const Input& input, FinishedPlay shot);
  void AddTablePlay(library::StoredPlay stored);
  void CloseInput(const Input& input, const InputEnd& end);
  void Store(library::StoredPlay stored);
  void NumberWholeGame() const;
  void LeaveOut(const Play& play);
  void RemoveSuperseded(const Input& input);

  const library::Library& library_;
  Observer& observer_;
  IngestSummary summary_;
  std::multimap<std::string, std::string> earlier_ids_by_path_;
  std::set<std::string> earlier_ids_;  // in the library before this job
  std::set<std::string> input_ids_;    // stored for the current input
  // A clip's most promising shot with no play in it, which stands for the clip if none has one.
  std::optional<library::StoredPlay> stand_in_;

  std::optional<Play> last_play_;  // of the current input, which a replay would show again
};

}  // namespace filmroom::pipeline
