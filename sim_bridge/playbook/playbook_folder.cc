#include "sim_bridge/playbook/playbook_folder.h"

#include <set>

#include "data/model/error.h"
#include "data/model/expression.h"
#include "data/model/text.h"
#include "learner/skills/notation.h"
#include "sim_bridge/playbook/checks.h"
#include "sim_bridge/playbook/play_file.h"

namespace filmroom::sim_bridge {
namespace {

namespace fs = std::filesystem;

constexpr const char* kSkills = "playbook.skills";
constexpr const char* kContents = "plays.txt";
constexpr std::string_view kHeading = "; filmroom playbook, version ";
constexpr std::string_view kVersion = "1";

bool IsFile(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

learner::Knowledge ReadSkills(const fs::path& path) {
  const std::string text = ReadTextFile(path, kMostExpressionBytes);
  const std::string_view first = Trimmed(std::string_view(text).substr(0, text.find('\n')));
  if (!first.starts_with(kHeading))
    throw InputError(path.string() + ":1",
                     "expected '" + std::string(kHeading) + std::string(kVersion) + "'");
  if (first.substr(kHeading.size()) != kVersion)
    throw InputError(path, "it is in a later format; upgrade filmroom to read it");
  learner::Knowledge knowledge;
  learner::AddKnowledge(text, path, knowledge);
  CheckKnowledge(knowledge, path);
  return knowledge;
}

void AddPlays(const fs::path& path, std::set<std::string>& names, PlaybookFolder& playbook) {
  for (RushPlay& play : ReadPlayFile(path, &playbook.knowledge)) {
    if (!names.insert(play.name).second)
      throw InputError(path, "another play is called " + play.name);
    playbook.plays.push_back(std::move(play));
  }
}

}  // namespace

bool IsPlaybook(const fs::path& path) { return IsFile(path) || IsFile(path / kSkills); }

PlaybookFolder ReadPlaybook(const fs::path& path) {
  if (!IsPlaybook(path))
    throw InputError(path, "not a playbook; make one with 'filmroom export LIB --rush DIR'");
  PlaybookFolder playbook;
  std::set<std::string> names;
  if (IsFile(path)) {
    const fs::path beside = path.parent_path() / kSkills;
    const fs::path skills = IsFile(beside) ? beside : path.parent_path() / ".." / kSkills;
    if (IsFile(skills)) playbook.knowledge = ReadSkills(skills);
    AddPlays(path, names, playbook);
    return playbook;
  }
  playbook.knowledge = ReadSkills(path / kSkills);
  const std::string contents = ReadTextFile(path / kContents, kMostExpressionBytes);
  for (const std::string_view line : Split(contents, '\n')) {
    const fs::path name = fs::path(Trimmed(line)).lexically_normal();
    if (name.empty()) continue;
    if (name.is_absolute() || *name.begin() == "..")
      throw InputError(path / kContents, name.string() + " lies outside the playbook");
    AddPlays(path / name, names, playbook);
  }
  return playbook;
}

PlaybookWriter::PlaybookWriter(fs::path folder, const std::string& skills)
    : folder_(std::move(folder)) {
  MakeFolder(folder_ / "plays");
  WriteFile(folder_ / kSkills, std::string(kHeading) + std::string(kVersion) + "\n\n" + skills);
}

void PlaybookWriter::Add(const RushPlay& play) {
  const std::string name = "plays/" + FileNameFor(play.name) + ".play";
  WriteFile(folder_ / name, ToText(play));
  contents_ += name + "\n";
}

void PlaybookWriter::Close() const { WriteFile(folder_ / kContents, contents_); }

}  // namespace filmroom::sim_bridge
