#include "pipeline/web/query.h"

#include <algorithm>
#include "data/base/text.h"
#include "labeling/cards/fronts.h"
#include "pipeline/report/figures.h"
#include "pipeline/report/play_text.h"

namespace filmroom::web {
namespace {

// Unknown values come last, whichever way the order goes.
struct SortKey {
  bool known = false;
  double number = 0;
  std::string text;
};

SortKey KeyOf(const std::string& text) { return {!text.empty(), 0, Lowercase(text)}; }
SortKey KeyOf(const std::optional<double>& number) {
  return {number.has_value(), number.value_or(0)};
}

SortKey KeyOf(const Play& play, size_t place_in_games, std::string_view column) {
  constexpr std::array<std::string_view, 4> kUrgency = {"review", "ok", "confirmed", "skipped"};
  const Tags& tags = play.tags;
  if (column == "status")
    return KeyOf(std::ranges::find(kUrgency, StatusText(play)) - kUrgency.begin());
  if (column == "game") return KeyOf(place_in_games);
  if (column == "team") return KeyOf(tags.team);
  if (column == "down")
    return tags.down ? KeyOf(1000 * *tags.down + tags.distance.value_or(0)) : SortKey();
  if (column == "ball_on") return KeyOf(play.chart.yards_to_goal);
  if (column == "formation") return KeyOf(report::FormationName(play));
  if (column == "call") return KeyOf(report::CallName(play));
  if (column == "result") return KeyOf(play.chart.gain);
  throw HttpError(HttpStatus::kBadRequest,
                  "sort: expected status, game, team, down, ball_on, formation, call or result");
}

void ReadBuckets(const Request& request, const std::string& name, std::vector<int>& buckets) {
  if (request.Text(name).empty()) return;
  const std::optional<std::vector<int>> parsed = report::ParseBuckets(request.Text(name));
  if (!parsed)
    throw HttpError(HttpStatus::kBadRequest,
                    name + ": expected rising whole numbers, as in 3,6,10");
  buckets = *parsed;
}

}  // namespace

labeling::Buckets BucketsOf(const Request& request) {
  labeling::Buckets buckets;
  ReadBuckets(request, "distances", buckets.distances);
  ReadBuckets(request, "zones", buckets.zones);
  return buckets;
}

pipeline::Selection SelectPlays(ServerState& state, const Request& request) {
  pipeline::Selection selection = Select(state.Catalog(), {.plays = request.All("play"),
                                                           .games = request.All("game"),
                                                           .teams = request.All("team"),
                                                           .opponents = request.All("opponent"),
                                                           .downs = request.All("down"),
                                                           .distances = request.All("distance"),
                                                           .zones = request.All("zone"),
                                                           .formations = request.All("formation"),
                                                           .types = request.All("type"),
                                                           .routes = request.All("route"),
                                                           .statuses = request.All("status"),
                                                           .hashes = request.All("hash"),
                                                           .fronts = request.All("defensive_front"),
                                                           .techniques = request.All("technique"),
                                                           .boxes = request.All("box"),
                                                           .shells = request.All("shell"),
                                                           .corners = request.All("corners"),
                                                           .blitzes = request.All("blitz"),
                                                           .coverages = request.All("coverage"),
                                                           .jobs = request.All("job"),
                                                           .calls = request.All("call"),
                                                           .personnel = request.All("personnel"),
                                                           .quarters = request.All("quarter"),
                                                           .results = request.All("result"),
                                                           .carriers = request.All("carrier"),
                                                           .odks = request.All("odk"),
                                                           .filmed = request.All("film"),
                                                           .conditions = request.All("where")});
  if (!request.Text("figure").empty())
    selection.chosen = report::FindFigure(selection, request.Text("figure"), BucketsOf(request));
  return selection;
}

std::vector<size_t> SortPlays(const pipeline::Selection& selection, const Request& request) {
  const std::string sort = request.Text("sort").empty() ? "status" : request.Text("sort");
  const bool descending = sort.starts_with('-');
  std::vector<size_t> order = InGameOrder(selection);
  std::vector<SortKey> keys(selection.catalog->entries.size());
  for (size_t place = 0; place < order.size(); ++place)
    keys[order[place]] = KeyOf(selection.catalog->entries[order[place]].play, place,
                               std::string_view(sort).substr(descending ? 1 : 0));
  std::ranges::stable_sort(order, [&](size_t i, size_t k) {
    if (keys[i].known != keys[k].known) return keys[i].known;
    if (descending) std::swap(i, k);
    return std::tie(keys[i].number, keys[i].text) < std::tie(keys[k].number, keys[k].text);
  });
  return order;
}

report::DiagramOptions DiagramOptionsOf(bool flipped, const std::string& hash,
                                        const std::string& front, bool small) {
  const std::optional<Flank> flank = FromName<Flank>(hash);
  if (!flank) throw HttpError(HttpStatus::kBadRequest, "hash: expected left, middle or right");
  if (!front.empty() && std::ranges::count(labeling::FrontNames(), front) == 0)
    throw HttpError(HttpStatus::kBadRequest, "front: expected one of the vocabulary's");
  return {flipped, *flank, front, small};
}

std::string_view StatusText(const Play& play) {
  return play.tags.reviewed && play.review.status == Status::kOk ? "confirmed"
                                                                 : Name(play.review.status);
}

}  // namespace filmroom::web
