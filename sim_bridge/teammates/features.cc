#include "sim_bridge/teammates/features.h"

#include <algorithm>
#include <numbers>

#include "data/base/statistics.h"
#include "data/base/text.h"

namespace filmroom::sim_bridge {
namespace {

constexpr double kStandingYdPerS = 0.7;
// This is the range of sight, and the distance at which a missing opponent is placed.
constexpr double kViewRangeYd = 25;
// The view is wider than the eyes' because a player turns his head.
constexpr double kHalfFieldOfView = 0.75 * std::numbers::pi;
constexpr size_t kAccelerationTicks = 3;

enum ObjectKind { kVelocity, kAcceleration, kDownfield, kBall, kSameSide, kOpponent };

// These name the strides by eighths of a turn to the player's right.
constexpr std::array<std::string_view, 9> kTurns = {
    "ahead", "half-right", "right", "back-right", "back", "back-left", "left", "half-left", "stop"};

// Rounds to a thousandth, which is the precision of a teammate file.
double RoundForStorage(double number) { return std::round(1000 * number) / 1000; }
Vec2 RoundForStorage(Vec2 vector) { return {RoundForStorage(vector.x), RoundForStorage(vector.y)}; }

History Earlier(History history, size_t ticks) {
  return history.first(std::max(history.size(), ticks + 1) - ticks);
}

Vec2 AccelerationOf(History history, int player, size_t ticks) {
  return (VelocityOf(history, player) - VelocityOf(Earlier(history, ticks), player)) /
         (static_cast<double>(ticks) * kTickS);
}

// Lists the player's opponents or teammates, nearest first.
std::vector<int> OthersByDistance(const PerceptualState& state, int player, bool opponents) {
  const PlayerPercept& self = state.players[player];
  std::vector<int> others;
  for (int i = 0; i < Count(state.players); ++i) {
    if (i != player && (state.players[i].side != self.side) == opponents) others.push_back(i);
  }
  std::ranges::stable_sort(
      others, {}, [&](int i) { return Distance(state.players[i].position, self.position); });
  return others;
}

ActionKind ActionKindOf(const PlayerPercept& player) {
  using enum ActivityKind;
  switch (player.activity.kind) {
    case kPassBlock:
      return ActionKind::kPassBlock;
    case kRunBlock:
    case kLead:
      return ActionKind::kRunBlock;
    case kDropBack:
    case kRead:
      return ActionKind::kDrop;
    case kFake:
      return ActionKind::kFake;
    case kHandOff:
      return ActionKind::kHand;
    case kPitch:
      return ActionKind::kPitch;
    case kThrow:
      return ActionKind::kThrow;
    default:
      return ActionKind::kRun;
  }
}

Heading StrideAt(Vec2 velocity) {
  return Norm(velocity) < kStandingYdPerS ? Heading::kStop : HeadingOf(velocity);
}

Heading Facing(History history, int player) {
  const Heading stride = LastStride(history, player);
  if (stride != Heading::kStop) return stride;
  return history.back().players[player].side == Side::kOffense ? Heading::kN : Heading::kS;
}

std::optional<std::pair<size_t, ActionKind>> ParseTurnAndKind(std::string_view action) {
  const std::vector<std::string_view> words = Split(action, '/');
  const size_t turn = std::ranges::find(kTurns, words.front()) - kTurns.begin();
  const std::optional<ActionKind> kind = FromName<ActionKind>(words.back());
  if (words.size() != 2 || turn == kTurns.size() || !kind) return std::nullopt;
  return std::pair(turn, *kind);
}

}  // namespace

std::string_view UnitOf(std::string_view role) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 9> kUnits = {
      {{"QB", " QB "},
       {"back", " RB FB HB "},
       {"line", " LT LG C RG RT "},
       {"end", " LTE RTE LWB RWB "},
       {"wide", " LWR RWR LSR RSR "},
       {"DL", " DL NT LDT RDT LDE RDE "},
       {"LB", " LB MLB LILB RILB LOLB ROLB "},
       {"CB", " CB LCB RCB LNB RNB "},
       {"S", " S FS SS DB "}}};
  const std::string word = Uppercase(role.substr(0, role.find_last_not_of("0123456789") + 1));
  for (const auto& [unit, roles] : kUnits) {
    if (std::ranges::count(Split(Trimmed(roles), ' '), word) > 0) return unit;
  }
  return {};
}

bool MatchesRole(std::string_view who, std::string_view role, Side side) {
  const std::string word = Lowercase(who);
  return !word.empty() &&
         (word == Lowercase(role) || word == Lowercase(UnitOf(role)) || word == Name(side));
}

Vec2 VelocityOf(History history, int player) {
  return (history.back().players[player].position -
          Earlier(history, 1).back().players[player].position) /
         kTickS;
}

Heading LastStride(History history, int player) { return StrideAt(VelocityOf(history, player)); }

Heading ExtrapolatedStride(History history, int player) {
  return StrideAt(2 * VelocityOf(history, player) - VelocityOf(Earlier(history, 1), player));
}

// The weights were set on two games, for the error 2.5 s ahead in one from the cases of the other.
cases::GridOptions FootballGridOptions() {
  return {.cell_size = 30,
          .weights = {0.2, 0.1, 0.1, 1, 0.75, 0.5, 0.2, 0.075, 0.4, 0.2, 2, 2, 10, 4},
          .all_symmetries = false,
          .neighbors = 100,
          .close_enough = 1,
          .fallback_distance = 2.5};
}

cases::Situation SituationOf(History history, int player) {
  const PerceptualState& now = history.back();
  const PlayerPercept& self = now.players[player];
  const Vec2 ball = now.ball.position;
  const std::vector<int> opponents = OthersByDistance(now, player, true);
  const auto opponent = [&](size_t nth) {
    return nth < opponents.size() ? now.players[opponents[nth]].position
                                  : self.position + Vec2{0, kViewRangeYd};
  };
  const auto flag = [](bool value) { return value ? 1.0 : 0.0; };
  cases::Situation situation{
      .positions = {self.position - ball, opponent(0) - ball, opponent(1) - ball},
      .vectors = {VelocityOf(history, player), AccelerationOf(history, player, kAccelerationTicks),
                  ClampNorm((ball - Earlier(history, 1).back().ball.position) / kTickS, 10),
                  history.front().players[player].position, ball,
                  opponents.empty() ? Vec2{} : VelocityOf(history, opponents.front()),
                  opponent(0) - self.position},
      .scalars = {RoundForStorage(static_cast<double>(history.size() - 1) * kTickS),
                  flag(now.ball.holder == "QB"), flag(self.side == Side::kOffense),
                  flag(now.ball.holder == self.role)}};
  for (Vec2& position : situation.positions) position = RoundForStorage(position);
  for (Vec2& vector : situation.vectors) vector = RoundForStorage(vector);
  return situation;
}

cases::GridCase LastGridCase(History history, int player) {
  return {SituationOf(Earlier(history, 1), player),
          {RoundForStorage(kTickS * VelocityOf(history, player)),
           std::string(Name(ActionKindOf(history.back().players[player])))}};
}

cases::SightOptions FootballSightOptions() {
  return {.types = {{1, 2}, {1, 4}, {1, 2}, {1, 8}, {2, 6}, {2, 6}}, .min_similarity = 0.7};
}

cases::SensoryInput SensoryInputOf(History history, int player) {
  const PerceptualState& now = history.back();
  const Vec2 self = now.players[player].position;
  const Vec2 facing = Along(Facing(history, player));
  // The player's own motion is encoded as two objects. A third points downfield, and its distance
  // is the time since the snap.
  cases::SensoryInput input = {
      cases::ObjectAt(kVelocity, VelocityOf(history, player), facing),
      cases::ObjectAt(kAcceleration, AccelerationOf(history, player, 1), facing),
      cases::ObjectAt(kDownfield, {0, static_cast<double>(history.size()) * kTickS}, facing)};
  const auto add_if_visible = [&](ObjectKind kind, Vec2 position) {
    const cases::Object object = cases::ObjectAt(kind, position - self, facing);
    const bool seen =
        std::abs(object.direction) <= kHalfFieldOfView && object.distance <= kViewRangeYd;
    if (seen && std::ranges::count(input, kind, &cases::Object::type) < 2) input.push_back(object);
  };
  add_if_visible(kBall, now.ball.position);
  for (const int mate : OthersByDistance(now, player, false))
    add_if_visible(kSameSide, now.players[mate].position);
  for (const int other : OthersByDistance(now, player, true))
    add_if_visible(kOpponent, now.players[other].position);
  for (cases::Object& object : input)
    object = {object.type, RoundForStorage(object.distance), RoundForStorage(object.direction)};
  return input;
}

cases::SightCase LastSightCase(History history, int player) {
  const History before = Earlier(history, 1);
  const Heading stride = LastStride(history, player);
  const int turn = stride == Heading::kStop
                       ? Count(kTurns) - 1
                       : (static_cast<int>(stride) - static_cast<int>(Facing(before, player))) & 7;
  return {SensoryInputOf(before, player),
          std::string(kTurns.at(turn))
              .append("/")
              .append(Name(ActionKindOf(history.back().players[player])))};
}

std::optional<PlayerInput> ParseSightAction(std::string_view action, History history, int player) {
  const auto parsed = ParseTurnAndKind(action);
  if (!parsed) return std::nullopt;
  const auto [turn, kind] = *parsed;
  if (turn == kTurns.size() - 1) return PlayerInput{Heading::kStop, kind};
  return PlayerInput{Turned(Facing(history, player), static_cast<int>(turn)), kind};
}

bool IsSightAction(std::string_view action) { return ParseTurnAndKind(action).has_value(); }

}  // namespace filmroom::sim_bridge
