#include "tracking/association/game_prior.h"

#include <algorithm>
#include <cmath>

#include "data/base/digest.h"
#include "data/base/statistics.h"
#include "tracking/association/clip_appearance.h"
#include "tracking/registration/camera_search.h"

namespace filmroom::tracking {
namespace {

// More clips than this add nothing, and a hard clip would be read again for each new one.
constexpr size_t kMaxClipsInPrior = 8;
// A broadcast has a camera at each 25 and at midfield. One clip cannot show that there is just one.
constexpr int kMinFromOneTripod = 2;
constexpr double kMinShareFromOneTripod = 0.85;
constexpr double kSameTripodYd = 2;

std::optional<CameraRig> SharedRig(std::vector<const Clip*> game) {
  std::ranges::stable_sort(game, {}, [](const Clip* clip) { return clip->rig.x; });
  const CameraRig& middle = game[game.size() / 2]->rig;
  const auto agreeing = static_cast<int>(std::ranges::count_if(game, [&](const Clip* clip) {
    return SameStand(middle, clip->rig) && std::abs(clip->rig.x - middle.x) < kSameTripodYd;
  }));
  const bool shared =
      agreeing >= kMinFromOneTripod && agreeing >= kMinShareFromOneTripod * Count(game);
  return shared ? std::optional(middle) : std::nullopt;
}

std::vector<const Clip*> ClearClipsLike(const ClipAppearance& hard, std::span<const Clip> clips,
                                        const auto& alike) {
  std::string field = hard.field;
  std::vector<const Clip*> game;
  for (const Clip& clip : clips) {
    const bool same_code = field.empty() || field == clip.appearance.field;
    if (game.size() < kMaxClipsInPrior && clip.appearance.is_clear && same_code &&
        alike(hard, clip.appearance)) {
      game.push_back(&clip);
      field = clip.appearance.field;
    }
  }
  return game;
}

}  // namespace

bool IsClear(const Recording& recording) {
  const Filming& filming = recording.filming.value();
  const RegistrationQuality& quality = filming.registration;
  return quality.basis == CameraBasis::kCalibration ||
         (quality.field_is_certain && quality.camera_is_certain && recording.x_is_absolute &&
          filming.teams_are_clear.value_or(false));
}

GamePrior FindGamePrior(const ClipAppearance& hard, std::span<const Clip> clips) {
  std::vector<const Clip*> game = ClearClipsLike(hard, clips, LookAlike);
  // Far players against an end zone do not look like themselves. The turf is then enough to suggest
  // a tripod, which the paint must still confirm.
  const bool same_uniforms = !game.empty();
  if (!same_uniforms) game = ClearClipsLike(hard, clips, SameTurf);
  if (game.empty()) return {.field = hard.field};

  GamePrior prior{.field = same_uniforms ? game.front()->appearance.field : hard.field};
  prior.rig = SharedRig(game);
  if (!same_uniforms && !prior.rig) return prior;
  for (const Clip* clip : game) {
    std::vector<UniformSample> uniforms = clip->appearance.uniforms;
    MatchTeams(uniforms, game.front()->appearance.uniforms);
    if (same_uniforms)
      prior.uniforms.insert(prior.uniforms.end(), uniforms.begin(), uniforms.end());
    prior.name = Digest(prior.name + clip->id + std::to_string(clip->rig.x));
  }
  return prior;
}

}  // namespace filmroom::tracking
