#pragma once

// Player detection by a CenterNet-style heatmap with box sizes (Zhou, Wang and Krähenbühl, 2019),
// followed by non-maximum suppression.

#include <opencv2/core.hpp>
#include <vector>

#include "data/base/vec2.h"
#include "tracking/inference/int8_network.h"

namespace filmroom::tracking {

// A detection with this score is more likely a player than not.
inline constexpr double kConfidentScore = 0.4;

struct Detection {
  cv::Rect2d box;
  double score = 0;             // that he is a player, from 0 to 1
  double non_player_score = 0;  // that he is an official, a coach or a spectator

  Vec2 center() const { return {box.x + box.width / 2, box.y + box.height / 2}; }
};

struct DetectorOutput {
  static constexpr int kStridePx = 4;

  // The best comes first. The weakest are of use only to a tracker.
  std::vector<Detection> detections;
  // The probability, out of 255, that a player is centered in each cell.
  cv::Mat1b heatmap;
};

// Finds the heatmap's peaks and their boxes in the network's output. That has six floats a cell, or
// five from a network that knows no non-players.
DetectorOutput DecodeDetections(const cv::Mat& network_output);

// Runs the player network, which expects players 20 to 70 pixels tall.
DetectorOutput DetectPlayers(const cv::Mat3b& picture, const Int8Network& network);

// Averages the detections in the picture and in its mirror image (test-time augmentation), best
// first. This is for a still, which has no neighboring frames to correct it.
std::vector<Detection> DetectPlayersWithFlip(const cv::Mat3b& picture, const Int8Network& network);

}  // namespace filmroom::tracking
