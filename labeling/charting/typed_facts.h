#pragma once

// Facts that a coach or a sheet states of a play. They stand whatever its tracks show.

#include <string>

#include "data/model/breakdown.h"
#include "data/model/charted_play.h"
#include "data/model/correction.h"

namespace filmroom::labeling {

// Adds a fact, and drops the earlier ones that it contradicts. A blank value takes the fact back.
void AddFact(CorrectionKind fact, const std::string& value, TypedFacts& facts);

// The coach's facts, and those of the sheet that they do not contradict.
TypedFacts Overlay(TypedFacts sheet, const TypedFacts& coach);

PlayMark MarkOf(const TypedFacts& facts);

// Whether the facts could be of nothing but a run or a pass.
bool IsFromScrimmage(const TypedFacts& facts);

// The likeliest outcome that the facts allow.
Outcome LikeliestOutcome(const TypedFacts& facts, const ChancesOf<Outcome>& chances);
bool AllowOutcome(const TypedFacts& facts, Outcome outcome);

// A kick and a no-play lose the labels of a play from scrimmage.
void ApplyMark(PlayMark mark, ChartedPlay& play);

// Writes all the facts but the mark into the chart and the tags, and makes the chart sure of them.
// A second call changes nothing.
void ApplyFacts(const TypedFacts& facts, ChartedPlay& play, Tags& tags);

// What the chart and the tags say, in the form in which it would be typed. Unknown facts are
// absent.
TypedFacts FactsOf(const Chart& chart, const Tags& tags);

}  // namespace filmroom::labeling
