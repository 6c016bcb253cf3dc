#include "pipeline/batch/second_reading.h"

#include <algorithm>
#include <map>

#include "data/base/error.h"
#include "data/library/origins.h"
#include "pipeline/catalog/clip_names.h"

namespace filmroom::pipeline {
namespace {

struct FolderClips {
  std::vector<tracking::Clip> clips;
  std::vector<Origin> origins;  // one for each
};

// A damaged play is left for the commands that need it to report.
FolderClips LoadClips(const std::vector<std::string>& ids, const library::Library& library) {
  FolderClips folder;
  for (const std::string& id : ids) {
    try {
      Play play = library.Load(id);
      if (play.appearance.uniforms.empty()) continue;
      folder.clips.push_back({play.id, std::move(play.appearance), play.footage.rig});
      folder.origins.push_back(play.origin);
    } catch (const InputError&) {
      continue;
    }
  }
  return folder;
}

// Gives one input for each film that has a hard clip whose prior has changed.
std::vector<Input> InputsToReadAgain(const std::set<std::filesystem::path>& folders,
                                     const library::Library& library) {
  std::map<std::filesystem::path, std::vector<std::string>> ids_by_folder;
  for (const library::PlayOrigin& listed : ListOrigins(library)) {
    // Each angle's folder is of one camera, so clips help each other only within it.
    const auto folder = std::filesystem::path(listed.origin.path).parent_path();
    if (!listed.origin.from_table() && folders.contains(GameFolderOf(listed.origin.path)))
      ids_by_folder[folder].push_back(listed.id);
  }
  std::map<std::string, Input> by_path;
  for (const auto& [folder, ids] : ids_by_folder) {
    const auto [clips, origins] = LoadClips(ids, library);
    for (size_t i = 0; i < clips.size(); ++i) {
      const auto& [id, appearance, rig] = clips[i];
      if (appearance.is_clear) continue;
      tracking::GamePrior prior = FindGamePrior(appearance, clips);
      if (prior.name == appearance.prior) continue;
      const Origin& origin = origins[i];
      const Input film{.path = origin.path,
                       .bytes = 1,
                       .later_parts = LaterPartsOf(origin),
                       .players_a_side = origin.players_a_side,
                       .tracker_seed = origin.tracker_seed,
                       .fingerprint = id.substr(0, id.find('-'))};
      by_path.try_emplace(origin.path, film)
          .first->second.second_readings.push_back(
              {id, origin.from_s, origin.to_s, std::move(prior)});
    }
  }
  std::vector<Input> inputs;
  for (auto& [path, input] : by_path) {
    std::ranges::sort(input.second_readings, {}, &SecondReading::from_s);
    inputs.push_back(std::move(input));
  }
  return inputs;
}

}  // namespace

std::vector<RefinedPlay> ReadHardClipsAgain(const std::set<std::filesystem::path>& folders,
                                            const library::Library& library,
                                            const IngestGraph& graph) {
  std::vector<RefinedPlay> refined;
  graph.Run(InputsToReadAgain(folders, library), "refine", [&](Result result) {
    const Input& input = *result.input;
    if (const auto* end = std::get_if<InputEnd>(&result.content)) {
      if (!end->failure.empty())
        graph.observer.Notice(input.path.string() +
                              ": not found as it was, so its game's other clips cannot help it");
      return;
    }
    library::StoredPlay& stored = std::get<FinishedPlay>(result.content).stored;
    Play& play = stored.play;
    // The appearance stays that of the clip alone, so that a prior never follows from another
    // prior.
    const Play first = library.Load(play.id);
    play.source = first.source;
    play.origin = first.origin;
    play.appearance = first.appearance;
    play.appearance.prior =
        std::ranges::find(input.second_readings, play.id, &SecondReading::id)->prior.name;
    refined.push_back({play.id, play.review.status});
    library.Store(std::move(stored));
  });
  return refined;
}

}  // namespace filmroom::pipeline
