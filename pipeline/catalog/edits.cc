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

namespace filmroom::pipeline {
namespace {

constexpr size_t kMaxCorrections = 1000;  // of one play

bool IsAmong(CorrectionKind fix, std::initializer_list<CorrectionKind> fixes) {
  return std::ranges::count(fixes, fix) > 0;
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

}  // namespace

std::vector<Edit> WithRulingsPinned(const Entry& entry, std::span<const Edit> edits) {
  using enum CorrectionKind;
  const auto has = [&](std::initializer_list<CorrectionKind> fixes) {
    return std::ranges::any_of(edits, [&](const Edit& edit) { return IsAmong(edit.fix, fixes); });
  };
  const Play& play = entry.play;
  const Tags& tags = play.tags;
  std::vector<Edit> pinned;
  const auto pin = [&](CorrectionKind fix, std::string_view value) {
    pinned.push_back({.fix = fix, .value = std::string(value)});
  };
  if (entry.rulings.direction != Direction::kUnknown &&
      std::ranges::any_of(edits, RestsOnDirection, &Edit::fix))
    pin(kDirection, Name(entry.rulings.direction));
  const bool outcome_is_ruled = entry.rulings.outcome != Outcome::kUnknown || entry.rulings.kind;
  if ((tags.outcome_source == Source::kGame && has({kConfirm})) ||
      (outcome_is_ruled && play.chart.outcome != Outcome::kUnknown &&
       has({kRoute, kCarrier, kBall, kEnd})))
    pin(kOutcome, Name(play.chart.outcome));
  if (entry.rulings.kind == PlayKind::kScrimmage && has({kDirection}))
    pin(kType, Name(play.chart.call.type));
  if (has({kConfirm}) && !has({kGain, kTouchdown, kOutcome, kMark})) {
    if (entry.rulings.kind && play.chart.call.type == PlayType::kKick)
      pin(kMark, Name(PlayMark::kKick));
    if (tags.gain_source == Source::kGame && IsCarried(play.chart.outcome)) {
      if (tags.result == PlayResult::kPenalty) pin(kMark, Name(PlayMark::kPenalty));
      if (tags.result == PlayResult::kTouchdown) {
        pin(kTouchdown, "yes");
      } else {
        pin(kGain, std::to_string(Round(play.chart.gain.value_or(0))));
      }
    }
  }
  pinned.insert(pinned.end(), edits.begin(), edits.end());
  return pinned;
}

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
  return Correct(catalog.corrector, entry.play.id, WithRulingsPinned(entry, edits));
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

Outdated Correct(const Corrector& corrector, const std::string& id, std::span<const Edit> edits) {
  const library::StoredPlay file = corrector.library().LoadStored(id);
  const Play& stored = file.play;
  Outdated outdated = Outdated::kNothing;
  ChangeCorrections(corrector.library(), id, [&](std::vector<Correction>& corrections) {
    if (corrections.size() >= kMaxCorrections)
      throw InputError("play " + id, "it has too many corrections; undo some");
    const int number = corrections.empty() ? 1 : corrections.back().edit + 1;
    Play seen = corrector.Apply(file, corrections);
    for (const Edit& edit : edits) {
      const Editor editor(edit, stored, seen);
      for (Correction& correction : editor.Corrections()) {
        correction.edit = number;
        corrections.push_back(std::move(correction));
      }
      Play result = corrector.Apply(file, corrections);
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
