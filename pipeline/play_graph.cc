#include "pipeline/play_graph.h"

#include <tbb/flow_graph.h>

#include <memory>

#include "data/model/error.h"

namespace filmroom::pipeline {
namespace {

struct Turn {
  size_t number = 0;
  Play play;  // lives until the finish has run
  Finish finish;
};

using Message = std::shared_ptr<Turn>;

}  // namespace

void ForEachPlay(const Selection& selection, std::string_view task, Observer& observer,
                 const std::function<Finish(const Play&)>& work) {
  namespace flow = tbb::flow;

  flow::graph graph;
  size_t started = 0;
  flow::input_node<size_t> numbers(graph, [&](tbb::flow_control& control) {
    if (started == selection.chosen.size()) control.stop();
    return started++;
  });
  flow::limiter_node<size_t> limiter(graph, 2 * tbb::this_task_arena::max_concurrency() + 2);
  flow::function_node<size_t, Message> load_and_work(graph, flow::unlimited, [&](size_t number) {
    auto turn = std::make_shared<Turn>(Turn{number});
    try {
      const Entry& entry = selection.catalog->entries[selection.chosen[number]];
      turn->play = selection.catalog->Load(entry);
    } catch (const InputError& error) {
      observer.Failure(error.what());
      return turn;
    }
    turn->finish = work(turn->play);
    return turn;
  });
  flow::sequencer_node<Message> in_order(graph, [](const Message& turn) { return turn->number; });
  flow::function_node<Message, flow::continue_msg, flow::rejecting> finish(
      graph, flow::serial, [&](const Message& turn) {
        if (turn->finish) turn->finish();
        observer.Progress(task, static_cast<double>(turn->number + 1) /
                                    static_cast<double>(selection.chosen.size()));
      });
  flow::make_edge(numbers, limiter);
  flow::make_edge(limiter, load_and_work);
  flow::make_edge(load_and_work, in_order);
  flow::make_edge(in_order, finish);
  flow::make_edge(finish, limiter.decrementer());
  numbers.activate();
  graph.wait_for_all();
}

}  // namespace filmroom::pipeline
