#include "pipeline/ingest/game_help.h"

#include <algorithm>
#include <cmath>

#include "data/model/digest.h"
#include "data/model/statistics.h"
#include "tracking/film/look.h"
#include "tracking/registration/camera_search.h"

namespace filmroom::pipeline {
namespace {

// More add nothing, and a hard clip would be read again for each new one.
constexpr size_t kMostHelpers = 8;
// A broadcast has a camera at each 25 and at midfield. One clip cannot show that there is just one.
constexpr int kFewestFromOneTripod = 2;
constexpr double kLeastShareFromOneTripod = 0.85;
constexpr double kSameTripodYd = 2;

std::optional<Mount> SharedMount(std::vector<const Clip*> game) {
  std::ranges::stable_sort(game, {}, [](const Clip* clip) { return clip->mount.x; });
  const Mount& middle = game[game.size() / 2]->mount;
  const auto agreeing = static_cast<int>(std::ranges::count_if(game, [&](const Clip* clip) {
    return tracking::SameStand(middle, clip->mount) &&
           std::abs(clip->mount.x - middle.x) < kSameTripodYd;
  }));
  const bool shared =
      agreeing >= kFewestFromOneTripod && agreeing >= kLeastShareFromOneTripod * Count(game);
  return shared ? std::optional(middle) : std::nullopt;
}

}  // namespace

GameHelp FindGameHelp(const Look& hard, std::span<const Clip> clips) {
  GameHelp help{.field = hard.field};
  std::vector<const Clip*> game;
  for (const Clip& clip : clips) {
    const bool same_code = help.field.empty() || help.field == clip.look.field;
    if (game.size() < kMostHelpers && clip.look.is_clear && same_code &&
        tracking::LookAlike(hard, clip.look)) {
      game.push_back(&clip);
      help.field = clip.look.field;
    }
  }
  if (game.empty()) return help;

  help.mount = SharedMount(game);
  for (const Clip* clip : game) {
    std::vector<Kit> kits = clip->look.kits;
    tracking::MatchTeams(kits, game.front()->look.kits);
    help.kits.insert(help.kits.end(), kits.begin(), kits.end());
    help.name = Digest(help.name + clip->id + std::to_string(clip->mount.x));
  }
  return help;
}

}  // namespace filmroom::pipeline
