#include "pipeline/report/game_plan.h"

#include <algorithm>
#include <array>
#include <map>

#include "data/base/error.h"
#include "data/base/text.h"
#include "pipeline/report/defense_tables.h"
#include "pipeline/report/kicking_tables.h"
#include "pipeline/report/offense_tables.h"
#include "pipeline/report/scouting.h"

namespace filmroom::report {
namespace {

// A sheet that names no teams is of "us" and "them".
std::string OurTeam(const pipeline::Catalog& catalog) {
  if (!catalog.our_team.empty()) return catalog.our_team;
  const auto is_ours = [](const pipeline::Entry& entry) { return entry.play.tags.team == "us"; };
  return std::ranges::any_of(catalog.entries, is_ours) ? "us" : "";
}

UnitReport ReportOnUnit(pipeline::Selection selection, const std::string& team, Side side,
                        const PlanOptions& options) {
  const bool offense = side == Side::kOffense;
  std::erase_if(selection.chosen, [&](size_t i) {
    const Tags& tags = selection.catalog->entries[i].play.tags;
    return !team.empty() && Lowercase(offense ? tags.team : tags.opponent) != Lowercase(team);
  });
  const Tabulator plays(selection);
  std::vector<SectionSpec> sections = offense ? BriefOffenseSections(plays, options.buckets)
                                              : DefenseSections(plays, options.buckets);
  sections.insert(sections.begin(), ColumnsSection(plays, options.columns,
                                                   offense ? OffenseByColumn : DefenseByColumn));
  const Tabulator kicks(selection, CountsInKicking);
  const std::array kicking = {offense ? KickingSection(kicks, options.buckets)
                                      : ReceivingSection(kicks)};
  return {FindTells(plays, side), offense ? OffenseOverall(plays) : DefenseOverall(plays),
          plays.Tabulate(sections), kicks.Tabulate(kicking)};
}

}  // namespace

std::vector<std::string> TeamsIn(const pipeline::Selection& selection) {
  // Plays on offense break ties, since both teams of one game are in all of its plays.
  struct TeamCount {
    std::string name;
    std::pair<int, int> plays;
  };
  std::map<std::string, TeamCount> by_key;
  for (const size_t i : selection.chosen) {
    const Tags& tags = selection.catalog->entries[i].play.tags;
    for (const std::string* team : {&tags.team, &tags.opponent}) {
      if (team->empty()) continue;
      TeamCount& count = by_key.try_emplace(Lowercase(*team), TeamCount{*team}).first->second;
      ++count.plays.first;
      count.plays.second += team == &tags.team ? 1 : 0;
    }
  }
  std::vector<TeamCount> counts;
  counts.reserve(by_key.size());
  for (const auto& [key, count] : by_key) counts.push_back(count);
  std::ranges::stable_sort(counts, std::greater(), &TeamCount::plays);
  std::vector<std::string> teams(counts.size());
  std::ranges::transform(counts, teams.begin(), &TeamCount::name);
  return teams;
}

std::string TeamCalled(const std::shared_ptr<const pipeline::Catalog>& catalog,
                       const std::string& name) {
  const std::vector<std::string> teams = TeamsIn(pipeline::Select(catalog, {}));
  const auto team = std::ranges::find(teams, Lowercase(name), Lowercase);
  if (team != teams.end()) return *team;
  throw InputError(catalog->corrector.library().folder(),
                   "it has no plays of a team '" + name + "'; 'filmroom games' lists the teams");
}

GamePlan MakeGamePlan(const pipeline::Selection& selection, const PlanOptions& options) {
  GamePlan plan{.filtered = selection.chosen.size() < selection.catalog->entries.size()};
  plan.us =
      options.us.empty() ? OurTeam(*selection.catalog) : TeamCalled(selection.catalog, options.us);
  if (options.them.empty()) {
    std::vector<std::string> teams = TeamsIn(selection);
    std::erase_if(teams,
                  [&](const std::string& team) { return Lowercase(team) == Lowercase(plan.us); });
    plan.them = teams.empty() ? "" : teams.front();
  } else {
    plan.them = TeamCalled(selection.catalog, options.them);
  }
  plan.offense = ReportOnUnit(selection, plan.them, Side::kOffense, options);
  plan.defense = ReportOnUnit(selection, plan.them, Side::kDefense, options);
  if (!plan.us.empty() && !plan.them.empty())
    plan.ranking = RankCalls(selection.catalog, plan.us, plan.them);
  return plan;
}

}  // namespace filmroom::report
