#pragma once

#include "pipeline/cli/commands.h"

namespace filmroom::cli {

void TrainTeammate(const Arguments& arguments, Console& console);
void ListTeammates(const Arguments& arguments, Console& console);
void RankDemonstration(const Arguments& arguments, Console& console);
void ShareCases(const Arguments& arguments, Console& console);
void ClearTeammate(const Arguments& arguments, Console& console);
void RemoveTeammate(const Arguments& arguments, Console& console);

// These print `name value` lines.
void EvaluateTeammates(const Arguments& arguments, Console& console);
void DrillTeammates(const Arguments& arguments, Console& console);
void StudyTeammates(const Arguments& arguments, Console& console);

}  // namespace filmroom::cli
