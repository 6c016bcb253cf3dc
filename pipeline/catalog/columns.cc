#include "pipeline/catalog/columns.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <unordered_map>

#include "data/base/error.h"
#include "data/base/statistics.h"
#include "data/base/text.h"

namespace filmroom::pipeline {
namespace {

struct OwnColumn {
  std::string_view name;
  std::string (*read)(const Entry&);
};

template <NamedEnum Enum>
std::string InWords(Enum value) {
  std::string words(Name(value));
  std::ranges::replace(words, '_', ' ');
  return words;
}

std::string InWords(std::optional<int> number) { return number ? std::to_string(*number) : ""; }

std::string InWords(std::optional<bool> fact) {
  if (!fact) return "";
  return *fact ? "yes" : "no";
}

std::string StaffWordOr(const std::string& staff_word, const std::string& ours) {
  return staff_word.empty() ? ours : staff_word;
}

std::string CallColumn(const Entry& entry) {
  const PlayCall& call = entry.play.chart.call;
  if (!entry.play.tags.staff_play.empty()) return entry.play.tags.staff_play;
  if (call.type == PlayType::kRun && !call.scheme.empty()) return call.scheme;
  if (call.type == PlayType::kPass && call.play_action == true) return "play-action pass";
  return call.kick == Kick::kUnknown ? InWords(call.type) : InWords(call.kick);
}

std::string MotionColumn(const Entry& entry) {
  const Formation& formation = entry.play.chart.formation;
  if (!entry.play.tags.staff_motion.empty()) return entry.play.tags.staff_motion;
  if (entry.play.tags.row_only || formation.name.empty()) return "";
  return formation.motion.empty() ? "none" : "motion";
}

std::string CarrierColumn(const Entry& entry) {
  const PlaySummary& summary = entry.summary;
  if (!summary.ball_name.empty()) return summary.ball_name;
  return StaffWordOr(entry.play.tags.staff_carrier,
                     summary.ball_jersey.empty() ? summary.ball_role : summary.ball_jersey);
}

std::string BlitzColumn(const Entry& entry) {
  const std::optional<bool> blitz = entry.play.chart.front.blitz;
  if (!entry.play.tags.staff_blitz.empty() || !blitz) return entry.play.tags.staff_blitz;
  return *blitz ? "blitz" : "none";
}

std::string GainColumn(const Entry& entry) {
  const std::optional<double> gain = entry.play.chart.gain;
  return gain ? std::to_string(Round(*gain)) : "";
}

constexpr auto kOwnColumns = std::to_array<OwnColumn>({
    {"game", [](const Entry& e) { return e.play.tags.game; }},
    {"team", [](const Entry& e) { return e.play.tags.team; }},
    {"opponent", [](const Entry& e) { return e.play.tags.opponent; }},
    {"odk", [](const Entry& e) { return e.play.tags.odk; }},
    {"quarter", [](const Entry& e) { return e.play.tags.quarter; }},
    {"down", [](const Entry& e) { return InWords(e.play.tags.down); }},
    {"distance", [](const Entry& e) { return InWords(e.play.tags.distance); }},
    {"hash", [](const Entry& e) { return InWords(e.play.chart.hash); }},
    {"personnel", [](const Entry& e) { return e.play.chart.formation.personnel; }},
    {"formation",
     [](const Entry& e) {
       return StaffWordOr(e.play.tags.staff_formation, e.play.chart.formation.name);
     }},
    {"backfield",
     [](const Entry& e) {
       return StaffWordOr(e.play.tags.staff_backfield, InWords(e.play.chart.formation.backfield));
     }},
    {"strength", [](const Entry& e) { return InWords(e.play.chart.formation.strength); }},
    {"motion", MotionColumn},
    {"type", [](const Entry& e) { return InWords(e.play.chart.call.type); }},
    {"call", CallColumn},
    {"play action", [](const Entry& e) { return InWords(e.play.chart.call.play_action); }},
    {"direction", [](const Entry& e) { return InWords(e.play.chart.call.side); }},
    {"gap", [](const Entry& e) { return e.play.chart.call.gap; }},
    {"pass zone", [](const Entry& e) { return e.play.chart.call.pass_zone; }},
    {"carrier", CarrierColumn},
    {"result", [](const Entry& e) { return InWords(e.play.chart.outcome); }},
    {"gain", GainColumn},
    {"front",
     [](const Entry& e) { return StaffWordOr(e.play.tags.staff_front, e.play.chart.front.name); }},
    {"coverage",
     [](const Entry& e) {
       return StaffWordOr(e.play.tags.staff_coverage, InWords(e.play.chart.front.coverage));
     }},
    {"blitz", BlitzColumn},
});

// Empty if no sheet has the column.
ColumnReader StaffColumnReader(const Catalog& catalog, std::string_view name) {
  std::vector<std::optional<size_t>> places;
  places.reserve(catalog.games.size());
  for (const Game& game : catalog.games) places.push_back(game.FindColumn(name));
  if (std::ranges::none_of(places, &std::optional<size_t>::has_value)) return nullptr;
  return [&catalog, places = std::move(places)](const Entry& entry) {
    return std::string(entry.row ? catalog.games[entry.game].Cell(*entry.row, places[entry.game])
                                 : "");
  };
}

}  // namespace

std::vector<std::string> ColumnNames(const Catalog& catalog) {
  std::vector<std::string> names = catalog.StaffColumns();
  for (size_t i = 0; i < kOwnColumns.size(); ++i)
    names.emplace(names.begin() + static_cast<ptrdiff_t>(i), kOwnColumns[i].name);
  return names;
}

ColumnReader ColumnCalled(const Catalog& catalog, std::string_view name) {
  const auto* own = std::ranges::find(
      kOwnColumns, LowercaseAlphanumerics(name),
      [](const OwnColumn& column) { return LowercaseAlphanumerics(column.name); });
  if (own == kOwnColumns.end() || name == Uppercase(name)) {
    if (ColumnReader reader = StaffColumnReader(catalog, name)) return reader;
  }
  if (own != kOwnColumns.end()) return own->read;
  throw InputError(catalog.corrector.library().folder(),
                   fmt::format("it has no column '{:.60}'; its columns are {}", name,
                               fmt::join(ColumnNames(catalog), ", ")));
}

std::vector<ValueCount> CountValues(const Catalog& catalog, std::span<const size_t> entries,
                                    const ColumnReader& column) {
  std::vector<ValueCount> counts;
  std::unordered_map<std::string, size_t> places;
  for (const size_t i : entries) {
    std::string value = column(catalog.entries[i]);
    if (value.empty()) continue;
    const auto [place, is_new] = places.try_emplace(Lowercase(value), counts.size());
    if (is_new) counts.push_back({std::move(value)});
    ++counts[place->second].plays;
  }
  std::ranges::sort(counts, [](const ValueCount& a, const ValueCount& b) {
    return a.plays != b.plays ? a.plays > b.plays : NaturallyBefore(a.value, b.value);
  });
  return counts;
}

}  // namespace filmroom::pipeline
