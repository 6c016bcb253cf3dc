#pragma once

// The three kinds of tbb::flow node from which the graphs are built.

#include <tbb/flow_graph.h>
#include <tbb/task_arena.h>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>

#include "pipeline/job/observer.h"

namespace filmroom::pipeline {

namespace flow = tbb::flow;

// A value on an edge. It is shared because TBB copies messages, but only one node holds it at a
// time.
template <typename T>
struct Envelope {
  size_t number = 0;  // its place in the order of the results
  // One item of input may give several messages. The last of them frees the item's place in the
  // limiter.
  bool frees_place = true;
  T value;
};

template <typename T>
using Message = std::shared_ptr<Envelope<T>>;

template <typename T>
Message<T> NewMessage(size_t number, bool frees_place, T value) {
  return std::make_shared<Envelope<T>>(Envelope<T>{number, frees_place, std::move(value)});
}

// The message that takes the place of `from` on the next edge.
template <typename T, typename From>
Message<T> Successor(const Message<From>& from, T value) {
  return NewMessage(from->number, from->frees_place, std::move(value));
}

// Numbers the values of a serial function, until it returns none. It waits while a few for each
// thread are in the graph, which bounds memory however long the input and however slow the stages.
template <typename T>
class Source {
 public:
  Source(flow::graph& graph, std::function<std::optional<T>()> next)
      : input_(graph,
               [this, next](tbb::flow_control& control) -> Message<T> {
                 if (std::optional<T> value = next())
                   return NewMessage(count_++, true, *std::move(value));
                 ended_ = true;
                 control.stop();
                 return nullptr;
               }),
        limiter_(graph, 2 * tbb::this_task_arena::max_concurrency() + 4),
        freed_(graph),
        graph_(graph) {
    flow::make_edge(input_, limiter_);
    flow::make_edge(freed_, limiter_.decrementer());
  }

  flow::sender<Message<T>>& output() { return limiter_; }
  void FreePlace() { freed_.try_put({}); }

  // Runs the whole graph to the end of the values.
  void Run() {
    input_.activate();
    graph_.wait_for_all();
    if (!ended_) throw std::logic_error("the flow graph stopped before its inputs ended");
  }

 private:
  size_t count_ = 0;
  bool ended_ = false;
  flow::input_node<Message<T>> input_;
  flow::limiter_node<Message<T>> limiter_;
  flow::broadcast_node<flow::continue_msg> freed_;
  flow::graph& graph_;
};

// Applies a function to any number of messages at once, and reports its time under its name.
template <typename In, typename Out>
class ParallelNode : public flow::function_node<Message<In>, Message<Out>> {
 public:
  ParallelNode(flow::graph& graph, std::string_view name, Observer& observer,
               std::function<Out(In)> body)
      : flow::function_node<Message<In>, Message<Out>>(
            graph, flow::unlimited, [name, body, &observer](const Message<In>& message) {
              const StageTimer timer(name, observer);
              return Successor(message, body(std::move(message->value)));
            }) {}
};

// Takes messages one at a time in the order of their numbers, which is what makes results the same
// at any thread count.
template <typename T>
class OrderedNode {
 public:
  OrderedNode(flow::graph& graph, std::string_view name, Observer& observer,
              std::function<void(Envelope<T>&)> body)
      : sequencer_(graph, [](const Message<T>& message) { return message->number; }),
        node_(graph, flow::serial, [name, body, &observer](const Message<T>& message) {
          const StageTimer timer(name, observer);
          body(*message);
        }) {
    flow::make_edge(sequencer_, node_);
  }

  flow::receiver<Message<T>>& input() { return sequencer_; }

 private:
  flow::sequencer_node<Message<T>> sequencer_;
  // A rejecting node pulls from its sequencer, and a queueing one might reorder.
  flow::function_node<Message<T>, flow::continue_msg, flow::rejecting> node_;
};

}  // namespace filmroom::pipeline
