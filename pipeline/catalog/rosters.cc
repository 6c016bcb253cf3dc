#include "pipeline/catalog/rosters.h"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "data/base/text.h"
#include "pipeline/catalog/teams.h"

namespace filmroom::pipeline {
namespace {

// The key under which a jersey spreads. Empty if it does not.
std::string JerseyKey(const Entry& entry, const PlayerSummary& player, const std::string& team) {
  if (team.empty()) return "";
  if (entry.play.origin.from_table()) return team + "\n" + player.id;
  const std::string place = labeling::UsualPlace(entry.play.chart, player);
  return place.empty() ? "" : team + "\n" + std::to_string(entry.game) + "\n" + place;
}

// A table that names no games is one game.
std::string TablePlayerKey(const std::string& path, const std::string& game,
                           const std::string& id) {
  return (game.empty() ? path : game) + "\n" + id;
}

struct RosterTally {
  RosterRow row;
  std::map<std::pair<std::string, Side>, int> roles;

  void Add(size_t index, const Entry& entry, const PlayerSummary& player,
           const PlayerIdentity& identity) {
    ++row.plays;
    row.touches += player.id == entry.summary.ball_player ? 1 : 0;
    if (!player.role.empty()) ++roles[{player.role, player.side}];
    row.jersey = identity.jersey;
    row.name = identity.name;
    if (identity.typed_on || !row.play) row.play = identity.typed_on.value_or(index);
  }

  RosterRow Finish() const {
    RosterRow finished = row;
    const auto usual =
        std::ranges::max_element(roles, {}, [](const auto& role) { return role.second; });
    if (usual != roles.end()) std::tie(finished.role, finished.side) = usual->first;
    return finished;
  }
};

// By a table's id, or else by jersey.
using RosterTallies = std::map<std::pair<std::string, std::string>, RosterTally>;

void TallyPlayers(const Catalog& catalog, size_t index, const std::string& team,
                  RosterTallies& tallies) {
  const Entry& entry = catalog.entries[index];
  const bool tracked = entry.play.origin.from_table();
  if (entry.summary.players.empty()) return;
  const std::vector<PlayerIdentity> identities = catalog.rosters->Identify(catalog, entry);
  for (size_t i = 0; i < identities.size(); ++i) {
    const PlayerIdentity& identity = identities[i];
    const PlayerSummary& player = entry.summary.players[i];
    if (identity.team != team || (!tracked && identity.jersey.empty())) continue;
    RosterTally& tally = tallies[{tracked ? player.id : "", tracked ? "" : identity.jersey}];
    tally.row.id = tracked ? player.id : "";
    tally.Add(index, entry, player, identity);
  }
}

}  // namespace

Rosters::Rosters(const Catalog& catalog, library::Names names, std::span<const TableRoster> tables)
    : names_(std::move(names)), positions_(catalog.entries.size()) {
  for (const TableRoster& table : tables) {
    for (const TablePlayer& player : table.players)
      of_tables_.emplace(TablePlayerKey(table.path, player.game, player.id), player);
  }
  for (const Game& game : catalog.games) {
    team_keys_.push_back({TeamKey(catalog, game, 0), TeamKey(catalog, game, 1)});
    in_order_.insert(in_order_.end(), game.entries.begin(), game.entries.end());
  }
  for (size_t position = 0; position < in_order_.size(); ++position) {
    positions_[in_order_[position]] = position;
    const Entry& entry = catalog.entries[in_order_[position]];
    for (const PlayerSummary& player : entry.summary.players) {
      if (player.jersey.empty()) continue;
      const std::string key =
          JerseyKey(entry, player, TeamOf(catalog, entry, player.side, player.team));
      if (!key.empty()) typed_.Add(key, {player.jersey, position});
    }
  }
}

std::string Rosters::TeamOf(const Catalog& catalog, const Entry& entry, Side side,
                            int track_team) const {
  const Game& game = catalog.games[entry.game];
  const std::array<std::string, 2>& keys = team_keys_[entry.game];
  if (entry.play.origin.teams == game.colors) return keys.at(std::min(track_team, 1));
  const std::optional<int> offense = FindTeam(game, entry.play.tags.team);
  if (!offense || side == Side::kUnknown) return "";
  return keys.at(side == Side::kOffense ? *offense : 1 - *offense);
}

std::string Rosters::NameOf(const library::PlayerKey& key) const {
  const auto found = names_.players.find(key);
  return found == names_.players.end() ? "" : found->second;
}

void Rosters::AddNameAndTableJersey(const Origin& origin, const std::string& id,
                                    PlayerIdentity& identity) const {
  const auto own = origin.from_table()
                       ? of_tables_.find(TablePlayerKey(origin.path, origin.game, id))
                       : of_tables_.end();
  if (own != of_tables_.end() && identity.jersey.empty()) identity.jersey = own->second.jersey;
  if (origin.from_table()) identity.name = NameOf({identity.team, id, ""});
  if (identity.name.empty()) identity.name = NameOf({identity.team, "", identity.jersey});
  if (own != of_tables_.end() && identity.name.empty()) identity.name = own->second.name;
}

std::vector<PlayerIdentity> Rosters::Identify(const Catalog& catalog, const Entry& entry) const {
  const size_t index = &catalog.PlayCalled(entry.play.id) - catalog.entries.data();
  const size_t position = positions_[index];
  const std::vector<PlayerSummary>& players = entry.summary.players;
  std::vector<PlayerIdentity> identities(players.size());
  // Each claim is how many plays away the jersey was typed, the player, and the jersey.
  std::vector<std::tuple<size_t, size_t, labeling::TypedJersey>> claims;
  for (size_t i = 0; i < players.size(); ++i) {
    identities[i].team = TeamOf(catalog, entry, players[i].side, players[i].team);
    if (!players[i].jersey.empty()) {
      identities[i].jersey = players[i].jersey;
      identities[i].typed_on = index;
    } else if (const auto typed =
                   typed_.At(JerseyKey(entry, players[i], identities[i].team), position)) {
      claims.emplace_back(std::max(position, typed->position) - std::min(position, typed->position),
                          i, *typed);
    }
  }
  // A man who has played two places cannot be in both at once, so the nearer claim wins.
  std::ranges::stable_sort(claims, {}, [](const auto& claim) { return std::get<0>(claim); });
  for (const auto& claim : claims) {
    PlayerIdentity& identity = identities[std::get<1>(claim)];
    const labeling::TypedJersey& typed = std::get<2>(claim);
    const bool taken = std::ranges::any_of(identities, [&](const PlayerIdentity& other) {
      return other.jersey == typed.jersey && other.team == identity.team;
    });
    if (taken) continue;
    identity.jersey = typed.jersey;
    identity.typed_on = in_order_[typed.position];
  }
  for (size_t i = 0; i < players.size(); ++i)
    AddNameAndTableJersey(entry.play.origin, players[i].id, identities[i]);
  return identities;
}

void Rosters::NameCarrier(const Catalog& catalog, Entry& entry) const {
  if (empty()) return;
  PlaySummary& summary = entry.summary;
  const auto carrier = std::ranges::find(summary.players, summary.ball_player, &PlayerSummary::id);
  if (carrier != summary.players.end()) {
    const PlayerIdentity identity = Identify(catalog, entry)[carrier - summary.players.begin()];
    summary.ball_jersey = identity.jersey;
    summary.ball_name = identity.name;
  }
  // The staff's own word for who had the ball stands, whomever the tracks show.
  const std::string& typed = entry.play.tags.staff_carrier;
  if (typed.empty() || typed == summary.ball_jersey) return;
  const std::optional<int> offense = FindTeam(catalog.games[entry.game], entry.play.tags.team);
  summary.ball_jersey = ParseNumber(typed) ? typed : "";
  summary.ball_name = offense ? NameOf({team_keys_[entry.game].at(*offense), "", typed}) : "";
}

void Rosters::FillJerseys(const Catalog& catalog, const Entry& entry, Play& play) const {
  if (empty()) return;
  const std::vector<PlayerIdentity> identities = Identify(catalog, entry);
  const std::vector<PlayerSummary>& listed = entry.summary.players;
  for (PlayerChart& player : play.chart.players) {
    const auto found = std::ranges::find(listed, player.player, &PlayerSummary::id);
    if (found != listed.end() && player.jersey.empty())
      player.jersey = identities[found - listed.begin()].jersey;
  }
}

std::vector<RosterRow> RosterOf(const Catalog& catalog, const std::string& team) {
  const std::string key = KeyOfTeamCalled(catalog, team);
  RosterTallies tallies;
  for (const Game& game : catalog.games) {
    if (!FindTeam(game, team)) continue;
    for (const size_t i : game.entries) TallyPlayers(catalog, i, key, tallies);
  }
  for (const auto& [player, name] : catalog.rosters->names().players) {
    const std::string& jersey = player.jersey;
    const bool listed = std::ranges::any_of(
        tallies, [&](const auto& tally) { return tally.second.row.jersey == jersey; });
    if (player.team == key && !jersey.empty() && !listed)
      tallies[{"", jersey}].row = {.jersey = jersey, .name = name};
  }
  std::vector<RosterRow> rows;
  rows.reserve(tallies.size());
  for (const auto& tally : tallies) rows.push_back(tally.second.Finish());
  std::ranges::stable_sort(rows, std::greater(), [](const RosterRow& row) {
    return std::tuple(row.touches, row.side == Side::kOffense, row.plays);
  });
  return rows;
}

}  // namespace filmroom::pipeline
