#include "data/base/polyline.h"
#include "labeling/cards/blocking.h"
#include "pipeline/batch/card_drawings.h"
#include "pipeline/batch/drawn_plays.h"
#include "pipeline/graph/learned_skills.h"
#include "sim_bridge/mapping/drawing_mapping.h"
#include "sim_bridge/rollout/rollout.h"
#include "tests/support/bare_host.h"
#include "tests/support/fixtures.h"

namespace filmroom::sim_bridge {
namespace {

class DrawnPlay : public testing::Test {
 protected:
  DrawnPlayer& Man(const std::string& label) {
    const auto labeled = [&](const DrawnPlayer& man) {
      return man.letter == label || man.role == label;
    };
    return drawing.offense.at(std::ranges::find_if(drawing.offense, labeled) -
                              drawing.offense.begin());
  }

  void Draw(const std::string& label, std::vector<Vec2> path, DrawnJob job = DrawnJob::kRoute) {
    Man(label).job = job;
    Man(label).target.clear();
    Man(label).path = std::move(path);
  }

  void GiveBall(const std::string& label, Delivery delivery) {
    drawing.ball_to = Man(label).role;
    drawing.delivery = delivery;
  }

  RushPlay Mapped() const {
    EXPECT_EQ(FaultInDrawing(drawing), "");
    return MapDrawingToRush(drawing, "drawn").value();
  }

  Rollout RunDown(int run = 0) const {
    Rollout rollout = RollOut(Mapped(), knowledge, rules, run, 1);
    EXPECT_FALSE(rollout.stalled);
    return rollout;
  }

  std::vector<Vec2> PathOf(const Rollout& rollout, const std::string& label) {
    return rollout.tracks
        .at(std::ranges::find(rollout.tracks, Man(label).role, &RolloutTrack::player) -
            rollout.tracks.begin())
        .path;
  }

  static double GapTo(std::span<const Vec2> path, Vec2 point) {
    return Distance(PointAlongPolyline(path, NearestAlongPolyline(path, point)), point);
  }

  pipeline::Resources resources;
  learner::Knowledge knowledge = pipeline::DrawnKnowledge(resources);
  rush::Rules rules = pipeline::RushRules(resources);
  Drawing drawing = pipeline::BlankDrawing("Pro I", 11, "4-3");
};

TEST_F(DrawnPlay, NeedsTheBallOrARoute) { EXPECT_FALSE(MapDrawingToRush(drawing, "blank")); }

TEST_F(DrawnPlay, HandsOffBehindAPullingGuardThroughTheDrawnHoleOnEitherSide) {
  labeling::BlockByCall(labeling::LineCall::kBase, drawing);
  Draw("LG", {{-1, -2.2}, {3.5, -2.2}, {4.5, 2}}, DrawnJob::kPull);
  Draw("H", {{3.4, -3}, {3.4, 7}});
  Draw("QB", {{1, -4.5}});
  GiveBall("H", Delivery::kHandoff);
  for (const double side : {1, -1}) {
    int through_hole = 0;
    for (int run = 0; run < 8; ++run) {
      const Rollout rollout = RunDown(run);
      EXPECT_EQ(rollout.carrier, Man("H").role);
      EXPECT_GT(side * (PathOf(rollout, "LG").at(14).x - PathOf(rollout, "LG").front().x), 1.5);
      through_hole += GapTo(PathOf(rollout, "H"), {side * 3.4, -1}) < 2 ? 1 : 0;
    }
    EXPECT_GE(through_hole, 6);
    Flip(drawing);
  }
}

TEST_F(DrawnPlay, GivesAJetSweepToAManWhoIsMovingAtTheSnap) {
  labeling::BlockByCall(labeling::LineCall::kZoneLeft, drawing);
  Man("Z").motion = {{2.5, -3.7}};
  Draw("Z", {{-9, -3.7}, {-12, 6}});
  GiveBall("Z", Delivery::kHandoff);
  const Rollout rollout = RunDown();
  EXPECT_EQ(rollout.carrier, Man("Z").role);
  EXPECT_LT(PathOf(rollout, "Z").at(3).x, 1.5);
  EXPECT_LT(PathOf(rollout, "Z").back().x, -4);
}

TEST_F(DrawnPlay, ThrowsAScreenBehindTheLine) {
  labeling::BlockByCall(labeling::LineCall::kPassProtection, drawing);
  Draw("RG", {{7, 0.5}, {8, 5}}, DrawnJob::kScreenBlock);
  Draw("QB", {{0, -8}});
  Draw("F", {{7, -4}, {9, 6}});
  GiveBall("F", Delivery::kScreen);
  const Rollout rollout = RunDown();
  const auto throw_tick = static_cast<size_t>(rollout.throw_s.value() / kTickS);
  EXPECT_LT(Distance(PathOf(rollout, "F").at(throw_tick), {7, -4}), 3);
  EXPECT_GT(PathOf(rollout, "RG").back().x, 3);
}

// With no defense, nobody is jammed or hurried.
TEST_F(DrawnPlay, AGameLoadsTheExportAndItsReceiversRunTheDrawnRoutes) {
  labeling::BlockByCall(labeling::LineCall::kPassProtection, drawing);
  Draw("QB", {{0, -7}});
  Draw("X", {{-17, 10}, {-8, 10}});
  Draw("Y", {{4, 6}, {12, 14}});
  Draw("Z", {{17, 18}});
  GiveBall("X", Delivery::kPass);
  const RushPlay play = Mapped();
  const Scratch scratch;
  pipeline::WriteDrawnPlaybook(std::array{play}, scratch / "rush", resources, {});
  BareHost host(game::Playbook((scratch / "rush").string()), "drawn");
  const auto role_of = [&](const std::string& letter) {
    return std::ranges::find(play.players, letter, &RushPlayer::filmed_role)->starter.role;
  };
  std::map<std::string, std::vector<Vec2>> paths;
  for (int tick = 0; tick < 60 && host.ball.holder != role_of("X"); ++tick) {
    host.Step(kTickS);
    for (const char* letter : {"X", "Y", "Z"})
      paths[letter].push_back(host.PlaceOf(role_of(letter)));
  }
  EXPECT_EQ(host.ball.holder, role_of("X"));
  for (const char* letter : {"X", "Y", "Z"}) {
    const std::vector<Vec2> course = DrawnCourse(Man(letter), {});
    // He runs a break in a curve, which carries him a few yards past its corner.
    for (double yards = 0; yards < 14; ++yards)
      EXPECT_LT(GapTo(paths[letter], PointAlongPolyline(course, yards)), 2.5) << letter << yards;
  }
}

}  // namespace
}  // namespace filmroom::sim_bridge
