// Listing plays.

#include "data/base/text.h"
#include "labeling/cards/fronts.h"
#include "labeling/formation/roles.h"
#include "pipeline/catalog/columns.h"
#include "pipeline/graph/learned_skills.h"
#include "pipeline/report/play_text.h"
#include "pipeline/web/endpoints.h"
#include "pipeline/web/play_json.h"
#include "pipeline/web/query.h"

namespace filmroom::web {
namespace {

Reply Vocabulary(ServerState& state, const Request& /*request*/) {
  Json fields;
  for (const Field& field : KnownFields()) {
    fields[std::string(field.code)] = {{"goal_to_goal", field.goal_to_goal},
                                       {"width", field.width},
                                       {"end_zone", field.end_zone},
                                       {"hash", field.hash_ticks_from_sideline}};
  }
  Json defenses = Json::array();
  Json defense_words = Json::array();
  for (const rush::DefensiveFormation& formation : RushRules(state.resources()).formations) {
    for (const rush::DefensivePlay& play : formation.plays) {
      defenses.push_back(formation.name + " " + play.name);
      defense_words.push_back(report::DefenseName(formation.name, play.name));
    }
  }
  return JsonReply({{"fields", fields},
                    {"defenses", defenses},
                    {"defense_words", defense_words},
                    {"fronts", labeling::FrontNames()},
                    {"roles",
                     {{"offense", labeling::RolesOf(Side::kOffense)},
                      {"defense", labeling::RolesOf(Side::kDefense)}}}});
}

Reply Plays(ServerState& state, const Request& request) {
  constexpr int kMaxRows = 500;
  const pipeline::Selection selection = SelectPlays(state, request);
  const std::vector<size_t> order = SortPlays(selection, request);
  const auto first = static_cast<size_t>(request.Number("offset", 0, 0, 1e9));
  const size_t end =
      std::min(first + static_cast<size_t>(request.Number("limit", 50, 0, kMaxRows)), order.size());
  Json rows = Json::array();
  for (size_t i = first; i < end; ++i)
    rows.push_back(RowJson(selection.catalog->entries[order[i]].play));
  return JsonReply({{"count", order.size()}, {"plays", rows}});
}

Reply Ids(ServerState& state, const Request& request) {
  const pipeline::Selection selection = SelectPlays(state, request);
  Json ids = Json::array();
  for (const size_t i : SortPlays(selection, request))
    ids.push_back(selection.catalog->entries[i].play.id);
  return JsonReply(ids);
}

// With no `column`, it counts them all.
Reply ColumnValues(ServerState& state, const Request& request) {
  constexpr int kMaxValues = 1000;
  const auto limit = static_cast<size_t>(request.Number("limit", 200, 0, kMaxValues));
  const pipeline::Selection selection = SelectPlays(state, request);
  const pipeline::Catalog& catalog = *selection.catalog;
  std::vector<std::string> names = request.All("column");
  if (names.empty()) names = ColumnNames(catalog);
  Json columns = Json::array();
  for (const std::string& name : names) {
    const std::vector<pipeline::ValueCount> counts =
        CountValues(catalog, selection.chosen, ColumnCalled(catalog, name));
    Json values = Json::array();
    for (const auto& [value, plays] : std::span(counts).first(std::min(counts.size(), limit)))
      values.push_back({{"value", AsUtf8(value)}, {"plays", plays}});
    columns.push_back({{"name", AsUtf8(name)}, {"count", counts.size()}, {"values", values}});
  }
  return JsonReply({{"columns", columns}});
}

}  // namespace

Endpoints LibraryEndpoints() {
  return {{"GET /api/vocabulary", Vocabulary},
          {"GET /api/plays", Plays},
          {"GET /api/ids", Ids},
          {"GET /api/columns", ColumnValues}};
}

}  // namespace filmroom::web
