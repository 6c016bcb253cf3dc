#include "labeling/scouting/jersey_inference.h"

#include "data/model/role.h"
#include "labeling/scouting/formation_shape.h"

namespace filmroom::labeling {

std::string UsualPlace(const Chart& chart, const PlayerSummary& player) {
  const std::string& role = player.role;
  if (role.empty()) return "";
  if (player.side != Side::kOffense)
    return role == "LCB" || role == "RCB" || role == "FS" || role == "MLB" ? role : "";
  if (role == "QB") return chart.formation.name.starts_with("wildcat") ? "wildcat" : role;
  if (IsOffensiveLineRole(role) || IsBackRole(role)) return role;
  return role + " in " + chart.formation.name + " with " + chart.formation.personnel;
}

void TypedJerseys::Add(const std::string& key, const TypedJersey& typed) {
  by_key_[key][typed.position] = typed.jersey;
}

std::optional<TypedJersey> TypedJerseys::At(const std::string& key, size_t position) const {
  const auto found = by_key_.find(key);
  if (found == by_key_.end()) return std::nullopt;
  auto typed = found->second.upper_bound(position);
  if (typed != found->second.begin()) --typed;
  return TypedJersey{typed->second, typed->first};
}

}  // namespace filmroom::labeling
