#include "labeling/formation/roles.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <string>
#include <vector>

#include "data/base/assignment.h"

namespace filmroom::labeling {
namespace {

constexpr double kBackfieldDepthYd = -3.1;
constexpr double kAttachedYd = 2.3;     // from the next man inside, for a tight end or a wing
constexpr double kOffTheLineYd = -2.1;  // a tight end stands as deep as the tackle; a wing, deeper

// Numbers the second and later holders of a name: LSR, LSR2.
class Namer {
 public:
  void Give(Actor& actor, Unit unit, const std::string& name) {
    const int count = ++counts_[name];
    actor.unit = unit;
    actor.role = count == 1 ? name : name + std::to_string(count);
  }

 private:
  std::map<std::string, int> counts_;
};

// The deepest back is the running back; one in front of him is the fullback.
void NameBacks(std::vector<Actor*> backs, Namer& namer) {
  std::ranges::stable_sort(backs, {}, [](const Actor* back) { return back->At(0).y; });
  for (size_t i = 0; i < backs.size(); ++i) {
    const bool fullback = i > 0 && i + 1 == backs.size();
    namer.Give(*backs[i], Unit::kBack, i == 0 ? "RB" : fullback ? "FB" : "HB");
  }
}

void NameFlank(std::vector<Actor*> flank, double tackle_yd, const std::string& side, Namer& namer) {
  std::ranges::stable_sort(flank, {}, [](const Actor* actor) { return std::abs(actor->At(0).x); });
  double edge_yd = tackle_yd;
  for (Actor* actor : flank) {
    const Vec2 at = actor->At(0);
    const bool set = Norm(actor->velocity_at_snap) < 2;
    if (set && std::abs(at.x) - edge_yd < kAttachedYd) {
      edge_yd = std::abs(at.x);
      const bool on_line = at.y > kOffTheLineYd;
      namer.Give(*actor, on_line ? Unit::kTightEnd : Unit::kWing, side + (on_line ? "TE" : "WB"));
    } else {
      namer.Give(*actor, Unit::kReceiver, side + (actor == flank.back() ? "WR" : "SR"));
    }
  }
}

void AssignOffense(const OffensiveLine& line, std::span<Actor> actors, Namer& namer) {
  for (const Slot& slot : line.slots) {
    const Unit unit = &slot == &line.quarterback() ? Unit::kQuarterback : Unit::kLineman;
    if (slot.player) namer.Give(actors[*slot.player], unit, slot.role);
  }
  const double left_tackle = -line.scrimmage.OffenseFromField(line.linemen().front().position).x;
  const double right_tackle = line.scrimmage.OffenseFromField(line.linemen().back().position).x;
  std::vector<Actor*> backs;
  std::vector<Actor*> left;
  std::vector<Actor*> right;
  for (Actor& actor : actors) {
    if (actor.side != Side::kOffense || !actor.role.empty()) continue;
    const Vec2 at = actor.At(0);
    // The backfield widens with depth: a back beside a shotgun quarterback may be past the tackle.
    const double outside = std::abs(at.x) - (at.x < 0 ? left_tackle : right_tackle);
    const bool back = outside < (at.y < kBackfieldDepthYd ? 1.0 : -0.7);
    (back ? backs : at.x < 0 ? left : right).push_back(&actor);
  }
  NameBacks(backs, namer);
  NameFlank(left, left_tackle, "L", namer);
  NameFlank(right, right_tackle, "R", namer);
}

struct Post {
  std::string role;
  Unit unit;
  Vec2 place;
  Vec2 spread;
  double rarity = 0;  // a cost, so that a usual post is filled first
};

// Left and right are the defense's own, so its left is at positive lateral yards.
std::vector<Post> DefensivePosts(double widest_left, double widest_right) {
  using enum Unit;
  std::vector<Post> posts = {{"NT", kDefensiveLine, {0, 0.6}, {0.8, 0.6}, 0.3},
                             {"MLB", kLinebacker, {0, 4}, {1.5, 1.3}, 0.3},
                             {"FS", kSecondary, {0, 14}, {8, 3.5}},
                             {"SS", kSecondary, {0, 9}, {8, 3.5}, 0.3}};
  for (const double sign : {1, -1}) {
    const std::string side = sign > 0 ? "L" : "R";
    const double widest = sign * std::max(sign > 0 ? widest_right : -widest_left, 8.0);
    posts.push_back({side + "DT", kDefensiveLine, {sign * 2, 0.6}, {1, 0.6}});
    posts.push_back({side + "DE", kDefensiveLine, {sign * 4.7, 0.6}, {1.5, 0.6}});
    posts.push_back({side + "ILB", kLinebacker, {sign * 2.5, 4}, {1.7, 1.3}, 0.3});
    posts.push_back({side + "OLB", kLinebacker, {sign * 6, 2.5}, {1.8, 1.7}, 0.6});
    posts.push_back({side + "NB", kSecondary, {0.6 * widest + sign, 4}, {3, 2.5}, 1.2});
    posts.push_back({side + "CB", kSecondary, {widest, 4}, {2.5, 3.5}, -1});
  }
  return posts;
}

void AssignDefense(std::span<Actor> actors, Namer& namer) {
  constexpr double kNoPostCost = 7;
  std::vector<double> laterals;
  std::vector<Actor*> defenders;
  for (Actor& actor : actors) {
    if (actor.side == Side::kOffense) laterals.push_back(actor.At(0).x);
    if (actor.side == Side::kDefense) defenders.push_back(&actor);
  }
  const std::vector<Post> posts = DefensivePosts(Quantile(laterals, 0), Quantile(laterals, 1));
  std::vector<std::vector<double>> costs;
  for (const Actor* defender : defenders) {
    auto& row = costs.emplace_back();
    for (const Post& post : posts) {
      const Vec2 offset = defender->At(0) - post.place;
      row.push_back(post.rarity +
                    (Square(offset.x / post.spread.x) + Square(offset.y / post.spread.y)) / 2);
    }
  }
  const std::vector<int> choice = Assign(costs, kNoPostCost);
  for (size_t i = 0; i < defenders.size(); ++i) {
    if (choice[i] == kUnassigned) {
      namer.Give(*defenders[i], Unit::kSecondary, "DB");
    } else {
      namer.Give(*defenders[i], posts[choice[i]].unit, posts[choice[i]].role);
    }
  }
}

std::vector<Post> PostsOf(Side side) {
  using enum Unit;
  if (side == Side::kDefense) {
    std::vector<Post> posts = DefensivePosts(0, 0);
    posts.push_back({"DB", kSecondary});
    return posts;
  }
  return {{"QB", kQuarterback}, {"RB", kBack},      {"FB", kBack},      {"HB", kBack},
          {"LWR", kReceiver},   {"LSR", kReceiver}, {"LTE", kTightEnd}, {"LWB", kWing},
          {"RWR", kReceiver},   {"RSR", kReceiver}, {"RTE", kTightEnd}, {"RWB", kWing},
          {"LT", kLineman},     {"LG", kLineman},   {"C", kLineman},    {"RG", kLineman},
          {"RT", kLineman}};
}

std::optional<Unit> UnitOf(std::string_view role, Side side) {
  if (role.size() > 1 && role.back() >= '2' && role.back() <= '9') role.remove_suffix(1);
  for (const Post& post : PostsOf(side)) {
    if (post.role == role) return post.unit;
  }
  return std::nullopt;
}

}  // namespace

std::vector<std::string> RolesOf(Side side) {
  std::vector<std::string> roles;
  for (const Post& post : PostsOf(side)) roles.push_back(post.role);
  return roles;
}

Side SideOfRole(const std::string& role) {
  if (UnitOf(role, Side::kOffense)) return Side::kOffense;
  return UnitOf(role, Side::kDefense) ? Side::kDefense : Side::kUnknown;
}

void OverruleRoles(const std::map<std::string, std::string>& roles, std::span<Actor> actors) {
  for (Actor& actor : actors) {
    const auto ruled = roles.find(actor.id);
    const std::optional<Unit> unit =
        ruled == roles.end() ? std::nullopt : UnitOf(ruled->second, actor.side);
    if (!unit) continue;
    if (const auto holder = std::ranges::find(actors, ruled->second, &Actor::role);
        holder != actors.end()) {
      holder->role = actor.role;
      holder->unit = actor.unit;
    }
    actor.role = ruled->second;
    actor.unit = *unit;
  }
}

void AssignRoles(const OffensiveLine& line, std::span<Actor> actors) {
  Namer namer;
  AssignOffense(line, actors, namer);
  AssignDefense(actors, namer);
}

}  // namespace filmroom::labeling
