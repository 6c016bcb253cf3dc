#include "pipeline/graph/ingest_graph.h"

#include <tuple>

#include "pipeline/graph/input_reader.h"
#include "pipeline/graph/nodes.h"
#include "pipeline/graph/segment_gatherer.h"

namespace filmroom::pipeline {
namespace {

// Sends each alternative of a variant along the edge that has its type.
template <typename... Types>
class Router {
 public:
  explicit Router(flow::receiver<Message<Types>>&... receivers) : receivers_(receivers...) {}

  template <typename T>
  void Send(size_t number, bool frees_place, T value) const {
    std::get<flow::receiver<Message<T>>&>(receivers_)
        .try_put(NewMessage(number, frees_place, std::move(value)));
  }
  template <typename... Alternatives>
  void Send(size_t number, bool frees_place, std::variant<Alternatives...> value) const {
    std::visit([&](auto& alternative) { Send(number, frees_place, std::move(alternative)); },
               value);
  }

 private:
  std::tuple<flow::receiver<Message<Types>>&...> receivers_;
};

// Takes one item, and returns the segments that are complete with it.
std::vector<DetectedSegment> Gather(DetectedItem& item, SegmentGatherer& gatherer) {
  if (auto* frame = std::get_if<DetectedFrame>(&item.content))
    return gatherer.Add(std::move(*frame));
  if (const auto* end = std::get_if<ShotEnd>(&item.content)) return gatherer.EndShot(end->shot);
  gatherer = {};
  std::vector<DetectedSegment> cached;
  if (auto* segment = std::get_if<DetectedSegment>(&item.content))
    cached.push_back(std::move(*segment));
  return cached;
}

}  // namespace

void IngestGraph::Run(std::span<const Input> inputs, std::string_view task,
                      const std::function<void(Result)>& store_result) const {
  flow::graph graph;

  InputReader reader(inputs, reads_cache ? &cache : nullptr, task, observer);
  Source<InputItem> decode(graph, [&] {
    const StageTimer timer("decode", observer);
    return reader.Next();
  });
  ParallelNode<InputItem, DetectedItem> detect(
      graph, "detect", observer, [&](InputItem item) { return Detect(std::move(item), models); });

  ParallelNode<RegisteredSegment, LinkedSegment> tracklets(
      graph, "tracklets", observer,
      [&](RegisteredSegment segment) { return LinkAndFindSnap(std::move(segment), options); });
  ParallelNode<LinkedSegment, LinedUpSegment> formation(graph, "formation", observer,
                                                        ReadFormation);
  ParallelNode<LinedUpSegment, RecordedPlay> track(
      graph, "track", observer,
      [&](LinedUpSegment segment) { return TrackPlayers(std::move(segment), options); });
  ParallelNode<RecordedPlay, LabeledPlay> label(graph, "label", observer, [&](RecordedPlay play) {
    return Label(std::move(play), models, options);
  });
  ParallelNode<LabeledPlay, Result> perceive(graph, "perceive", observer, Perceive);

  // The list of a film's segments is cached last, so that it names only what has been cached.
  SegmentList segments;
  OrderedNode<Result> store(graph, "store", observer, [&](Envelope<Result>& result) {
    if (const auto* end = std::get_if<InputEnd>(&result.value.content)) {
      segments.last_frame_s = end->decoded_to_s.value_or(0);
      if (end->decoded_to_s) cache.StoreSegmentList(*result.value.input, segments);
      segments = {};
    } else {
      segments.ids.push_back(std::get<FinishedPlay>(result.value.content).stored.play.id);
    }
    store_result(std::move(result.value));
    if (result.frees_place) decode.FreePlace();
  });

  const Router<RegisteredSegment, Result> from_register(tracklets, store.input());
  flow::function_node<Message<DetectedSegment>> register_segment(
      graph, flow::unlimited, [&](const Message<DetectedSegment>& message) {
        const StageTimer timer("register", observer);
        from_register.Send(message->number, message->frees_place,
                           Register(std::move(message->value), models, options, cache));
      });

  const Router<DetectedSegment, RecordedPlay, Result> from_gather(register_segment, label,
                                                                  store.input());
  SegmentGatherer gatherer;
  size_t results = 0;
  OrderedNode<DetectedItem> gather(graph, "gather", observer, [&](Envelope<DetectedItem>& message) {
    DetectedItem& item = message.value;
    std::vector<DetectedSegment> complete = Gather(item, gatherer);
    for (size_t i = 0; i < complete.size(); ++i)
      from_gather.Send(results++, i + 1 == complete.size(), std::move(complete[i]));
    if (auto* table = std::get_if<tables::TablePlay>(&item.content)) {
      from_gather.Send(results++, true, RecordTablePlay(*item.input, std::move(*table)));
    } else if (const auto* end = std::get_if<InputEnd>(&item.content)) {
      from_gather.Send(results++, true, Result{item.input, *end});
    } else if (complete.empty()) {
      decode.FreePlace();
    }
  });

  flow::make_edge(decode.output(), detect);
  flow::make_edge(detect, gather.input());
  flow::make_edge(tracklets, formation);
  flow::make_edge(formation, track);
  flow::make_edge(track, label);
  flow::make_edge(label, perceive);
  flow::make_edge(perceive, store.input());
  decode.Run();
}

}  // namespace filmroom::pipeline
