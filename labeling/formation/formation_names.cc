#include "labeling/formation/formation_names.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <tuple>

#include "labeling/formation/roles.h"
#include "labeling/formation/roster.h"

namespace filmroom::labeling {
namespace {

constexpr double kShotgunDepthYd = -2.8;
constexpr double kMotionYdPerS = 1.5;

// Who lines up outside one tackle.
struct Surface {
  int tight_ends = 0;
  int wings = 0;
  int receivers = 0;

  int all() const { return tight_ends + wings + receivers; }
  // More men make the strength; between equals, the tight end does.
  std::pair<int, int> weight() const { return {all(), 2 * tight_ends + wings}; }
};

Surface SurfaceOn(const Scene& scene, double sign) {
  const auto count = [&](Unit unit) {
    return static_cast<int>(std::ranges::count_if(
        scene.In(unit), [&](const Actor* actor) { return sign * actor->At(0).x > 0; }));
  };
  return {count(Unit::kTightEnd), count(Unit::kWing), count(Unit::kReceiver)};
}

Backfield FindBackfield(const Scene& scene) {
  const Actor* quarterback = scene.Quarterback();
  if (quarterback == nullptr) return Backfield::kUnknown;
  const Vec2 at = quarterback->At(0);
  if (at.y > kShotgunDepthYd) return Backfield::kUnderCenter;
  const bool back_behind = std::ranges::any_of(scene.In(Unit::kBack), [&](const Actor* back) {
    return std::abs(back->At(0).x - at.x) < 1 && back->At(0).y < at.y - 1.2;
  });
  return back_behind ? Backfield::kPistol : Backfield::kShotgun;
}

std::string BackfieldWords(Backfield backfield, int backs, bool stacked) {
  if (backfield == Backfield::kPistol) return "pistol";
  std::string words = backfield == Backfield::kShotgun ? "gun " : "";
  if (backs == 0) return words + "empty";
  if (backs == 1) return words.empty() ? "singleback" : "gun";
  if (backs > 2) return words + "full house";
  return words + (stacked ? "I" : "split backs");
}

std::string SurfaceWords(const Surface& strong, const Surface& weak) {
  if (strong.wings > 0 && weak.wings > 0) return "double wing";
  if (strong.all() >= 4) return "quads";
  if (strong.all() == 3) return strong.receivers >= 2 ? "trips" : "wing trips";
  if (strong.wings > 0 && strong.tight_ends > 0) return "wing";
  if (strong.tight_ends > 0 && weak.tight_ends > 0) return "double tight";
  if (weak.all() == 2) return "doubles";
  return strong.receivers == 2 ? "twins" : "pro";
}

Flank StrengthOf(const Surface& left, const Surface& right) {
  if (left.weight() == right.weight()) return Flank::kMiddle;
  return left.weight() > right.weight() ? Flank::kLeft : Flank::kRight;
}

// As in "trips right, 1x3".
std::string ReceiverWords(const Surface& left, const Surface& right) {
  const Flank strength = StrengthOf(left, right);
  std::string words =
      strength == Flank::kLeft ? SurfaceWords(left, right) : SurfaceWords(right, left);
  if (strength != Flank::kMiddle) words.append(" ").append(Name(strength));
  return fmt::format("{}, {}x{}", words, left.all(), right.all());
}

// By the roster if there is one, which knows a tight end who lines up wide.
std::string Personnel(const Scene& scene, const Recording& recording) {
  int backs = 0;
  int tight_ends = 0;
  for (const Actor* actor : scene.Eligible()) {
    const RosterGroup group = RosterGroupOf(recording, actor->id);
    if (group != RosterGroup::kUnknown) {
      backs += group == RosterGroup::kBack ? 1 : 0;
      tight_ends += group == RosterGroup::kTightEnd ? 1 : 0;
    } else {
      backs += actor->unit == Unit::kBack ? 1 : 0;
      tight_ends += actor->unit == Unit::kTightEnd || actor->unit == Unit::kWing ? 1 : 0;
    }
  }
  return fmt::format("{}{}", backs, tight_ends);
}

std::string ManInMotion(const Scene& scene) {
  std::string fastest;
  double top_speed = kMotionYdPerS;
  for (const Actor* actor : scene.Eligible()) {
    const double speed = std::abs(actor->velocity_at_snap.x);
    if (speed > top_speed) std::tie(top_speed, fastest) = std::tuple(speed, actor->id);
  }
  return fastest;
}

// Someone else takes the snap while the roster's quarterback stands elsewhere.
bool IsWildcat(const Scene& scene, const Recording& recording) {
  const Actor* taker = scene.Quarterback();
  if (taker == nullptr) return false;
  const RosterGroup group = RosterGroupOf(recording, taker->id);
  return group != RosterGroup::kUnknown && group != RosterGroup::kQuarterback;
}

}  // namespace

Formation DescribeFormation(const Scene& scene, const OffensiveLine& line,
                            const Recording& recording) {
  const Surface left = SurfaceOn(scene, -1);
  const Surface right = SurfaceOn(scene, 1);
  Formation formation{.personnel = Personnel(scene, recording),
                      .receivers = fmt::format("{}x{}", left.all(), right.all()),
                      .backfield = FindBackfield(scene),
                      .strength = StrengthOf(left, right),
                      .motion = ManInMotion(scene)};
  const std::vector<const Actor*> backs = scene.In(Unit::kBack);
  const bool stacked = backs.size() == 2 && std::abs(backs[0]->At(0).y - backs[1]->At(0).y) > 1.5;
  const bool balanced_line = line.linemen()[line.linemen().size() / 2].role == "C";
  formation.name = fmt::format("{} {}{}",
                               IsWildcat(scene, recording)
                                   ? "wildcat"
                                   : BackfieldWords(formation.backfield, Count(backs), stacked),
                               balanced_line ? "" : "unbalanced ", ReceiverWords(left, right));
  return formation;
}

void NameByCounts(const Field& field, bool with_strength, Formation& formation) {
  if (formation.receivers.size() != 3) return;
  const Surface left{.receivers = formation.receivers.front() - '0'};
  const Surface right{.receivers = formation.receivers.back() - '0'};
  if (with_strength) formation.strength = StrengthOf(left, right);
  // About half of a side are the linemen and the quarterback.
  const int backs = field.players_a_side / 2 - left.all() - right.all();
  formation.name = formation.backfield == Backfield::kUnknown
                       ? ReceiverWords(left, right)
                       : BackfieldWords(formation.backfield, std::max(backs, 0), false) + " " +
                             ReceiverWords(left, right);
}

double FormationConfidence(const Scene& scene, const OffensiveLine& line,
                           const Recording& recording) {
  constexpr double kPlacingErrorYd = 0.3;
  const std::string name = DescribeFormation(scene, line, recording).name;
  int agreeing = 0;
  for (const Vec2 error : {Vec2{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
    Scene disturbed = scene;
    for (Actor& actor : disturbed.actors) {
      const Covariance2d& measured = actor.covariance_at_snap;
      const double deviation_yd =
          std::max(kPlacingErrorYd, std::sqrt(error.x != 0 ? measured.xx : measured.yy));
      actor.path.front() += deviation_yd * Vec2{std::copysign(1, actor.At(0).x) * error.x, error.y};
      actor.role.clear();
    }
    AssignRoles(line, disturbed.actors);
    agreeing += DescribeFormation(disturbed, line, recording).name == name ? 1 : 0;
  }
  return (1 + agreeing) / 5.0;
}

Flank FindHash(const Scene& scene, const Field& field) {
  const double from_middle = -(scene.left_sideline + scene.right_sideline) / 2;
  const double to_hash = field.width / 2 - field.hash_ticks_from_sideline;
  if (std::abs(from_middle) < to_hash / 2) return Flank::kMiddle;
  return from_middle < 0 ? Flank::kLeft : Flank::kRight;
}

}  // namespace filmroom::labeling
