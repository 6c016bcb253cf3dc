#include "labeling/training/simulated_sighting.h"

#include <algorithm>
#include <cmath>

#include "data/base/statistics.h"

namespace filmroom::labeling {
namespace {

struct Figure {
  Vec2 position;
  Vec2 velocity;
  int team = 0;
  double height_yd = 0;
  double width_yd = 0;
  bool plays = true;
};

class SightingSimulator {
 public:
  SightingSimulator(const Viewpoint& viewpoint, std::mt19937& rng)
      : viewpoint_(viewpoint), rng_(rng) {}

  double Uniform(double low, double high) {
    return std::uniform_real_distribution(low, high)(rng_);
  }
  double Normal(double deviation) { return std::normal_distribution(0.0, deviation)(rng_); }

  // The share of a figure's box that nearer ones cover, on a grid of rays.
  double CoveredShare(const Figure& figure, std::span<const Figure> all) const {
    constexpr int kRays = 5;
    const Vec2 camera = viewpoint_.camera;
    int covered = 0;
    for (int ray = 0; ray < kRays * kRays; ++ray) {
      const int row = ray / kRays;
      const double up_yd = figure.height_yd * (row + 0.5) / kRays;
      const Vec2 target = figure.position + figure.width_yd * ((ray % kRays + 0.5) / kRays - 0.5) *
                                                Perpendicular(Normalized(figure.position - camera));
      const Vec2 sight = Normalized(target - camera);
      covered += std::ranges::any_of(all, [&](const Figure& other) {
        const double share = Dot(other.position - camera, sight) / Distance(target, camera);
        return &other != &figure && share < 1 &&
               std::abs(Cross(other.position - camera, sight)) < other.width_yd / 2 &&
               std::lerp(viewpoint_.camera_height_yd, up_yd, share) < other.height_yd;
      });
    }
    return covered / Square(kRays);
  }

  // A partly covered player is placed worse than he is said to be, and his colors mislead more
  // often.
  WeightedPoint PointOf(const Figure& figure, double covered, double chance_of_person) {
    const Vec2 sight = Normalized(figure.position - viewpoint_.camera);
    const double deviation_yd = std::hypot(
        0.2, 0.11 * Distance(figure.position, viewpoint_.camera) / viewpoint_.camera_height_yd);
    const Gaussian2d said = {figure.position + Normal((0.6 + covered) * deviation_yd) * sight +
                                 Normal(0.2) * Perpendicular(sight),
                             sight, deviation_yd, 0.22};
    const double chance_of_team =
        figure.plays ? 0.96 - Uniform(0, 0.4) * covered : Uniform(0.55, 0.95);
    const int team = Uniform(0, 1) < chance_of_team ? figure.team : 1 - figure.team;
    return {
        said.mean,      said.Covariance(), figure.velocity + Vec2{Normal(0.4), Normal(0.8)}, team,
        chance_of_team, chance_of_person,  Logistic((figure.plays ? 3.5 : 0) + Normal(1.3))};
  }

  void Observe(const Figure& figure, std::span<const Figure> all,
               std::vector<WeightedPoint>& points) {
    const double covered = CoveredShare(figure, all);
    if (viewpoint_.view.Outside(figure.position) > 0 ||
        Uniform(0, 1) < 0.015 + 0.8 * Logistic(8 * (covered - 0.7)))
      return;
    points.push_back(PointOf(figure, covered, Logistic(3 - 2.5 * covered + Normal(0.8))));
    if (Uniform(0, 1) > 0.04 + 0.2 * covered) return;
    Figure upper_half = figure;
    upper_half.position += Uniform(0, 0.5) * figure.height_yd / viewpoint_.camera_height_yd *
                           (figure.position - viewpoint_.camera);
    points.push_back(PointOf(upper_half, covered, Logistic(Normal(1.2) - 0.7)));
  }

  std::vector<Vec2> Bystanders(const Scrimmage& scrimmage, const Field& field) {
    std::vector<Vec2> places = {scrimmage.FieldFromOffense({Uniform(-9, 9), Uniform(-15, -9)}),
                                scrimmage.FieldFromOffense({Uniform(-4, 4), Uniform(6, 10)}),
                                scrimmage.FieldFromOffense({Uniform(-12, 12), Uniform(15, 25)})};
    for (int i = 0; i < 8; ++i) {
      const double inside_yd = std::abs(Normal(1.5));
      places.push_back({scrimmage.spot.x + (i < 2 ? 0 : Normal(10)),
                        i % 2 == 0 ? inside_yd : field.width - inside_yd});
    }
    return places;
  }

 private:
  const Viewpoint& viewpoint_;
  std::mt19937& rng_;
};

}  // namespace

Sighting SimulateSighting(const LineupReading& truth, const Field& field, double camera_height_yd,
                          double player_height_yd, std::mt19937& rng) {
  Sighting sighting{{.camera_height_yd = camera_height_yd, .player_height_yd = player_height_yd}};
  Viewpoint& viewpoint = sighting.viewpoint;
  SightingSimulator simulator(viewpoint, rng);
  const Vec2 spot = truth.scrimmage.spot;
  viewpoint.camera = {field.length() / 2 + simulator.Uniform(-15, 15),
                      -camera_height_yd * simulator.Uniform(1.2, 2.2) - simulator.Uniform(0, 12)};
  const Vec2 ahead = spot - viewpoint.camera;
  const Vec2 right = -simulator.Uniform(14, 28) * Normalized(Perpendicular(ahead));
  const double near = std::max(1 - simulator.Uniform(16, 40) / Norm(ahead), 0.1);
  viewpoint.view.corners = {
      viewpoint.camera + near * (ahead - right), viewpoint.camera + near * (ahead + right),
      viewpoint.camera + 3 * (ahead + right), viewpoint.camera + 3 * (ahead - right)};

  std::vector<Figure> figures;
  for (const LineupPlayer& player : truth.players) {
    const Vec2 at = truth.scrimmage.OffenseFromField(player.position);
    const bool down = std::abs(at.x) < 5.5 && std::abs(at.y + 0.3) < 1.5 && player.role != "QB";
    figures.push_back({player.position, player.velocity, player.team,
                       player_height_yd * (down ? 0.6 : 0.88),
                       player_height_yd * (down ? 0.55 : 0.36)});
  }
  sighting.bystanders = simulator.Bystanders(truth.scrimmage, field);
  for (const Vec2 place : sighting.bystanders)
    figures.push_back({place, {}, 0, kAdultHeightYd, 0.6, false});
  for (const Figure& figure : figures) simulator.Observe(figure, figures, sighting.points);
  std::ranges::stable_sort(sighting.points, std::greater(), &WeightedPoint::chance_of_person);
  return sighting;
}

Recording StillOf(const Lineup& lineup, const Field& field) {
  Recording recording{.field = field, .filming = Filming{.lineup = lineup}};
  for (const LineupPlayer& player : lineup.front().players)
    recording.tracks.push_back({std::to_string(recording.tracks.size()),
                                player.team,
                                {{0, player.position, player.seen, player.covariance}}});
  return recording;
}

}  // namespace filmroom::labeling
