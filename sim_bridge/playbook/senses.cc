#include "sim_bridge/playbook/senses.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "sim_bridge/rush/action.h"

namespace filmroom::sim_bridge {
namespace {

using learner::Symbol;

constexpr double kFarYd = 99;

// Interned once, because every tick uses them all.
struct Words {
  Symbol player{"player"}, ball{"ball"}, clock{"clock"}, cue{"cue"}, none{"none"};
  Symbol side{"side"}, activity{"activity"}, heading{"heading"}, partner{"partner"};
  Symbol covered{"covered"}, count{"count"}, lateral{"lateral"}, downfield{"downfield"},
      speed{"speed"};
  Symbol room{"room"}, lane{"lane"}, window{"window"}, rank{"rank"};
  Symbol state{"state"}, holder{"holder"}, tick{"tick"}, event{"event"};
  std::array<Symbol, 3> cues = {Symbol("snap"), Symbol("break"), Symbol("second-break")};
};

template <NamedEnum Enum>
Symbol WordFor(Enum value) {
  static const auto kWords = [] {
    std::array<Symbol, NamesOf(Enum{}).size()> words;
    std::ranges::transform(NamesOf(Enum{}), words.begin(), [](auto name) { return Symbol(name); });
    return words;
  }();
  return kWords.at(static_cast<size_t>(value));
}

bool RunsRoute(const PlayerPercept& player) {
  return player.side == Side::kOffense && player.activity.kind == ActivityKind::kRoute;
}

bool IsBlocked(const PlayerPercept& defender, const PerceptualState& state) {
  constexpr double kBlockYd = 1.7;
  constexpr double kHeldYdPerS = 2.2;
  using enum ActivityKind;
  return Norm(defender.velocity) < kHeldYdPerS &&
         std::ranges::any_of(state.players, [&](const PlayerPercept& other) {
           const ActivityKind kind = other.activity.kind;
           return (kind == kPassBlock || kind == kRunBlock || kind == kLead) &&
                  Distance(other.position, defender.position) < kBlockYd;
         });
}

// How far the ball's holder is from a free defender: any, and one who is ahead of him.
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

// How far a receiver will be from the nearest defender in a moment.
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

}  // namespace

std::string Senses::UnknownWordIn(const learner::PerceptPattern& pattern) {
  // One player who both holds the ball and runs a route has every attribute.
  static const std::vector<learner::Percept> kAll = Senses().Perceive(
      {.players = {{.side = Side::kOffense, .role = "QB", .activity = {ActivityKind::kRoute}}},
       .ball = {.holder = "QB"}});
  const auto percept = std::ranges::find(kAll, pattern.type, &learner::Percept::type);
  if (percept == kAll.end()) return pattern.type.text();
  for (const auto& wanted : pattern.attributes) {
    if (std::ranges::count(percept->attributes, wanted.first,
                           &std::pair<Symbol, learner::Value>::first) == 0)
      return wanted.first.text();
  }
  return "";
}

Senses::Memory& Senses::Remember(const PlayerPercept& player, int tick) {
  auto known = players_.find(player.role);
  if (known == players_.end())
    known = players_.emplace(player.role, Memory{Symbol(player.role)}).first;
  Memory& memory = known->second;
  if (memory.activity == player.activity) return memory;
  if (memory.activity.kind == ActivityKind::kRoute && RunsRoute(player))
    memory.cue_ticks.push_back(tick - 1);
  memory.activity = player.activity;
  memory.since_tick = tick - 1;
  return memory;
}

std::vector<learner::Percept> Senses::Perceive(const PerceptualState& state) {
  static const Words kWords;
  const auto role_word = [](const std::string& role) {
    return role.empty() ? kWords.none : Symbol(role);
  };
  const auto ticks_since = [&](int tick) { return static_cast<double>(state.tick - tick); };
  const bool may_pass = state.ball.holder == "QB";

  std::vector<learner::Percept> percepts;
  percepts.reserve(2 * state.players.size());
  std::vector<std::pair<double, size_t>> windows;  // each with its receiver's percept
  for (const PlayerPercept& player : state.players) {
    const Memory& memory = Remember(player, state.tick);
    learner::Percept percept{kWords.player,
                             memory.name,
                             {{kWords.side, WordFor(player.side)},
                              {kWords.activity, WordFor(player.activity.kind)},
                              {kWords.heading, WordFor(player.activity.heading)},
                              {kWords.covered, std::round(player.covered_yd)},
                              {kWords.partner, role_word(player.activity.partner)},
                              {kWords.count, ticks_since(memory.since_tick)},
                              {kWords.lateral, player.position.x},
                              {kWords.downfield, player.position.y},
                              {kWords.speed, Norm(player.velocity)}}};
    if (player.role == state.ball.holder) {
      const auto [room, lane] = RoomAndLane(player, state);
      percept.attributes.insert(percept.attributes.end(),
                                {{kWords.room, room}, {kWords.lane, lane}});
    }
    if (may_pass && RunsRoute(player)) windows.emplace_back(Window(player, state), percepts.size());
    percepts.push_back(std::move(percept));
    if (player.side != Side::kOffense) continue;
    for (size_t i = 0; i < std::min(memory.cue_ticks.size(), kWords.cues.size()); ++i) {
      percepts.push_back(
          {kWords.cue,
           memory.name,
           {{kWords.event, kWords.cues.at(i)}, {kWords.count, ticks_since(memory.cue_ticks[i])}}});
    }
  }
  std::ranges::sort(windows, std::greater());
  double rank = 0;
  for (const auto& [window, index] : windows) {
    auto& attributes = percepts[index].attributes;
    attributes.insert(attributes.end(), {{kWords.window, window}, {kWords.rank, ++rank}});
  }
  percepts.push_back({kWords.ball,
                      kWords.ball,
                      {{kWords.state, WordFor(state.ball.state)},
                       {kWords.holder, role_word(state.ball.holder)},
                       {kWords.lateral, state.ball.position.x},
                       {kWords.downfield, state.ball.position.y}}});
  percepts.push_back({kWords.clock, kWords.clock, {{kWords.tick, ticks_since(0)}}});
  return percepts;
}

}  // namespace filmroom::sim_bridge
