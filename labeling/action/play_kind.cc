#include "labeling/action/play_kind.h"

#include <algorithm>
#include <cmath>

#include "data/base/statistics.h"
#include "labeling/action/kind_features.h"

namespace filmroom::labeling {
namespace {

bool IsPossible(PlayKind kind, const Recording& recording) {
  const auto has = [&](std::initializer_list<EventKind> kinds) {
    return std::ranges::any_of(recording.events, [&](const Event& event) {
      return std::ranges::count(kinds, event.kind) > 0;
    });
  };
  using enum EventKind;
  const Overrides& overrides = recording.overrides;
  if (overrides.outcome != Outcome::kUnknown || !overrides.carrier.empty() || overrides.gain)
    return kind == PlayKind::kScrimmage;
  if (overrides.kind) return kind == *overrides.kind;
  if (overrides.snap_s && (kind == PlayKind::kKickoff || kind == PlayKind::kNoPlay)) return false;
  if (has({kKick})) {
    const bool from_snap = kind == PlayKind::kPunt || kind == PlayKind::kPlaceKick;
    return from_snap || (kind == PlayKind::kKickoff && !has({kSnap}));
  }
  if (has({kHandoff, kPitch, kThrow, kSack})) return kind == PlayKind::kScrimmage;
  return kind != PlayKind::kNoPlay || !has({kTackle});
}

}  // namespace

SetNetwork ReadKindNetwork(const std::filesystem::path& path) {
  return {path, Count(NamesOf(PlayKind{})), 1};
}

ChancesOf<PlayKind> InferKind(const Recording& recording, std::optional<double> snap_s,
                              const SetNetwork& network) {
  // No network is surer than this of a play from a game that it has not seen.
  constexpr double kMinChance = 3e-4;
  const std::vector<double> scores = MeanChances(network.Scores(KindFeatures(recording, snap_s)));
  ChancesOf<PlayKind> kinds;
  for (size_t i = 0; i < scores.size(); ++i) {
    if (IsPossible(static_cast<PlayKind>(i), recording))
      kinds.values.at(i) = scores[i] + kMinChance;
  }
  kinds.Normalize();
  return kinds;
}

Kick KickOf(PlayKind kind, std::optional<double> yards_to_goal, const Field& field) {
  constexpr double kSpotErrorYd = 1.5;
  if (kind == PlayKind::kKickoff) return Kick::kKickoff;
  if (kind == PlayKind::kPunt) return Kick::kPunt;
  if (kind != PlayKind::kPlaceKick) return Kick::kUnknown;
  return std::abs(yards_to_goal.value_or(field.try_kick_yd) - field.try_kick_yd) < kSpotErrorYd
             ? Kick::kTry
             : Kick::kFieldGoal;
}

}  // namespace filmroom::labeling
