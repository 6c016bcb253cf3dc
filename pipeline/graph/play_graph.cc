#include "pipeline/graph/play_graph.h"

#include <memory>

#include "data/base/error.h"
#include "data/base/statistics.h"
#include "pipeline/graph/learned_skills.h"
#include "pipeline/graph/nodes.h"
#include "sim_bridge/mapping/defense_mapping.h"

namespace filmroom::pipeline {
namespace {

using LoadedPlay = std::optional<Play>;

// The first and last nodes of a graph over plays, between which `Last` values are made.
template <typename Last>
struct PlayGraph {
  PlayGraph(const Selection& selection, std::string_view task, std::string_view last_name,
            Observer& observer, const std::function<void(Last&)>& last_body)
      : entries(graph,
                [&, next = selection.chosen.begin()]() mutable {
                  return next == selection.chosen.end()
                             ? std::nullopt
                             : std::optional(&selection.catalog->entries[*next++]);
                }),
        load(graph, "load", observer,
             [&](const Entry* entry) -> LoadedPlay {
               try {
                 return selection.catalog->Load(*entry);
               } catch (const InputError& error) {
                 observer.Failure(error.what());
                 return std::nullopt;
               }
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

void ForEachPlay(const Selection& selection, std::string_view task, Observer& observer,
                 const std::function<Finish(const Play&)>& work) {
  struct Worked {
    std::unique_ptr<Play> play;  // the finish may refer to it
    Finish finish;
  };
  PlayGraph<Worked> plays(selection, task, "finish", observer, [](Worked& worked) {
    if (worked.finish) worked.finish();
  });
  ParallelNode<LoadedPlay, Worked> work_node(plays.graph, task, observer, [&](LoadedPlay play) {
    if (!play) return Worked();
    Worked worked{std::make_unique<Play>(*std::move(play))};
    worked.finish = work(*worked.play);
    return worked;
  });
  flow::make_edge(plays.load, work_node);
  flow::make_edge(work_node, plays.last.input());
  plays.entries.Run();
}

void RunLearningGraph(const Selection& selection, Observer& observer,
                      const std::function<void(const Play&)>& learn) {
  PlayGraph<LoadedPlay> plays(selection, "learn", "learn", observer, [&](const LoadedPlay& play) {
    if (play) learn(*play);
  });
  flow::make_edge(plays.load, plays.last.input());
  plays.entries.Run();
}

void RunSimulationGraph(const Selection& selection, Observer& observer,
                        const std::function<std::vector<Rollout>(const MappedPlay&)>& simulate,
                        const std::function<void(const SimulatedPlay&)>& store) {
  PlayGraph<SimulatedPlay> plays(selection, "simulate", "store", observer,
                                 [&](const SimulatedPlay& play) {
                                   if (!play.rollouts.empty()) store(play);
                                 });
  ParallelNode<LoadedPlay, std::optional<MappedPlay>> map(
      plays.graph, "map", observer,
      [](const LoadedPlay& play) { return play ? MapBothSides(*play) : std::nullopt; });
  ParallelNode<std::optional<MappedPlay>, SimulatedPlay> simulate_node(
      plays.graph, "simulate", observer, [&](const std::optional<MappedPlay>& play) {
        return play ? SimulatedPlay{play->filmed, simulate(*play)} : SimulatedPlay();
      });
  flow::make_edge(plays.load, map);
  flow::make_edge(map, simulate_node);
  flow::make_edge(simulate_node, plays.last.input());
  plays.entries.Run();
}

}  // namespace filmroom::pipeline
