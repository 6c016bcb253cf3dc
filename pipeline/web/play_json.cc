#include "pipeline/web/play_json.h"

#include <algorithm>

#include "data/model/field.h"
#include "data/model/statistics.h"
#include "pipeline/report/clips.h"
#include "pipeline/report/words.h"
#include "pipeline/web/choice.h"
#include "tracking/registration/projection.h"

namespace filmroom::web {
namespace {

constexpr double kHeadYd = 2.2;

// One a tick, through all of the tracks.
std::vector<double> TimesOf(const Play& play) {
  constexpr size_t kMostTicks = 6000;
  double from_s = 1e9;
  double to_s = -1e9;
  for (const Track& track : play.tracks) {
    from_s = std::min(from_s, track.samples.front().time_s);
    to_s = std::max(to_s, track.samples.back().time_s);
  }
  std::vector<double> times;
  while (times.size() < kMostTicks && from_s + Count(times) * kTickS < to_s + kTickS / 2)
    times.push_back(from_s + Count(times) * kTickS);
  return times;
}

// Where things are in each tick's picture, as shares of its width and height.
class Pictures {
 public:
  Pictures(const Footage& footage, std::span<const double> times)
      : mount_(footage.mount), times_(times) {
    for (size_t i = 0; !footage.aims.empty() && i < times.size(); ++i)
      projections_.emplace_back(tracking::CameraAt(footage, times[i]));
  }

  Json Follow(const std::function<Vec2(double)>& place_at, double above_yd = 0) const {
    Json points = Json::array();
    for (size_t i = 0; i < projections_.size(); ++i) {
      const std::optional<Vec2> pixel =
          projections_[i].ImageFromField(place_at(times_[i]), above_yd);
      points.push_back(pixel ? Brief(Vec2{(pixel->x + 0.5) / mount_.width_px,
                                          (pixel->y + 0.5) / mount_.height_px})
                             : Json());
    }
    return points;
  }

 private:
  const Mount& mount_;
  std::span<const double> times_;
  std::vector<tracking::Projection> projections_;
};

// Over half a second, so that one bad frame does not set it.
double TopSpeed(const Track& track, const Chart& chart) {
  constexpr double kOverS = 0.5;
  double farthest_yd = 0;
  for (const TrackSample& sample : track.samples) {
    if (sample.time_s >= chart.snap_s && (!chart.end_s || sample.time_s + kOverS <= *chart.end_s))
      farthest_yd =
          std::max(farthest_yd, Distance(sample.position, track.At(sample.time_s + kOverS)));
  }
  return farthest_yd / kOverS;
}

Json PlayerJson(const Track& track, const Play& play, std::span<const double> times,
                const Pictures& pictures) {
  const auto found = std::ranges::find(play.chart.players, track.player, &PlayerChart::player);
  const PlayerChart chart = found == play.chart.players.end() ? PlayerChart() : *found;
  Json path = Json::array();
  Json seen = Json::array();
  for (const double time_s : times) {
    path.push_back(Brief(play.chart.scrimmage.OffenseFromField(track.At(time_s))));
    seen.push_back(track.ObservedAt(time_s));
  }
  const auto place_at = [&](double time_s) { return track.At(time_s); };
  return {{"id", track.player},
          {"side", Name(chart.side)},
          {"role", chart.role},
          {"jersey", chart.jersey},
          {"route", chart.route},
          {"route_depth", OrNull(chart.route_depth_yd)},
          {"top_speed", Brief(TopSpeed(track, play.chart))},
          {"path", path},
          {"seen", seen},
          {"feet", pictures.Follow(place_at)},
          {"head", pictures.Follow(place_at, kHeadYd)}};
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
          {"status", Standing(play)},
          {"note", AsUtf8(play.note)},
          {"has_film", report::HasFilm(play)}};
}

Json PlayJson(const Play& play) {
  const Chart& chart = play.chart;
  const Field field = FieldOf(play.field);
  const std::vector<double> times = TimesOf(play);
  const Pictures pictures(play.footage, times);
  Json players = Json::array();
  for (const Track& track : play.tracks)
    players.push_back(PlayerJson(track, play, times, pictures));
  Json ball = Json::array();
  for (const PerceptualState& state : play.percepts) ball.push_back(Brief(state.ball.position));
  Json events = Json::array();
  for (const Event& event : chart.events)
    events.push_back({{"time_s", event.time_s}, {"event", Name(event.kind)}});
  Json line = Json::array();
  for (int i = 0; chart.scrimmage.direction != Direction::kUnknown && i <= 6; ++i)
    line.push_back(pictures.Follow([&](double /*time_s*/) {
      return Vec2{chart.scrimmage.spot.x, i * field.width / 6};
    }));

  const bool filmed = report::HasFilm(play);
  const Mount& mount = play.footage.mount;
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
       {"spot", Brief(chart.scrimmage.spot)},
       {"yards_to_goal", OrNull(chart.yards_to_goal)},
       {"outcome", Name(chart.outcome)},
       {"mark", Name(play.tags.mark)},
       {"ball_player", BallPlayerOf(chart)},
       {"from_table", !play.origin.teams[0].empty()},
       {"aspect", mount.height_px > 0 ? Json(1.0 * mount.width_px / mount.height_px) : Json()},
       {"players", players},
       {"ball", ball},
       {"events", events},
       {"line", line}});
  return json;
}

Json RolloutJson(const Rollout& rollout) {
  Json players = Json::array();
  for (const RolloutTrack& track : rollout.tracks) {
    Json path = Json::array();
    for (const Vec2 point : track.path) path.push_back(Brief(point));
    players.push_back(
        {{"id", track.player}, {"side", Name(track.side)}, {"role", track.role}, {"path", path}});
  }
  return {{"defense", rollout.defense + " " + rollout.defense_play},
          {"outcome", Name(rollout.outcome)},
          {"gain", Brief(rollout.gain)},
          {"carrier", rollout.carrier},
          {"players", players}};
}

}  // namespace filmroom::web
