#include "pipeline/report/defense_tables.h"

#include "data/base/text.h"
#include "pipeline/report/play_text.h"
#include "pipeline/report/table_parts.h"

namespace filmroom::report {
namespace {

using labeling::PlayView;

bool IsReadFromFilm(const Tabulator& tabulator, const labeling::Trait& trait) {
  return tabulator.Prevailing(trait) == trait.by_film;
}

labeling::TendencyColumns BlitzColumns(const Tabulator& tabulator) {
  return {{"blitz", "no blitz"},
          [word_of = tabulator.Prevailing(labeling::BlitzTrait())](const PlayView& view) {
            const std::string word = word_of(view.play);
            if (word.empty()) return "";
            return Lowercase(word) == labeling::kNoneWord ? "no blitz" : "blitz";
          }};
}

// A table of what the defense calls in each row's situation.
TableSpec DefensiveCallsTable(const Tabulator& tabulator) {
  return {.title = "Defense by",
          .columns = BlitzColumns(tabulator),
          .lists = {LeadersBy(tabulator, labeling::FrontTrait(), "Fronts", "front"),
                    LeadersBy(tabulator, labeling::CoverageTrait(), "Coverages", "coverage")},
          .by_film_labels = IsReadFromFilm(tabulator, labeling::FrontTrait()) ||
                            IsReadFromFilm(tabulator, labeling::CoverageTrait()) ||
                            IsReadFromFilm(tabulator, labeling::BlitzTrait())};
}

SectionSpec WhatTheyPlaySection(const Tabulator& tabulator) {
  constexpr size_t kMaxCalls = 7;
  const labeling::Trait call = labeling::CallTrait();
  TableSpec spec{.lists = {LeadersBy(tabulator, call, "Best runs", "the run", PlayType::kRun),
                           LeadersBy(tabulator, call, "Best passes", "the pass", PlayType::kPass)},
                 .max_rows = kMaxCalls};
  for (LeaderList& list : spec.lists) list.by_gain = true;
  SectionSpec section{
      "What they play, and what gained against it",
      "Yards and success are the offense's. A best call was run twice or more, and gained at least "
      "the average of the row's runs or passes. Film shows a coverage and a blitz only on passes."};
  const auto add = [&](const std::string& heading, const labeling::Trait& trait) {
    spec.title = "Against the " + heading;
    spec.heading = heading;
    for (TableSpec& table : InEachVocabulary(tabulator, trait, spec))
      section.tables.push_back(std::move(table));
  };
  add("front", labeling::FrontTrait());
  add("coverage", labeling::CoverageTrait());
  add("pressure", labeling::BlitzTrait());
  return section;
}

SectionSpec WhenTheyPlayItSection(const Tabulator& tabulator, const labeling::Buckets& buckets) {
  constexpr size_t kMaxFormations = 7;
  const TableSpec calls = DefensiveCallsTable(tabulator);
  const auto by = [&](const std::string& heading, labeling::CategoryOf row_of, size_t max_rows) {
    TableSpec spec = calls;
    spec.title += " " + heading;
    spec.heading = heading;
    spec.row_of = std::move(row_of);
    spec.max_rows = max_rows;
    return spec;
  };
  SectionSpec section{"When they play it",
                      "Each share is of the plays on which that is known.",
                      {by("down and distance", ByDownAndDistance(buckets), SIZE_MAX),
                       by("field zone", ByFieldZone(buckets), SIZE_MAX)}};
  for (TableSpec& table : InEachVocabulary(tabulator, labeling::FormationFamilyTrait(),
                                           by("formation", {}, kMaxFormations)))
    section.tables.push_back(std::move(table));
  return section;
}

}  // namespace

Tally DefenseOverall(const Tabulator& tabulator) {
  TableSpec spec = DefensiveCallsTable(tabulator);
  spec.title.clear();
  return tabulator.TallyOf(spec, std::string(kDefenseTitle), tabulator.plays());
}

std::vector<SectionSpec> DefenseSections(const Tabulator& tabulator,
                                         const labeling::Buckets& buckets) {
  return {WhatTheyPlaySection(tabulator), WhenTheyPlayItSection(tabulator, buckets)};
}

TableSpec DefenseByColumn(const Tabulator& tabulator, const std::string& column) {
  return WithRowsOfColumn(tabulator, column, DefensiveCallsTable(tabulator));
}

}  // namespace filmroom::report
