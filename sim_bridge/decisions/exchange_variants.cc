#include <algorithm>
#include <cmath>
#include <map>

#include "data/base/text.h"
#include "sim_bridge/decisions/variants.h"

namespace filmroom::sim_bridge {
namespace {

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

int UsualReleaseTick(const Downs& downs) {
  return Round(MedianOver(downs, std::mem_fn(&FilmedDown::release_tick)));
}

// Adds the quarterback's usual path between two ticks, as one leg.
void AddLeg(const Downs& downs, int from_tick, int to_tick, std::vector<Goal>& subgoals) {
  const auto along = [&](double Vec2::*axis) {
    return MedianOver(downs, [&](const FilmedDown& down) {
      const RolePath& path = down.paths.offense[down.quarterback];
      return (path.At(to_tick) - path.At(from_tick)).*axis;
    });
  };
  const Vec2 track = {along(&Vec2::x), along(&Vec2::y)};
  if (const double yards = std::round(Norm(track)); yards > 0)
    subgoals.push_back(
        {"moved-distance", {"QB", NumberText(yards), std::string(Name(HeadingOf(track)))}});
}

void AddRun(int from_tick, Variant& keep) {
  constexpr int kTrackTicks = 12;
  AddLeg(keep.downs, from_tick, from_tick + kTrackTicks, keep.subgoals);
  keep.subgoals.push_back({"ran-to-daylight", {"QB"}});
}

// A point at which the quarterback of an option may give up the ball, and how he gets there.
struct Mesh {
  Downs gives;
  int tick = 0;
  int commit_tick = 0;
  std::vector<Goal> approach;
};

// There is one for each back, in the order in which he comes to them: the dive, and then the pitch.
std::vector<Mesh> MeshesOf(const Downs& downs) {
  std::map<size_t, Downs> by_back;
  for (const FilmedDown* down : downs) {
    if (down->exchange == Exchange::kGive) by_back[down->ball_player].push_back(down);
  }
  std::vector<Mesh> meshes;
  meshes.reserve(by_back.size());
  for (const auto& [back, gives] : by_back)
    meshes.push_back({gives, UsualReleaseTick(gives),
                      CommitTick(gives, std::mem_fn(&FilmedDown::release_tick))});
  // A back who seldom got the ball is no stop on the way to the others.
  std::ranges::stable_sort(meshes, {}, [](const Mesh& mesh) {
    return std::pair(mesh.gives.size() < kMinRepeats, mesh.tick);
  });
  for (size_t i = 0; i < meshes.size(); ++i) {
    Mesh& mesh = meshes[i];
    if (i == 0) {
      const Goal give = UsualChart(mesh.gives, mesh.gives.front()->quarterback).goal;
      mesh.approach = {{"opened-to-mesh", {"QB", give.arguments[1], give.arguments[2]}}};
    } else {
      mesh.approach = meshes[i - 1].approach;
      AddLeg(mesh.gives, meshes[i - 1].tick, mesh.tick, mesh.approach);
    }
    mesh.approach.push_back(HoldUntil(mesh.commit_tick));
  }
  return meshes;
}

Variant GiveVariant(const Mesh& mesh) {
  const FilmedDown& first = *mesh.gives.front();
  const std::string& role = first.players[first.ball_player].role;
  const bool pitches = UsualChart(mesh.gives, first.quarterback).goal.name == "toss-made";
  Variant give{mesh.gives, (pitches ? "pitches to " : "gives to ") + role, mesh.commit_tick,
               mesh.approach};
  give.subgoals.push_back({pitches ? "pitched-to" : "handed-to", {"QB", role}});
  return give;
}

// He keeps the ball once he has passed the last of his usual meshes.
Variant KeepVariant(const Downs& keeps, std::span<const Mesh> meshes) {
  while (meshes.size() > 1 && meshes.back().gives.size() < kMinRepeats)
    meshes = meshes.first(meshes.size() - 1);
  Variant keep{keeps, "keeps it", meshes.back().commit_tick, meshes.back().approach};
  AddRun(meshes.back().tick, keep);
  return keep;
}

Variant PassVariant(const Downs& downs, std::span<const Mesh> meshes) {
  const FilmedDown& first = *downs.front();
  const std::string& role = first.players[first.ball_player].role;
  const int commit_tick = CommitTick(downs, std::mem_fn(&FilmedDown::release_tick));
  const int tick = UsualReleaseTick(downs);
  Variant pass{downs, "throws to " + role, commit_tick,
               meshes.empty() ? SetUpSubgoals(UsualSetUp(downs)) : meshes.front().approach};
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

}  // namespace

std::vector<Variant> ExchangeVariants(const Downs& downs) {
  using enum Exchange;
  const std::vector<Mesh> meshes = MeshesOf(downs);
  std::map<std::pair<Exchange, size_t>, Downs> groups;
  for (const FilmedDown* down : downs) {
    // An option's keeper is charted as a scramble if the receivers ran routes.
    const Exchange exchange =
        !meshes.empty() && down->exchange == kScramble ? kKeep : down->exchange;
    groups[{exchange, exchange == kThrowAway ? 0 : down->ball_player}].push_back(down);
  }
  std::vector<Variant> variants;
  for (const auto& [key, group] : groups) {
    if (key.first == kKeep && !meshes.empty()) variants.push_back(KeepVariant(group, meshes));
    if (key.first == kThrow || key.first == kThrowAway || key.first == kScramble)
      variants.push_back(PassVariant(group, meshes));
  }
  std::ranges::transform(meshes, std::back_inserter(variants), GiveVariant);
  std::ranges::stable_sort(variants, std::greater(), [](const auto& v) { return v.downs.size(); });
  return variants;
}

}  // namespace filmroom::sim_bridge
