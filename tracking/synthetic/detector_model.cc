#include "tracking/synthetic/detector_model.h"

#include <algorithm>
#include <cmath>
#include <opencv2/imgproc.hpp>

#include "data/base/random.h"
#include "data/base/statistics.h"
#include "data/model/percept.h"

namespace filmroom::synthetic {
namespace {

constexpr int kBystander = 2;  // in place of a team
constexpr int kJerseyLightness = 3;

// An error with a deviation of 1 that lasts for some frames: a first-order autoregression.
class SlowNoise {
 public:
  double Next(std::mt19937& rng) {
    constexpr double kKept = 0.7;
    return value_ = kKept * value_ + Noise(std::sqrt(1 - Square(kKept)), rng);
  }

 private:
  double value_ = 0;
};

struct Person {
  Track track;
  double height_yd = 0;
  SlowNoise salience;
  SlowNoise foot;
  SlowNoise side;
  SlowNoise color;
};

// A person in one frame.
struct Silhouette {
  Person* person = nullptr;
  cv::Rect2d box;
  Vec2 shift_px;  // since the frame before
  double motion_energy_px = 0;
};

// Officials trail the ball from their posts, and the benches stand still.
std::vector<Track> Bystanders(const Track& ball, const Field& field, std::mt19937& rng) {
  const Vec2 spot = ball.samples.front().position;
  std::vector<Track> tracks;
  for (const double side : {-1, 1}) {
    Vec2 at = spot + Vec2{side * Between(8, 15, rng), Between(-8, 8, rng)};
    const Vec2 post = at - spot;
    Track& official = tracks.emplace_back(Track{.team = kBystander});
    for (const TrackSample& sample : ball.samples) {
      at += kTickS * ClampNorm(0.4 * (sample.position + post - at), 3);
      official.samples.push_back({sample.time_s, at});
    }
  }
  for (int i = 0; i < 6; ++i) {
    const double inside_yd = Noise(1, rng);
    const Vec2 at = {spot.x + Noise(10, rng), i % 2 == 0 ? inside_yd : field.width - inside_yd};
    tracks.push_back({.team = kBystander, .samples = {{0, at}}});
  }
  return tracks;
}

std::optional<Silhouette> SilhouetteOf(Person& person, const tracking::Projection& projection,
                                       double time_s) {
  const Track& track = person.track;
  const Vec2 at = track.At(time_s);
  const Vec2 before = track.At(time_s - kTickS);
  const auto foot = projection.ImageFromField(at);
  const auto head = projection.ImageFromField(at, person.height_yd);
  const auto earlier = projection.ImageFromField(before);
  if (!foot || !head || !earlier || !projection.InPicture(at, person.height_yd / 2))
    return std::nullopt;
  const double upright_px = foot->y - head->y;
  const double speed = Distance(at, before) / kTickS;
  const double height_px = upright_px * (track.team == kBystander ? 1 : 0.85);
  const double width_px = upright_px * (0.4 + 0.02 * speed);
  // His nearer foot is a little in front of him.
  const double toe_px = 0.03 * upright_px;
  // A man who holds his ground in a block still struggles.
  const double struggle_yd_per_s =
      0.6 * std::min(Distance(track.At(time_s + 0.3), track.At(time_s - 0.3)) / 0.6, 1.0);
  const Vec2 shift_px = *foot - *earlier;
  return Silhouette{
      &person,
      {foot->x - width_px / 2, foot->y + toe_px - height_px, width_px, height_px},
      shift_px,
      std::hypot(Norm(shift_px), (0.05 + struggle_yd_per_s) * kTickS * upright_px / 2)};
}

class DetectorModel {
 public:
  explicit DetectorModel(std::mt19937& rng)
      : rng_(rng), color_noise_(Between(0.12, 0.4, rng)), dimness_(Between(0, 1, rng)) {}

  // The silhouettes come nearest first.
  tracking::FrameFeatures Detect(std::span<const Silhouette> silhouettes, const CameraRig& rig) {
    constexpr int kStride = tracking::DetectorOutput::kStridePx;
    tracking::FrameFeatures frame;
    cv::Mat1b& heatmap = frame.players.heatmap;
    heatmap = cv::Mat1b(rig.height_px / kStride + 1, rig.width_px / kStride + 1, uchar{0});
    std::vector<Found> found;
    for (size_t i = 0; i < silhouettes.size(); ++i) {
      const cv::Rect2d& box = silhouettes[i].box;
      cv::circle(heatmap, (box.tl() + box.br()) / (2.0 * kStride), Round(box.width / kStride / 2),
                 cv::Scalar(40), cv::FILLED);
      Observe(silhouettes[i], silhouettes.first(i), found);
    }
    std::ranges::stable_sort(found, std::greater(),
                             [](const Found& one) { return one.detection.score; });
    for (const auto& [detection, uniform, motion] : found) {
      frame.players.detections.push_back(detection);
      frame.uniforms.push_back(uniform);
      frame.motions.push_back(motion);
    }
    return frame;
  }

 private:
  struct Found {
    tracking::Detection detection;
    tracking::Uniform uniform = tracking::Uniform::Zero();
    std::optional<tracking::BodyMotion> motion;
  };

  void Observe(const Silhouette& own, std::span<const Silhouette> nearer,
               std::vector<Found>& found) {
    Person& person = *own.person;
    const auto overlap = [&](const Silhouette& other) {
      return (own.box & other.box).area() / own.box.area();
    };
    double open = 1;
    for (const Silhouette& other : nearer) open *= 1 - overlap(other);
    const double covered = 1 - open;
    const Silhouette& front = nearer.empty() ? own : *std::ranges::max_element(nearer, {}, overlap);
    const double salience = person.salience.Next(rng_);
    const double score =
        Logistic(1 - 0.6 * dimness_ - 1.2 * covered - 2.2 * Square(covered) + 0.55 * salience);
    if (score < 0.08 || covered + 0.12 * -salience > 0.75) return;

    const double height_px = own.box.height;
    const double rise_px =
        height_px * (0.06 * covered + (0.02 + 0.07 * covered) * person.foot.Next(rng_)) +
        Noise(0.015 * height_px, rng_);
    Found one{{own.box, score, 0.02}};
    one.detection.box.height -= rise_px;
    one.detection.box.x += (0.02 + 0.06 * covered) * height_px * person.side.Next(rng_);
    if (person.track.team == kBystander) {
      one.detection.score = score * Between(0.15, 0.6, rng_);
      one.detection.non_player_score = score * Between(0.3, 0.9, rng_);
    }
    const auto lightness = [](const Silhouette& silhouette) {
      return silhouette.person->track.team == kBystander ? 0.5 : silhouette.person->track.team;
    };
    const double mixed = overlap(front) * (&front == &own ? 0 : Between(0.2, 1, rng_));
    one.uniform[kJerseyLightness] = 40 * (std::lerp(lightness(own), lightness(front), mixed) +
                                          color_noise_ * person.color.Next(rng_));
    const double flow_error_px = 0.004 * height_px + 0.2 * own.motion_energy_px;
    if (Between(0, 1, rng_) > 0.1)
      one.motion = {Lerp(own.shift_px, front.shift_px, mixed) +
                        Vec2{Noise(flow_error_px, rng_), Noise(flow_error_px, rng_)},
                    own.motion_energy_px * Between(0.75, 1.25, rng_)};
    found.push_back(one);

    // A second box sometimes takes in only his upper half.
    if (Between(0, 1, rng_) > 0.02 + 0.15 * covered) return;
    one.detection.box.height *= Between(0.6, 0.85, rng_);
    one.detection.score *= Between(0.3, 0.7, rng_);
    found.push_back(one);
  }

  std::mt19937& rng_;
  double color_noise_;  // as a share of the difference between the teams
  double dimness_;      // from 0 by day to 1 at night
};

}  // namespace

tracking::RegisteredShot SimulateShot(const Recording& truth, std::span<const Camera> cameras,
                                      std::mt19937& rng) {
  constexpr double kAimErrorPx = 0.8;
  const Track& ball = truth.ball.value();
  const double height_yd = Between(1.6, kAdultHeightYd, rng);
  std::vector<Person> people;
  for (const Track& track : truth.tracks) people.push_back({track, height_yd + Noise(0.08, rng)});
  for (const Track& track : Bystanders(ball, truth.field, rng))
    people.push_back({track, kAdultHeightYd});

  DetectorModel detector(rng);
  tracking::FieldFit fit{.field = truth.field,
                         .camera = {.rig = cameras.front().rig, .ticks_found = 1},
                         .x_is_absolute = true};
  std::vector<tracking::FrameFeatures> frames;
  SlowNoise tilt_error;
  for (size_t i = 0; i < cameras.size(); ++i) {
    const double time_s = ball.samples[i].time_s;
    const tracking::Projection projection(cameras[i]);
    std::vector<Silhouette> silhouettes;
    for (Person& person : people) {
      if (const auto silhouette = SilhouetteOf(person, projection, time_s))
        silhouettes.push_back(*silhouette);
    }
    std::ranges::stable_sort(silhouettes, std::greater(),
                             [](const Silhouette& one) { return one.box.br().y; });
    frames.push_back(detector.Detect(silhouettes, fit.camera.rig));
    frames.back().time_s = time_s;
    PanTiltZoom& aim = fit.camera.aims.emplace_back(cameras[i].aim);
    aim.tilt_rad += kAimErrorPx * tilt_error.Next(rng) / aim.focal_px;
    fit.camera.on_paint.push_back(true);
  }
  return RegisterShot(std::move(frames), std::move(fit));
}

}  // namespace filmroom::synthetic
