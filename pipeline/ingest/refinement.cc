#include "pipeline/ingest/refinement.h"

#include <tbb/parallel_for.h>

#include <atomic>
#include <map>
#include <utility>

#include "data/model/error.h"
#include "data/model/statistics.h"
#include "pipeline/ingest/feed.h"
#include "pipeline/ingest/game_help.h"
#include "pipeline/ingest/shot_work.h"

namespace filmroom::pipeline {
namespace {

namespace fs = std::filesystem;

struct Job {
  std::string id;
  GameHelp help;
};

// In the order of their ids. A damaged play is left for the commands that need it to report.
std::map<fs::path, std::vector<Clip>> ClipsIn(const std::set<fs::path>& folders,
                                              const library::Library& library) {
  std::map<fs::path, std::vector<Clip>> clips;
  for (const Play& listed : library.List().plays) {
    const fs::path folder = FolderOf(listed.source);
    if (!folders.contains(folder)) continue;
    try {
      Play play = library.Load(listed.id);
      if (play.look.kits.empty()) continue;
      clips[folder].push_back({play.id, std::move(play.look), play.footage.mount});
    } catch (const InputError&) {
      continue;
    }
  }
  return clips;
}

// Empty if the film has been moved or changed.
std::vector<tracking::Evidence> EvidenceOf(const Play& play, const tracking::Networks& networks) {
  Observer quiet;
  Feed feed({Input{play.source}}, KnownFields().front(), quiet);
  std::vector<tracking::Evidence> frames;
  while (const std::optional<Piece> piece = feed.Next()) {
    const auto* frame = std::get_if<ShotFrame>(&piece->content);
    if (frame != nullptr && frame->play_id == play.id) {
      frames.push_back(GatherEvidence(frame->frame, frame->before, frame->index, networks));
    } else if (!frames.empty()) {
      break;
    }
  }
  return frames;
}

std::optional<Play> ReadAgain(const Play& first, const GameHelp& help,
                              const tracking::Networks& networks,
                              const labeling::Knowledge& knowledge) {
  std::vector<tracking::Evidence> frames = EvidenceOf(first, networks);
  if (frames.empty()) return std::nullopt;
  ShotWork work(std::move(frames), {.field = FindField(help.field), .game_mount = help.mount},
                help.kits);
  work.Register(networks);
  work.Track();
  Play play = work.Label(knowledge).play;
  play.id = first.id;
  play.source = first.source;
  play.look = first.look;
  play.look.help = help.name;
  return play;
}

}  // namespace

std::vector<RefinedPlay> RefineGames(const std::set<fs::path>& folders,
                                     const library::Library& library,
                                     const tracking::Networks& networks,
                                     const labeling::Knowledge& knowledge, Observer& observer) {
  if (folders.empty()) return {};
  std::vector<Job> jobs;
  for (const auto& [folder, clips] : ClipsIn(folders, library)) {
    for (const Clip& clip : clips) {
      if (clip.look.is_clear) continue;
      GameHelp help = FindGameHelp(clip.look, clips);
      if (help.name != clip.look.help) jobs.push_back({clip.id, std::move(help)});
    }
  }
  std::vector<RefinedPlay> refined(jobs.size());
  std::atomic<int> done = 0;
  tbb::parallel_for(0, Count(jobs), [&](int i) {
    const Play first = library.Load(jobs[i].id);
    if (const std::optional<Play> play = ReadAgain(first, jobs[i].help, networks, knowledge)) {
      library.Store(*play);
      refined[i] = {play->id, play->status};
    } else {
      observer.Notice(first.source +
                      ": not found as it was, so its game's other clips cannot help it");
    }
    observer.Progress("refine", 1.0 * ++done / Count(jobs));
  });
  std::erase_if(refined, [](const RefinedPlay& play) { return play.id.empty(); });
  return refined;
}

}  // namespace filmroom::pipeline
