#include "sim_bridge/teammates/experience.h"

#include <algorithm>
#include <numbers>

#include "data/model/statistics.h"
#include "data/model/text.h"

namespace filmroom::sim_bridge {
namespace {

constexpr double kStandingYdPerS = 0.7;
constexpr double kFarYd = 25;  // as far as he heeds anyone, and where an absent opponent stands
constexpr double kHalfOfView = 0.75 * std::numbers::pi;  // he turns his head, but not right round
constexpr size_t kSwerveTicks = 3;

enum ObjectKind { kMotion, kSwerve, kDownfield, kBall, kMate, kOpponent };

// Strides, by eighths of a turn to his right.
constexpr std::array<std::string_view, 9> kTurns = {
    "ahead", "half-right", "right", "back-right", "back", "back-left", "left", "half-left", "stop"};

// To a thousandth, which is how they are stored.
double Brief(double number) { return std::round(1000 * number) / 1000; }
Vec2 Brief(Vec2 vector) { return {Brief(vector.x), Brief(vector.y)}; }

History Earlier(History history, size_t ticks) {
  return history.first(std::max(history.size(), ticks + 1) - ticks);
}

Vec2 Swerve(History history, int player, size_t ticks) {
  return (VelocityOf(history, player) - VelocityOf(Earlier(history, ticks), player)) /
         (static_cast<double>(ticks) * kTickS);
}

// The others of one side, nearest to him first.
std::vector<int> Around(const PerceptualState& state, int player, bool opponents) {
  const PlayerPercept& self = state.players[player];
  std::vector<int> others;
  for (int i = 0; i < Count(state.players); ++i) {
    if (i != player && (state.players[i].side != self.side) == opponents) others.push_back(i);
  }
  std::ranges::stable_sort(
      others, {}, [&](int i) { return Distance(state.players[i].position, self.position); });
  return others;
}

Deed DeedOf(const PlayerPercept& player) {
  using enum ActivityKind;
  switch (player.activity.kind) {
    case kPassBlock:
      return Deed::kPassBlock;
    case kRunBlock:
    case kLead:
      return Deed::kRunBlock;
    case kDropBack:
    case kRead:
      return Deed::kDrop;
    case kFake:
      return Deed::kFake;
    case kHandOff:
      return Deed::kHand;
    case kPitch:
      return Deed::kPitch;
    case kThrow:
      return Deed::kThrow;
    default:
      return Deed::kRun;
  }
}

Heading Facing(History history, int player) {
  const Heading stride = LastStride(history, player);
  if (stride != Heading::kStop) return stride;
  return history.back().players[player].side == Side::kOffense ? Heading::kN : Heading::kS;
}

std::optional<std::pair<size_t, Deed>> TurnAndDeed(std::string_view action) {
  const std::vector<std::string_view> words = Split(action, '/');
  const size_t turn = std::ranges::find(kTurns, words.front()) - kTurns.begin();
  const std::optional<Deed> deed = FromName<Deed>(words.back());
  if (words.size() != 2 || turn == kTurns.size() || !deed) return std::nullopt;
  return std::pair(turn, *deed);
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

bool Names(std::string_view who, std::string_view role, Side side) {
  const std::string word = Lowercase(who);
  return !word.empty() &&
         (word == Lowercase(role) || word == Lowercase(UnitOf(role)) || word == Name(side));
}

Vec2 VelocityOf(History history, int player) {
  return (history.back().players[player].position -
          Earlier(history, 1).back().players[player].position) /
         kTickS;
}

Heading LastStride(History history, int player) {
  const Vec2 velocity = VelocityOf(history, player);
  return Norm(velocity) < kStandingYdPerS ? Heading::kStop : HeadingOf(velocity);
}

// The weights were set on two games, for the error 2.5 s ahead in one from the cases of the other.
cases::GridOptions FootballGrid() {
  return {.cell_size = 30,
          .weights = {0.2, 0.1, 0.1, 1, 0.75, 0.5, 0.2, 0.075, 0.4, 0.2, 2, 2, 10, 4},
          .all_symmetries = false,
          .neighbours = 16,
          .close_enough = 1,
          .too_far = 2.5};
}

cases::Situation SituationOf(History history, int player) {
  const PerceptualState& now = history.back();
  const PlayerPercept& self = now.players[player];
  const Vec2 ball = now.ball.position;
  const std::vector<int> opponents = Around(now, player, true);
  const auto opponent = [&](size_t nth) {
    return nth < opponents.size() ? now.players[opponents[nth]].position
                                  : self.position + Vec2{0, kFarYd};
  };
  const auto flag = [](bool value) { return value ? 1.0 : 0.0; };
  cases::Situation situation{
      .places = {self.position - ball, opponent(0) - ball, opponent(1) - ball},
      .vectors = {VelocityOf(history, player), Swerve(history, player, kSwerveTicks),
                  Capped((ball - Earlier(history, 1).back().ball.position) / kTickS, 10),
                  history.front().players[player].position, ball,
                  opponents.empty() ? Vec2{} : VelocityOf(history, opponents.front()),
                  opponent(0) - self.position},
      .numbers = {Brief(static_cast<double>(history.size() - 1) * kTickS),
                  flag(now.ball.holder == "QB"), flag(self.side == Side::kOffense),
                  flag(now.ball.holder == self.role)}};
  for (Vec2& place : situation.places) place = Brief(place);
  for (Vec2& vector : situation.vectors) vector = Brief(vector);
  return situation;
}

cases::Moment LastMoment(History history, int player) {
  return {SituationOf(Earlier(history, 1), player),
          {Brief(kTickS * VelocityOf(history, player)),
           std::string(Name(DeedOf(history.back().players[player])))}};
}

cases::SightOptions FootballSight() {
  return {.types = {{1, 2}, {1, 4}, {1, 2}, {1, 8}, {2, 6}, {2, 6}}, .least_similarity = 0.7};
}

cases::Sight SightOf(History history, int player) {
  const PerceptualState& now = history.back();
  const Vec2 self = now.players[player].position;
  const Vec2 facing = Along(Facing(history, player));
  // He feels his own motion, and knows which way is downfield and how long ago the snap was.
  cases::Sight sight = {
      cases::ObjectAt(kMotion, VelocityOf(history, player), facing),
      cases::ObjectAt(kSwerve, Swerve(history, player, 1), facing),
      cases::ObjectAt(kDownfield, {0, static_cast<double>(history.size()) * kTickS}, facing)};
  const auto look = [&](ObjectKind kind, Vec2 place) {
    const cases::Object object = cases::ObjectAt(kind, place - self, facing);
    const bool seen = std::abs(object.direction) <= kHalfOfView && object.distance <= kFarYd;
    if (seen && std::ranges::count(sight, kind, &cases::Object::type) < 2) sight.push_back(object);
  };
  look(kBall, now.ball.position);
  for (const int mate : Around(now, player, false)) look(kMate, now.players[mate].position);
  for (const int other : Around(now, player, true)) look(kOpponent, now.players[other].position);
  for (cases::Object& object : sight)
    object = {object.type, Brief(object.distance), Brief(object.direction)};
  return sight;
}

cases::Case LastCase(History history, int player) {
  const History before = Earlier(history, 1);
  const Heading stride = LastStride(history, player);
  const int turn = stride == Heading::kStop
                       ? Count(kTurns) - 1
                       : (static_cast<int>(stride) - static_cast<int>(Facing(before, player))) & 7;
  return {SightOf(before, player), std::string(kTurns.at(turn))
                                       .append("/")
                                       .append(Name(DeedOf(history.back().players[player])))};
}

std::optional<Choice> ChoiceOf(std::string_view action, History history, int player) {
  const auto parsed = TurnAndDeed(action);
  if (!parsed) return std::nullopt;
  const auto [turn, deed] = *parsed;
  if (turn == kTurns.size() - 1) return Choice{Heading::kStop, deed};
  return Choice{Turned(Facing(history, player), static_cast<int>(turn)), deed};
}

bool IsSightAction(std::string_view action) { return TurnAndDeed(action).has_value(); }

}  // namespace filmroom::sim_bridge
