#include "pipeline/catalog/game_evidence.h"

#include <algorithm>
#include <utility>

#include "data/base/statistics.h"
#include "labeling/review/chart_chance.h"
#include "pipeline/catalog/teams.h"

namespace filmroom::pipeline {
namespace {

labeling::TypedEvidence TypedOf(const Entry& entry, std::optional<int> tagger) {
  const Tags& tags = entry.play.tags;
  const bool row_is_its_own = entry.row_fit != RowFit::kOtherPlay;
  labeling::TypedEvidence typed{.mark = tags.mark};
  if (row_is_its_own && !tags.typed.contains(CorrectionKind::kMark) &&
      typed.mark == PlayMark::kNone && !tags.reviewed)
    typed.mark = entry.sheet_mark;
  for (const ReviewReason reason :
       {ReviewReason::kFumble, ReviewReason::kLooseBall, ReviewReason::kReturned}) {
    if (typed.mark == PlayMark::kNone && entry.play.review.Has(reason))
      typed.mark = PlayMark::kFumble;
  }
  // Staffs leave a kick's row with the last play's down, and give its yard line either sign.
  const bool trusted = row_is_its_own && tags.odk != "K";
  if (trusted || tags.down_source == Source::kCoach) {
    typed.down = tags.down;
    typed.distance = tags.distance;
  }
  if (!trusted) return typed;
  if (!tags.typed.contains(CorrectionKind::kLine)) typed.yards_to_goal = entry.yards_to_goal;
  if (tags.gain_source != Source::kCoach) typed.gain = entry.gain;
  if (tagger && !tags.typed.contains(CorrectionKind::kOffense) &&
      (tags.odk == "O" || tags.odk == "D"))
    typed.team = tags.odk == "O" ? *tagger : 1 - *tagger;
  return typed;
}

// A chart of library format 1 has no chances. It is taken to be right about as often as those were.
Chances ChancesOfFormat1(const Chart& chart) {
  constexpr double kRight = 0.75;
  Chances chances = labeling::CertainChances(chart);
  for (double& chance : chances.gain.by_yard) chance *= kRight;
  for (double& chance : chances.outcomes.values)
    chance += (1 - kRight) / Count(chances.outcomes.values);
  chances.outcomes[Outcome::kUnknown] = 0;
  return chances;
}

labeling::PlayEvidence PlayEvidenceOf(const Entry& entry, const Field& field) {
  // These are the line's errors on chip tracks and on film.
  constexpr double kTableErrorYd = 0.45;
  constexpr double kFilmErrorYd = 0.7;
  const Chart& chart = entry.play.chart;
  const Scrimmage& scrimmage = chart.scrimmage;
  const double goal_x = scrimmage.sign() > 0 ? field.right_goal() : field.left_goal();
  return {.chances = chart.chances.known() ? chart.chances : ChancesOfFormat1(chart),
          .direction = scrimmage.direction,
          .yards_to_goal = std::clamp(
              chart.yards_to_goal.value_or(scrimmage.sign() * (goal_x - scrimmage.spot.x)),
              chart.yards_to_goal ? 1 : -field.length(),
              chart.yards_to_goal ? field.goal_to_goal - 1 : field.length()),
          .line_is_absolute = chart.yards_to_goal.has_value(),
          .line_error_yd = entry.play.origin.from_table() ? kTableErrorYd : kFilmErrorYd};
}

}  // namespace

GameEvidence EvidenceOf(const Game& game, std::span<const Entry> entries) {
  const labeling::GameTeams teams = TeamsOf(game, entries);
  GameEvidence evidence;
  std::optional<int> last_number;
  bool after_no_play = false;
  for (size_t i = 0; i < game.entries.size(); ++i) {
    const Entry& entry = entries[game.entries[i]];
    const Play& play = entry.play;
    const bool lined_up = play.chart.scrimmage.direction != Direction::kUnknown;
    if (play.review.skipped() && !(lined_up && play.review.Has(ReviewReason::kBlownDead))) {
      if (!play.review.Has(ReviewReason::kNoSnap) && play.tags.mark != PlayMark::kNoPlay) continue;
      after_no_play |= play.tags.odk != "S";
      if (last_number) ++*last_number;
      continue;
    }
    labeling::PlayEvidence& own =
        evidence.plays.emplace_back(PlayEvidenceOf(entry, FieldOf(play.field)));
    evidence.entries.push_back(game.entries[i]);
    own.team = teams.observed[i];
    own.typed = TypedOf(entry, teams.tagger);
    own.numbers_skipped =
        play.tags.number && last_number ? *play.tags.number - *last_number - 1 : 0;
    own.after_no_play = std::exchange(after_no_play, false);
    last_number = play.tags.number;
  }
  // With nothing to tell the teams apart, the first to have the ball is called team 0.
  const auto has_team = [](const labeling::PlayEvidence& play) {
    return play.team || play.typed.team;
  };
  if (!evidence.plays.empty() && std::ranges::none_of(evidence.plays, has_team))
    evidence.plays.front().typed.team = 0;
  return evidence;
}

}  // namespace filmroom::pipeline
