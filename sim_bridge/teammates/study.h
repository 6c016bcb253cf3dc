#pragma once

// The three-team comparison of Silva et al. (2013), in Rush, with skill-driven players in place of
// their human subjects. One team runs by skills alone, one has a case-based member, and one has a
// random member. All three meet the same defenses with the same seeds.

#include <cstdint>
#include <span>
#include <vector>

#include "learner/skills/knowledge.h"
#include "sim_bridge/playbook/rush_play.h"
#include "sim_bridge/rush/rules.h"
#include "sim_bridge/tuning/tuning.h"

namespace filmroom::sim_bridge {

// Each team's yards in one matchup.
struct StudyTrial {
  double skills_yd = 0;
  double cases_yd = 0;
  double random_yd = 0;
};

// A round runs one play once for each of its players, who is the replaced member in turn.
using StudyRound = std::vector<StudyTrial>;

struct StudySummary {
  struct Team {
    Estimate gain_yd;
    Estimate success;  // the share of plays that gain at least 4 yd
  };

  int plays = 0;  // the number that each team ran
  Team skills;
  Team cases;
  Team random;
  Estimate cases_over_random_yd;
};

// Returns how many rounds it takes to use every play and to run at least `min_trials` trials. It is
// at least two, so that the estimates have a margin.
int StudyRoundCount(int plays, int min_trials);

// Trains each case-based member on skill-driven runs of the play, and then runs the trials.
StudyRound RunStudyRound(const RushPlay& play, const learner::Knowledge& knowledge,
                         const rush::Rules& rules, uint32_t seed);

StudySummary SummarizeStudy(std::span<const StudyRound> rounds);

}  // namespace filmroom::sim_bridge
