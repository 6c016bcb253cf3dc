#pragma once

// Chooses the defense that each rollout faces.

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "learner/skills/knowledge.h"
#include "pipeline/catalog/selection.h"
#include "pipeline/graph/play_graph.h"
#include "pipeline/job/observer.h"
#include "sim_bridge/playbook/playbook_folder.h"
#include "sim_bridge/rollout/down.h"

namespace filmroom::pipeline {

// Rush's own defenses, each play's filmed one, or one team's calls.
class Opposition {
 public:
  // `name` is empty for Rush's own, "filmed", or a team's name. A team's calls come from the whole
  // library, whatever is selected. Both throw InputError if the team has none.
  Opposition(std::string name, const Selection& selection, Observer& observer);
  Opposition(std::string name, const sim_bridge::PlaybookFolder& playbook,
             const std::filesystem::path& path);
  // A team with these calls, of which there must be at least one.
  Opposition(std::string name, learner::Knowledge knowledge,
             std::vector<sim_bridge::RushDefense> calls);

  const std::string& name() const { return name_; }
  bool is_team() const { return !name_.empty() && name_ != kFilmed; }
  // How many of the team's calls are drawn from.
  int calls() const { return Count(calls_); }

  // One matchup for each run, which this object must outlive. None if the play's own defense is
  // wanted and was not seen.
  std::vector<sim_bridge::Matchup> Against(const MappedPlay& play, int runs, uint32_t seed) const;

 private:
  static constexpr std::string_view kFilmed = "filmed";

  void KeepCallsOfTeam(std::vector<sim_bridge::RushDefense> defenses,
                       const std::filesystem::path& source);

  std::string name_;
  learner::Knowledge knowledge_;
  std::vector<sim_bridge::RushDefense> calls_;
};

}  // namespace filmroom::pipeline
