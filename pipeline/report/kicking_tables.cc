#include "pipeline/report/kicking_tables.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <climits>

#include "data/model/field.h"
#include "labeling/scouting/gains.h"
#include "pipeline/report/play_text.h"
#include "pipeline/report/table_parts.h"

namespace filmroom::report {
namespace {

using labeling::Category;
using labeling::PlayView;

TableSpec KicksTable(const Tabulator& tabulator) {
  const auto kind = [](const PlayView& view) -> Category {
    const Kick kick = view.play.chart.call.kick;
    if (kick == Kick::kUnknown) return {"other kicks", INT_MAX};
    return {kick == Kick::kTry ? "extra point" : Spaced(Name(kick)), static_cast<int>(kick)};
  };
  const auto result = [&tabulator](const PlayView& view) {
    const std::string_view typed = tabulator.catalog().Cell(tabulator.EntryOf(view), "RESULT");
    if (!typed.empty()) return std::string(typed);
    const PlayResult effect = view.play.tags.result;
    if (effect == PlayResult::kFieldGoal) return std::string("good");
    if (effect == PlayResult::kMissedFieldGoal) return std::string("no good");
    return effect == PlayResult::kPunt ? "" : Spaced(Name(effect));
  };
  return {.title = "Kick",
          .row_of = Only(labeling::CountsAsKick, kind),
          .lists = {{"Results", "result", result}},
          .success_heading = ""};
}

TableSpec FieldGoalsTable() {
  const auto distance = [](const PlayView& view) -> Category {
    constexpr std::array kLastYards = {29, 39, 49};
    if (view.play.chart.call.kick != Kick::kFieldGoal) return {};
    const std::optional<int> yards = labeling::FieldGoalDistance(view.play);
    if (!yards) return {"not placed", INT_MAX};
    const labeling::Bucket bucket = labeling::BucketOf(*yards, kLastYards);
    return {bucket.index == 0 ? fmt::format("under {} yd", kLastYards[0] + 1)
                              : BucketLabel(bucket) + " yd",
            bucket.index};
  };
  return {.title = "Field goals",
          .row_of = Only(labeling::CountsAsKick, distance),
          .columns = labeling::FieldGoalColumns(),
          .success_heading = "",
          .shows_gains = false};
}

TableSpec LastDownTable(const labeling::Buckets& buckets) {
  const labeling::TendencyColumns choices = labeling::LastDownColumns();
  const auto situation = [choices, distance = ByDownAndDistance(buckets)](const PlayView& view) {
    if (choices.column_of(view).empty()) return Category();
    Category row = distance(view);
    const std::optional<double> yards_to_goal = view.play.chart.yards_to_goal;
    if (!yards_to_goal || !view.play.tags.distance) return row;
    const bool own_half = *yards_to_goal >= FieldOf(view.play.field).goal_to_goal / 2;
    return Category{row.label + (own_half ? ", own half" : ", opp. half"),
                    own_half ? row.rank : 2 * row.rank};
  };
  return {.title = "Go or kick",
          .row_of = situation,
          .columns = choices,
          .max_rows = SIZE_MAX,
          .success_heading = "Converted",
          .shows_gains = false};
}

}  // namespace

bool CountsInKicking(const Play& play) {
  return labeling::CountsAsKick(play) ||
         (labeling::CountsInTendencies(play) && labeling::IsLastDown(play));
}

SectionSpec KickingSection(const Tabulator& tabulator, const labeling::Buckets& buckets) {
  const auto gave_up_ball = [&](size_t i) {
    const Kick kick = tabulator.views()[i].play.chart.call.kick;
    return kick == Kick::kPunt || kick == Kick::kFieldGoal;
  };
  // Scouting sheets often leave kicks out, and the team would then seem always to go for it.
  if (std::ranges::none_of(tabulator.plays(), gave_up_ball)) {
    TableSpec tries = LastDownTable(buckets);
    tries.heading = "Went for it";
    tries.columns = {};
    return {
        "When they kick",
        "No punt or field goal of theirs is charted, so it is not known how often they go for it.",
        {KicksTable(tabulator), tries}};
  }
  return {"When they kick",
          "A kick's yards are those typed for it, which on most sheets are the return's.",
          {KicksTable(tabulator), FieldGoalsTable(), LastDownTable(buckets)}};
}

SectionSpec ReceivingSection(const Tabulator& tabulator) {
  return {"When they return or block", "", {KicksTable(tabulator)}};
}

}  // namespace filmroom::report
