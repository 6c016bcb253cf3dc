#pragma once

// Where each of a play's facts comes from: the coach, else the sheet, else the game, else the clip.

#include <string>
#include <vector>

#include "pipeline/catalog/catalog.h"

namespace filmroom::pipeline {

// What the coach and the sheet say of a play.
TypedFacts StatedFacts(const Entry& entry);
// Which of those two says it. kNone if neither does.
Source StatedBy(const Entry& entry, CorrectionKind fact);

// What the film gave of the facts on which the entry's row says otherwise. The entry's play must
// not have been labeled again or completed.
TypedFacts DisputedFacts(const Entry& entry);
// Notes those in the play's review. If the row may be another play's, the play goes to review.
void FlagDisputes(const Entry& entry, Play& play);

// The mark that a person gave a complete play, or else the one that its clip or its game suggests.
PlayMark ShownMark(const Play& play);

struct SourcedFact {
  CorrectionKind fact = CorrectionKind::kConfirm;
  std::string value;
  Source source = Source::kNone;
  // What those sources said instead, if they were overruled.
  std::string on_sheet;
  std::string on_film;
};

// `play` is the entry's, complete. `clip` is what its film or its table alone gave.
std::vector<SourcedFact> FactsWithSources(const Entry& entry, const Play& play, const Chart& clip);

}  // namespace filmroom::pipeline
