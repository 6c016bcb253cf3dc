#include "pipeline/batch/ingest.h"

#include <fmt/core.h>

#include "data/base/error.h"
#include "data/base/files.h"
#include "data/library/records.h"
#include "pipeline/batch/ingest_plan.h"
#include "pipeline/batch/second_reading.h"
#include "pipeline/catalog/clip_names.h"
#include "pipeline/catalog/game_notes.h"
#include "pipeline/graph/ingest_graph.h"
#include "pipeline/job/fingerprint.h"

namespace filmroom::pipeline {
namespace {

// Each goes up when a change to the program alters what its stage gives, which makes libraries do
// that stage and the later ones again.
constexpr int kDetectionVersion = 4;
constexpr int kRegistrationVersion = 3;
constexpr int kChartingVersion = 5;

FilmCache::Keys CacheKeys(const Resources& resources) {
  return {std::to_string(kDetectionVersion) + Fingerprint(resources("models/players.int8")),
          std::to_string(kRegistrationVersion) + Fingerprint(resources("models/numerals.onnx"))};
}

// Names the methods, the models and the glossary that every play follows from.
std::string MethodsText(const Resources& resources) {
  std::string text =
      fmt::format("{} {} {} ", kDetectionVersion, kRegistrationVersion, kChartingVersion);
  for (const char* folder : {"glossary", "models"}) {
    for (const std::string& name : resources.Shipped(folder)) text += Fingerprint(resources(name));
  }
  return text;
}

// The kind and ball networks have taken the place of these.
void NoticeUnusedModels(const Resources& resources, Observer& observer) {
  for (const std::filesystem::path& own : resources.Own("models", ".json")) {
    const std::string name = own.stem();
    if (name.ends_with("play_type") || name.ends_with("possession"))
      observer.Notice(own.string() +
                      ": this version has no such model, so it is not used; train yours again");
  }
}

}  // namespace

IngestSummary Ingest(std::span<const std::filesystem::path> paths, const IngestOptions& options,
                     const library::Library& library, const Resources& resources,
                     Observer& observer) {
  const Models models(resources);
  NoticeUnusedModels(resources, observer);
  std::vector<Input> inputs = ListInputs(paths);
  if (!options.calibration.empty()) AddCalibrations(options.calibration, inputs);
  KeepShard(options.shard, inputs);
  std::set<std::filesystem::path> folders;
  for (Input& input : inputs) {
    input.field = options.field;
    input.tracker_seed = options.tracker_seed;
    input.players_a_side = options.players_a_side;
    input.units = options.units;
    folders.insert(GameFolderOf(input.path));
  }
  if (!resources.own().empty()) library::StoreResourceFolder(library, InFull(resources.own()));
  TieNotesToInputs(library);
  const IngestPlan plan =
      PlanIngest(std::move(inputs), MethodsText(resources), options.again, library, observer);

  const StageOptions stages;
  const FilmCache cache(library, CacheKeys(resources), uint64_t{1'000'000} * options.cache_mb);
  IngestGraph graph{models, stages, cache, observer, !options.again};
  PlayWriter writer(library, observer);
  graph.Run(plan.to_read, "ingest", [&](Result result) { writer.Add(std::move(result)); });

  IngestSummary summary = writer.summary();
  summary.known_inputs = plan.known_inputs;
  summary.sheets = plan.sheets;
  summary.folders = folders;
  std::ranges::copy(plan.known_play_ids, std::back_inserter(summary.filmed_plays));

  const StageTimer timer("refine", observer);
  graph.reads_cache = true;
  for (const auto& [id, status] : ReadHardClipsAgain(folders, library, graph)) {
    ++summary.refined_plays;
    if (summary.plays.contains(id)) summary.plays[id] = status;
  }
  TieNotesToInputs(library);
  return summary;
}

void ReadAgain(const Play& play, const library::Library& library, const Resources& resources,
               Observer& observer) {
  const std::filesystem::path film = play.origin.path;
  if (!std::filesystem::is_regular_file(film))
    throw InputError(film, "it has moved; add it again from where it is now");
  Ingest({&film, 1},
         {.field = FindField(play.appearance.field),
          .tracker_seed = play.origin.tracker_seed,
          .players_a_side = play.origin.players_a_side},
         library, resources, observer);
}

}  // namespace filmroom::pipeline
