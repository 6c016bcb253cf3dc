#include "sim_bridge/playbook/percept_encoder.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "data/model/defender_place.h"
#include "sim_bridge/playbook/action.h"
#include "sim_bridge/playbook/choice_encoder.h"

namespace filmroom::sim_bridge {
namespace {

using learner::Symbol;

constexpr double kFarYd = 99;
constexpr size_t kMaxAttributes = 15;  // of a player

// These symbols are interned once, because every tick uses them all.
struct PerceptSymbols {
  Symbol player{"player"}, ball{"ball"}, clock{"clock"}, cue{"cue"}, none{"none"};
  Symbol side{"side"}, activity{"activity"}, heading{"heading"}, partner{"partner"};
  Symbol covered{"covered"}, count{"count"}, lateral{"lateral"}, downfield{"downfield"},
      speed{"speed"};
  Symbol room{"room"}, lane{"lane"}, window{"window"}, rank{"rank"};
  Symbol flank{"flank"}, width{"width"}, depth{"depth"}, leverage{"leverage"};
  Symbol state{"state"}, holder{"holder"}, tick{"tick"}, event{"event"};
  std::array<Symbol, 3> cues = {Symbol("snap"), Symbol("break"), Symbol("second-break")};
};

template <NamedEnum Enum>
Symbol SymbolFor(Enum value) {
  static const auto kSymbols = [] {
    std::array<Symbol, NamesOf(Enum{}).size()> words;
    std::ranges::transform(NamesOf(Enum{}), words.begin(), [](auto name) { return Symbol(name); });
    return words;
  }();
  return kSymbols.at(static_cast<size_t>(value));
}

bool RunsRoute(const PlayerPercept& player) {
  return player.side == Side::kOffense && player.activity.kind == ActivityKind::kRoute;
}

bool IsBlocked(const PlayerPercept& defender, const PerceptualState& state) {
  constexpr double kBlockYd = 1.7;
  constexpr double kHeldYdPerS = 3.2;  // as fast as a pocket gives way
  using enum ActivityKind;
  return Norm(defender.velocity) < kHeldYdPerS &&
         std::ranges::any_of(state.players, [&](const PlayerPercept& other) {
           const ActivityKind kind = other.activity.kind;
           return (kind == kPassBlock || kind == kRunBlock || kind == kLead) &&
                  Distance(other.position, defender.position) < kBlockYd;
         });
}

// Returns the ball carrier's distance to the nearest unblocked defender, and to the nearest one who
// is ahead of him.
std::pair<double, double> RoomAndLane(const PlayerPercept& holder, const PerceptualState& state) {
  double room = kFarYd;
  double lane = kFarYd;
  for (const PlayerPercept& other : state.players) {
    if (other.side != Side::kDefense || IsBlocked(other, state)) continue;
    const Vec2 offset = other.position - holder.position;
    room = std::min(room, Norm(offset));
    if (offset.y > 0) lane = std::min(lane, Norm(offset));
  }
  return {room, lane};
}

// Predicts a receiver's distance from the nearest unblocked defender, half a second ahead.
double Window(const PlayerPercept& receiver, const PerceptualState& state) {
  constexpr double kAheadS = 0.5;
  double window = kFarYd;
  for (const PlayerPercept& other : state.players) {
    if (other.side != Side::kDefense || IsBlocked(other, state)) continue;
    window = std::min(window, Distance(other.position + kAheadS * other.velocity,
                                       receiver.position + kAheadS * receiver.velocity));
  }
  return window;
}

const PerceptSymbols& Symbols() {
  static const PerceptSymbols kSymbols;
  return kSymbols;
}

void AddDefenderPlace(const PlayerPercept& defender, const PerceptualState& state,
                      learner::Percept& percept) {
  const PerceptSymbols& symbols = Symbols();
  const DefenderPlace place = PlaceOf(defender.position);
  percept.attributes.insert(percept.attributes.end(), {{symbols.flank, SymbolFor(place.flank)},
                                                       {symbols.width, 1.0 * place.width_yd},
                                                       {symbols.depth, 1.0 * place.depth_yd}});
  const auto man =
      std::ranges::find(state.players, defender.activity.partner, &PlayerPercept::role);
  if (man != state.players.end())
    percept.attributes.emplace_back(
        symbols.leverage, SymbolFor(AlignmentOn(man->position, defender.position).leverage));
}

}  // namespace

std::string PerceptEncoder::UnknownWordIn(const learner::PerceptPattern& pattern) {
  // Between them, these two players have every attribute.
  static const std::vector<learner::Percept> kAll = [] {
    std::vector<learner::Percept> all = PerceptEncoder().Encode(
        {.players = {{.side = Side::kOffense, .role = "QB", .activity = {ActivityKind::kRoute}},
                     {.side = Side::kDefense,
                      .role = "S1",
                      .activity = {.kind = ActivityKind::kCover, .partner = "QB"}}},
         .ball = {.holder = "QB"}});
    std::ranges::move(ChoiceEncoder::Samples(), std::back_inserter(all));
    return all;
  }();
  if (std::ranges::count(kAll, pattern.type, &learner::Percept::type) == 0)
    return pattern.type.text();
  for (const auto& wanted : pattern.attributes) {
    const auto has_it = [&](const learner::Percept& percept) {
      return percept.type == pattern.type &&
             std::ranges::count(percept.attributes, wanted.first,
                                &std::pair<Symbol, learner::Value>::first) > 0;
    };
    if (std::ranges::none_of(kAll, has_it)) return wanted.first.text();
  }
  return "";
}

PerceptEncoder::PlayerHistory& PerceptEncoder::UpdateHistory(const PlayerPercept& player,
                                                             int tick) {
  auto known = players_.find(player.role);
  if (known == players_.end())
    known = players_.emplace(player.role, PlayerHistory{Symbol(player.role)}).first;
  PlayerHistory& history = known->second;
  if (history.activity == player.activity) return history;
  if (history.activity.kind == ActivityKind::kRoute && RunsRoute(player))
    history.cue_ticks.push_back(tick - 1);
  history.activity = player.activity;
  history.since_tick = tick - 1;
  return history;
}

std::vector<learner::Percept> PerceptEncoder::Encode(const PerceptualState& state) {
  const PerceptSymbols& symbols = Symbols();
  const auto role_symbol = [&](const std::string& role) {
    return role.empty() ? symbols.none : Symbol(role);
  };
  const auto ticks_since = [&](int tick) { return static_cast<double>(state.tick - tick); };
  const bool may_pass = state.ball.holder == "QB";

  std::vector<learner::Percept> percepts;
  percepts.reserve(2 * state.players.size());
  std::vector<std::pair<double, size_t>> windows;  // each with its receiver's percept
  for (const PlayerPercept& player : state.players) {
    const PlayerHistory& history = UpdateHistory(player, state.tick);
    learner::Percept percept{symbols.player, history.name};
    percept.attributes.reserve(kMaxAttributes);
    percept.attributes = {{symbols.side, SymbolFor(player.side)},
                          {symbols.activity, SymbolFor(player.activity.kind)},
                          {symbols.heading, SymbolFor(player.activity.heading)},
                          {symbols.covered, std::round(player.covered_yd)},
                          {symbols.partner, role_symbol(player.activity.partner)},
                          {symbols.count, ticks_since(history.since_tick)},
                          {symbols.lateral, player.position.x},
                          {symbols.downfield, player.position.y},
                          {symbols.speed, Norm(player.velocity)}};
    if (player.role == state.ball.holder) {
      const auto [room, lane] = RoomAndLane(player, state);
      percept.attributes.insert(percept.attributes.end(),
                                {{symbols.room, room}, {symbols.lane, lane}});
    }
    if (player.side == Side::kDefense && player.activity.kind != ActivityKind::kStance)
      AddDefenderPlace(player, state, percept);
    if (may_pass && RunsRoute(player)) windows.emplace_back(Window(player, state), percepts.size());
    percepts.push_back(std::move(percept));
    if (player.side != Side::kOffense) continue;
    for (size_t i = 0; i < std::min(history.cue_ticks.size(), symbols.cues.size()); ++i) {
      percepts.push_back({symbols.cue,
                          history.name,
                          {{symbols.event, symbols.cues.at(i)},
                           {symbols.count, ticks_since(history.cue_ticks[i])}}});
    }
  }
  std::ranges::sort(windows, std::greater());
  double rank = 0;
  for (const auto& [window, index] : windows) {
    auto& attributes = percepts[index].attributes;
    attributes.insert(attributes.end(), {{symbols.window, window}, {symbols.rank, ++rank}});
  }
  percepts.push_back({symbols.ball,
                      symbols.ball,
                      {{symbols.state, SymbolFor(state.ball.state)},
                       {symbols.holder, role_symbol(state.ball.holder)},
                       {symbols.lateral, state.ball.position.x},
                       {symbols.downfield, state.ball.position.y}}});
  percepts.push_back({symbols.clock, symbols.clock, {{symbols.tick, ticks_since(0)}}});
  return percepts;
}

}  // namespace filmroom::sim_bridge
