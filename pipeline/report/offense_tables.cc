#include "pipeline/report/offense_tables.h"

#include <fmt/core.h>

#include "labeling/scouting/gains.h"
#include "pipeline/report/play_text.h"
#include "pipeline/report/table_parts.h"

namespace filmroom::report {
namespace {

using labeling::Category;
using labeling::CategoryOf;
using labeling::PlayView;

Category CarrierRow(const PlayView& view) { return {CarrierName(view.play, view.summary)}; }

TableSpec RunOrPassTable(std::string title, CategoryOf row_of = {},
                         size_t max_rows = TableSpec::kUsualMaxRows) {
  return {std::move(title), std::move(row_of), labeling::RunOrPassColumns(), {}, max_rows};
}

TableSpec WithTopPlays(const Tabulator& tabulator, TableSpec spec) {
  const labeling::Trait call = labeling::CallTrait();
  spec.lists = {LeadersBy(tabulator, call, "Top runs", "the run", PlayType::kRun),
                LeadersBy(tabulator, call, "Top passes", "the pass", PlayType::kPass)};
  spec.by_film_labels = tabulator.Prevailing(call) == call.by_film;
  return spec;
}

SectionSpec TopPlaysSection(const Tabulator& tabulator, const labeling::Buckets& buckets) {
  return {"Top plays by situation",
          "A success gains 40% of the distance on first down, 60% on second, and all of it after "
          "that. With three downs it gains half, and then all.",
          {WithTopPlays(tabulator,
                        RunOrPassTable("Down and distance", ByDownAndDistance(buckets), SIZE_MAX)),
           WithTopPlays(tabulator, RunOrPassTable("Field zone", ByFieldZone(buckets), SIZE_MAX))}};
}

SectionSpec FormationFamiliesSection(const Tabulator& tabulator) {
  return {"Formations", "Left and right are counted together.",
          InEachVocabulary(tabulator, labeling::FormationFamilyTrait(),
                           WithTopPlays(tabulator, RunOrPassTable("Formation family", {}, 8)))};
}

SectionSpec BeforeSnapSection(const Tabulator& tabulator) {
  SectionSpec section{"Before the snap"};
  const auto add = [&](const char* title, const labeling::Trait& trait) {
    for (TableSpec& table : InEachVocabulary(tabulator, trait, RunOrPassTable(title)))
      section.tables.push_back(std::move(table));
  };
  add("Formation", labeling::FormationTrait());
  section.tables.push_back(RunOrPassTable("Personnel", ByPersonnel()));
  section.tables.push_back(RunOrPassTable("Hash", ByHash()));
  add("Backfield", labeling::BackfieldTrait());
  add("Motion", labeling::MotionTrait());
  return section;
}

// Counts only the plays that went to one side or the other.
TableSpec SidesTable(std::string title, const labeling::TendencyColumns& sides) {
  const CategoryOf type = [sides](const PlayView& view) -> Category {
    if (sides.column_of(view).empty()) return {};
    const PlayType play_type = view.play.chart.call.type;
    return {play_type == PlayType::kRun ? "runs" : "passes", static_cast<int>(play_type)};
  };
  return {std::move(title), type, sides};
}

TableSpec PlayActionTable() {
  const CategoryOf fake = [](const PlayView& view) -> Category {
    const PlayCall& call = view.play.chart.call;
    if (call.type != PlayType::kPass || !call.play_action) return {};
    return *call.play_action ? Category{"play action"} : Category{"other passes", 1};
  };
  return {.title = "Play action", .row_of = fake, .by_film_labels = true};
}

TableSpec TouchesTable(size_t max_rows) {
  return {"Player", CarrierRow, labeling::TouchColumns(), {}, max_rows};
}

SectionSpec CallsSection(const Tabulator& tabulator) {
  SectionSpec section{"What they call, and who gets the ball", "",
                      InEachVocabulary(tabulator, labeling::CallTrait(), {.title = "Call"})};
  section.tables.push_back(PlayActionTable());
  section.tables.push_back(TouchesTable(TableSpec::kUsualMaxRows));
  section.tables.push_back(SidesTable("Strength", labeling::StrengthColumns()));
  section.tables.push_back(SidesTable("Field or boundary", labeling::FieldOrBoundaryColumns()));
  return section;
}

SectionSpec ConversionsSection(const Tabulator& tabulator, const labeling::Buckets& buckets) {
  TableSpec table = RunOrPassTable(
      "To convert", Only(labeling::IsConversionDown, ByDownAndDistance(buckets)), SIZE_MAX);
  table.lists = {LeadersBy(tabulator, labeling::FormationFamilyTrait(), "Formations", "from"),
                 {"Ball to", "to", [](const PlayView& view) { return CarrierRow(view).label; }}};
  table.success_heading = "Converted";
  return {"Third downs", "These are the last two downs of a series.", {table}};
}

SectionSpec ExplosivesSection(const Tabulator& tabulator) {
  const CategoryOf type = [](const PlayView& view) {
    return Category{view.play.chart.call.type == PlayType::kRun ? "runs" : "passes"};
  };
  return {
      "Explosives",
      fmt::format("These are runs of {} yards or more, and passes of {} or more.",
                  labeling::kExplosiveRunYd, labeling::kExplosivePassYd),
      {{.title = "Explosive",
        .row_of = Only(labeling::IsExplosive, type),
        .lists = {LeadersBy(tabulator, labeling::CallTrait(), "Calls", "the call"),
                  LeadersBy(tabulator, labeling::FormationFamilyTrait(), "Formations", "from"),
                  {"Ball to", "to", [](const PlayView& view) { return CarrierRow(view).label; }}},
        .success_heading = ""}}};
}

}  // namespace

std::vector<SectionSpec> OffenseSections(const Tabulator& tabulator,
                                         const labeling::Buckets& buckets) {
  return {TopPlaysSection(tabulator, buckets),    FormationFamiliesSection(tabulator),
          BeforeSnapSection(tabulator),           CallsSection(tabulator),
          ConversionsSection(tabulator, buckets), ExplosivesSection(tabulator)};
}

std::vector<SectionSpec> BriefOffenseSections(const Tabulator& tabulator,
                                              const labeling::Buckets& buckets) {
  return {TopPlaysSection(tabulator, buckets),
          FormationFamiliesSection(tabulator),
          ExplosivesSection(tabulator),
          {"Who gets the ball", "", {TouchesTable(TableSpec::kUsualMaxRows)}}};
}

TableSpec OffenseByColumn(const Tabulator& tabulator, const std::string& column) {
  return WithRowsOfColumn(tabulator, column, WithTopPlays(tabulator, RunOrPassTable("By")));
}

}  // namespace filmroom::report
