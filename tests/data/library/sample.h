#pragma once

// What samples/format_1 and format_2 hold. They are never written again, so these must not change.

#include <vector>

#include "data/library/library.h"
#include "data/model/play.h"
#include "data/model/rollout.h"

namespace filmroom {

inline Play SamplePlay() {
  Play play{{"Sample/1", "ncaa", {Status::kReview, {{ReviewReason::kOther, {"a note"}}}}},
            "week 3/é.mp4"};
  Chart& chart = play.chart;
  chart = {1.5, 5.25, {{45, 20}, Direction::kLeft}, 35, Flank::kRight};
  chart.formation = {"gun trips left, 3x1", "11", "3x1", Backfield::kShotgun, Flank::kLeft, "p2"};
  chart.front = {"4-2", 6, 2, 0};
  chart.call = {PlayType::kPass, Flank::kMiddle, "A",    "draw", false,
                Flank::kLeft,    "short middle", "weak", "field"};
  chart.outcome = Outcome::kComplete;
  chart.gain = -2.5;
  chart.carrier = "p1";
  const Activity route{ActivityKind::kRoute, Heading::kNE, "QB"};
  chart.players = {{"p1",
                    Side::kOffense,
                    "LWR",
                    "out",
                    8.5,
                    "out",
                    {"route-run", {"LWR", "N", "8", "W"}},
                    {{1.5, 3, route}}},
                   {"p2", Side::kDefense, "FS"}};
  chart.events = {{3, EventKind::kThrow, "p1"}};
  chart.confidences = {{"route", "p1", 0.75}};
  play.tracks = {{"p1", 1, {{0, {1, 2}, true}, {0.1, {3, 4}, false}}},
                 {"p2", 0, {{0, {5, 6}, true}}}};
  play.percepts = {{3,
                    {{"p1", Side::kOffense, "LWR", {1, 2}, {3, 4}, route, 5}, {"p2"}},
                    {BallState::kInAir, {6, 7}, "QB"}}};
  play.footage = {{60, -40, 20, 0.01, 0.2, 53, 960, 540},
                  {{0.5, {0.1, 0.2, 0.01, 1500}}},
                  1.5,
                  {0xFF, 0xD8, 0}};
  return play;
}

inline library::StoredPlay SampleWithRecording() {
  Play play = SamplePlay();
  play.review.Flag(ReviewReason::kPlayersMissing, {"1", "offense", "11"});
  play.origin = {"/season/week 3/é.mp4", "reading", "", 1, 9, "", {}, 14, true, 3};
  play.tracks[0].samples[1].covariance = {4, -1, 2};
  const LineupPlayer center = {1, {1, 2}, {0.5, 0.25, 1}, {0, 3}, false, "C"};
  const Filming filming = {1.5,
                           0.75,
                           {{0.5, {{{40, 0}, {70, 0}, {80, 60}, {30, 60}}}}},
                           {CameraBasis::kCalibration, false, false, 0.5},
                           {{0.875, 1, play.chart.scrimmage, {center, {}}}, {0.125}},
                           true,
                           false,
                           1.75};
  play.chart.players[0].inferred = true;
  return {play, Recording{FieldOf("ncaa"),
                          false,
                          play.tracks,
                          filming,
                          Track{"ball", 0, {{0, {45, 20}}}},
                          {{1.5, EventKind::kSnap}},
                          {{"p1", "WR"}}}};
}

inline std::vector<Rollout> SampleRollouts() {
  return {{"23",
           "cover 1",
           Outcome::kRush,
           4.5,
           "p1",
           {{"p1", Side::kOffense, "RB", {{0, -7}, {1, -6}}}}},
          {"31", "cover 2", Outcome::kSack, -6, "", {{"DL1", Side::kDefense, "DL1", {{2, 1}}}}}};
}

inline constexpr const char* kSampleSkills = "((ball-dead) :percepts ((ball ?ball state dead)))";

}  // namespace filmroom
