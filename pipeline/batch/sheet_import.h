#pragma once

#include <vector>

#include "data/library/records.h"
#include "pipeline/graph/input.h"
#include "pipeline/job/observer.h"

namespace filmroom::pipeline {

enum class InputKind { kFilmOrTracks, kSheet, kSideTable };

// Sorts out the inputs that hold no plays. Any thread may use it.
class SheetImporter {
 public:
  SheetImporter(const library::Library& library, Observer& observer);

  // Copies a breakdown sheet into the library, and tells the observer of a table that it passes
  // over. A sheet that cannot be read gets its fault set, and is left for the graph to report.
  InputKind Import(Input& input) const;

 private:
  InputKind PassOver(const Input& input, const std::string& what) const;
  void RemoveOlderCopies(const Sheet& sheet) const;
  void MoveNotes(const std::string& from, const std::string& to) const;

  const library::Library& library_;
  Observer& observer_;
  std::vector<Sheet> stored_;
  std::vector<library::ExportedSheet> exported_;
};

}  // namespace filmroom::pipeline
