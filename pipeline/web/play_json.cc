#include "pipeline/web/play_json.h"

#include <algorithm>

#include "data/base/statistics.h"
#include "data/base/text.h"
#include "data/model/field.h"
#include "data/tables/review_text.h"
#include "labeling/scouting/top_speed.h"
#include "pipeline/catalog/correction_text.h"
#include "pipeline/catalog/edits.h"
#include "pipeline/catalog/fact_sources.h"
#include "pipeline/report/clips.h"
#include "pipeline/report/play_text.h"
#include "pipeline/web/query.h"
#include "tracking/registration/projection.h"

namespace filmroom::web {
namespace {

// Returns one time a tick, from the start of the first track to the end of the last.
std::vector<double> TimesOf(const Play& play) {
  constexpr size_t kMaxTicks = 6000;
  double from_s = 1e9;
  double to_s = -1e9;
  for (const Track& track : play.tracks) {
    from_s = std::min(from_s, track.samples.front().time_s);
    to_s = std::max(to_s, track.samples.back().time_s);
  }
  std::vector<double> times;
  while (times.size() < kMaxTicks && from_s + Count(times) * kTickS < to_s + kTickS / 2)
    times.push_back(from_s + Count(times) * kTickS);
  return times;
}

// Projects points of the field into each tick's picture, as shares of its width and height.
class ImageProjector {
 public:
  ImageProjector(const Footage& footage, std::span<const double> times)
      : rig_(footage.rig), times_(times) {
    for (size_t i = 0; !footage.aims.empty() && i < times.size(); ++i)
      projections_.emplace_back(tracking::CameraAt(footage, times[i]));
  }

  Json Project(const std::function<Vec2(double)>& place_at, double above_yd = 0) const {
    Json points = Json::array();
    for (size_t i = 0; i < projections_.size(); ++i) {
      const std::optional<Vec2> pixel =
          projections_[i].ImageFromField(place_at(times_[i]), above_yd);
      points.push_back(
          pixel ? Rounded(Vec2{(pixel->x + 0.5) / rig_.width_px, (pixel->y + 0.5) / rig_.height_px})
                : Json());
    }
    return points;
  }

 private:
  const CameraRig& rig_;
  std::span<const double> times_;
  std::vector<tracking::Projection> projections_;
};

Json PlayerJson(const Track& track, const Play& play, std::span<const double> times,
                const ImageProjector& projector, double height_yd) {
  // A label stands a little above the helmet.
  constexpr double kHeadInHeights = 1.1;
  const auto found = std::ranges::find(play.chart.players, track.player, &PlayerChart::player);
  const PlayerChart chart = found == play.chart.players.end() ? PlayerChart() : *found;
  Json path = Json::array();
  Json seen = Json::array();
  for (const double time_s : times) {
    path.push_back(Rounded(play.chart.scrimmage.OffenseFromField(track.At(time_s))));
    seen.push_back(track.ObservedAt(time_s));
  }
  const auto place_at = [&](double time_s) { return track.At(time_s); };
  return {{"id", track.player},
          {"side", Name(chart.side)},
          {"role", chart.role},
          {"jersey", chart.jersey},
          {"route", chart.route},
          {"route_depth", OrNull(chart.route_depth_yd)},
          {"technique", chart.defender.technique},
          {"job", Name(chart.defender.job)},
          {"job_target", chart.defender.target},
          {"top_speed", Rounded(labeling::TopSpeed(track, play.chart))},
          {"path", path},
          {"seen", seen},
          {"feet", projector.Project(place_at)},
          {"head", projector.Project(place_at, kHeadInHeights * height_yd)}};
}

Json ChartJson(const Play& play, const Chart& clip, const pipeline::Catalog& catalog) {
  Json facts = Json::object();
  for (const auto& fact : FactsWithSources(catalog.PlayCalled(play.id), play, clip)) {
    facts[std::string(Name(fact.fact))] = {{"value", AsUtf8(fact.value)},
                                           {"source", Name(fact.source)},
                                           {"on_sheet", AsUtf8(fact.on_sheet)},
                                           {"on_film", fact.on_film}};
  }
  return facts;
}

}  // namespace

Json RowJson(const Play& play) {
  return {{"id", play.id},
          {"game", AsUtf8(play.tags.game)},
          {"number", OrNull(play.tags.number)},
          {"source", AsUtf8(std::filesystem::path(play.source).filename().string())},
          {"team", play.tags.team},
          {"down", OrNull(play.tags.down)},
          {"distance", OrNull(play.tags.distance)},
          {"ball_on", report::BallOn(play)},
          {"hash", Name(play.chart.hash)},
          {"formation", report::FormationName(play)},
          {"call", report::CallName(play)},
          {"result", report::Result(play)},
          {"status", StatusText(play)},
          {"note", AsUtf8(tables::PlainNoteOf(play.review))},
          {"has_film", report::HasFilm(play)},
          {"chance", OrNull(play.review.chance)},
          {"series", OrNull(play.tags.series)},
          {"gain", OrNull(play.chart.gain)},
          {"gain_source", Name(play.tags.gain_source)},
          {"row_only", play.tags.row_only}};
}

Json PlayJson(const Play& play, ServerState& state) {
  const Chart& chart = play.chart;
  const Field field = FieldOf(play.field);
  const std::vector<double> times = TimesOf(play);
  const ImageProjector projector(play.footage, times);
  const library::StoredPlay stored =
      play.tags.row_only ? library::StoredPlay() : state.library().LoadStored(play.id);
  const double height_yd = stored.recording && stored.recording->filming
                               ? stored.recording->filming->player_height_yd
                               : kAdultHeightYd;
  Json players = Json::array();
  for (const Track& track : play.tracks)
    players.push_back(PlayerJson(track, play, times, projector, height_yd));
  Json ball = Json::array();
  for (const PerceptualState& tick : play.percepts) ball.push_back(Rounded(tick.ball.position));
  Json events = Json::array();
  for (const Event& event : chart.events)
    events.push_back({{"time_s", event.time_s}, {"event", Name(event.kind)}});
  Json line = Json::array();
  for (int i = 0; chart.scrimmage.direction != Direction::kUnknown && i <= 6; ++i)
    line.push_back(projector.Project([&](double /*time_s*/) {
      return Vec2{chart.scrimmage.spot.x, i * field.width / 6};
    }));

  const bool filmed = report::HasFilm(play);
  const CameraRig& rig = play.footage.rig;
  const std::optional<pipeline::Edit> suggested = pipeline::SuggestedEdit(play.review);
  Json json = RowJson(play);
  json.update(
      {{"facts", report::Facts(play)},
       {"field", field.code},
       {"from_s", filmed || times.empty() ? play.origin.from_s : times.front()},
       {"to_s", filmed || times.empty() ? play.origin.to_s : times.back()},
       {"first_tick_s", times.empty() ? 0 : times.front()},
       {"snap_s", OrNull(chart.snap_s)},
       {"end_s", OrNull(chart.end_s)},
       {"direction", Name(chart.scrimmage.direction)},
       {"spot", Rounded(chart.scrimmage.spot)},
       {"yards_to_goal", OrNull(chart.yards_to_goal)},
       {"outcome", Name(chart.outcome)},
       {"mark", Name(play.tags.mark)},
       {"alternative",
        suggested ? Json{{"fix", Name(suggested->fix)}, {"value", suggested->value}} : Json()},
       {"ball_player", BallPlayerOf(chart)},
       {"from_table", !play.origin.teams[0].empty()},
       {"aspect", rig.height_px > 0 ? Json(1.0 * rig.width_px / rig.height_px) : Json()},
       {"players", players},
       {"ball", ball},
       {"events", events},
       {"line", line},
       {"defense",
        {{"front", Name(chart.front.alignment)},
         {"box", OrNull(chart.front.box)},
         {"shell", Name(chart.front.shell)},
         {"corners", Name(chart.front.corners)},
         {"blitz", OrNull(chart.front.blitz)},
         {"coverage", Name(chart.front.coverage)}}}});
  json["corrections"] = pipeline::CorrectionsInWords(state.library(), stored.play, play);
  json["chart"] = ChartJson(play, stored.play.chart, *state.CatalogFor(play.id));
  return json;
}

Json RolloutJson(const Rollout& rollout) {
  Json players = Json::array();
  for (const RolloutTrack& track : rollout.tracks) {
    Json path = Json::array();
    for (const Vec2 point : track.path) path.push_back(Rounded(point));
    players.push_back(
        {{"id", track.player}, {"side", Name(track.side)}, {"role", track.role}, {"path", path}});
  }
  Json ball = Json::array();
  for (const Vec2 point : rollout.ball) ball.push_back(Rounded(point));
  return {{"defense", rollout.defense + " " + rollout.defense_play},
          {"ball", ball},
          {"outcome", Name(rollout.outcome)},
          {"gain", Rounded(rollout.gain)},
          {"carrier", rollout.carrier},
          {"players", players}};
}

}  // namespace filmroom::web
