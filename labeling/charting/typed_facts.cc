#include "labeling/charting/typed_facts.h"

#include <algorithm>

#include "data/base/statistics.h"
#include "data/base/text.h"
#include "labeling/action/play_kind.h"
#include "labeling/action/result.h"
#include "labeling/formation/formation_names.h"
#include "labeling/review/chart_chance.h"

namespace filmroom::labeling {
namespace {

// A kick or a no-play has no outcome, so kUnknown stands for those here.
constexpr std::array kOutcomes = {Outcome::kUnknown,     Outcome::kRush, Outcome::kComplete,
                                  Outcome::kIncomplete,  Outcome::kSack, Outcome::kScramble,
                                  Outcome::kInterception};

std::string ValueIn(const TypedFacts& facts, CorrectionKind fact) {
  const auto found = facts.find(fact);
  return found == facts.end() ? "" : found->second;
}

PlayType TypeOf(Outcome outcome) {
  if (outcome == Outcome::kUnknown) return PlayType::kKick;
  return outcome == Outcome::kRush ? PlayType::kRun : PlayType::kPass;
}

bool Allows(CorrectionKind fact, const std::string& value, Outcome outcome) {
  const bool is_carried = outcome != Outcome::kUnknown && IsCarried(outcome);
  const bool may_advance = is_carried && outcome != Outcome::kSack;
  switch (fact) {
    case CorrectionKind::kOutcome:
      return Name(outcome) == value;
    case CorrectionKind::kType:
      return Name(TypeOf(outcome)) == value;
    case CorrectionKind::kKick:
      return outcome == Outcome::kUnknown;
    case CorrectionKind::kMark:
      return outcome == Outcome::kUnknown ||
             (value != Name(PlayMark::kKick) && value != Name(PlayMark::kNoPlay));
    case CorrectionKind::kGain: {
      const double gain = ParseNumber(value).value_or(0);
      return gain > 0 ? may_advance : gain < 0 ? is_carried : outcome != Outcome::kUnknown;
    }
    case CorrectionKind::kTouchdown:
      return value != "yes" || may_advance;
    case CorrectionKind::kEnd:
      return is_carried;
    case CorrectionKind::kBall:
      return outcome == Outcome::kComplete || !IsCarried(outcome);
    default:
      return true;
  }
}

bool Contradicts(const TypedFacts::value_type& later, const TypedFacts::value_type& earlier) {
  // Whether a play scored follows from its gain, and how far it went from its scoring.
  using enum CorrectionKind;
  if (later.first == kGain && earlier.first == kTouchdown) return true;
  if (later.first == kTouchdown && earlier.first == kGain) return later.second == "yes";
  return std::ranges::none_of(kOutcomes, [&](Outcome outcome) {
    return Allows(later.first, later.second, outcome) &&
           Allows(earlier.first, earlier.second, outcome);
  });
}

// The facts that are each one member, and that nothing else follows from.
void PlainFacts(auto& chart, auto& tags, auto&& visit) {
  using enum CorrectionKind;
  visit(kHash, chart.hash);
  visit(kQuarter, tags.quarter);
  visit(kPersonnel, chart.formation.personnel);
  visit(kReceivers, chart.formation.receivers);
  visit(kStrength, chart.formation.strength);
  visit(kMotion, tags.staff_motion);
  visit(kPlayAction, chart.call.play_action);
  visit(kSide, chart.call.side);
  visit(kGap, chart.call.gap);
  visit(kPassZone, chart.call.pass_zone);
  visit(kCarrierJersey, tags.staff_carrier);
  visit(kFrontCall, tags.staff_front);
  visit(kCoverageCall, tags.staff_coverage);
  visit(kBlitzCall, tags.staff_blitz);
}

void FromText(const std::string& text, std::string& member) { member = text; }
void FromText(const std::string& text, std::optional<bool>& member) { member = text == "yes"; }
template <NamedEnum Enum>
void FromText(const std::string& text, Enum& member) {
  member = FromName<Enum>(text).value_or(member);
}

std::string AsText(const std::string& member) { return member; }
std::string AsText(std::optional<bool> member) { return !member ? "" : *member ? "yes" : "no"; }
std::string AsText(NamedEnum auto member) { return std::string(Name(member)); }
std::string AsWholeYards(std::optional<double> yards) {
  return yards ? std::to_string(Round(*yards)) : "";
}

// A person has watched a play here, even if the film could not be read.
void CountAsPlay(ChartedPlay& play) {
  Review& review = play.review;
  if (review.Has(ReviewReason::kReplay) || review.Has(ReviewReason::kDuplicate)) return;
  if (review.skipped()) review.status = Status::kReview;
  review.Withdraw([](ReviewReason reason) { return reason == ReviewReason::kBlownDead; });
  if (play.chart.chances.known())
    play.chart.chances.kinds = ChancesOf<PlayKind>::Certain(PlayKind::kScrimmage);
}

void ApplyOutcome(const TypedFacts& facts, Chart& chart) {
  const Outcome before = chart.outcome;
  const bool is_typed = facts.contains(CorrectionKind::kOutcome);
  if (is_typed || (before != Outcome::kUnknown && !AllowOutcome(facts, before)))
    chart.outcome = LikeliestOutcome(facts, chart.chances.outcomes);
  PlayType type = chart.outcome == Outcome::kUnknown ? PlayType::kUnknown : TypeOf(chart.outcome);
  if (!is_typed && facts.contains(CorrectionKind::kType))
    FromText(facts.at(CorrectionKind::kType), type);
  if (type == PlayType::kRun) chart.outcome = Outcome::kRush;
  if (type != chart.call.type) chart.call = {type};
  if (is_typed && chart.chances.known())
    chart.chances.outcomes = ChancesOf<Outcome>::Certain(chart.outcome);
  if (IsCarried(chart.outcome) != IsCarried(before)) chart.gain.reset();
  if (chart.outcome == Outcome::kIncomplete) chart.gain = 0;
}

void ApplyGain(const TypedFacts& facts, Chart& chart) {
  constexpr double kTypedErrorYd = 0.4;
  if (chart.outcome == Outcome::kIncomplete || chart.outcome == Outcome::kInterception) return;
  const std::string touchdown = ValueIn(facts, CorrectionKind::kTouchdown);
  std::optional<double> gain = ParseNumber(ValueIn(facts, CorrectionKind::kGain));
  if (!gain && touchdown == "yes") gain = chart.yards_to_goal;
  if (gain) {
    if (chart.chances.known()) chart.chances.gain = GainChances::Around(*gain, kTypedErrorYd);
    SetGain(gain, chart);
  } else if (chart.gain && chart.yards_to_goal) {
    // The film's gain must fit a line that a person has given.
    const double farthest = *chart.yards_to_goal - (touchdown == "no" ? 1 : 0);
    SetGain(std::min(*chart.gain, std::max(farthest, 0.0)), chart);
  }
}

// These were measured on the same tracks as a fact that a person has found wrong.
void ForgetContradicted(const TypedFacts& facts, Chart& chart) {
  const auto differs = [&](CorrectionKind fact, const std::string& filmed) {
    return facts.contains(fact) && facts.at(fact) != filmed;
  };
  if (differs(CorrectionKind::kSide, AsText(chart.call.side))) {
    chart.call.gap.clear();
    chart.call.pass_zone.clear();
  }
  if (differs(CorrectionKind::kReceivers, chart.formation.receivers))
    chart.formation.personnel.clear();
}

}  // namespace

void AddFact(CorrectionKind fact, const std::string& value, TypedFacts& facts) {
  // Having no mark is a fact too, which overrules a sheet's.
  const bool is_no_mark = fact == CorrectionKind::kMark && value.empty();
  facts.erase(fact);
  if (value.empty() && !is_no_mark) return;
  facts = Overlay(std::move(facts), {{fact, is_no_mark ? "none" : value}});
}

TypedFacts Overlay(TypedFacts sheet, const TypedFacts& coach) {
  for (const auto& fact : coach)
    std::erase_if(sheet, [&](const auto& other) { return Contradicts(fact, other); });
  for (const auto& [fact, value] : coach) sheet[fact] = value;
  return sheet;
}

PlayMark MarkOf(const TypedFacts& facts) {
  const auto mark = FromName<PlayMark>(ValueIn(facts, CorrectionKind::kMark));
  const bool is_kick = ValueIn(facts, CorrectionKind::kType) == Name(PlayType::kKick);
  return is_kick && mark != PlayMark::kNoPlay ? PlayMark::kKick : mark.value_or(PlayMark::kNone);
}

bool AllowOutcome(const TypedFacts& facts, Outcome outcome) {
  return std::ranges::all_of(
      facts, [&](const auto& fact) { return Allows(fact.first, fact.second, outcome); });
}

bool IsFromScrimmage(const TypedFacts& facts) {
  const PlayMark mark = MarkOf(facts);
  return mark != PlayMark::kKick && mark != PlayMark::kNoPlay &&
         !AllowOutcome(facts, Outcome::kUnknown);
}

Outcome LikeliestOutcome(const TypedFacts& facts, const ChancesOf<Outcome>& chances) {
  const Outcome typed =
      FromName<Outcome>(ValueIn(facts, CorrectionKind::kOutcome)).value_or(Outcome::kUnknown);
  if (typed != Outcome::kUnknown) return typed;
  return std::ranges::max(std::span(kOutcomes).subspan(1), {}, [&](Outcome outcome) {
    return std::pair(AllowOutcome(facts, outcome), chances[outcome]);
  });
}

void ApplyMark(PlayMark mark, ChartedPlay& play) {
  Chart& chart = play.chart;
  if (mark == PlayMark::kFumble) {
    play.review.Withdraw([](ReviewReason reason) {
      using enum ReviewReason;
      return reason == kFumble || reason == kLooseBall || reason == kReturned;
    });
    if (chart.end_s && std::ranges::count(chart.events, EventKind::kFumble, &Event::kind) == 0)
      chart.events.push_back({*chart.end_s, EventKind::kFumble, chart.carrier});
  }
  if (mark != PlayMark::kNoPlay && mark != PlayMark::kKick) return;
  chart = {.snap_s = chart.snap_s,
           .scrimmage = chart.scrimmage,
           .yards_to_goal = chart.yards_to_goal,
           .hash = chart.hash,
           .chances = chart.chances};
  for (const Track& track : play.tracks) chart.players.push_back({track.player});
  play.percepts.clear();
  if (mark == PlayMark::kNoPlay) {
    play.review = Review::Skipped(ReviewReason::kMarkedNoPlay);
    return;
  }
  chart.call.type = PlayType::kKick;
  if (!chart.chances.known()) return;
  chart.chances = CertainChances(chart);
  chart.call.kick =
      KickOf(chart.chances.kinds.Likeliest(), chart.yards_to_goal, FieldOf(play.field));
  play.review = {};
}

void ApplyFacts(const TypedFacts& facts, ChartedPlay& play, Tags& tags) {
  using enum CorrectionKind;
  if (facts.empty()) return;
  Chart& chart = play.chart;
  const Formation filmed = chart.formation;
  if (const std::optional<double> line = ParseNumber(ValueIn(facts, kLine))) {
    chart.yards_to_goal = line;
    play.review.Withdraw(
        [](ReviewReason reason) { return reason == ReviewReason::kUnknownYardLine; });
  }
  if (IsFromScrimmage(facts)) {
    CountAsPlay(play);
    ApplyOutcome(facts, chart);
  }
  if (chart.call.type == PlayType::kKick) {
    if (facts.contains(kKick)) FromText(facts.at(kKick), chart.call.kick);
  } else if (!play.review.skipped()) {
    ApplyGain(facts, chart);
  }
  ForgetContradicted(facts, chart);
  PlainFacts(chart, tags, [&](CorrectionKind fact, auto& member) {
    if (facts.contains(fact)) FromText(facts.at(fact), member);
  });
  if (facts.contains(kBackfield)) {
    const std::optional<Backfield> known = FromName<Backfield>(facts.at(kBackfield));
    chart.formation.backfield = known.value_or(chart.formation.backfield);
    tags.staff_backfield = known ? "" : facts.at(kBackfield);
  }
  if (chart.formation.receivers != filmed.receivers ||
      (chart.formation.backfield != filmed.backfield && !filmed.name.empty()))
    NameByCounts(play.PlayedField(), !facts.contains(kStrength), chart.formation);
  RelateToFormation(chart, chart.call);
}

TypedFacts FactsOf(const Chart& chart, const Tags& tags) {
  using enum CorrectionKind;
  const bool has_ended = chart.outcome != Outcome::kUnknown || chart.gain;
  TypedFacts facts = {
      {kType, AsText(chart.call.type)},
      {kOutcome, AsText(chart.outcome)},
      {kKick, AsText(chart.call.kick)},
      {kMark, AsText(tags.mark)},
      {kGain, AsWholeYards(chart.gain)},
      {kTouchdown, has_ended ? AsText(std::optional(tags.result == PlayResult::kTouchdown)) : ""},
      {kLine, AsWholeYards(chart.yards_to_goal)},
      {kDirection, AsText(chart.scrimmage.direction)},
      {kDown, tags.down ? std::to_string(*tags.down) : ""},
      {kDistance, tags.distance ? std::to_string(*tags.distance) : ""},
      {kOffense, tags.team},
      {kFormation, tags.staff_formation},
      {kCall, tags.staff_play},
      {kBackfield,
       tags.staff_backfield.empty() ? AsText(chart.formation.backfield) : tags.staff_backfield},
      {kFront, AsText(chart.front.alignment)},
      {kBox, chart.front.box ? std::to_string(*chart.front.box) : ""},
      {kShell, AsText(chart.front.shell)},
      {kCorners, AsText(chart.front.corners)},
      {kBlitz, AsText(chart.front.blitz)},
      {kCoverage, AsText(chart.front.coverage)}};
  PlainFacts(chart, tags,
             [&](CorrectionKind fact, const auto& member) { facts[fact] = AsText(member); });
  std::erase_if(facts, [](const auto& fact) { return fact.second.empty(); });
  return facts;
}

}  // namespace filmroom::labeling
