// Sets the playbook that film teaches beside one that is made with no film, on a library of three
// or more games of tracking data. Each game is tested with what the others teach.
//
//   decision_trial LIB

#include <fmt/core.h>
#include <tbb/parallel_for.h>

#include <map>
#include <set>

#include "data/base/statistics.h"
#include "learner/skills/notation.h"
#include "pipeline/catalog/catalog.h"
#include "pipeline/graph/learned_skills.h"
#include "pipeline/graph/play_graph.h"
#include "sim_bridge/decisions/decision_learning.h"
#include "sim_bridge/decisions/evaluation.h"
#include "sim_bridge/mapping/skill_learning.h"
#include "sim_bridge/rollout/ranking.h"
#include "sim_bridge/rollout/rollout.h"

namespace filmroom {
namespace {

constexpr int kRuns = 32;

// The control. Each compound goal gets one skill, whose subgoals are those parts of its concept
// that some skill achieves.
learner::Knowledge WithoutFilm(learner::Knowledge knowledge) {
  const size_t given = knowledge.skills.size();
  const auto has_skill = [&](const learner::Literal& goal, size_t among) {
    return std::ranges::any_of(std::span(knowledge.skills).first(among), [&](const auto& skill) {
      return skill.head.predicate == goal.predicate &&
             skill.head.arguments.size() == goal.arguments.size();
    });
  };
  for (const learner::Concept& definition : knowledge.concepts) {
    learner::Skill skill{definition.head};
    for (const learner::Relation& part : definition.relations) {
      if (has_skill(part.literal, knowledge.skills.size())) skill.subgoals.push_back(part.literal);
    }
    if (!skill.subgoals.empty() && !has_skill(skill.head, given)) knowledge.skills.push_back(skill);
  }
  return knowledge;
}

// The continuous ranked probability score of a sample, against what really happened.
double Crps(const std::vector<Rollout>& rollouts, double real_yd) {
  double sum = 0;
  for (const Rollout& one : rollouts) {
    for (const Rollout& other : rollouts)
      sum += std::abs(one.gain - real_yd) - std::abs(one.gain - other.gain) / 2;
  }
  return sum / Square(Count(rollouts));
}

// The mean distance of the run blockers from where they really were, two seconds after the snap.
std::optional<double> BlockerError(const Play& play, const std::vector<Rollout>& rollouts) {
  constexpr size_t kTick = 20;
  std::vector<double> errors;
  for (size_t i = 0; i < play.chart.players.size() && play.percepts.size() > kTick; ++i) {
    if (play.chart.players[i].goal.name != "run-blocked") continue;
    const Vec2 moved =
        play.percepts[kTick].players[i].position - play.percepts[0].players[i].position;
    for (const Rollout& rollout : rollouts) {
      const auto track =
          std::ranges::find(rollout.tracks, play.chart.players[i].player, &RolloutTrack::player);
      if (track != rollout.tracks.end() && track->path.size() > kTick)
        errors.push_back(Distance(track->path[kTick] - track->path[0], moved));
    }
  }
  return errors.empty() ? std::nullopt : std::optional(sim_bridge::EstimateMean(errors).mean);
}

// How far the rollouts were from the real play's choices: in the time of release, and in where the
// runner reached the line.
std::map<std::string, double> ChoiceErrors(const Play& play, const std::vector<Rollout>& rollouts) {
  const std::optional<sim_bridge::FilmedDown> down = sim_bridge::FilmedDownOf(play);
  std::map<std::string, double> errors;
  const auto crossing_yd = [](const std::vector<Vec2>& path) {
    const sim_bridge::RolePath runner{"", path};
    return runner.At(CrossingTick(runner, 0)).x;
  };
  for (const Rollout& rollout : rollouts) {
    if (down && down->exchange == sim_bridge::Exchange::kThrow) {
      const double release_s = rollout.throw_s.value_or(Count(rollout.ball) * kTickS);
      errors["release, s"] += std::abs(release_s - down->release_tick * kTickS) / Count(rollouts);
    } else if (down && down->exchange == sim_bridge::Exchange::kGive) {
      errors["hole, yd"] += std::abs(crossing_yd(rollout.ball) -
                                     crossing_yd(down->paths.offense[down->ball_player].path)) /
                            Count(rollouts);
    }
  }
  return errors;
}

// A filmed runner's track already holds the hole that he took. This ends it where he got the ball.
bool EndTrackAtHandoff(const Play& play, sim_bridge::RushPlay& mapped) {
  const std::optional<sim_bridge::FilmedDown> down = sim_bridge::FilmedDownOf(play);
  if (!down || down->exchange != sim_bridge::Exchange::kGive) return false;
  const sim_bridge::RolePath& path = down->paths.offense[down->ball_player];
  const Vec2 track = path.At(down->release_tick) - path.At(0);
  for (sim_bridge::RushPlayer& player : mapped.players) {
    if (player.filmed_role != path.role) continue;
    player.goal = {"rush-completed",
                   {player.starter.role, std::string(Name(HeadingOf(track))),
                    std::to_string(Round(Norm(track)))}};
  }
  return true;
}

class Comparison {
 public:
  void TestGame(const std::vector<Play>& plays, const std::string& game) {
    learner::Knowledge offense = pipeline::GivenKnowledge(resources_);
    learner::Knowledge defense = pipeline::GivenKnowledge(resources_, Side::kDefense);
    const learner::Knowledge control = WithoutFilm(offense);
    sim_bridge::DecisionLearner learner;
    std::map<bool, std::vector<sim_bridge::FilmedChoice>> choices;  // by whether they are tested
    for (const Play& play : plays) {
      const bool tested = play.tags.game == game;
      if (const auto down = sim_bridge::FilmedDownOf(play))
        std::ranges::move(ChoicesIn(*down), std::back_inserter(choices[tested]));
      if (tested) continue;
      sim_bridge::LearnFromPlay(play, offense);
      sim_bridge::LearnFromPlay(play, defense, Side::kDefense);
      learner.Add(play);
    }
    for (const auto& [name, right, tried] : ScoreChoices(choices[false], choices[true])) {
      scores_[name].right += right;
      scores_[name].tried += tried;
    }
    const std::string text = sim_bridge::DecisionsText(
        std::move(learner).Learn().rules, resources_("knowledge/football.choices"), offense, {});
    const learner::Knowledge learned = learner::WithPriority(text, "the decisions", offense);
    for (const Play& play : plays) {
      std::optional<pipeline::MappedPlay> mapped = pipeline::MapBothSides(play);
      if (play.tags.game != game || !mapped || !mapped->defense || !play.chart.gain) continue;
      Run(play, *mapped, "as filmed: ", {&control, &learned}, defense);
      if (EndTrackAtHandoff(play, mapped->filmed))
        Run(play, *mapped, "from the handoff: ", {&control, &learned}, defense);
    }
  }

  void Print() const {
    for (const auto& [name, score] : scores_)
      fmt::print("{} {:.3f} of {}\n", name, score.right / score.tried, score.tried);
    for (const auto& [how, differ] : differ_)
      fmt::print("{}{:.3f} of rollouts differ\n", how, sim_bridge::EstimateMean(differ).mean);
    fmt::print("\n| Error | No film | Learned | Difference |\n| --- | --- | --- | --- |\n");
    for (const auto& [name, errors] : errors_) {
      std::vector<double> differences;
      for (size_t i = 0; i < errors[0].size(); ++i)
        differences.push_back(errors[1][i] - errors[0][i]);
      const auto [mean, margin] = sim_bridge::EstimateMean(differences);
      fmt::print("| {} | {:.3f} | {:.3f} | {:+.3f} ± {:.3f} |\n", name,
                 sim_bridge::EstimateMean(errors[0]).mean, sim_bridge::EstimateMean(errors[1]).mean,
                 mean, margin);
    }
  }

 private:
  // Runs a play against the defense that it faced, by both playbooks and on the same seeds.
  void Run(const Play& play, const pipeline::MappedPlay& mapped, const std::string& how,
           std::array<const learner::Knowledge*, 2> playbooks, const learner::Knowledge& defense) {
    std::array rollouts = {std::vector<Rollout>(kRuns), std::vector<Rollout>(kRuns)};
    tbb::parallel_for(0, 2 * kRuns, [&](int i) {
      sim_bridge::Matchup matchup = sim_bridge::MatchupFor(mapped.filmed, i / 2, 1);
      matchup.learned = {*mapped.defense, &defense};
      rollouts.at(i % 2)[i / 2] = RollOut(mapped.filmed, *playbooks.at(i % 2), rules_, matchup);
    });
    for (int run = 0; run < kRuns; ++run)
      differ_[how].push_back(rollouts[0][run].ball != rollouts[1][run].ball ? 1 : 0);
    const std::array blockers = {BlockerError(play, rollouts[0]), BlockerError(play, rollouts[1])};
    for (size_t i = 0; i < rollouts.size(); ++i) {
      errors_[how + fmt::format("{} gain, CRPS, yd", Name(play.chart.call.type))].at(i).push_back(
          Crps(rollouts.at(i), *play.chart.gain));
      for (const auto& [name, error] : ChoiceErrors(play, rollouts.at(i)))
        errors_[how + name].at(i).push_back(error);
      if (blockers[0] && blockers[1])
        errors_[how + "run blockers at 2 s, yd"].at(i).push_back(blockers.at(i).value());
    }
  }

  pipeline::Resources resources_;
  rush::Rules rules_ = pipeline::RushRules(resources_);
  std::map<std::string, sim_bridge::ChoiceScore> scores_;
  std::map<std::string, std::vector<double>> differ_;
  std::map<std::string, std::array<std::vector<double>, 2>> errors_;  // by play; the control first
};

}  // namespace
}  // namespace filmroom

int main(int argc, char** argv) try {
  using namespace filmroom;
  if (argc != 2) throw std::runtime_error("usage: decision_trial LIB");
  const pipeline::Catalog catalog =
      pipeline::ReadCatalog(library::Library::Open(argv[1]), pipeline::Resources());
  std::vector<Play> plays;
  std::set<std::string> games;
  for (const pipeline::Entry& entry : catalog.entries)
    games.insert(plays.emplace_back(catalog.Load(entry)).tags.game);
  Comparison comparison;
  for (const std::string& game : games) comparison.TestGame(plays, game);
  comparison.Print();
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
