#include "tracking/association/tracklets.h"

#include <algorithm>
#include <cmath>

#include "data/base/assignment.h"
#include "data/base/statistics.h"
#include "tracking/smoothing/path_smoother.h"

namespace filmroom::tracking {
namespace {

constexpr double kMinLinkedScore = 0.22;
constexpr double kMaxGapS = 0.55;
constexpr double kGate = 12;  // in squared deviations
constexpr int kMinDetections = 4;

struct OpenTracklet {
  std::vector<Observation> observations;
  std::vector<Tracklet::Link> links;
  Vec2 velocity;
  double team_votes = 0;
  double score_sum = 0;

  double Cost(const FieldDetection& detection, double time_s) const {
    const double gap_s = time_s - observations.back().time_s;
    // A new tracklet's speed is unknown, and a fast one's less certain.
    const double slack_yd = 0.2 + gap_s * (observations.size() < 3 ? 3 : 1 + Norm(velocity) / 4);
    const Vec2 expected = observations.back().position.mean + gap_s * velocity;
    return detection.position.SquaredMahalanobis(expected, slack_yd) + 8 * gap_s -
           std::log(detection.ChanceOfTeam(team_votes > 0 ? 1 : 0) * detection.score);
  }

  void Add(const FieldDetection& detection, double time_s, Tracklet::Link link) {
    observations.push_back(ObservationOf(detection, time_s));
    links.push_back(link);
    const Observation& earlier = observations[std::max(Count(observations) - 5, 0)];
    // The added time shrinks the speed of a short tracklet, which is mostly noise.
    velocity = (detection.position.mean - earlier.position.mean) / (time_s - earlier.time_s + 0.1);
    team_votes += detection.ChanceOfTeam(1) - 0.5;
    score_sum += detection.score;
  }
};

// A tracklet's detections are far from independent, so their means count as one look at him.
double ChanceOfPlayer(std::span<const FrameDetections> frames, const OpenTracklet& tracklet) {
  // A player's box is seldom taller than this share of an upright player's. An adult's among
  // children is.
  constexpr double kTallShare = 1.08;
  constexpr double kTallDeviation = 0.1;
  constexpr double kMaxHeightCost = 3;
  // The log-odds rise by this much for each factor of e in his score over his score as a
  // non-player.
  constexpr double kLooksSlope = 2;
  constexpr double kMinNonPlayerScore = 0.05;
  double non_player_sum = 0;
  std::vector<double> heights;
  for (const auto& [frame, index] : tracklet.links) {
    non_player_sum += frames[frame].detections[index].non_player_score;
    heights.push_back(frames[frame].detections[index].height_share);
  }
  const double too_tall = std::max(Median(heights) - kTallShare, 0.0) / kTallDeviation;
  const double non_player = non_player_sum + kMinNonPlayerScore * Count(tracklet.links);
  return Logistic(kLooksSlope * std::log(tracklet.score_sum / non_player) -
                  std::min(Square(too_tall) / 2, kMaxHeightCost));
}

void Extend(std::vector<OpenTracklet>& tracklets, const FrameDetections& frame, int at) {
  std::vector<int> open;
  for (int i = 0; i < Count(tracklets); ++i) {
    if (frame.time_s - tracklets[i].observations.back().time_s <= kMaxGapS) open.push_back(i);
  }
  std::vector<int> linkable;
  std::vector<std::vector<double>> costs;
  for (int i = 0; i < Count(frame.detections); ++i) {
    if (frame.detections[i].score < kMinLinkedScore) continue;
    linkable.push_back(i);
    auto& row = costs.emplace_back();
    for (const int tracklet : open) {
      row.push_back(tracklets[tracklet].Cost(frame.detections[i], frame.time_s));
    }
  }
  const std::vector<int> choice = Assign(costs, kGate);
  for (int i = 0; i < Count(linkable); ++i) {
    const FieldDetection& detection = frame.detections[linkable[i]];
    if (choice[i] != kUnassigned) {
      tracklets[open[choice[i]]].Add(detection, frame.time_s, {at, linkable[i]});
    } else if (detection.score >= 0.8 * kConfidentScore) {
      tracklets.emplace_back().Add(detection, frame.time_s, {at, linkable[i]});
    }
  }
}

}  // namespace

std::vector<Tracklet> LinkTracklets(std::span<const FrameDetections> frames) {
  std::vector<OpenTracklet> tracklets;
  for (int at = 0; at < Count(frames); ++at) Extend(tracklets, frames[at], at);

  std::vector<Tracklet> tracks;
  for (const OpenTracklet& tracklet : tracklets) {
    const int length = Count(tracklet.observations);
    if (length < std::min(kMinDetections, Count(frames)) ||
        tracklet.score_sum < 0.8 * kConfidentScore * length) {
      continue;
    }
    Track track{.team = tracklet.team_votes > 0 ? 1 : 0};
    const std::vector<Vec2> path = SmoothPath(tracklet.observations);
    for (int i = 0; i < length; ++i)
      track.samples.push_back({tracklet.observations[i].time_s, path[i]});
    tracks.push_back({std::move(track), tracklet.links, tracklet.score_sum / length,
                      0.5 + std::abs(tracklet.team_votes) / length,
                      ChanceOfPlayer(frames, tracklet)});
  }
  return tracks;
}

}  // namespace filmroom::tracking
