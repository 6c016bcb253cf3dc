#include "sim_bridge/playbook/playbook_folder.h"

#include <map>
#include <set>

#include "data/base/error.h"
#include "data/base/expression.h"
#include "data/base/files.h"
#include "data/base/platform.h"
#include "data/base/text.h"
#include "learner/skills/notation.h"
#include "sim_bridge/playbook/checks.h"
#include "sim_bridge/playbook/defense_file.h"
#include "sim_bridge/playbook/play_file.h"

namespace filmroom::sim_bridge {
namespace {

namespace fs = std::filesystem;

constexpr const char* kSkillsFile = "playbook.skills";
constexpr const char* kIndexFile = "plays.txt";
// The defense has files of its own, so that a game built on an earlier release can read the rest.
constexpr const char* kDefensiveSkillsFile = "defense.skills";
constexpr const char* kDefenseIndexFile = "defenses.txt";
// So have the decisions and the designs.
constexpr const char* kDecisionsFile = "decisions.skills";
constexpr const char* kDesignIndexFile = "designs.txt";
constexpr const char* kTeamsFile = "teams.txt";
constexpr std::string_view kHeaderPrefix = "; filmroom playbook, version ";
constexpr std::string_view kVersion = "1";

bool IsFile(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

std::string PlayFileOf(const std::string& name) { return "plays/" + FileNameFor(name) + ".play"; }

std::string DefenseFileOf(const std::string& name) {
  return "defenses/" + FileNameFor(name) + ".defense";
}

// The file's skills are tried before the `known` ones.
learner::Knowledge ReadSkills(const fs::path& path, Side side = Side::kOffense,
                              learner::Knowledge known = {}) {
  const std::string text = ReadTextFile(path, kMaxExpressionBytes);
  const std::string_view first = Trimmed(std::string_view(text).substr(0, text.find('\n')));
  if (!first.starts_with(kHeaderPrefix))
    throw InputError(path.string() + ":1",
                     "expected '" + std::string(kHeaderPrefix) + std::string(kVersion) + "'");
  if (first.substr(kHeaderPrefix.size()) != kVersion)
    throw InputError(path, "it is in a later format; upgrade filmroom to read it");
  learner::Knowledge knowledge = learner::WithPriority(text, path, std::move(known));
  CheckKnowledge(knowledge, path, side);
  return knowledge;
}

learner::Knowledge ReadOffensiveSkills(const fs::path& folder) {
  learner::Knowledge knowledge = ReadSkills(folder / kSkillsFile);
  if (!IsFile(folder / kDecisionsFile)) return knowledge;
  return ReadSkills(folder / kDecisionsFile, Side::kOffense, std::move(knowledge));
}

void AddPlays(const fs::path& path, const learner::Knowledge& knowledge,
              std::set<std::string>& names, std::vector<RushPlay>& plays) {
  for (RushPlay& play : ReadPlayFile(path, &knowledge)) {
    if (!names.insert(play.name).second)
      throw InputError(path, "another play is called " + play.name);
    plays.push_back(std::move(play));
  }
}

// Each entry of the file is a play's name and its team's, as in (week1-12 Hawks).
void AddTeams(const fs::path& folder, PlaybookFolder& playbook) {
  if (!IsFile(folder / kTeamsFile)) return;
  const ExpressionFile file(ReadTextFile(folder / kTeamsFile, kMaxExpressionBytes),
                            folder / kTeamsFile);
  std::map<std::string, std::string> teams;
  for (const Expression& entry : file.entries()) {
    const std::span<const Expression> words = file.List(entry, 2, 2);
    teams[UnescapedWord(file.Word(words[0]))] = UnescapedWord(file.Word(words[1]));
  }
  for (std::vector<RushPlay>* plays : {&playbook.plays, &playbook.designs}) {
    for (RushPlay& play : *plays) play.team = teams[play.name];
  }
}

std::vector<fs::path> FilesListedIn(const fs::path& index) {
  const std::string text = ReadTextFile(index, kMaxExpressionBytes);
  std::vector<fs::path> files;
  for (const std::string_view line : Split(text, '\n')) {
    const fs::path name = fs::path(Trimmed(line)).lexically_normal();
    if (name.empty()) continue;
    if (name.is_absolute() || *name.begin() == "..")
      throw InputError(index, name.string() + " lies outside the playbook");
    files.push_back(index.parent_path() / name);
  }
  return files;
}

void AddDefenses(const fs::path& folder, PlaybookFolder& playbook) {
  playbook.defensive_knowledge = ReadSkills(folder / kDefensiveSkillsFile, Side::kDefense);
  std::set<std::string> names;
  for (const fs::path& path : FilesListedIn(folder / kDefenseIndexFile)) {
    for (RushDefense& defense : ParseDefenses(ReadTextFile(path, kMaxExpressionBytes), path,
                                              &playbook.defensive_knowledge)) {
      if (!names.insert(defense.name).second)
        throw InputError(path, "another defense is called " + defense.name);
      playbook.defenses.push_back(std::move(defense));
    }
  }
}

}  // namespace

bool IsPlaybook(const fs::path& path) { return IsFile(path) || IsFile(path / kSkillsFile); }

PlaybookFolder ReadPlaybook(const fs::path& path) {
  if (!IsPlaybook(path))
    throw InputError(path, "not a playbook; make one with 'filmroom export LIB --rush DIR'");
  PlaybookFolder playbook;
  std::set<std::string> names;
  if (IsFile(path)) {
    const fs::path beside = path.parent_path();
    const fs::path folder = IsFile(beside / kSkillsFile) ? beside : beside / "..";
    if (IsFile(folder / kSkillsFile)) playbook.knowledge = ReadOffensiveSkills(folder);
    AddPlays(path, playbook.knowledge, names, playbook.plays);
    if (IsFile(folder / kSkillsFile)) AddTeams(folder, playbook);
    return playbook;
  }
  playbook.knowledge = ReadOffensiveSkills(path);
  for (const fs::path& file : FilesListedIn(path / kIndexFile))
    AddPlays(file, playbook.knowledge, names, playbook.plays);
  if (IsFile(path / kDesignIndexFile)) {
    for (const fs::path& file : FilesListedIn(path / kDesignIndexFile))
      AddPlays(file, playbook.knowledge, names, playbook.designs);
  }
  AddTeams(path, playbook);
  if (IsFile(path / kDefenseIndexFile)) AddDefenses(path, playbook);
  return playbook;
}

PlaybookWriter::PlaybookWriter(fs::path folder, const SkillTexts& skills, const OutputGuard& guard)
    : folder_(std::move(folder)),
      guard_(guard),
      was_playbook_(ReadOpening(folder_ / kSkillsFile, kHeaderPrefix.size()) == kHeaderPrefix) {
  for (const char* name : {kSkillsFile, kIndexFile, kDefensiveSkillsFile, kDefenseIndexFile,
                           kDecisionsFile, kDesignIndexFile, kTeamsFile})
    Check(name);
  for (const char* name : {"plays", "defenses", "designs"}) MakeFolder(folder_ / name);
  const std::string header = std::string(kHeaderPrefix) + std::string(kVersion) + "\n\n";
  Write(kSkillsFile, header + skills.offense);
  Write(kDefensiveSkillsFile, header + skills.defense);
  Write(kDecisionsFile, header + skills.decisions);
}

void PlaybookWriter::Check(const std::string& name) const {
  guard_.Check(folder_ / name, [&](std::string_view /*opening*/) { return was_playbook_; });
}

void PlaybookWriter::Write(const std::string& name, const std::string& text) const {
  if (!IsFile(folder_ / name) || ReadOpening(folder_ / name, text.size() + 1) != text)
    WriteFile(folder_ / name, text);
}

void PlaybookWriter::AddTeam(const std::string& play, const std::string& team) {
  if (!team.empty()) teams_ += "(" + EscapedWord(play) + " " + EscapedWord(team) + ")\n";
}

void PlaybookWriter::Add(const RushPlay& play) {
  const std::string name =
      play.is_design() ? "designs/" + FileNameFor(play.name) + ".play" : PlayFileOf(play.name);
  Check(name);
  Write(name, ToText(play));
  (play.is_design() ? design_index_ : index_) += name + "\n";
  AddTeam(play.name, play.team);
}

void PlaybookWriter::Add(const RushDefense& defense) {
  Check(DefenseFileOf(defense.name));
  Write(DefenseFileOf(defense.name), ToText(defense));
  KeepDefense(defense.name);
}

void PlaybookWriter::KeepPlay(const std::string& name, const std::string& team) {
  index_ += PlayFileOf(name) + "\n";
  AddTeam(name, team);
}

void PlaybookWriter::KeepDefense(const std::string& name) {
  defense_index_ += DefenseFileOf(name) + "\n";
}

std::string PlaybookWriter::StampOfFiles(const std::string& name) const {
  return FileStamp(folder_ / PlayFileOf(name)) + "," + FileStamp(folder_ / DefenseFileOf(name));
}

void PlaybookWriter::Close() const {
  Write(kIndexFile, index_);
  Write(kDefenseIndexFile, defense_index_);
  Write(kDesignIndexFile, design_index_);
  Write(kTeamsFile, teams_);
}

}  // namespace filmroom::sim_bridge
