// The flow graph. Its messages are frames first, then plays:
//
//   feed → limiter → evidence → in order → gather → register → track → label → in order → store
//             ↑                              │                                              │
//             └───── a frame is reduced ─────┴──────────────── a play is stored ────────────┘
//
// Every piece holds one of the limiter's places until it is done with, so the frames and the shots
// in memory are both bounded, however long the film and however slow the later stages.

#include "pipeline/ingest/ingest.h"

#include <tbb/flow_graph.h>

#include <memory>
#include <stdexcept>
#include <utility>

#include "labeling/label.h"
#include "pipeline/ingest/feed.h"
#include "pipeline/ingest/refinement.h"
#include "pipeline/ingest/shot_work.h"
#include "tracking/film/evidence.h"

namespace filmroom::pipeline {
namespace {

namespace flow = tbb::flow;

// A piece, and what the stages have made of it so far.
struct Work {
  size_t number = 0;
  Piece piece;
  tracking::Evidence evidence;   // of a frame
  std::optional<ShotWork> shot;  // that the piece ends
  ShotPlay result;

  template <typename Content>
  const Content* As() const {
    return std::get_if<Content>(&piece.content);
  }
};

using Message = std::shared_ptr<Work>;

struct Models {
  explicit Models(const Resources& resources) : networks(resources), knowledge(resources) {}

  tracking::Networks networks;
  labeling::Knowledge knowledge;
};

void Reduce(Work& work, const Models& models) {
  if (auto* frame = std::get_if<ShotFrame>(&work.piece.content)) {
    work.evidence = GatherEvidence(frame->frame, frame->before, frame->index, models.networks);
    *frame = {};
  }
}

void Label(Work& work, const Models& models) {
  Play& play = work.result.play;
  if (const auto* end = work.As<ShotEnd>(); end != nullptr && work.shot) {
    work.result = work.shot->Label(models.knowledge);
    play.id = end->play_id;
    work.shot.reset();
  } else if (const auto* table = work.As<tables::TablePlay>()) {
    play = table->fault.empty() ? LabelPlay(table->recording, models.knowledge)
                                : Play{.status = Status::kSkipped, .note = table->fault};
    play.id = table->id;
  }
  play.source = work.piece.input->path;
}

void Store(Work& work, Clerk& clerk) {
  if (const auto* end = work.As<InputEnd>()) {
    clerk.CloseInput(*work.piece.input, *end);
  } else if (const auto* table = work.As<tables::TablePlay>()) {
    clerk.FileTablePlay(std::move(work.result.play), table->id_names_game);
  } else {
    clerk.FileShot(std::move(work.result));
  }
}

void RunGraph(Feed& feed, const std::optional<Field>& field, const Models& models, Clerk& clerk) {
  flow::graph graph;

  size_t pieces = 0;
  flow::input_node<Message> source(graph, [&](tbb::flow_control& control) {
    std::optional<Piece> piece = feed.Next();
    if (!piece) control.stop();
    return piece ? std::make_shared<Work>(Work{pieces++, *std::move(piece)}) : nullptr;
  });
  flow::limiter_node<Message> limiter(graph, 2 * tbb::this_task_arena::max_concurrency() + 4);
  const auto stage = [&](auto step) {
    return flow::function_node<Message, Message>(graph, flow::unlimited,
                                                 [step](const Message& work) {
                                                   step(*work);
                                                   return work;
                                                 });
  };
  auto reduce = stage([&](Work& work) { Reduce(work, models); });
  auto fit_camera = stage([&](Work& work) {
    if (work.shot) work.shot->Register(models.networks);
  });
  auto track = stage([](Work& work) {
    if (work.shot) work.shot->Track();
  });
  auto label = stage([&](Work& work) { Label(work, models); });
  const auto number_of = [](const Message& work) { return work->number; };
  flow::sequencer_node<Message> frames_in_order(graph, number_of);
  flow::sequencer_node<Message> plays_in_order(graph, number_of);

  // A rejecting node pulls from its sequencer, which is what keeps the order.
  using Gather =
      flow::multifunction_node<Message, std::tuple<Message, flow::continue_msg>, flow::rejecting>;
  std::vector<tracking::Evidence> shot;
  size_t plays = 0;
  Gather gather(graph, flow::serial, [&](const Message& work, Gather::output_ports_type& ports) {
    if (work->As<ShotFrame>() != nullptr) {
      shot.push_back(std::move(work->evidence));
      std::get<1>(ports).try_put({});
      return;
    }
    if (const auto* end = work->As<ShotEnd>()) {
      work->shot.emplace(std::move(shot), tracking::FieldHints{field, end->calibrations});
    }
    shot.clear();
    work->number = plays++;
    std::get<0>(ports).try_put(work);
  });
  flow::function_node<Message, flow::continue_msg, flow::rejecting> store(
      graph, flow::serial, [&](const Message& work) { Store(*work, clerk); });

  // With two edges of its own, the limiter's decrementer would wait for a message on both.
  flow::broadcast_node<flow::continue_msg> done(graph);

  flow::make_edge(source, limiter);
  flow::make_edge(limiter, reduce);
  flow::make_edge(reduce, frames_in_order);
  flow::make_edge(frames_in_order, gather);
  flow::make_edge(flow::output_port<0>(gather), fit_camera);
  flow::make_edge(flow::output_port<1>(gather), done);
  flow::make_edge(fit_camera, track);
  flow::make_edge(track, label);
  flow::make_edge(label, plays_in_order);
  flow::make_edge(plays_in_order, store);
  flow::make_edge(store, done);
  flow::make_edge(done, limiter.decrementer());
  source.activate();
  graph.wait_for_all();
  if (feed.Next()) throw std::logic_error("the flow graph stopped before its inputs ended");
}

}  // namespace

IngestSummary Ingest(std::span<const std::filesystem::path> paths, const IngestOptions& options,
                     const library::Library& library, const Resources& resources,
                     Observer& observer) {
  const Models models(resources);
  std::vector<Input> inputs = ListInputs(paths);
  if (!options.calibration.empty()) AddCalibrations(options.calibration, inputs);
  Feed feed(std::move(inputs), options.field.value_or(KnownFields().front()), observer);
  Clerk clerk(library, observer);
  RunGraph(feed, options.field, models, clerk);

  IngestSummary summary = clerk.summary();
  for (const auto& [id, status] :
       RefineGames(clerk.film_folders(), library, models.networks, models.knowledge, observer)) {
    ++summary.refined_plays;
    if (summary.plays.contains(id)) summary.plays[id] = status;
  }
  return summary;
}

}  // namespace filmroom::pipeline
