#include "pipeline/catalog/staff_names.h"

#include "labeling/scouting/name_inference.h"
#include "pipeline/catalog/play_views.h"
#include "pipeline/catalog/teams.h"

namespace filmroom::pipeline {
namespace {

// A team that has a name is the same team in every game. A jersey color is not.
std::string OffenseKey(const Entry& entry, const Catalog& catalog) {
  const Game& game = catalog.games[entry.game];
  const std::optional<int> team = FindTeam(game, entry.play.tags.team);
  return team ? TeamKey(catalog, game, *team) : game.name + "\n";
}

}  // namespace

void FillStaffNames(Catalog& catalog) {
  const std::vector<labeling::PlayView> plays = ViewsOf(catalog.entries);
  std::vector<std::string> offenses;
  offenses.reserve(catalog.entries.size());
  for (const Entry& entry : catalog.entries) offenses.push_back(OffenseKey(entry, catalog));
  const auto fill = [&](labeling::StaffName kind, std::string Tags::*name, const char* word) {
    const std::vector<std::string> names = InferStaffNames(plays, offenses, kind);
    for (size_t i = 0; i < names.size(); ++i) {
      if (names[i].empty()) continue;
      Tags& tags = catalog.entries[i].play.tags;
      tags.*name = names[i];
      tags.carried.append(tags.carried.empty() ? "" : " ").append(word);
    }
  };
  fill(labeling::StaffName::kFormation, &Tags::staff_formation, "formation");
  fill(labeling::StaffName::kPlay, &Tags::staff_play, "play");
}

}  // namespace filmroom::pipeline
