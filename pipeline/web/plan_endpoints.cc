// The scouting report and the game plan.

#include <fmt/format.h>

#include "data/base/digest.h"
#include "data/base/files.h"
#include "data/base/platform.h"
#include "data/base/text.h"
#include "pipeline/catalog/columns.h"
#include "pipeline/report/plan_page.h"
#include "pipeline/report/scouting_page.h"
#include "pipeline/web/cache.h"
#include "pipeline/web/endpoints.h"
#include "pipeline/web/play_json.h"
#include "pipeline/web/query.h"

namespace filmroom::web {
namespace {

// Links a figure to the library page, with the filters that it was counted under.
report::PlaySetUrl FigureLinks(Request request) {
  for (const char* name : {"rows", "us", "tab"}) request.query.erase(name);
  std::string address = "#/library?";
  for (const auto& [name, value] : request.query)
    address += UrlEncoded(name) + "=" + UrlEncoded(value) + "&";
  return [address](const report::PlaySet& play_set) {
    return address + "figure=" + UrlEncoded(play_set.title);
  };
}

Reply Scouting(ServerState& state, const Request& request) {
  const pipeline::Selection selection = SelectPlays(state, request);
  const pipeline::Catalog& catalog = *selection.catalog;
  const report::Scouting scouting =
      report::Scout(selection, BucketsOf(request), request.All("rows"));
  Json favorites = Json::array();
  for (const report::FavoritePlay& favorite : scouting.favorites)
    favorites.push_back(RowJson(catalog.entries[favorite.example].play));
  return JsonReply(
      {{"html", ScoutingHtml(scouting, catalog, FigureLinks(request), state.resources())},
       {"favourites", favorites},
       {"columns", pipeline::ColumnNames(catalog)}});
}

// A simulation is kept in the cache, under a name that changes with its plays or any correction.
std::string SimulationName(const pipeline::CallTrials& trials, const pipeline::Catalog& catalog) {
  std::string basis;
  for (const char* folder : {"plays", "corrections"})
    basis += FileStamp(catalog.corrector.library().folder() / folder);
  for (const pipeline::CallTrials::Call& call : trials.calls) {
    basis += "\n" + call.name;
    for (const size_t i : call.plays) basis += " " + catalog.entries[i].play.id;
  }
  for (const size_t i : trials.defenses) basis += "\n" + catalog.entries[i].play.id;
  return "plan-" + Digest(basis) + ".json";
}

void WriteSimulation(std::span<const sim_bridge::PlayRecord> records,
                     const std::filesystem::path& path) {
  Json list = Json::array();
  for (const sim_bridge::PlayRecord& record : records) {
    list.push_back({{"call", AsUtf8(record.play)},
                    {"yards", record.net_yd.mean},
                    {"margin", record.net_yd.margin}});
  }
  WriteFile(path, list.dump());
}

// Empty if it has not been run. A damaged file is deleted, so that it can be run again.
std::vector<sim_bridge::PlayRecord> ReadSimulation(const std::filesystem::path& path) try {
  constexpr size_t kMaxSimulationBytes = 1 << 20;
  std::vector<sim_bridge::PlayRecord> records;
  if (!exists(path)) return records;
  for (const Json& record : Json::parse(ReadTextFile(path, kMaxSimulationBytes)))
    records.push_back({record.at("call"), {record.at("yards"), record.at("margin")}});
  return records;
} catch (const std::exception&) {
  std::error_code ignored;
  remove(path, ignored);
  return {};
}

// Adds a finished simulation to the ranking, and returns the state of things for the page.
Json AddSimulation(ServerState& state, const pipeline::Catalog& catalog,
                   report::CallRanking& ranking) {
  const pipeline::CallTrials trials = TrialsFor(ranking, catalog);
  if (trials.empty()) return nullptr;
  const std::filesystem::path path = CachePath(state.library(), SimulationName(trials, catalog));
  const std::vector<sim_bridge::PlayRecord> records = ReadSimulation(path);
  AddSimulated(records, ranking);
  Json simulation = {{"done", !records.empty()}, {"job", nullptr}};
  for (const Job& job : state.downloads().List()) {
    if (job.file == path && job.state <= Job::State::kRunning) simulation["job"] = job.id;
  }
  return simulation;
}

Reply GamePlan(ServerState& state, const Request& request) {
  Request any_team{request.query};
  for (const char* name : {"team", "opponent", "figure"}) any_team.query.erase(name);
  const pipeline::Selection selection = SelectPlays(state, any_team);
  const pipeline::Catalog& catalog = *selection.catalog;
  report::GamePlan plan = report::MakeGamePlan(
      selection, {request.Text(request.Text("team").empty() ? "opponent" : "team"),
                  request.Text("us"), BucketsOf(request), request.All("rows")});
  const Json simulation = plan.ranking ? AddSimulation(state, catalog, *plan.ranking) : Json();
  const auto links_as = [&](const char* filter) {
    Request of_team{any_team.query};
    if (!plan.them.empty()) of_team.query.emplace(filter, plan.them);
    return FigureLinks(of_team);
  };
  const report::PlanLinks links{links_as("team"), links_as("opponent"), FigureLinks({})};
  return JsonReply({{"html", PlanHtml(plan, catalog, links, state.resources())},
                    {"team", plan.them},
                    {"us", plan.us},
                    {"teams", report::TeamsIn(Select(selection.catalog, {}))},
                    {"columns", pipeline::ColumnNames(catalog)},
                    {"simulation", simulation}});
}

Reply StartPlanSimulation(ServerState& state, const Request& request) {
  const std::shared_ptr<const pipeline::Catalog> catalog = state.Catalog();
  const auto team_in = [&](const std::string& field) {
    if (!request.body.contains(field) || !request.body[field].is_string())
      throw HttpError(HttpStatus::kBadRequest, field + ": expected a team's name");
    return report::TeamCalled(catalog, request.body[field]);
  };
  const report::CallRanking ranking = report::RankCalls(catalog, team_in("us"), team_in("team"));
  const pipeline::CallTrials trials = TrialsFor(ranking, *catalog);
  if (trials.empty()) {
    throw HttpError(HttpStatus::kConflict,
                    fmt::format("the simulator needs film of {} on offense and of {} on defense",
                                ranking.us, ranking.them));
  }
  const std::string name = SimulationName(trials, *catalog);
  const auto simulate = [&state, catalog, trials, name](
                            std::span<const std::filesystem::path> /*files*/,
                            pipeline::Observer& observer) {
    Cached(state.library(), name, [&](const std::filesystem::path& path) {
      WriteSimulation(SimulateCalls(trials, *catalog, state.resources(), observer), path);
    });
  };
  return JsonReply(
      {{"job",
        state.downloads().Add({"simulation", CachePath(state.library(), name), name}, simulate)}});
}

}  // namespace

Endpoints PlanEndpoints() {
  return {{"GET /api/scouting", Scouting},
          {"GET /api/plan", GamePlan},
          {"POST /api/plan/simulate", StartPlanSimulation}};
}

}  // namespace filmroom::web
