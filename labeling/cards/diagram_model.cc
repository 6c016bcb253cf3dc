#include "labeling/cards/diagram_model.h"

#include <algorithm>

#include "data/model/field.h"
#include "labeling/cards/blocking.h"
#include "labeling/cards/card_spacing.h"
#include "labeling/cards/drawn_coverages.h"
#include "labeling/cards/filmed_players.h"
#include "labeling/cards/fronts.h"
#include "labeling/cards/legal_formation.h"
#include "labeling/cards/offense_drawing.h"

namespace filmroom::labeling {
namespace {

// A shorter move across the field is a shuffle, or a Canadian receiver's running start. A man who
// takes a jet sweep may have gone only half as far by the snap.
constexpr double kMinDrawnMotionYd = 3;

// The ball stays where it was filmed, but never outside the hash marks.
double BallFromLeftSideline(const Chart& chart, const Field& field) {
  const double left_hash_yd = field.hash_ticks_from_sideline;
  const double right_hash_yd = field.width - left_hash_yd;
  const double filmed_yd = -std::min(chart.scrimmage.OffenseFromField({0, 0}).x,
                                     chart.scrimmage.OffenseFromField({0, field.width}).x);
  if (chart.hash == Flank::kLeft) return left_hash_yd;
  if (chart.hash == Flank::kRight) return right_hash_yd;
  return std::isfinite(filmed_yd) ? std::clamp(filmed_yd, left_hash_yd, right_hash_yd)
                                  : field.width / 2;
}

// A card shows the man in motion where he lined up, and not where the snap found him.
void RewindMotion(const FilmedPlayers& filmed, bool takes_ball, DrawnPlayer& man) {
  constexpr int kLongestMotionTicks = 35;
  constexpr double kLegibleYd = 5;  // a shorter zigzag would hide behind his circle
  const Vec2 at_snap = man.place;
  Vec2 start = at_snap;
  for (int tick = 1; tick <= kLongestMotionTicks; ++tick) {
    const Vec2 earlier = filmed.At(man, -tick * kTickS);
    if (std::abs(earlier.x - at_snap.x) > std::abs(start.x - at_snap.x)) start = earlier;
  }
  const double across_yd = at_snap.x - start.x;
  if (!(std::abs(across_yd) >= kMinDrawnMotionYd * (takes_ball ? 0.5 : 1))) return;
  man.place = start;
  man.motion = {
      {start.x + SignOf(across_yd) * std::max(std::abs(across_yd), kLegibleYd), at_snap.y}};
}

// Children stand closer together than a card's men do, so a man's role says where he belongs.
void PlaceByRole(const std::string& role, Backfield backfield, double tackle_yd, DrawnPlayer& man) {
  Vec2& place = man.place;
  if (role == "QB" && backfield != Backfield::kUnknown)
    place.y = backfield == Backfield::kUnderCenter ? 0 : backfield == Backfield::kPistol ? -4 : -5;
  if (!man.is_eligible() || !man.motion.empty()) return;
  if (role.starts_with("RB") || role.starts_with("FB") || role.starts_with("HB")) {
    place = {std::clamp(place.x, -tackle_yd, tackle_yd), std::min(place.y, kCardFullbackYd)};
    return;
  }
  place.x = SignOf(place.x) * std::max(std::abs(place.x), tackle_yd + kCardSplitYd);
  if (role.find("TE") == 1) place.y = kCardOnLineYd;
  if (role.find("WB") == 1) place.y = kCardOffLineYd;
}

// Motion runs flat, behind whoever else is off the line, and stops short of the quarterback.
void StraightenMotion(const Drawing& drawing, DrawnPlayer& man) {
  constexpr double kClearOfPasserYd = 2.2;
  constexpr double kMotionDepthYd = -3.7;
  double end_x = Inbounds(man.motion.back().x, drawing, 3);
  const double way = SignOf(end_x - man.place.x);
  const bool takes_ball = man.role == drawing.ball_to && way * man.place.x < 0;
  if (std::abs(end_x) < kClearOfPasserYd || (takes_ball && std::abs(end_x) < 2 * kClearOfPasserYd))
    end_x = (takes_ball ? -way : SignOf(end_x)) * kClearOfPasserYd;
  man.motion.clear();
  if (std::abs(end_x - man.place.x) < 1.5) return;
  if (std::abs(end_x - man.place.x) > kMinDrawnMotionYd)
    man.motion.push_back({man.place.x + way * 1.5, kMotionDepthYd});
  man.motion.push_back({end_x, kMotionDepthYd});
}

void DrawFormation(const FilmedPlayers& filmed, int players, Drawing& drawing) {
  const Chart& chart = filmed.chart();
  drawing.offense = filmed.On(Side::kOffense);
  const DrawnPlayer* taker =
      FindDrawn(drawing.offense, filmed.RoleOf(&PlayerChart::player, BallPlayerOf(chart)));
  if (taker != nullptr && !taker->is_lineman()) drawing.ball_to = taker->role;
  for (DrawnPlayer& man : drawing.offense) {
    const PlayerChart& player = filmed.ChartOf(man);
    if (man.is_eligible() && player.player == chart.formation.motion)
      RewindMotion(filmed, man.role == drawing.ball_to, man);
    PlaceByRole(player.role, chart.formation.backfield, kCardSplitYd * LinemenASide(players), man);
  }
  LineUpOffense(players, drawing);
  for (DrawnPlayer& man : drawing.offense) {
    if (!man.motion.empty()) StraightenMotion(drawing, man);
  }
}

void DrawDefensiveJob(const FilmedPlayers& filmed, const Drawing& drawing, DrawnPlayer& defender) {
  const DefenderChart& chart = filmed.ChartOf(defender).defender;
  const DrawnPlayer* receiver =
      FindDrawn(drawing.offense, filmed.RoleOf(&PlayerChart::role, chart.target));
  const std::vector<Vec2> way = filmed.WayOf(defender, 2.5);
  // A rusher has declared his lane when he reaches the line.
  const double lane_x =
      std::find_if(way.begin(), way.end() - 1, [](Vec2 point) { return point.y < 0; })->x;
  const bool on_line = defender.place.y == kCardDefensiveLineYd;
  if (chart.job == Job::kMan && receiver != nullptr) {
    AimManCoverage(*receiver, defender);
  } else if (IsZone(chart.job) || chart.job == Job::kSpy) {
    AimZoneDrop(chart.job == Job::kSpy ? Job::kHook : chart.job, way.back(), drawing, defender);
  } else if (on_line) {
    // Beyond the next gap or two he was being blocked, or chasing the ball.
    const double x = defender.place.x;
    AimRush(std::clamp(lane_x, x - 1.2 * kCardSplitYd, x + 1.2 * kCardSplitYd), defender);
  } else if (chart.job == Job::kRush) {
    AimRush(lane_x, defender);
  }
}

}  // namespace

Drawing DiagramModelOf(const ChartedPlay& play, const std::string& front) {
  const Field field = play.PlayedField();
  const FilmedPlayers filmed(play);
  Drawing drawing{std::string(field.code), BallFromLeftSideline(play.chart, field)};
  DrawFormation(filmed, field.players_a_side, drawing);
  DrawOffensiveJobs(filmed, drawing);
  if (front.empty()) {
    drawing.defense = CompleteDefense(filmed.On(Side::kDefense), drawing);
    for (DrawnPlayer& defender : drawing.defense) DrawDefensiveJob(filmed, drawing, defender);
    SeparateZones(drawing);
  } else {
    drawing.defense = LineUpFront(front, drawing);
  }
  AssignBlocks(drawing);
  return drawing;
}

}  // namespace filmroom::labeling
