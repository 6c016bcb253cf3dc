#include "labeling/scouting/diagram_model.h"

#include <algorithm>
#include <map>

#include "data/base/statistics.h"
#include "data/model/field.h"

namespace filmroom::labeling {
namespace {

using Ending = DiagramPlayer::Ending;

constexpr double kSplitYd = 1.35;
constexpr double kOnLineYd = -0.8;
constexpr double kOffLineYd = -2.3;
constexpr double kBlockYd = 1.9;
constexpr double kMaxDepthYd = 19;
constexpr double kRunShownYd = 6;  // past the line
constexpr int kLeadTick = 22;      // the tick by which a puller has reached his man
constexpr double kMotionS = 2;

// Cuts a path off where it first goes past `max_depth_yd`.
void TruncateAtDepth(double max_depth_yd, std::vector<Vec2>& path) {
  for (size_t i = 1; i < path.size(); ++i) {
    if (path[i].y <= max_depth_yd || path[i - 1].y >= max_depth_yd) continue;
    path[i] =
        Lerp(path[i - 1], path[i], (max_depth_yd - path[i - 1].y) / (path[i].y - path[i - 1].y));
    path.resize(i + 1);
  }
}

class DiagramBuilder {
 public:
  DiagramBuilder(const ChartedPlay& play, size_t index)
      : play_(play), index_(index), chart_(play.chart.players[index]) {}

  DiagramPlayer Player() const {
    DiagramPlayer player{chart_.role, chart_.jersey.empty() ? chart_.role : chart_.jersey, At(0)};
    // A hidden lineman's place follows from the rules, but nobody else's does.
    if (chart_.inferred && !chart_.on_offensive_line()) player.label += "?";
    player.gets_ball = chart_.player == BallPlayerOf(play_.chart);
    if (chart_.player == play_.chart.formation.motion)
      player.motion = {At(-Round(kMotionS / kTickS)), At(0)};
    if (chart_.side != Side::kOffense || play_.percepts.empty()) return player;
    player.path = {player.place};
    for (const ActivityInterval& interval : chart_.activities) {
      if (!Extend(interval, player)) break;
    }
    TruncateAtDepth(player.gets_ball && chart_.route.empty() ? kRunShownYd : kMaxDepthYd,
                    player.path);
    if (player.path.size() == 1) player.path.clear();
    return player;
  }

 private:
  Vec2 At(int tick) const {
    const Track& track = play_.tracks[index_];
    return play_.chart.scrimmage.OffenseFromField(
        track.At(play_.chart.snap_s.value_or(0) + tick * kTickS));
  }

  // Returns whether there is more to draw.
  bool Extend(const ActivityInterval& interval, DiagramPlayer& player) const {
    using enum ActivityKind;
    const ActivityKind kind = interval.activity.kind;
    const int tick = Round((interval.end_s - play_.chart.snap_s.value_or(0)) / kTickS);
    const Vec2 from = player.path.back();
    const Vec2 along = Along(interval.activity.heading);
    const auto add = [&](Vec2 corner, Ending ending) {
      if (Distance(corner, from) > 0.7) player.path.push_back(corner);
      player.ending = ending;
    };
    if (kind == kRunBlock) {
      const Vec2 direction = Normalized(At(15) - At(0));
      add(from + kBlockYd * Normalized({direction.x, std::max(direction.y, 0.6)}), Ending::kBlock);
    } else if (kind == kPassBlock && chart_.route.empty()) {
      const bool in_backfield = from.y < -3;
      add(from + kBlockYd * Normalized({0.25 * from.x, in_backfield ? 1.0 : -1.0}), Ending::kBlock);
    } else if (kind == kLead) {
      const Vec2 target =
          At(std::max(kLeadTick, Round((interval.start_s - *play_.chart.snap_s) / kTickS) + 12));
      add({target.x, std::max({target.y, from.y + 2, 0.5})}, Ending::kBlock);
    } else if (kind == kCarry && along == Vec2{}) {
      if (chart_.route.empty() && play_.chart.outcome == Outcome::kRush && from.y < kRunShownYd - 1)
        add({from.x + std::clamp(At(tick).x - from.x, -3.0, 3.0), kRunShownYd - 1}, Ending::kArrow);
    } else {
      const bool arrow = chart_.role != "QB" || kind == kCarry;
      const Vec2 back_to_ball = {from.x < 0 ? 0.9 : -0.9, -1.2};
      const bool settles = kind == kRoute && along == Vec2{};
      add(from + (settles ? back_to_ball : std::max(Dot(At(tick) - from, along), 0.0) * along),
          arrow ? Ending::kArrow : Ending::kNone);
      return kind != kRead && kind != kThrow;
    }
    return false;
  }

  const ChartedPlay& play_;
  size_t index_;
  const PlayerChart& chart_;
};

void MoveTo(Vec2 place, DiagramPlayer& player) {
  const Vec2 step = place - player.place;
  for (std::vector<Vec2>* points : {&player.path, &player.motion}) {
    for (Vec2& point : *points) point += step;
  }
  player.place = place;
}

bool IsLineman(const DiagramPlayer& player) {
  return PlayerChart{.role = player.role}.on_offensive_line();
}

// Returns the positions of the two ends of the line, in splits from the center.
std::array<int, 2> SpaceLinemen(const Field& field, std::vector<DiagramPlayer>& offense) {
  std::map<std::string, int> places = {{"LG", -1}, {"C", 0}, {"RG", 1}};
  if (field.players_a_side > 9) places.insert({{"LT", -2}, {"RT", 2}});
  std::array<int, 2> ends = {0, 0};
  for (auto& [role, place] : places) {
    auto player = std::ranges::find(offense, role, &DiagramPlayer::role);
    if (player == offense.end()) player = offense.insert(player, {role});
    // In an unbalanced line, a tackle has come over.
    if (std::abs(place) == 2 && place * player->place.x < -4) place = -3 * place / 2;
    MoveTo({kSplitYd * place, kOnLineYd}, *player);
    ends = {std::min(ends[0], place), std::max(ends[1], place)};
  }
  return ends;
}

// The shallowest man of a flank is on the line, the others are off it, and no two overlap.
void SpaceFlank(double sign, double tackle_yd, std::vector<DiagramPlayer>& offense) {
  std::vector<DiagramPlayer*> flank;
  for (DiagramPlayer& player : offense) {
    const bool outside = player.role.starts_with(sign < 0 ? 'L' : 'R') && player.role.size() > 2 &&
                         !player.role.starts_with("RB");
    if (outside && sign * player.place.x > 0) flank.push_back(&player);
  }
  if (flank.empty()) return;
  std::ranges::stable_sort(flank, {},
                           [](const DiagramPlayer* player) { return std::abs(player->place.x); });
  const DiagramPlayer* end = std::ranges::max(flank, {}, [](const DiagramPlayer* player) {
    return player->place.y + (player->role.ends_with("TE") ? 1 : 0);
  });
  double inside_yd = tackle_yd;
  for (DiagramPlayer* player : flank) {
    inside_yd = std::max(std::abs(player->place.x), inside_yd + (inside_yd < 4 ? kSplitYd : 2.3));
    MoveTo({sign * inside_yd, player == end ? kOnLineYd : std::min(player->place.y, kOffLineYd)},
           *player);
  }
}

void SpaceBackfield(std::vector<DiagramPlayer>& offense) {
  auto passer = std::ranges::find(offense, "QB", &DiagramPlayer::role);
  if (passer == offense.end()) passer = offense.insert(passer, {"QB", "QB"});
  MoveTo({0, passer->place.y > -3 ? kOffLineYd - 0.1 : passer->place.y}, *passer);
  for (DiagramPlayer& back : offense) {
    if (&back == &*passer || IsLineman(back) || Distance(back.place, passer->place) > 1.5) continue;
    MoveTo({std::copysign(1.5, back.place.x), std::min(back.place.y, kOffLineYd - 0.1)}, back);
  }
}

// The point of a path that is nearest to `near`.
Vec2 NearestOn(const DiagramPlayer& player, Vec2 near) {
  Vec2 nearest = player.place;
  for (size_t i = 1; i < player.path.size(); ++i) {
    const Vec2 leg = player.path[i] - player.path[i - 1];
    const Vec2 point =
        player.path[i - 1] +
        std::clamp(Dot(near - player.path[i - 1], leg) / Dot(leg, leg), 0.0, 1.0) * leg;
    if (Distance(point, near) < Distance(nearest, near)) nearest = point;
  }
  return nearest;
}

void AddBall(const ChartedPlay& play, DiagramModel& model) {
  const auto passer = std::ranges::find(model.offense, "QB", &DiagramPlayer::role);
  const auto ball_player = std::ranges::find(model.offense, true, &DiagramPlayer::gets_ball);
  if (ball_player == model.offense.end() || ball_player == passer) return;
  const auto end_of = [](const DiagramPlayer& player) {
    return player.path.empty() ? player.place : player.path.back();
  };
  const Vec2 release = end_of(*passer);
  for (const Event& event : play.chart.events) {
    if (event.kind == EventKind::kThrow) model.flight = {release, end_of(*ball_player)};
    if (event.kind == EventKind::kPitch)
      model.flight = {
          release,
          NearestOn(
              *ball_player,
              release + Vec2{ball_player->path.empty() ? 0 : end_of(*ball_player).x / 2, -2})};
    if (event.kind == EventKind::kHandoff) model.handoff = {NearestOn(*ball_player, release)};
  }
}

std::string DefenderLetter(const std::string& role) {
  for (const auto& [part, letter] : {std::pair("NT", "N"),
                                     {"DT", "T"},
                                     {"DE", "E"},
                                     {"MLB", "M"},
                                     {"LB", "B"},
                                     {"CB", "C"},
                                     {"NB", "$"}}) {
    if (role.find(part) != std::string::npos) return letter;
  }
  return role.starts_with("FS") ? "F" : "S";
}

}  // namespace

DiagramModel DiagramModelOf(const ChartedPlay& play) {
  const Field field = play.PlayedField();
  const Scrimmage& scrimmage = play.chart.scrimmage;
  DiagramModel model;
  std::tie(model.left_sideline, model.right_sideline) = std::minmax(
      {scrimmage.OffenseFromField({0, 0}).x, scrimmage.OffenseFromField({0, field.width}).x});
  for (size_t i = 0; i < std::min(play.tracks.size(), play.chart.players.size()); ++i) {
    DiagramPlayer player = DiagramBuilder(play, i).Player();
    if (player.role.empty() || !(Norm(player.place) < field.length())) continue;
    const bool offense = play.chart.players[i].side == Side::kOffense;
    if (IsLineman(player)) player.label.clear();
    if (!offense)
      player = {player.role,
                DefenderLetter(player.role),
                {player.place.x, std::clamp(player.place.y, 1.1, kMaxDepthYd)}};
    (offense ? model.offense : model.defense).push_back(std::move(player));
  }
  const auto [left, right] = SpaceLinemen(field, model.offense);
  SpaceFlank(-1, -kSplitYd * left, model.offense);
  SpaceFlank(1, kSplitYd * right, model.offense);
  SpaceBackfield(model.offense);
  AddBall(play, model);
  return model;
}

void Flip(DiagramModel& model) {
  const auto flip = [](std::vector<Vec2>& points) {
    for (Vec2& point : points) point.x = -point.x;
  };
  for (std::vector<DiagramPlayer>* side : {&model.offense, &model.defense}) {
    for (DiagramPlayer& player : *side) {
      player.place.x = -player.place.x;
      flip(player.path);
      flip(player.motion);
      const bool sided = player.label.size() > 2 && !player.label.starts_with("RB");
      if (sided && (player.label[0] == 'L' || player.label[0] == 'R'))
        player.label[0] = player.label[0] == 'L' ? 'R' : 'L';
    }
  }
  flip(model.flight);
  flip(model.handoff);
  std::tie(model.left_sideline, model.right_sideline) =
      std::pair(-model.right_sideline, -model.left_sideline);
}

double BallFromLeftSideline(const DiagramModel& model, const Field& field, Flank hash) {
  const double left_hash_yd = field.hash_ticks_from_sideline;
  const double right_hash_yd = field.width - left_hash_yd;
  if (hash == Flank::kLeft) return left_hash_yd;
  if (hash == Flank::kRight) return right_hash_yd;
  if (hash == Flank::kMiddle) return field.width / 2;
  return std::clamp(-model.left_sideline, left_hash_yd, right_hash_yd);
}

}  // namespace filmroom::labeling
