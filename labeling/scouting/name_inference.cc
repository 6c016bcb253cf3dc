#include "labeling/scouting/name_inference.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <optional>
#include <set>

#include "data/base/text.h"
#include "labeling/scouting/formation_shape.h"
#include "labeling/scouting/play_distance.h"
#include "labeling/scouting/side_words.h"

namespace filmroom::labeling {
namespace {

// A play, or its mirror image, as naming compares it.
struct NamingView {
  FormationShape shape;
  std::vector<PathSamples> paths;
  std::optional<PathSamples> runner;
  Flank side = Flank::kUnknown;

  NamingView Mirrored() const {
    NamingView mirrored = *this;
    mirrored.shape = shape.Mirrored();
    const auto mirror = [](PathSamples& path) {
      for (Vec2& at : path) at.x = -at.x;
    };
    std::ranges::for_each(mirrored.paths, mirror);
    if (mirrored.runner) mirror(*mirrored.runner);
    if (side == Flank::kLeft) mirrored.side = Flank::kRight;
    if (side == Flank::kRight) mirrored.side = Flank::kLeft;
    return mirrored;
  }
};

NamingView NamingViewOf(const PlayView& view) {
  NamingView naming{ShapeOf(view), view.summary.paths, std::nullopt, view.play.chart.call.side};
  if (view.play.chart.call.type != PlayType::kRun) return naming;
  for (const auto& [player, path] : RolePathsOf(view.summary)) {
    if (player->id == view.summary.ball_player) naming.runner = *path;
  }
  return naming;
}

struct NamedExample {
  NamingView view;
  std::string name;
  bool mirrored = false;
};

constexpr double kUnlike = std::numeric_limits<double>::infinity();

bool NamesTheBackfield(const std::string& name) {
  const std::string lower = Lowercase(name);
  return lower.find("gun") != std::string::npos || lower.find("pistol") != std::string::npos;
}

double FormationDistance(const NamingView& play, const NamedExample& example) {
  // Once a staff has named both sides of a formation, as Ram and Lion, each keeps its own name.
  // Only a formation that is its own mirror image leaves the side to the players' places.
  constexpr double kMirrorPenaltyYd = 100;
  const FormationShape& shape = example.view.shape;
  if (!IsSameFormation(play.shape, shape)) return kUnlike;
  if (play.shape.backfield != shape.backfield && NamesTheBackfield(example.name)) return kUnlike;
  const bool penalized = example.mirrored && !IsSameFormation(shape, shape.Mirrored());
  return PathsDistance(play.paths, example.view.paths, 1) + (penalized ? kMirrorPenaltyYd : 0);
}

// A run is known by its runner's path, from any formation, and a pass by everybody's.
double CallDistance(const NamingView& play, const NamedExample& example) {
  // Two runs of one play differ by about this much, and two plays by more.
  constexpr double kSameCallYd = 1.8;
  constexpr size_t kSamples = PathSamples().size();
  const NamingView& known = example.view;
  double distance_yd = kUnlike;
  if (play.runner && known.runner) {
    // By his last sample he is running to daylight.
    if (play.side == known.side)
      distance_yd = PathsDistance({&*play.runner, 1}, {&*known.runner, 1}, kSamples - 1);
  } else if (IsSameFormation(play.shape, known.shape)) {
    distance_yd = PathsDistance(play.paths, known.paths, kSamples, kSameCallYd);
  }
  return distance_yd < kSameCallYd ? distance_yd : kUnlike;
}

// Plays can share a name only if their keys are equal. Mirroring a play does not change its key.
std::string NamingKey(const PlayView& view, const FormationShape& shape, StaffName kind) {
  const PlayCall& call = view.play.chart.call;
  const std::string snap = shape.backfield == Backfield::kUnderCenter ? "under/" : "gun/";
  if (kind == StaffName::kPlay && call.type == PlayType::kRun) return snap + "run/" + call.scheme;
  const std::string receivers = std::to_string(std::ranges::min(shape.receivers)) + "x" +
                                std::to_string(std::ranges::max(shape.receivers));
  return snap + receivers + (kind == StaffName::kPlay ? std::string(Name(call.type)) : "");
}

// A call's number gives its hole, as in "26 Power", and no rule gives the other side's number.
bool CanBeMirrored(const std::string& name, StaffName kind) {
  return kind == StaffName::kFormation || name.find_first_of("0123456789") == std::string::npos;
}

// If a name counts more men than the tracks show, the tracks are wrong, so the name must not spread
// from them.
bool ContradictsShape(const std::string& name, const FormationShape& shape) {
  const std::string lower = Lowercase(name);
  const auto says = [&](const char* word) { return lower.find(word) != std::string::npos; };
  const int strong_side = std::ranges::max(shape.receivers);
  return (strong_side < 3 && (says("trips") || says("trey") || says("bunch"))) ||
         (strong_side < 4 && says("quads"));
}

void AddExample(NamedExample example, StaffName kind, std::vector<NamedExample>& examples) {
  if (kind == StaffName::kFormation && ContradictsShape(example.name, example.view.shape)) return;
  // More examples of one name add little, and would make the cost quadratic in the plays.
  constexpr int kMaxExamplesPerName = 4;
  const auto repeats = std::ranges::count_if(examples, [&](const NamedExample& known) {
    return !known.mirrored && known.name == example.name &&
           (kind == StaffName::kPlay || IsSameFormation(known.view.shape, example.view.shape));
  });
  if (repeats >= kMaxExamplesPerName) return;
  examples.push_back(example);
  if (CanBeMirrored(example.name, kind))
    examples.push_back({example.view.Mirrored(), MirroredText(example.name), true});
}

// Empty if no example is like the play.
std::string NameOfNearest(const NamingView& play, std::span<const NamedExample> examples,
                          StaffName kind) {
  std::string nearest;
  double min_yd = kUnlike;
  for (const NamedExample& example : examples) {
    const double distance_yd = kind == StaffName::kFormation ? FormationDistance(play, example)
                                                             : CallDistance(play, example);
    if (distance_yd >= min_yd) continue;
    min_yd = distance_yd;
    nearest = example.name;
  }
  return nearest;
}

}  // namespace

std::vector<std::string> InferStaffNames(std::span<const PlayView> plays,
                                         std::span<const std::string> offenses, StaffName kind) {
  std::map<std::string, std::vector<NamedExample>> examples_by_key;
  std::set<std::string_view> offenses_with_names;
  PlayIndices unnamed;
  for (size_t i = 0; i < plays.size(); ++i) {
    const Tags& tags = plays[i].play.tags;
    if (plays[i].summary.paths.empty() || !(tags.odk == "O" || tags.odk == "D" || tags.odk.empty()))
      continue;
    const std::string& name =
        kind == StaffName::kFormation ? tags.staff_formation : tags.staff_play;
    if (name.empty()) {
      unnamed.push_back(i);
      continue;
    }
    NamedExample example{NamingViewOf(plays[i]), name};
    const std::string key = offenses[i] + "/" + NamingKey(plays[i], example.view.shape, kind);
    AddExample(std::move(example), kind, examples_by_key[key]);
    offenses_with_names.insert(offenses[i]);
  }
  std::vector<std::string> names(plays.size());
  for (const size_t i : unnamed) {
    if (!offenses_with_names.contains(offenses[i])) continue;
    const NamingView play = NamingViewOf(plays[i]);
    const std::string key = offenses[i] + "/" + NamingKey(plays[i], play.shape, kind);
    names[i] = NameOfNearest(play, examples_by_key[key], kind);
  }
  return names;
}

}  // namespace filmroom::labeling
