#include "pipeline/ingest/refinement.h"

#include <tbb/parallel_for.h>

#include <algorithm>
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
  Origin origin;
  GameHelp help;
};

struct Game {
  std::vector<Clip> clips;
  std::vector<Origin> origins;  // one for each
};

// In the order of their ids. A damaged play is left for the commands that need it to report.
Game LoadGame(const std::vector<std::string>& ids, const library::Library& library) {
  Game game;
  for (const std::string& id : ids) {
    try {
      Play play = library.Load(id);
      if (play.look.kits.empty()) continue;
      game.clips.push_back({play.id, std::move(play.look), play.footage.mount});
      game.origins.push_back(play.origin);
    } catch (const InputError&) {
      continue;
    }
  }
  return game;
}

// Each source's jobs are in order of time, so that one pass through its film serves them all.
std::vector<std::vector<Job>> JobsBySource(const std::set<fs::path>& folders,
                                           const library::Library& library) {
  std::map<fs::path, std::vector<std::string>> ids;
  for (const Play& listed : library.List().plays) {
    const fs::path folder = fs::path(listed.origin.path).parent_path();
    if (folders.contains(folder) && listed.origin.teams[0].empty())
      ids[folder].push_back(listed.id);
  }
  std::map<std::string, std::vector<Job>> by_source;
  for (const auto& entry : ids) {
    const Game game = LoadGame(entry.second, library);
    for (size_t i = 0; i < game.clips.size(); ++i) {
      const Clip& clip = game.clips[i];
      if (clip.look.is_clear) continue;
      GameHelp help = FindGameHelp(clip.look, game.clips);
      if (help.name != clip.look.help)
        by_source[game.origins[i].path].push_back({clip.id, game.origins[i], std::move(help)});
    }
  }
  std::vector<std::vector<Job>> jobs;
  for (auto& entry : by_source) {
    std::ranges::sort(entry.second, {}, [](const Job& job) { return job.origin.from_s; });
    jobs.push_back(std::move(entry.second));
  }
  return jobs;
}

// Reads on to the end of the play. Empty if the film has been moved or changed.
std::vector<tracking::Evidence> EvidenceOf(const Job& job, Feed& feed,
                                           const tracking::Networks& networks) {
  std::vector<tracking::Evidence> frames;
  while (const std::optional<Piece> piece = feed.Next()) {
    const auto* frame = std::get_if<ShotFrame>(&piece->content);
    if (frame == nullptr || frame->frame.time_s < job.origin.from_s) continue;
    if (!job.id.starts_with(frame->play_id)) return {};
    frames.push_back(GatherEvidence(frame->frame, frame->before, frame->index, networks));
    if (frame->frame.time_s >= job.origin.to_s) break;
  }
  return frames;
}

std::optional<Play> ReadAgain(const Play& first, std::vector<tracking::Evidence> frames,
                              const GameHelp& help, const tracking::Networks& networks,
                              const labeling::Knowledge& knowledge) {
  if (frames.empty()) return std::nullopt;
  ShotWork work(std::move(frames), {.field = FindField(help.field), .game_mount = help.mount},
                help.kits);
  work.Register(networks);
  work.Track();
  Play play = work.Label(knowledge).play;
  play.id = first.id;
  play.source = first.source;
  play.origin = first.origin;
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
  const std::vector<std::vector<Job>> sources = JobsBySource(folders, library);
  std::vector<std::vector<RefinedPlay>> refined(sources.size());
  std::atomic<int> done = 0;
  tbb::parallel_for(0, Count(sources), [&](int i) {
    const std::string& path = sources[i].front().origin.path;
    Observer quiet;
    Feed feed({Input{.path = path, .fingerprint = Fingerprint(path)}}, KnownFields().front(),
              quiet);
    for (const Job& job : sources[i]) {
      const Play first = library.Load(job.id);
      if (const auto play =
              ReadAgain(first, EvidenceOf(job, feed, networks), job.help, networks, knowledge)) {
        library.Store(*play);
        refined[i].push_back({play->id, play->status});
      } else {
        observer.Notice(first.source +
                        ": not found as it was, so its game's other clips cannot help it");
      }
    }
    observer.Progress("refine", 1.0 * ++done / Count(sources));
  });
  std::vector<RefinedPlay> all;
  for (const std::vector<RefinedPlay>& some : refined)
    all.insert(all.end(), some.begin(), some.end());
  return all;
}

}  // namespace filmroom::pipeline
