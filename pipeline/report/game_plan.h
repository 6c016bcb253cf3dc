#pragma once

// The game plan: all that a staff takes into the week against one team.

#include <optional>
#include <string>
#include <vector>

#include "pipeline/report/call_ranking.h"
#include "pipeline/report/tabulation.h"
#include "pipeline/report/tells.h"

namespace filmroom::report {

struct PlanOptions {
  std::string them;  // without it, the team other than ours with the most plays
  std::string us;    // without it, the library's own team if it has one
  labeling::Buckets buckets;
  std::vector<std::string> columns;  // each gives the rows of a table on each side of the ball
};

// What they do on one side of the ball, and in the kicking game from that side.
struct UnitReport {
  Tells tells;
  Tally overall;
  std::vector<Section> sections;
  std::vector<Section> kicking;
};

struct GamePlan {
  std::string them;  // empty if no play has a team, and then all the plays count
  std::string us;
  bool filtered = false;  // whether some of the library's plays were not selected
  UnitReport offense;
  UnitReport defense;
  std::optional<CallRanking> ranking;  // if both teams are known
};

// The teams of the selected plays, with the one that has the most first.
std::vector<std::string> TeamsIn(const pipeline::Selection& selection);

// The library's spelling of a team. Throws InputError if it has no such team.
std::string TeamCalled(const std::shared_ptr<const pipeline::Catalog>& catalog,
                       const std::string& name);

// The selection is of any team's plays. Throws InputError for a team or a column that the library
// does not have.
GamePlan MakeGamePlan(const pipeline::Selection& selection, const PlanOptions& options);

}  // namespace filmroom::report
