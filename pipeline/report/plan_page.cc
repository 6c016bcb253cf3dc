#include "pipeline/report/plan_page.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "data/base/statistics.h"
#include "data/base/text.h"
#include "pipeline/report/defense_tables.h"

namespace filmroom::report {
namespace {

// Names the first few plays by game and number, so that a printed tell still leads to its clips.
std::string ClipNumbers(const PlaySet& set, const pipeline::Catalog& catalog) {
  constexpr size_t kMaxClips = 6;
  std::string text;
  const std::string* game = nullptr;
  for (const size_t i : std::span(set.plays).first(std::min(set.plays.size(), kMaxClips))) {
    const Tags& tags = catalog.entries[i].play.tags;
    if (!tags.number) continue;
    const bool same_game = game != nullptr && *game == tags.game;
    text += same_game ? ", " : (game == nullptr ? "" : "; ") + tags.game + ": ";
    text += std::to_string(*tags.number);
    game = &tags.game;
  }
  return text + (!text.empty() && set.plays.size() > kMaxClips ? ", …" : "");
}

List TellList(std::span<const Tell> tells, const pipeline::Catalog& catalog,
              const PlaySetUrl& url_of) {
  List list;
  for (const Tell& tell : tells) {
    const int plays = Count(tell.all.plays);
    list.emplace_back(Object{{"sentence", AsUtf8(tell.sentence)},
                             {"noun", tell.plays},
                             {"all", FigureData(tell.all, plays, url_of)},
                             {"hits", FigureData(tell.hits, plays, url_of)},
                             {"misses", FigureData(tell.misses, plays, url_of)},
                             {"guesses", FigureData(tell.guesses, plays, url_of)},
                             {"elsewhere", std::to_string(Round(100 * tell.share_elsewhere))},
                             {"clips", TextOrFalse(ClipNumbers(tell.hits, catalog))}});
  }
  return list;
}

Data TellsData(const std::string& heading, const Tells& tells, const pipeline::Catalog& catalog,
               const PlaySetUrl& url_of) {
  const auto listed = [](const std::vector<std::string>& names) {
    return TextOrFalse(fmt::format("{}", fmt::join(names, ", ")));
  };
  return Object{{"heading", heading},
                {"plays", TextOrFalse(tells.plays > 0 ? std::to_string(tells.plays) : "")},
                {"tells", TellList(tells.tells, catalog, url_of)},
                {"has_leanings", Data(!tells.leanings.empty())},
                {"leanings", TellList(tells.leanings, catalog, url_of)},
                {"searched", listed(tells.columns_searched)},
                {"left_out", listed(tells.columns_left_out)}};
}

Data UnitData(const UnitReport& unit, std::span<const std::string> columns,
              const PlaySetUrl& url_of) {
  if (unit.overall.all.plays.empty()) return false;
  return Object{{"overall", TallyData(unit.overall, columns, url_of)},
                {"sections", SectionsData(unit.sections, url_of)}};
}

// An estimate, with where its interval lies along a bar that all the calls share.
Data IntervalData(double mean_yd, double margin_yd) {
  constexpr double kMinYd = -4;
  constexpr double kMaxYd = 16;
  const auto place = [](double yards) {
    return std::to_string(Round(100 * std::clamp((yards - kMinYd) / (kMaxYd - kMinYd), 0.0, 1.0)));
  };
  return Object{{"mean", YardsText(mean_yd)},
                {"margin", YardsText(margin_yd)},
                {"low", place(mean_yd - margin_yd)},
                {"middle", place(mean_yd)},
                {"high", place(mean_yd + margin_yd)}};
}

Data RankedCallsData(const RankedCalls& ranked, const PlaySetUrl& url_of) {
  List rows;
  bool simulated = false;
  bool by_others = false;
  bool guesses = false;
  for (const RankedCall& call : ranked.calls) {
    Data& row = rows.emplace_back(TallyData(call.all, {}, url_of));
    row["rank"] = std::to_string(rows.size());
    row["name"] = AsUtf8(call.name);
    row["against"] = TallyData(call.against_looks, {}, url_of);
    row["others"] = TallyData(call.by_others, {}, url_of);
    row["estimate"] = IntervalData(call.estimate.mean_yd, call.estimate.margin_yd);
    row["simulated"] =
        call.simulated ? IntervalData(call.simulated->net_yd.mean, call.simulated->net_yd.margin)
                       : Data(false);
    simulated |= call.simulated.has_value();
    by_others |= !call.by_others.all.plays.empty();
    guesses |= !call.all.guesses.plays.empty();
  }
  const bool runs = ranked.type == PlayType::kRun;
  return Object{{"title", runs ? "Runs" : "Passes"},
                {"look", runs ? "fronts" : "coverages"},
                {"looks", TextOrFalse(fmt::format("{}", fmt::join(ranked.looks, ", ")))},
                {"has_simulated", Data(simulated)},
                {"has_others", Data(by_others)},
                {"has_guesses", Data(guesses)},
                {"rows", rows}};
}

Data RankingData(const CallRanking& ranking, const pipeline::Catalog& catalog,
                 const PlaySetUrl& url_of) {
  List tables;
  bool simulated = false;
  for (const RankedCalls& ranked : ranking.by_type) {
    if (ranked.calls.empty()) continue;
    tables.push_back(RankedCallsData(ranked, url_of));
    simulated |= tables.back()["has_simulated"] == true;
  }
  return Object{{"tables", tables},
                {"any", Data(!tables.empty())},
                {"simulated", Data(simulated)},
                {"runs", std::to_string(pipeline::kRunsPerCall)},
                {"lacks_defense", Data(ranking.defenses.empty())},
                {"lacks_film", Data(TrialsFor(ranking, catalog).empty())}};
}

}  // namespace

std::string PlanHtml(const GamePlan& plan, const pipeline::Catalog& catalog, const PlanLinks& links,
                     const pipeline::Resources& resources) {
  List kicking = SectionsData(plan.offense.kicking, links.offense);
  std::ranges::move(SectionsData(plan.defense.kicking, links.defense), std::back_inserter(kicking));
  return Render(
      resources, "plan.html",
      Object{
          {"them", plan.them.empty() ? "All teams" : AsUtf8(plan.them)},
          {"us", AsUtf8(plan.us)},
          {"filtered", Data(plan.filtered)},
          {"units", List{TellsData("Their offense", plan.offense.tells, catalog, links.offense),
                         TellsData("Their defense", plan.defense.tells, catalog, links.defense)}},
          {"offense", UnitData(plan.offense, labeling::RunOrPassColumns().names, links.offense)},
          {"defense", UnitData(plan.defense, DefenseOverallColumns(), links.defense)},
          {"kicking", kicking.empty() ? Data(false) : Data(Object{{"sections", kicking}})},
          {"ranking",
           plan.ranking ? RankingData(*plan.ranking, catalog, links.library) : Data(false)}});
}

std::string PlanPage(const GamePlan& plan, const pipeline::Catalog& catalog,
                     const pipeline::Resources& resources) {
  const PlaySetUrl no_link = [](const PlaySet& /*set*/) { return std::string(); };
  return Render(resources, "plan_page.html",
                Object{{"plan", PlanHtml(plan, catalog, {no_link, no_link, no_link}, resources)}});
}

}  // namespace filmroom::report
