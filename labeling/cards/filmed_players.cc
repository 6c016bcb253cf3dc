#include "labeling/cards/filmed_players.h"

#include <algorithm>

#include "data/base/statistics.h"
#include "labeling/cards/card_spacing.h"

namespace filmroom::labeling {

FilmedPlayers::FilmedPlayers(const ChartedPlay& play) : play_(play) {
  const Field field = play.PlayedField();
  for (size_t i = 0; i < std::min(play.tracks.size(), chart().players.size()); ++i) {
    const PlayerChart& player = chart().players[i];
    if (player.role.empty() || player.side == Side::kUnknown) continue;
    const bool spare_tackle = LinemenASide(field.players_a_side) == 1 && player.role.ends_with('T');
    const bool keeps_role = player.side == Side::kOffense && !indices_.contains(player.role) &&
                            (player.role == "QB" || (player.on_offensive_line() && !spare_tackle));
    const DrawnPlayer man{keeps_role ? player.role : "P" + std::to_string(i)};
    indices_[man.role] = i;
    if (!(Norm(At(man, 0)) < field.length())) indices_.erase(man.role);
  }
}

std::vector<DrawnPlayer> FilmedPlayers::On(Side side) const {
  std::vector<DrawnPlayer> men;
  for (const auto& [role, index] : indices_) {
    const PlayerChart& player = chart().players[index];
    if (player.side != side) continue;
    DrawnPlayer& man = men.emplace_back(DrawnPlayer{.role = role, .unseen = player.inferred});
    man.place = At(man, 0);
    if (player.jersey.size() <= 3) man.jersey = player.jersey;
  }
  return men;
}

std::string FilmedPlayers::RoleOf(std::string PlayerChart::*member,
                                  const std::string& value) const {
  for (const auto& [role, index] : indices_) {
    if (!value.empty() && chart().players[index].*member == value) return role;
  }
  return "";
}

const PlayerChart& FilmedPlayers::ChartOf(const DrawnPlayer& man) const {
  static const PlayerChart kUntracked;
  const auto found = indices_.find(man.role);
  return found == indices_.end() ? kUntracked : chart().players[found->second];
}

Vec2 FilmedPlayers::At(const DrawnPlayer& man, double after_s) const {
  const auto found = indices_.find(man.role);
  if (found == indices_.end()) return man.place;
  return chart().scrimmage.OffenseFromField(
      play_.tracks[found->second].At(chart().snap_s.value_or(0) + after_s));
}

std::vector<Vec2> FilmedPlayers::WayOf(const DrawnPlayer& man, double seconds) const {
  const Vec2 shift = man.at_snap() - At(man, 0);
  std::vector<Vec2> way(std::max(Round(seconds / kTickS), 0) + 1);
  for (int tick = 0; tick < Count(way); ++tick) way[tick] = At(man, tick * kTickS) + shift;
  return way;
}

}  // namespace filmroom::labeling
