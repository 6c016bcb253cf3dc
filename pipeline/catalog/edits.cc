#include "pipeline/catalog/edits.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "data/base/error.h"
#include "data/base/statistics.h"
#include "data/base/text.h"
#include "data/library/corrections.h"
#include "data/tables/sheet_values.h"
#include "pipeline/catalog/editor.h"
#include "pipeline/catalog/fact_sources.h"

namespace filmroom::pipeline {
namespace {

constexpr size_t kMaxCorrections = 1000;  // of one play

bool IsAmong(CorrectionKind fix, std::initializer_list<CorrectionKind> fixes) {
  return std::ranges::count(fixes, fix) > 0;
}

bool HasAny(std::span<const Edit> edits, std::initializer_list<CorrectionKind> fixes) {
  return std::ranges::any_of(edits, [&](const Edit& edit) { return IsAmong(edit.fix, fixes); });
}

Edit Pin(CorrectionKind fix, std::string_view value) {
  return {.fix = fix, .value = std::string(value)};
}

// Labeling a play again must not change a result that the person was not correcting.
std::optional<Edit> PinnedOutcome(const Entry& entry, std::span<const Edit> edits) {
  using enum CorrectionKind;
  const Chart& chart = entry.play.chart;
  const Tags& tags = entry.play.tags;
  if (chart.outcome == Outcome::kUnknown || tags.outcome_source >= Source::kSheet)
    return std::nullopt;
  const bool mends_tracks =
      HasAny(edits, {kSwap, kRole, kSnap, kNotAPlayer, kAddPlayer, kMovePlayer});
  // A gain may make an incompletion a catch, or a sack a scramble, but neither becomes a run.
  const bool may_gain = IsCarried(chart.outcome) && chart.outcome != Outcome::kSack;
  if ((!may_gain && HasAny(edits, {kEnd, kGain, kTouchdown})) ||
      (entry.rulings.kind && HasAny(edits, {kDirection})))
    return Pin(kType, Name(chart.call.type));
  if (HasAny(edits, {kEnd}) || (tags.reviewed && mends_tracks) ||
      (tags.outcome_source == Source::kGame && HasAny(edits, {kConfirm, kRoute, kCarrier, kBall})))
    return Pin(kOutcome, Name(chart.outcome));
  return std::nullopt;
}

// The mark and the gain that are shown, where the stored clip alone would not give them again.
std::vector<Edit> PinnedByConfirming(const Entry& entry) {
  using enum CorrectionKind;
  const Play& play = entry.play;
  const PlayMark mark = ShownMark(play);
  const bool is_unstated = play.tags.mark == PlayMark::kNone;
  std::vector<Edit> pinned;
  if (is_unstated &&
      (mark == PlayMark::kKick ? entry.rulings.kind.has_value() : mark != PlayMark::kNone))
    pinned.push_back(Pin(kMark, Name(mark)));
  if (play.tags.gain_source == Source::kGame && IsCarried(play.chart.outcome)) {
    pinned.push_back(play.tags.result == PlayResult::kTouchdown
                         ? Pin(kTouchdown, "yes")
                         : Pin(kGain, std::to_string(Round(play.chart.gain.value_or(0)))));
  }
  return pinned;
}

// Whether it names a player or a place, which mean something else once the play is turned around.
bool RestsOnDirection(CorrectionKind fix) {
  using enum CorrectionKind;
  return IsOfDefense(fix) || fix >= kNotAPlayer ||
         IsAmong(fix, {kConfirm, kSwap, kRole, kRoute, kCarrier, kOutcome, kGain, kLine, kType,
                       kTouchdown, kReceivers, kBackfield});
}

Outdated OutdatedBy(CorrectionKind fix) {
  using enum CorrectionKind;
  if (fix == kPoints) return Outdated::kReading;
  const bool only_tags =
      IsAmong(fix, {kJersey, kFormation, kCall, kDown, kDistance, kConfirm, kQuarter, kMotion,
                    kCarrierJersey, kFrontCall, kCoverageCall, kBlitzCall});
  return only_tags ? Outdated::kNothing : Outdated::kSkills;
}

// A team is stored by its color, which outlasts a change of its name.
std::string ColorOfTeam(const std::string& name, const Game& game, const std::string& id) {
  for (const int team : {0, 1}) {
    for (const std::string& known : {game.TeamName(team), game.colors.at(team)}) {
      if (Lowercase(Trimmed(name)) == Lowercase(known)) return game.colors.at(team);
    }
  }
  throw InputError("play " + id,
                   fmt::format("offense: expected {} or {}", game.TeamName(0), game.TeamName(1)));
}

// A gain that goes far past the goal line is a slip of the finger, or else the spot is wrong.
void CheckGainFits(std::span<const Edit> edits, const Play& play) {
  constexpr double kSpotErrorYd = 2;
  for (const Edit& edit : edits) {
    if (IsAmong(edit.fix, {CorrectionKind::kLine, CorrectionKind::kDirection})) return;
    const std::optional<double> room = play.chart.yards_to_goal;
    if (edit.fix == CorrectionKind::kGain && room &&
        tables::WholeNumberIn(Trimmed(edit.value)) > *room + kSpotErrorYd)
      throw InputError(
          "play " + play.id,
          fmt::format("gain: expected a whole number up to {}, since the goal line is there; "
                      "if it is not, correct the spot first",
                      Round(*room)));
  }
}

// A person edits the play that he is shown. Where an edit rests on what the game chose, that choice
// is put before it as an edit too, so that it stays when the game changes.
std::vector<Edit> WithRulingsPinned(const Entry& entry, std::span<const Edit> edits) {
  using enum CorrectionKind;
  std::vector<Edit> pinned;
  if (entry.rulings.direction != Direction::kUnknown &&
      std::ranges::any_of(edits, RestsOnDirection, &Edit::fix))
    pinned.push_back(Pin(kDirection, Name(entry.rulings.direction)));
  if (const std::optional<Edit> outcome = PinnedOutcome(entry, edits)) pinned.push_back(*outcome);
  if (HasAny(edits, {kConfirm}) && !HasAny(edits, {kGain, kTouchdown, kOutcome, kMark}))
    std::ranges::move(PinnedByConfirming(entry), std::back_inserter(pinned));
  pinned.insert(pinned.end(), edits.begin(), edits.end());
  return pinned;
}

}  // namespace

Outdated Correct(const Catalog& catalog, const std::string& id, std::vector<Edit> edits) {
  const Entry& entry = catalog.PlayCalled(id);
  if (entry.play.tags.row_only)
    throw InputError("play " + id,
                     "it is a sheet's row with no film; change the sheet, and add it again");
  CheckGainFits(edits, entry.play);
  for (Edit& edit : edits) {
    if (edit.fix == CorrectionKind::kOffense && !Trimmed(edit.value).empty())
      edit.value = ColorOfTeam(edit.value, catalog.games[entry.game], id);
  }
  // A sheet's result is not pinned, so that it still follows the sheet.
  const Overrides of_sheet =
      entry.play.tags.outcome_source == Source::kSheet
          ? Overrides{.outcome = entry.rulings.outcome, .kind = entry.rulings.kind}
          : Overrides();
  return Correct(catalog.corrector, entry.play.id, WithRulingsPinned(entry, edits), of_sheet);
}

std::optional<Edit> SuggestedEdit(const Review& review) {
  using enum ReviewReason;
  static const std::map<ReviewReason, CorrectionKind> kFixes = {
      {kCheckKind, CorrectionKind::kMark},
      {kCheckDirection, CorrectionKind::kDirection},
      {kCheckOutcome, CorrectionKind::kOutcome},
      {kCheckGain, CorrectionKind::kGain}};
  for (const auto& [reason, details] : review.flags) {
    if (kFixes.contains(reason) && !details.empty())
      return Edit{.fix = kFixes.at(reason), .value = details.front()};
  }
  return std::nullopt;
}

Outdated Correct(const Corrector& corrector, const std::string& id, std::span<const Edit> edits,
                 const Overrides& rulings) {
  const library::StoredPlay file = corrector.library().LoadStored(id);
  const Play& stored = file.play;
  Outdated outdated = Outdated::kNothing;
  ChangeCorrections(corrector.library(), id, [&](std::vector<Correction>& corrections) {
    if (corrections.size() >= kMaxCorrections)
      throw InputError("play " + id, "it has too many corrections; undo some");
    const int number = corrections.empty() ? 1 : corrections.back().edit + 1;
    Play seen = corrector.Apply(file, corrections, rulings);
    for (const Edit& edit : edits) {
      const Editor editor(edit, stored, seen);
      for (Correction& correction : editor.Corrections()) {
        correction.edit = number;
        corrections.push_back(std::move(correction));
      }
      Play result = corrector.Apply(file, corrections, rulings);
      editor.CheckResult(result);
      seen = std::move(result);
      outdated = std::max(outdated, OutdatedBy(edit.fix));
    }
  });
  return outdated;
}

std::optional<Outdated> Undo(const library::Library& library, const std::string& id) {
  std::optional<Outdated> outdated;
  ChangeCorrections(library, id, [&](std::vector<Correction>& corrections) {
    const int latest = corrections.empty() ? 0 : corrections.back().edit;
    for (; !corrections.empty() && corrections.back().edit == latest; corrections.pop_back())
      outdated =
          std::max(outdated.value_or(Outdated::kNothing), OutdatedBy(corrections.back().fix));
  });
  return outdated;
}

}  // namespace filmroom::pipeline
