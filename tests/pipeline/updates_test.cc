// A change to one play redoes little, and leaves what starting afresh would.

#include <tbb/task_arena.h>

#include <map>
#include <mutex>
#include <set>
#include <sstream>

#include "data/base/files.h"
#include "data/base/platform.h"
#include "data/library/decisions.h"
#include "data/library/result_cache.h"
#include "learner/skills/notation.h"
#include "pipeline/batch/export.h"
#include "pipeline/batch/learning.h"
#include "pipeline/batch/simulation.h"
#include "pipeline/catalog/edits.h"
#include "pipeline/report/report.h"
#include "sim_bridge/decisions/decision_learning.h"
#include "sim_bridge/decisions/knowledge_digests.h"
#include "tests/support/command_line.h"
#include "tests/support/teacher.h"

namespace filmroom::pipeline {
namespace {

// Counts how often each stage has been run.
class StageCounter : public Observer {
 public:
  void Spent(std::string_view stage, double /*seconds*/) override {
    const std::lock_guard lock(mutex_);
    ++counts_[std::string(stage)];
  }
  void Progress(std::string_view task, double /*share*/) override { Spent(task, 0); }
  void Failure(const std::string& /*message*/) override { Spent("failure", 0); }

  int operator[](const std::string& stage) { return counts_[stage]; }

 private:
  std::mutex mutex_;
  std::map<std::string, int> counts_;
};

class Updates : public ProgramTest {
 protected:
  using Files = std::map<std::string, std::string>;

  // A game of zone reads, and two games of one play.
  void Ingest(int reads) {
    scratch.Write("in/week1/reads.csv", TableOfDowns({Lesson::kZoneRead}, reads));
    WriteTable("in/week2/7.csv", synthetic::OutRoutePass(), "7");
    WriteTable("in/week3/8.csv", synthetic::OutRoutePass(), "8");
    ASSERT_EQ(Filmroom("ingest in -o lib"), 0) << err;
  }

  library::Library Library() const { return library::Library::Open(scratch / "lib"); }
  Selection All() { return Select(Library(), {}, Resources(), quiet_); }

  void CorrectPlay(const std::string& id, CorrectionKind fix, const std::string& value) {
    Correct(*All().catalog, id, {{.fix = fix, .value = value}});
  }

  // Does what `run` does, and returns how many plays each step loaded.
  std::vector<int> RunSteps(int runs = 1) {
    const Selection all = All();
    std::array<StageCounter, 5> steps;
    Learn(all, Resources(), steps[0]);
    Simulate(all, {.runs = runs, .kept = KeptRollouts::kSameOptions}, Resources(), steps[1]);
    ExportTables(all, scratch / "lib/tables", {}, steps[2]);
    ExportRush(all, scratch / "lib/rush", false, {}, steps[3]);
    report::WriteReport(all, {}, {}, Resources(), steps[4]);
    std::vector<int> loads(steps.size());
    std::ranges::transform(steps, loads.begin(), [](auto& step) { return step["load"]; });
    return loads;
  }

  Files Outputs() const {
    Files files;
    for (const char* folder : {"lib/tables", "lib/report"}) {
      for (const auto& file : std::filesystem::directory_iterator(scratch / folder))
        files[file.path()] = Slurp(file.path());
    }
    // A playbook keeps the files of plays that it no longer lists.
    for (const auto& file : std::filesystem::directory_iterator(scratch / "lib/rush")) {
      if (file.is_regular_file()) files[file.path()] = Slurp(file.path());
    }
    for (const char* index : {"plays.txt", "defenses.txt", "designs.txt"}) {
      std::istringstream names(Slurp(scratch / "lib/rush" / index));
      for (std::string name; names >> name;) files[name] = Slurp(scratch / "lib/rush" / name);
    }
    return files;
  }

  void ExpectSameAsAfresh() {
    const Files updated = Outputs();
    const Decisions decisions = LoadDecisions(Library());
    for (const char* derived : {"derived", "rollouts", "tables", "rush", "report", "skills.h5"})
      std::filesystem::remove_all(scratch / "lib" / derived);
    tbb::task_arena(1).execute([&] { RunSteps(); });
    const Files afresh = Outputs();
    EXPECT_EQ(updated.size(), afresh.size());
    for (const auto& [name, text] : updated)
      EXPECT_TRUE(afresh.contains(name) && afresh.at(name) == text) << name;
    EXPECT_TRUE(decisions == LoadDecisions(Library()));
  }

  // The plays that teach a skill, which are always loaded.
  int Teachers() const {
    std::set<std::string> ids = {""};
    for (const Side side : {Side::kOffense, Side::kDefense}) {
      const auto skills = Library().LoadSkills(side).value_or(library::StoredSkills());
      ids.insert(skills.teachers.begin(), skills.teachers.end());
    }
    return static_cast<int>(ids.size()) - 1;
  }

 private:
  Observer quiet_;
};

TEST_F(Updates, LoadOnlyThePlaysThatHaveChanged) {
  Ingest(52);  // which fill the report's first page
  EXPECT_THAT(RunSteps(), testing::Each(54));
  EXPECT_THAT(RunSteps(), ElementsAre(Teachers(), 0, 0, 0, 0));
  CorrectPlay("8", CorrectionKind::kGain, "1");
  const std::string first_page = FileStamp(scratch / "lib/report/index.html");
  EXPECT_THAT(RunSteps(), ElementsAre(Teachers() + 1, 1, 1, 1, 1));
  EXPECT_EQ(FileStamp(scratch / "lib/report/index.html"), first_page);
  WriteTable("in/week0/9.csv", synthetic::OutRoutePass(), "9");
  ASSERT_EQ(Filmroom("ingest in -o lib"), 0) << err;
  CorrectPlay("9", CorrectionKind::kMark, "fumble");  // so that it changes no rule
  EXPECT_THAT(RunSteps(), ElementsAre(Teachers() + 1, 1, 1, 1, 1));
  ExpectSameAsAfresh();
}

TEST_F(Updates, GiveWhatStartingAfreshDoesWhenATeacherIsTakenAway) {
  Ingest(12);
  RunSteps();
  CorrectPlay("1-101", CorrectionKind::kMark, "kick");
  CorrectPlay("7", CorrectionKind::kOutcome, "sack");
  CorrectPlay("1-104", CorrectionKind::kCall, "Zorro");
  CorrectPlay("1-105", CorrectionKind::kQuarter, "3");
  RunSteps();
  ExpectSameAsAfresh();
  Undo(Library(), "1-101");
  Library().Remove("1-106");
  RunSteps();
  ExpectSameAsAfresh();
}

TEST_F(Updates, RunEveryPlayAgainUnderOtherOptions) {
  Ingest(2);
  RunSteps();
  EXPECT_THAT(RunSteps(2), ElementsAre(Teachers(), 4, 4, 0, 4));
}

TEST_F(Updates, InduceAgainOnlyWhatTheChangedPlayBearsOn) {
  Ingest(12);
  RunSteps();
  StageCounter unchanged;
  Learn(All(), Resources(), unchanged);
  EXPECT_EQ(unchanged["rules"] + unchanged["designs"], 0);
  CorrectPlay("8", CorrectionKind::kCall, "Out");
  StageCounter changed;
  Learn(All(), Resources(), changed);
  EXPECT_THAT(changed["rules"], AllOf(testing::Gt(0), testing::Le(4)));

  const Selection all = All();
  sim_bridge::DecisionLearner learner;
  for (const Entry& entry : all.catalog->entries) learner.Add(all.catalog->Load(entry));
  EXPECT_TRUE(std::move(learner).Learn() == LoadDecisions(Library()));
}

TEST_F(Updates, MendOutputsAndCachesThatAreDamaged) {
  Ingest(4);
  RunSteps();
  const Files before = Outputs();
  for (const char* name : {"report/index.html", "rush/plays/7.play", "tables/events.csv"})
    ASSERT_TRUE(std::filesystem::remove(scratch / "lib" / name)) << name;
  RunSteps();
  EXPECT_TRUE(Outputs() == before);
  for (const auto& file : std::filesystem::recursive_directory_iterator(scratch / "lib/derived")) {
    if (file.is_directory()) continue;
    std::string bytes = Slurp(file.path());
    for (size_t i = bytes.size() / 2; i < bytes.size(); i += 101) bytes[i] ^= 1;
    WriteFile(file.path(), bytes);
  }
  RunSteps();
  EXPECT_TRUE(Outputs() == before);
}

TEST_F(Updates, ReportAnUnreadablePlayEveryTime) {
  Ingest(2);
  RunSteps();
  const Selection all = All();
  scratch.Write("lib/plays/8.h5", "damaged");
  for (int i = 0; i < 2; ++i) {
    StageCounter counter;
    report::WriteReport(all, {}, {}, Resources(), counter);
    EXPECT_EQ(counter["failure"], 1);
  }
}

TEST_F(Updates, LeaveRolloutsUntilTheyAreAskedFor) {
  Ingest(2);
  StageCounter counter;
  CatchUp(All().catalog, Resources(), counter);
  EXPECT_EQ(counter["simulate"], 0);
  ASSERT_EQ(Filmroom("learn lib"), 0) << err;
  ASSERT_EQ(Filmroom("export lib --csv some --play 7"), 0) << err;
  EXPECT_EQ(std::ranges::count(Slurp(scratch / "some/rollouts.csv"), '\n'), 9);
  EXPECT_FALSE(exists(scratch / "lib/rollouts/8.h5"));
}

TEST_F(Updates, ShowProgressWhileTheIndexIsMadeAgain) {
  Ingest(2);
  std::filesystem::remove(scratch / "lib/index.h5");
  StageCounter counter;
  for (int i = 0; i < 2; ++i) Select(Library(), {}, Resources(), counter);
  EXPECT_EQ(counter["index"], 4);
}

TEST(KnowledgeDigests, ChangeOnlyForTheTeamsWhoseRulesDo) {
  const auto digests = [](const std::string& own, const std::string& everybodys) {
    learner::Knowledge knowledge;
    learner::AddKnowledge("((lets-go ?p) :percepts ((call ?c team @hawks) (pocket ?p time " + own +
                              ")))((lets-go ?p) :percepts ((pocket ?p time " + everybodys + ")))",
                          "rules", knowledge);
    return sim_bridge::DigestsByTeam(knowledge);
  };
  EXPECT_EQ(digests("1", "3").at(""), digests("2", "3").at(""));
  EXPECT_NE(digests("1", "3").at("@hawks"), digests("2", "3").at("@hawks"));
  EXPECT_NE(digests("1", "3").at("@hawks"), digests("1", "4").at("@hawks"));
  EXPECT_NE(digests("1", "3").at(""), digests("1", "4").at(""));
}

TEST(ResultCache, FindsAResultOnlyUnderItsBasis) {
  using Value = std::vector<std::pair<std::string, std::optional<double>>>;
  const Scratch scratch;
  const Value value = {{std::string("a\0b", 3), 0.1}, {"", std::nullopt}};
  library::ResultCache written(scratch / "derived/cache.h5");
  written.Put("kept", "one", value);
  written.Put("dropped", "one", value);
  written.Save([](const std::string& name) { return name == "kept"; });
  const library::ResultCache read(scratch / "derived/cache.h5");
  EXPECT_EQ(read.Find<Value>("kept", "one"), value);
  EXPECT_EQ(read.Find<Value>("kept", "two"), std::nullopt);
  EXPECT_EQ(read.Find<Value>("dropped", "one"), std::nullopt);
  EXPECT_EQ(library::Unpack<Value>(library::Pack(value).substr(0, 20)), std::nullopt);
}

}  // namespace
}  // namespace filmroom::pipeline
