#include "sim_bridge/decisions/variants.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "data/base/text.h"

namespace filmroom::sim_bridge {
namespace {

// A player turns or lets go of the ball at least this long after he has made up his mind.
constexpr int kLeadTicks = 2;

// The first quartile, since he must have read his key in time on his quicker repeats too.
int CommitTick(const Downs& downs, const auto& tick_of) {
  std::vector<double> ticks;
  for (const FilmedDown* down : downs) ticks.push_back(tick_of(*down));
  return std::max(Round(Quantile(ticks, 0.25)) - kLeadTicks, kSnapTicks);
}

Goal HoldUntil(double tick) { return {"held-until", {"QB", NumberText(tick)}}; }

// The subgoals by which a passer gets to where he throws from.
std::vector<Goal> SetUpSubgoals(const Goal& set_up) {
  const std::vector<std::string>& words = set_up.arguments;
  if (set_up.name.empty()) return {};
  if (set_up.name == "play-action-pass")
    return {{"handoff-faked", {"QB", words[1], words[2], words[3]}},
            {"retreated", {"QB", words[5], words[4]}}};
  std::vector<Goal> subgoals = {{"dropped-back", {"QB", words[1], words[2]}}};
  if (set_up.name == "rollout-pass") subgoals.push_back({"retreated", {"QB", words[4], words[3]}});
  return subgoals;
}

// Where the quarterback of an option meets his back, and when.
struct Mesh {
  explicit Mesh(const Downs& gives)
      : tick(Round(MedianOver(gives, std::mem_fn(&FilmedDown::release_tick)))),
        commit_tick(CommitTick(gives, std::mem_fn(&FilmedDown::release_tick))) {
    std::vector<Goal> openings;
    for (const FilmedDown* down : gives) {
      const std::vector<std::string>& words = down->players[down->quarterback].goal.arguments;
      openings.push_back({"opened-to-mesh", {"QB", words[1], words[2]}});
    }
    opening = UsualGoal(openings);
  }

  int tick;
  int commit_tick;
  Goal opening;
};

// Adds the subgoals of a quarterback who runs from this tick on.
void AddRun(int from_tick, Variant& keep) {
  constexpr int kTrackTicks = 12;
  const auto along = [&](double Vec2::*axis) {
    return MedianOver(keep.downs, [&](const FilmedDown& down) {
      const RolePath& path = down.paths.offense[down.quarterback];
      return (path.At(from_tick + kTrackTicks) - path.At(from_tick)).*axis;
    });
  };
  const Vec2 track = {along(&Vec2::x), along(&Vec2::y)};
  if (const double yards = std::round(Norm(track)); yards > 0)
    keep.subgoals.push_back(
        {"moved-distance", {"QB", NumberText(yards), std::string(Name(HeadingOf(track)))}});
  keep.subgoals.push_back({"ran-to-daylight", {"QB"}});
}

Variant KeepVariant(const Downs& keeps, const Mesh& mesh) {
  Variant keep{keeps, "keeps it", mesh.commit_tick, {mesh.opening, HoldUntil(mesh.commit_tick)}};
  AddRun(mesh.tick, keep);
  return keep;
}

Variant ReleaseVariant(const Downs& downs, const std::optional<Mesh>& mesh) {
  const FilmedDown& first = *downs.front();
  const std::string& role = first.players[first.ball_player].role;
  const int commit_tick = CommitTick(downs, std::mem_fn(&FilmedDown::release_tick));
  if (first.exchange == Exchange::kGive) {
    const bool pitches = UsualChart(downs, first.quarterback).goal.name == "toss-made";
    return {downs,
            (pitches ? "pitches to " : "gives to ") + role,
            commit_tick,
            {mesh.value().opening,
             HoldUntil(commit_tick),
             {pitches ? "pitched-to" : "handed-to", {"QB", role}}}};
  }
  const int tick = Round(MedianOver(downs, std::mem_fn(&FilmedDown::release_tick)));
  Variant pass{downs, "throws to " + role, commit_tick,
               mesh ? std::vector{mesh->opening} : SetUpSubgoals(UsualSetUp(downs))};
  pass.subgoals.push_back(HoldUntil(std::max(tick - 1, 0)));
  if (first.exchange == Exchange::kScramble) {
    pass.words = "leaves the pocket and runs";
    AddRun(tick, pass);
  } else if (first.exchange == Exchange::kThrowAway) {
    pass.words = "throws it away";
    pass.subgoals.push_back({"threw-away", {"QB"}});
  } else {
    pass.subgoals.push_back({"threw-to", {"QB", role}});
  }
  return pass;
}

// How many arguments at the end of a goal give its last leg. It is zero if the goal is no course.
size_t LastLegArguments(const Goal& goal) {
  if (goal.name == "route-run" || goal.name == "check-released") return 1;
  return goal.name == "rush-completed" || goal.name == "delayed-rush" ? 2 : 0;
}

// The arguments before the last leg.
std::span<const std::string> StemOf(const Goal& goal) {
  return std::span(goal.arguments).first(goal.arguments.size() - LastLegArguments(goal));
}

Heading LastHeading(const Goal& goal) {
  return FromName<Heading>(goal.arguments[StemOf(goal).size()]).value_or(Heading::kStop);
}

// A receiver who settles may be labeled as stopping, or as coming back.
bool AreNeighbors(Heading one, Heading other) {
  if (one == Heading::kStop || other == Heading::kStop) return Along(one).y + Along(other).y < -0.5;
  return Turned(one, 1) == other || Turned(other, 1) == one;
}

std::string HeadingInWords(Heading heading) {
  return std::array{"sits down",
                    "goes upfield",
                    "breaks upfield to the right",
                    "breaks right",
                    "comes back to the right",
                    "comes back",
                    "comes back to the left",
                    "breaks left",
                    "breaks upfield to the left"}
      .at(static_cast<size_t>(heading));
}

Variant CourseVariant(const Downs& downs, size_t player) {
  const Goal goal = UsualChart(downs, player).goal;
  Variant variant{.downs = downs, .words = HeadingInWords(LastHeading(goal)), .subgoals = {goal}};
  if (StemOf(goal).size() > 1)
    variant.commit_tick =
        CommitTick(downs, [&](const FilmedDown& down) { return down.last_leg_ticks[player]; });
  return variant;
}

// One variant can take over from another only if they begin alike. So each gets the stem of the
// commonest that has one, unless it goes another way from the snap.
void ShareStem(std::vector<Variant>& variants) {
  const auto has_stem = [](const Variant& v) { return StemOf(v.subgoals.front()).size() > 2; };
  const auto commonest = std::ranges::find_if(variants, has_stem);
  const Goal model = commonest != variants.end() ? commonest->subgoals.front() : Goal();
  const std::span<const std::string> stem = StemOf(model);
  for (Variant& variant : variants) {
    Goal& goal = variant.subgoals.front();
    if (!has_stem(variant) && (stem.empty() || stem[stem.size() - 2] != Name(LastHeading(goal)))) {
      variant.commit_tick = kSnapTicks;
    } else {
      Goal grafted{model.name, {stem.begin(), stem.end()}};
      // It keeps the depth of its own break.
      if (ShapeOf(StemOf(goal)) == ShapeOf(stem)) grafted.arguments.back() = StemOf(goal).back();
      std::ranges::copy(std::span(goal.arguments).subspan(StemOf(goal).size()),
                        std::back_inserter(grafted.arguments));
      goal = grafted;
    }
  }
}

}  // namespace

std::vector<Variant> ExchangeVariants(const Downs& downs) {
  using enum Exchange;
  const Downs gives = Those(downs, [](const FilmedDown& down) { return down.exchange == kGive; });
  const std::optional<Mesh> mesh = gives.empty() ? std::nullopt : std::optional(Mesh(gives));
  std::map<std::pair<Exchange, size_t>, Downs> groups;
  for (const FilmedDown* down : downs) {
    // An option's keeper is charted as a scramble if the receivers ran routes.
    const Exchange exchange = mesh && down->exchange == kScramble ? kKeep : down->exchange;
    groups[{exchange, exchange == kThrowAway ? 0 : down->ball_player}].push_back(down);
  }
  std::vector<Variant> variants;
  for (const auto& [key, group] : groups) {
    if (key.first == kKeep && mesh) variants.push_back(KeepVariant(group, *mesh));
    if (key.first != kKeep && key.first != kSack) variants.push_back(ReleaseVariant(group, mesh));
  }
  std::ranges::stable_sort(variants, std::greater(), [](const auto& v) { return v.downs.size(); });
  return variants;
}

std::vector<Variant> CourseVariants(const Downs& downs, size_t player, const Separable& separable) {
  const size_t leg_arguments = LastLegArguments(UsualChart(downs, player).goal);
  std::map<Heading, Downs> groups;
  for (const FilmedDown* down : downs) {
    const Goal& goal = down->players[player].goal;
    if (leg_arguments > 0 && LastLegArguments(goal) == leg_arguments)
      groups[LastHeading(goal)].push_back(down);
  }
  std::vector<Variant> found;
  for (const auto& [heading, group] : groups) found.push_back(CourseVariant(group, player));
  std::ranges::stable_sort(found, std::greater(), [](const auto& v) { return v.downs.size(); });
  std::vector<Variant> variants;
  for (const Variant& next : found) {
    const auto same = std::ranges::find_if(variants, [&](const Variant& known) {
      return AreNeighbors(LastHeading(known.subgoals.front()),
                          LastHeading(next.subgoals.front())) &&
             !separable(next, known);
    });
    if (same == variants.end()) {
      variants.push_back(next);
    } else {
      same->downs.insert(same->downs.end(), next.downs.begin(), next.downs.end());
    }
  }
  ShareStem(variants);
  return variants;
}

}  // namespace filmroom::sim_bridge
