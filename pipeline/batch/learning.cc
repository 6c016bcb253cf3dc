#include "pipeline/batch/learning.h"

#include <fmt/core.h>

#include <algorithm>

#include "data/base/digest.h"
#include "data/base/error.h"
#include "data/base/files.h"
#include "data/base/statistics.h"
#include "data/base/text.h"
#include "data/library/decisions.h"
#include "data/library/records.h"
#include "data/tables/review_text.h"
#include "learner/skills/notation.h"
#include "pipeline/batch/decision_update.h"
#include "pipeline/batch/decisions.h"
#include "pipeline/catalog/play_basis.h"
#include "pipeline/catalog/play_cache.h"
#include "pipeline/graph/learned_skills.h"
#include "pipeline/graph/play_graph.h"
#include "pipeline/job/program_stamp.h"
#include "sim_bridge/decisions/decision_learning.h"
#include "sim_bridge/mapping/skill_learning.h"

namespace filmroom::pipeline {

namespace {

// One side's knowledge, as it grows.
struct SideLearner {
  SideLearner(const Resources& resources, Side of)
      : side(of),
        knowledge(GivenKnowledge(resources, of)),
        digest(DigestOf(knowledge)),
        teachers(knowledge.skills.size()) {}

  // Only the order among the definitions of one predicate has any effect, so the digest leaves out
  // the rest. It then comes back to what it was if a later play teaches what a corrected one did.
  static std::string DigestOf(learner::Knowledge knowledge) {
    const auto predicate = [](const auto& entry) { return entry.head.predicate.text(); };
    std::ranges::stable_sort(knowledge.concepts, {}, predicate);
    std::ranges::stable_sort(knowledge.skills, {}, predicate);
    return Digest(ToText(knowledge));
  }

  bool IsCurrent(const SkillLesson& lesson) const { return lesson.adds_nothing_to == digest; }

  SkillLesson Study(const Play& play) {
    const size_t known = knowledge.concepts.size() + knowledge.skills.size();
    SkillLesson lesson;
    for (const PlayerChart& player : play.chart.players)
      lesson.goals += player.side == side && !player.goal.name.empty() ? 1 : 0;
    for (const auto& [goal, obstacle] : sim_bridge::LearnFromPlay(play, knowledge, side))
      lesson.unexplained.push_back(fmt::format("play {}: {} taught nothing, for want of {}",
                                               play.id, ToText(goal), ToText(obstacle)));
    if (knowledge.concepts.size() + knowledge.skills.size() == known) {
      lesson.adds_nothing_to = digest;
    } else {
      digest = DigestOf(knowledge);
    }
    counts.skills += Count(knowledge.skills) - Count(teachers);
    teachers.resize(knowledge.skills.size(), play.id);
    return lesson;
  }

  void Tally(const SkillLesson& lesson, Observer& observer) {
    counts.goals += lesson.goals;
    counts.unexplained_goals += Count(lesson.unexplained);
    for (const std::string& notice : lesson.unexplained) observer.Notice(notice);
  }

  Side side;
  learner::Knowledge knowledge;
  std::string digest;
  std::vector<std::string> teachers;
  LearnedCounts counts;
};

// Takes the plays' lessons in order, from the cache where they still hold.
class LessonCollector {
 public:
  LessonCollector(const Catalog& catalog, SideLearner& offense, SideLearner& defense,
                  Observer& observer)
      : catalog_(catalog), offense_(offense), defense_(defense), observer_(observer) {}

  std::vector<PlayLesson> Collect(const Selection& selection) && {
    ForEachPlay(
        selection, "learn", observer_, [this](const Entry& entry) { return Recall(entry); },
        [this](const Entry& entry, const Play& play) -> Finish {
          return [&, this, lesson = LessonOf(play)]() mutable { Study(entry, play, lesson); };
        });
    cache_.Save();
    return std::move(lessons_);
  }

 private:
  Finish Recall(const Entry& entry) {
    std::optional<PlayLesson> kept =
        cache_.FileOf(entry)->Find<PlayLesson>(entry.play.id, basis_.OfAction(entry));
    if (!kept) return {};
    return [this, &entry, lesson = *std::move(kept)]() mutable {
      if (!lesson.has_percepts) return;
      if (offense_.IsCurrent(lesson.offense) && defense_.IsCurrent(lesson.defense))
        return Take(std::move(lesson));
      if (const std::optional<Play> play = LoadOrReport(catalog_, entry, observer_))
        Study(entry, *play, lesson);
    };
  }

  void Study(const Entry& entry, const Play& play, PlayLesson& lesson) {
    if (lesson.has_percepts) {
      if (!offense_.IsCurrent(lesson.offense)) lesson.offense = offense_.Study(play);
      if (!defense_.IsCurrent(lesson.defense)) lesson.defense = defense_.Study(play);
    }
    if (basis_.StillHolds(entry))
      cache_.FileOf(entry)->Put(entry.play.id, basis_.OfAction(entry), lesson);
    if (lesson.has_percepts) Take(std::move(lesson));
  }

  void Take(PlayLesson lesson) {
    offense_.Tally(lesson.offense, observer_);
    defense_.Tally(lesson.defense, observer_);
    lessons_.push_back(std::move(lesson));
  }

  const Catalog& catalog_;
  SideLearner& offense_;
  SideLearner& defense_;
  Observer& observer_;
  PlayBasis basis_{catalog_};
  PlayCache cache_{catalog_, "lessons"};
  std::vector<PlayLesson> lessons_;
};

// Rollouts that were to be run on demand still are, if the same is learned again.
void StoreIfChanged(library::StoredSkills skills, Side side, const library::Library& library) {
  std::optional<library::StoredSkills> stored;
  try {
    stored = library.LoadSkills(side);
  } catch (const InputError&) {
    stored.reset();  // Learning is how a damaged file is mended.
  }
  if (stored && stored->text == skills.text && stored->decisions == skills.decisions)
    skills.rollouts_on_demand |= stored->rollouts_on_demand;
  if (stored != skills) library.StoreSkills(skills, side);
}

// Both sides of a play in Rush.
struct MappedPlayers {
  explicit MappedPlayers(const Play& play) {
    const std::optional<MappedPlay> mapped = MapBothSides(play);
    if (!mapped) return;
    kept = mapped->filmed.players;
    dropped = mapped->filmed.dropped;
    if (const auto& defense = mapped->defense) {
      std::ranges::copy(defense->players, std::back_inserter(kept));
      std::ranges::copy(defense->dropped, std::back_inserter(dropped));
    }
  }

  std::vector<sim_bridge::RushPlayer> kept;
  std::vector<sim_bridge::DroppedPlayer> dropped;
};

// A player may be given by his filmed role, his id or his role in Rush.
const PlayerChart& PlayerWithGoal(const Play& play, const MappedPlayers& mapped,
                                  const std::string& name) {
  const std::vector<PlayerChart>& players = play.chart.players;
  auto player = std::ranges::find_if(players, [&](const PlayerChart& chart) {
    return chart.role == Uppercase(name) || chart.player == name;
  });
  for (const sim_bridge::RushPlayer& kept : mapped.kept) {
    if (player == players.end() && kept.starter.role == Uppercase(name))
      player = std::ranges::find(players, kept.filmed_player, &PlayerChart::player);
  }
  if (player != players.end() && !player->goal.name.empty()) return *player;
  std::string roles;
  for (const Side side : {Side::kOffense, Side::kDefense}) {
    for (const PlayerChart& chart : players)
      roles += chart.side != side || chart.goal.name.empty() ? "" : " " + chart.role;
  }
  throw InputError("play " + play.id,
                   roles.empty() ? "nobody in it has a goal: " + tables::NoteOf(play.review)
                                 : "no '" + name + "' has a goal; try one of" + roles);
}

}  // namespace

LearnSummary Learn(const Selection& selection, const Resources& resources, Observer& observer,
                   Rollouts rollouts) {
  SideLearner offense(resources, Side::kOffense);
  SideLearner defense(resources, Side::kDefense);
  std::vector<PlayLesson> lessons =
      LessonCollector(*selection.catalog, offense, defense, observer).Collect(WithFilm(selection));
  const int plays = Count(lessons);
  const auto in_review =
      static_cast<int>(std::ranges::count(lessons, true, &PlayLesson::awaits_review));
  Decisions decisions =
      UpdateDecisions(std::move(lessons), selection.library, ProgramStamp(resources, {}), observer);
  std::string decisions_text;
  try {
    if (!decisions.rules.empty() || !decisions.designs.empty())
      decisions_text =
          sim_bridge::DecisionsText(decisions.rules, resources("knowledge/football.choices"),
                                    offense.knowledge, OwnSkills(resources));
  } catch (const InputError& error) {
    // The user's football.concepts may lack what the shipped choices are written in.
    observer.Notice(std::string("No choices are learned: ") + error.what());
    decisions.rules.clear();
  }
  library::StoreResourceFolder(selection.library,
                               resources.own().empty() ? "" : InFull(resources.own()));
  StoreIfChanged({ToText(defense.knowledge), defense.teachers}, Side::kDefense, selection.library);
  StoreIfChanged({ToText(offense.knowledge), offense.teachers, decisions_text,
                  rollouts == Rollouts::kOnDemand},
                 Side::kOffense, selection.library);
  library::StoreDecisions(selection.library, decisions);
  return {
      plays,    offense.counts, defense.counts, Count(decisions.rules), Count(decisions.designs),
      in_review};
}

std::vector<std::string> Explain(const Catalog& catalog, const std::string& play_id,
                                 const std::string& role) {
  const Play play = catalog.Load(catalog.PlayCalled(play_id));
  if (play.tags.row_only)
    throw InputError("play " + play_id, "it is a sheet's row with no film, so it has no players");
  const MappedPlayers mapped(play);
  const PlayerChart& player = PlayerWithGoal(play, mapped, role);
  const LearnedSkills skills = LearnedSkills::Learned(catalog.corrector.library(), player.side);
  std::vector<std::string> lines =
      sim_bridge::ExplainGoal(play, player.goal, skills.skills(), skills.teachers());
  if (const DefenderChart& duty = player.defender; duty.job != Job::kUnknown) {
    const std::string_view coverage = Name(play.chart.front.coverage);
    lines.push_back(fmt::format("His job is {}{}{}{}{}.", Name(duty.job),
                                duty.target.empty() ? "" : ": ", duty.target,
                                coverage.empty() ? "" : ", in ", coverage));
  }
  for (const sim_bridge::RushPlayer& kept : mapped.kept) {
    if (kept.filmed_player == player.player)
      lines.push_back("In Rush he is the " + kept.starter.role + ".");
  }
  for (const sim_bridge::DroppedPlayer& dropped : mapped.dropped) {
    if (dropped.filmed_role == player.role)
      lines.push_back("He is left out of Rush: he " + dropped.reason + ".");
  }
  if (player.side == Side::kOffense)
    std::ranges::move(ExplainDecisions(library::LoadDecisions(catalog.corrector.library()), play.id,
                                       player.player),
                      std::back_inserter(lines));
  return lines;
}

}  // namespace filmroom::pipeline
