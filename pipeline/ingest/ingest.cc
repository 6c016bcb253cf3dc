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

#include <algorithm>
#include <memory>
#include <stdexcept>
#include <utility>

#include "data/model/error.h"
#include "data/model/statistics.h"
#include "labeling/label.h"
#include "pipeline/ingest/feed.h"
#include "pipeline/ingest/ledger.h"
#include "pipeline/ingest/refinement.h"
#include "pipeline/ingest/shot_work.h"
#include "tracking/film/play_splitter.h"

namespace filmroom::pipeline {
namespace {

namespace flow = tbb::flow;

// Goes up when a change to the program is worth reading a library's film again.
constexpr int kMethodVersion = 1;

struct Take {
  std::string id;
  std::optional<ShotWork> work;
  ShotPlay result;
};

// A piece, and what the stages have made of it so far.
struct Work {
  size_t number = 0;
  Piece piece;
  tracking::Evidence evidence;  // of a frame
  std::vector<Take> takes;      // that the piece ends
  Play table_play;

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
    frame->frame = {};
    frame->before.release();
  }
}

// Takes the evidence in order, and gives each piece the takes that it ends.
void Gather(Work& work, tracking::PlaySplitter& splitter, const std::optional<Field>& field) {
  const auto add = [&](const auto& piece, std::vector<tracking::Take> takes) {
    for (tracking::Take& take : takes) {
      const double from_s = take.frames.front().time_s;
      if (from_s <= work.piece.input->stored_to_s) continue;
      work.takes.push_back(
          {piece.play_id + (take.whole_shot ? "" : "-" + std::to_string(Round(from_s))),
           ShotWork(
               std::move(take.frames),
               {work.piece.input->field ? work.piece.input->field : field, piece.calibrations})});
    }
  };
  if (const auto* frame = work.As<ShotFrame>()) {
    add(*frame, splitter.Add(std::move(work.evidence), frame->index));
  } else if (const auto* end = work.As<ShotEnd>()) {
    add(*end, splitter.EndShot());
  } else {
    splitter = {};
  }
}

void Label(Work& work, const Models& models) {
  const Input& input = *work.piece.input;
  const auto name = [&](Play& play, const std::string& id) {
    const Origin times = std::exchange(play.origin, OriginOf(input));
    play.origin.from_s = times.from_s;
    play.origin.to_s = times.to_s;
    play.source = input.path;
    play.id = id;
  };
  for (Take& take : work.takes) {
    take.result = take.work->Label(models.knowledge);
    take.work.reset();
    name(take.result.play, take.id);
  }
  if (const auto* table = work.As<tables::TablePlay>()) {
    Play& play = work.table_play;
    play = table->fault.empty() ? LabelPlay(table->recording, models.knowledge)
                                : Play{.status = Status::kSkipped, .note = table->fault};
    name(play, table->id);
    play.origin.teams = table->teams;
    if (table->id_names_game) play.origin.game = table->id.substr(0, table->id.rfind('-'));
  }
}

void Store(Work& work, Clerk& clerk) {
  for (Take& take : work.takes) clerk.FileShot(*work.piece.input, std::move(take.result));
  if (const auto* end = work.As<InputEnd>()) clerk.CloseInput(*work.piece.input, *end);
  if (const auto* table = work.As<tables::TablePlay>())
    clerk.FileTablePlay(std::move(work.table_play), table->id_names_game);
}

// All but an input's own content that its plays follow from.
std::string OptionsText(const IngestOptions& options, const Resources& resources) {
  std::string text = std::to_string(kMethodVersion) + " ";
  if (options.field) text += options.field->code;
  for (const char* folder : {"glossary", "models"}) {
    for (const std::string& name : resources.Shipped(folder)) text += Fingerprint(resources(name));
  }
  return text;
}

void RunGraph(Feed& feed, const std::optional<Field>& field, const Models& models, Clerk& clerk,
              Observer& observer) {
  flow::graph graph;

  size_t pieces = 0;
  flow::input_node<Message> source(graph, [&](tbb::flow_control& control) {
    Message work;
    Timed("decode", observer, [&] {
      if (std::optional<Piece> piece = feed.Next())
        work = std::make_shared<Work>(Work{pieces++, *std::move(piece)});
    });
    if (!work) control.stop();
    return work;
  });
  flow::limiter_node<Message> limiter(graph, 2 * tbb::this_task_arena::max_concurrency() + 4);
  const auto stage = [&](std::string_view name, auto step) {
    const auto body = [name, step, &observer](const Message& work) {
      Timed(name, observer, [&] { step(*work); });
      return work;
    };
    return flow::function_node<Message, Message>(graph, flow::unlimited, body);
  };
  auto reduce = stage("evidence", [&](Work& work) { Reduce(work, models); });
  auto fit_camera = stage("register", [&](Work& work) {
    for (Take& take : work.takes) take.work->Register(models.networks);
  });
  auto track = stage("track", [](Work& work) {
    for (Take& take : work.takes) take.work->Track();
  });
  auto label = stage("label", [&](Work& work) { Label(work, models); });
  const auto number_of = [](const Message& work) { return work->number; };
  flow::sequencer_node<Message> frames_in_order(graph, number_of);
  flow::sequencer_node<Message> plays_in_order(graph, number_of);

  // A rejecting node pulls from its sequencer, which is what keeps the order.
  using Gatherer =
      flow::multifunction_node<Message, std::tuple<Message, flow::continue_msg>, flow::rejecting>;
  tracking::PlaySplitter splitter;
  size_t plays = 0;
  Gatherer gather(graph, flow::serial,
                  [&](const Message& work, Gatherer::output_ports_type& ports) {
                    Gather(*work, splitter, field);
                    if (work->As<ShotFrame>() != nullptr && work->takes.empty()) {
                      std::get<1>(ports).try_put({});
                      return;
                    }
                    work->number = plays++;
                    std::get<0>(ports).try_put(work);
                  });
  flow::function_node<Message, flow::continue_msg, flow::rejecting> store(
      graph, flow::serial,
      [&](const Message& work) { Timed("store", observer, [&] { Store(*work, clerk); }); });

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
  KeepShard(options.shard, inputs);
  std::set<std::filesystem::path> folders;
  for (const Input& input : inputs) folders.insert(FolderOf(input.path));
  const Settled settled =
      Settle(inputs, OptionsText(options, resources), options.again, library, observer);
  Feed feed(std::move(inputs), options.field.value_or(KnownFields().front()), observer);
  Clerk clerk(library, observer);
  RunGraph(feed, options.field, models, clerk, observer);

  IngestSummary summary = clerk.summary();
  summary.known_inputs = settled.inputs;
  summary.sheets = settled.sheets;
  summary.folders = folders;
  std::ranges::copy(settled.play_ids, std::back_inserter(summary.filmed_plays));
  std::vector<RefinedPlay> refined;
  Timed("refine", observer, [&] {
    refined = RefineGames(folders, library, models.networks, models.knowledge, observer);
  });
  for (const auto& [id, status] : refined) {
    ++summary.refined_plays;
    if (summary.plays.contains(id)) summary.plays[id] = status;
  }
  return summary;
}

void ReadAgain(const Play& play, const library::Library& library, const Resources& resources,
               Observer& observer) {
  const std::filesystem::path film = play.origin.path;
  if (!std::filesystem::is_regular_file(film))
    throw InputError(film, "it has moved; add it again from where it is now");
  Ingest({&film, 1}, {FindField(play.look.field)}, library, resources, observer);
}

}  // namespace filmroom::pipeline
