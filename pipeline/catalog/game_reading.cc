#include "pipeline/catalog/game_reading.h"

#include <fmt/format.h>
#include <tbb/parallel_for_each.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "data/base/statistics.h"
#include "data/library/corrections.h"
#include "labeling/action/play_kind.h"
#include "labeling/action/result.h"
#include "labeling/charting/typed_facts.h"
#include "pipeline/catalog/fact_sources.h"
#include "pipeline/catalog/game_evidence.h"
#include "pipeline/catalog/reading_cache.h"
#include "pipeline/catalog/sheet_agreement.h"
#include "pipeline/catalog/track_corrections.h"

namespace filmroom::pipeline {
namespace {

// A play of library format 1 keeps its chart, and so does one that a person has settled.
bool MayChange(const Play& play) {
  return play.chart.chances.known() && !play.tags.reviewed && play.tags.mark != PlayMark::kKick &&
         play.tags.mark != PlayMark::kNoPlay;
}

// A yard line that nothing but the rules suggests is only one of many that they allow.
void KeepAnchoredYardLines(std::span<const labeling::PlayEvidence> plays,
                           std::span<labeling::PlayReading> readings) {
  const auto is_anchor = [&](size_t i) {
    return i < plays.size() &&
           (plays[i].typed.yards_to_goal ||
            (plays[i].direction != Direction::kUnknown && plays[i].line_is_absolute));
  };
  for (size_t i = 0; i < readings.size(); ++i) {
    if (!is_anchor(i - 1) && !is_anchor(i + 1)) readings[i].yards_to_goal.reset();
  }
}

// `doubts` has, for each entry that has been turned, the chance that its clip gave the new
// direction.
void ReadOneGame(const Game& game, const std::map<size_t, double>& doubts, ReadingCache& cache,
                 std::span<Entry> entries) {
  for (const size_t i : game.entries) entries[i].reading.reset();
  GameEvidence evidence = EvidenceOf(game, entries);
  if (evidence.entries.size() < 2) return;
  const std::string& code = entries[evidence.entries.front()].play.field;
  for (size_t i = 0; i < evidence.entries.size(); ++i) {
    // Clips of different fields are not of one game, unless the fields differ only in their marks.
    if (FieldOf(entries[evidence.entries[i]].play.field).goal_to_goal != FieldOf(code).goal_to_goal)
      return;
    if (const auto doubt = doubts.find(evidence.entries[i]); doubt != doubts.end())
      evidence.plays[i].chances.direction = doubt->second;
  }
  std::vector<labeling::PlayReading> readings = cache.ReadGame(evidence.plays, FieldOf(code));
  KeepAnchoredYardLines(evidence.plays, readings);
  for (size_t i = 0; i < readings.size(); ++i)
    entries[evidence.entries[i]].reading = std::move(readings[i]);
}

// Replaces the charts of the entries that have rulings. `index` names the index that keeps them.
void LabelUnderRulings(const std::string& index, Catalog& catalog) {
  std::map<std::string, std::string> stamps;
  for (const auto& entry : catalog.entries) {
    const Overrides& rulings = entry.rulings;
    if (rulings == Overrides()) continue;
    stamps[entry.play.id] =
        fmt::format("{}/{}/{}", Name(rulings.direction), rulings.kind ? Name(*rulings.kind) : "",
                    Name(rulings.outcome));
  }
  const library::Library& library = catalog.corrector.library();
  library::Listing listing =
      ListRelabeled(library, stamps, index, [&](const library::StoredPlay& stored) {
        const std::string& id = stored.play.id;
        return catalog.corrector.Apply(stored, LoadCorrections(library, id),
                                       catalog.PlayCalled(id).rulings);
      });
  for (size_t i = 0; i < listing.plays.size(); ++i) {
    Entry& entry =
        catalog.entries[&catalog.PlayCalled(listing.plays[i].id) - catalog.entries.data()];
    static_cast<ChartedPlay&>(entry.play) = std::move(static_cast<ChartedPlay&>(listing.plays[i]));
    entry.summary = std::move(listing.summaries[i]);
  }
}

// Returns the doubts of the plays that it turns around.
std::map<size_t, double> RuleDirections(std::span<Entry> entries) {
  std::map<size_t, double> doubts;
  for (size_t i = 0; i < entries.size(); ++i) {
    const Chart& chart = entries[i].play.chart;
    const auto& reading = entries[i].reading;
    if (!reading || reading->chances.direction >= 0.5 || !MayChange(entries[i].play)) continue;
    entries[i].rulings.direction =
        chart.scrimmage.sign() > 0 ? Direction::kLeft : Direction::kRight;
    doubts[i] = 1 - chart.chances.direction;
  }
  return doubts;
}

// A sheet's result is labeled as such, even where a person has confirmed the play.
void RuleKindAndOutcome(Entry& entry) {
  const Chart& chart = entry.play.chart;
  if (!chart.chances.known()) return;
  const TypedFacts stated = StatedFacts(entry);
  const bool from_scrimmage = labeling::IsFromScrimmage(stated);
  if (!MayChange(entry.play) && !from_scrimmage) return;
  const Chances& chances =
      entry.reading && MayChange(entry.play) ? entry.reading->chances : chart.chances;
  const PlayKind kind = from_scrimmage ? PlayKind::kScrimmage : LikeliestKind(chances.kinds);
  if (kind != LikeliestKind(chart.chances.kinds)) entry.rulings.kind = kind;
  if (kind != PlayKind::kScrimmage || chances.outcomes.total() == 0) return;
  const Outcome outcome = from_scrimmage ? labeling::LikeliestOutcome(stated, chances.outcomes)
                                         : chances.outcomes.Likeliest();
  if (outcome != chart.chances.outcomes.Likeliest()) entry.rulings.outcome = outcome;
}

void TagSeries(Entry& entry) {
  Tags& tags = entry.play.tags;
  if (!entry.reading) return;
  const labeling::PlayReading& reading = *entry.reading;
  tags.series = reading.series;
  if (!tags.down && reading.down) {
    tags.down = reading.down;
    tags.down_source = Source::kGame;
  }
  if (!tags.distance && tags.down == reading.down) tags.distance = reading.distance;
}

}  // namespace

void ReadGames(Catalog& catalog) {
  for (Entry& entry : catalog.entries) entry.disputed = DisputedFacts(entry);
  ReadingCache cache(catalog.corrector.library().folder() / "readings.h5");
  tbb::parallel_for_each(catalog.games,
                         [&](const Game& game) { ReadOneGame(game, {}, cache, catalog.entries); });
  // How a turned play went is evidence that the first reading did not have.
  const std::map<size_t, double> doubts = RuleDirections(catalog.entries);
  LabelUnderRulings("turned", catalog);
  tbb::parallel_for_each(catalog.games, [&](Game& game) {
    if (std::ranges::any_of(game.entries, [&](size_t i) { return doubts.contains(i); }))
      ReadOneGame(game, doubts, cache, catalog.entries);
    NoteReversedPlays(game, catalog.entries);
  });
  cache.Save();
  for (Entry& entry : catalog.entries) {
    RuleKindAndOutcome(entry);
    TagSeries(entry);
  }
  LabelUnderRulings("relabeled", catalog);
}

void ApplyReading(const Entry& entry, Play& play) {
  // A measured gain is finer than the whole yards between two spots.
  constexpr double kWorthChangingYd = 1;
  Chart& chart = play.chart;
  if (!chart.chances.known()) return;
  if (const auto& reading = entry.reading) {
    if (!chart.yards_to_goal && reading->yards_to_goal &&
        chart.scrimmage.direction != Direction::kUnknown)
      PlaceBall(*reading->yards_to_goal, play);
    if (chart.call.type == PlayType::kKick) {
      const PlayKind kind = reading->chances.kinds.LikeliestBut(PlayKind::kScrimmage);
      if (kind != PlayKind::kNoPlay)
        chart.call.kick = labeling::KickOf(kind, chart.yards_to_goal, FieldOf(play.field));
      if (kind == PlayKind::kPlaceKick && reading->type)
        chart.call.kick = reading->type == labeling::SnapType::kTry ? Kick::kTry : Kick::kFieldGoal;
    }
  }
  if (entry.reading && MayChange(play)) chart.chances = entry.reading->chances;
  if (chart.outcome == Outcome::kUnknown || !IsCarried(chart.outcome)) return;
  if (entry.reading && MayChange(play) && play.tags.gain_source != Source::kCoach) {
    const std::optional<double> gain = labeling::LikeliestGain(chart);
    const bool scores = gain && gain == chart.yards_to_goal;
    if (gain && (!chart.gain || scores || std::abs(*gain - *chart.gain) > kWorthChangingYd))
      labeling::SetGain(gain, chart);
  }
}

}  // namespace filmroom::pipeline
