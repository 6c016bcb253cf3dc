#include "pipeline/graph/play_graph.h"

#include <memory>

#include "data/base/error.h"
#include "data/base/statistics.h"
#include "pipeline/graph/learned_skills.h"
#include "pipeline/graph/nodes.h"
#include "sim_bridge/mapping/defense_mapping.h"

namespace filmroom::pipeline {
namespace {

struct LoadedPlay {
  const Entry* entry = nullptr;
  std::unique_ptr<Play> play;  // null if it was recalled or cannot be read
  Finish finish;               // which may refer to the play
};

// The first and last nodes of a graph over plays, between which `Last` values are made.
template <typename Last>
struct PlayGraph {
  PlayGraph(const Selection& selection, std::string_view task, std::string_view last_name,
            Observer& observer, const std::function<Finish(const Entry&)>& recall,
            const std::function<void(Last&)>& last_body)
      : entries(graph,
                [&, next = selection.chosen.begin()]() mutable {
                  return next == selection.chosen.end()
                             ? std::nullopt
                             : std::optional(&selection.catalog->entries[*next++]);
                }),
        load(graph, "recall or load", observer,
             [&, recall](const Entry* entry) {
               LoadedPlay loaded{entry, nullptr, recall ? recall(*entry) : Finish()};
               if (loaded.finish) return loaded;
               if (std::optional<Play> play = LoadOrReport(*selection.catalog, *entry, observer))
                 loaded.play = std::make_unique<Play>(*std::move(play));
               return loaded;
             }),
        last(graph, last_name, observer, [&, this, task, last_body](Envelope<Last>& message) {
          last_body(message.value);
          observer.Progress(task,
                            static_cast<double>(message.number + 1) / Count(selection.chosen));
          entries.FreePlace();
        }) {
    flow::make_edge(entries.output(), load);
  }

  flow::graph graph;
  Source<const Entry*> entries;
  ParallelNode<const Entry*, LoadedPlay> load;
  OrderedNode<Last> last;
};

}  // namespace

std::optional<MappedPlay> MapBothSides(const Play& play) {
  const std::optional<sim_bridge::RushPlay> filmed = MapOffense(play);
  if (!filmed) return std::nullopt;
  return MappedPlay{
      *filmed, sim_bridge::MapDefenseToRush(play, *filmed), {play.tags.down, play.tags.distance}};
}

std::optional<Play> LoadOrReport(const Catalog& catalog, const Entry& entry,
                                 Observer& observer) try {
  const StageTimer timer("load", observer);
  return catalog.Load(entry);
} catch (const InputError& error) {
  observer.Failure(error.what());
  return std::nullopt;
}

void ForEachPlay(const Selection& selection, std::string_view task, Observer& observer,
                 const std::function<Finish(const Play&)>& work) {
  ForEachPlay(selection, task, observer, {},
              [&](const Entry& /*entry*/, const Play& play) { return work(play); });
}

void ForEachPlay(const Selection& selection, std::string_view task, Observer& observer,
                 const std::function<Finish(const Entry&)>& recall,
                 const std::function<Finish(const Entry&, const Play&)>& work) {
  PlayGraph<LoadedPlay> plays(selection, task, "finish", observer, recall, [](LoadedPlay& worked) {
    if (worked.finish) worked.finish();
  });
  ParallelNode<LoadedPlay, LoadedPlay> work_node(
      plays.graph, task, observer, [&](LoadedPlay loaded) {
        if (loaded.play) loaded.finish = work(*loaded.entry, *loaded.play);
        return loaded;
      });
  flow::make_edge(plays.load, work_node);
  flow::make_edge(work_node, plays.last.input());
  plays.entries.Run();
}

void RunSimulationGraph(const Selection& selection, Observer& observer,
                        const std::function<std::vector<Rollout>(const MappedPlay&)>& simulate,
                        const std::function<void(const SimulatedPlay&)>& store) {
  struct MappedEntry {
    const Entry* entry = nullptr;  // null if it cannot be read
    std::optional<MappedPlay> play;
  };
  PlayGraph<SimulatedPlay> plays(selection, "simulate", "store", observer, {},
                                 [&](const SimulatedPlay& play) {
                                   if (play.entry != nullptr) store(play);
                                 });
  ParallelNode<LoadedPlay, MappedEntry> map(
      plays.graph, "map", observer, [](const LoadedPlay& loaded) {
        return loaded.play ? MappedEntry{loaded.entry, MapBothSides(*loaded.play)} : MappedEntry();
      });
  ParallelNode<MappedEntry, SimulatedPlay> simulate_node(
      plays.graph, "simulate", observer, [&](const MappedEntry& mapped) {
        if (!mapped.play) return SimulatedPlay{mapped.entry};
        return SimulatedPlay{mapped.entry, mapped.play->filmed, simulate(*mapped.play)};
      });
  flow::make_edge(plays.load, map);
  flow::make_edge(map, simulate_node);
  flow::make_edge(simulate_node, plays.last.input());
  plays.entries.Run();
}

}  // namespace filmroom::pipeline
