#include "labeling/scouting/formation_shape.h"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "data/model/role.h"

namespace filmroom::labeling {
namespace {

// Three men of a bunch stand a yard or two apart, and those of trips four or more.
constexpr double kMaxBunchWidthYd = 4;
// A fullback in the I is about three yards ahead of the tailback, and split backs are level.
constexpr double kMinStackDepthYd = 1.5;

const std::string& TypedOr(const Tags& tags, CorrectionKind fact, const std::string& charted) {
  const auto typed = tags.typed.find(fact);
  return typed == tags.typed.end() || typed->second.empty() ? charted : typed->second;
}

bool IsBunch(std::vector<double> widths_yd) {
  std::ranges::sort(widths_yd);
  for (size_t i = 0; i + 2 < widths_yd.size(); ++i) {
    if (widths_yd[i + 2] - widths_yd[i] <= kMaxBunchWidthYd) return true;
  }
  return false;
}

std::optional<TrackedShape> TrackedShapeOf(const PlayView& view, std::array<int, 2> receivers) {
  const std::string& name = view.play.chart.formation.name;
  TrackedShape shape{.unbalanced = name.find("unbalanced") != std::string::npos,
                     .wildcat = name.starts_with("wildcat")};
  std::array<int, 2> counts{};
  std::array<std::vector<double>, 2> split_widths_yd;
  std::vector<double> back_depths_yd;
  for (const auto& [player, path] : RolePathsOf(view.summary)) {
    const Vec2 at = path->front();
    if (player->role == "QB") continue;
    if (IsBackRole(player->role)) {
      back_depths_yd.push_back(at.y);
      continue;
    }
    const size_t side = at.x < 0 ? 0 : 1;
    ++counts.at(side);
    if (player->role.find("TE") == 1) {
      ++shape.sides.at(side).tight_ends;
    } else if (player->role.find("WB") == 1) {
      ++shape.sides.at(side).wings;
    } else {
      split_widths_yd.at(side).push_back(at.x);
    }
  }
  if (counts != receivers) return std::nullopt;
  for (size_t side = 0; side < 2; ++side)
    shape.sides.at(side).bunched = IsBunch(split_widths_yd.at(side));
  shape.stacked_backs = back_depths_yd.size() == 2 &&
                        std::abs(back_depths_yd[0] - back_depths_yd[1]) > kMinStackDepthYd;
  return shape;
}

}  // namespace

bool IsBackRole(std::string_view role) {
  return role.starts_with("RB") || role.starts_with("FB") || role.starts_with("HB");
}

FormationShape FormationShape::Mirrored() const {
  FormationShape mirrored = *this;
  std::swap(mirrored.receivers[0], mirrored.receivers[1]);
  if (mirrored.tracked) std::swap(mirrored.tracked->sides[0], mirrored.tracked->sides[1]);
  return mirrored;
}

FormationShape ShapeOf(const PlayView& view) {
  const Formation& charted = view.play.chart.formation;
  const Tags& tags = view.play.tags;
  const std::string backfield(Name(charted.backfield));
  FormationShape shape{FromName<Backfield>(TypedOr(tags, CorrectionKind::kBackfield, backfield))
                           .value_or(charted.backfield)};
  const std::string& receivers = TypedOr(tags, CorrectionKind::kReceivers, charted.receivers);
  if (receivers.size() == 3) shape.receivers = {receivers[0] - '0', receivers[2] - '0'};
  shape.tracked = TrackedShapeOf(view, shape.receivers);
  return shape;
}

bool IsSameFormation(const FormationShape& a, const FormationShape& b) {
  return (a.backfield == Backfield::kUnderCenter) == (b.backfield == Backfield::kUnderCenter) &&
         a.receivers == b.receivers && (!a.tracked || !b.tracked || a.tracked == b.tracked);
}

std::vector<RolePath> RolePathsOf(const PlaySummary& summary) {
  std::vector<RolePath> paths;
  for (const PlayerSummary& player : summary.players) {
    if (player.side != Side::kOffense || IsOffensiveLineRole(player.role)) continue;
    paths.insert(player.role == "QB" ? paths.begin() : paths.end(), {&player, nullptr});
  }
  if (paths.size() != summary.paths.size()) return {};
  for (size_t i = 0; i < paths.size(); ++i) paths[i].path = &summary.paths[i];
  return paths;
}

}  // namespace filmroom::labeling
