#pragma once

// Reads and writes the playbook folder of docs/playbook.md.

#include <filesystem>
#include <string>
#include <vector>

#include "data/base/output_guard.h"
#include "learner/skills/knowledge.h"
#include "sim_bridge/playbook/rush_play.h"

namespace filmroom::sim_bridge {

struct PlaybookFolder {
  learner::Knowledge knowledge;
  std::vector<RushPlay> plays;
  // These are empty for one play file, and for an export of commit 6868c73.
  learner::Knowledge defensive_knowledge;
  std::vector<RushDefense> defenses;
  std::vector<RushPlay> designs;  // each pools the filmed repeats of one call
};

// Whether the path is an export's folder, or a file, which may hold plays.
bool IsPlaybook(const std::filesystem::path& path);

// Reads an export's folder, or one play file with any skills that lie beside or above it.
// Throws InputError for a damaged file, a later format, or a goal that the skills do not know.
PlaybookFolder ReadPlaybook(const std::filesystem::path& path);

// Writes an export a play at a time. Every member throws InputError if a file cannot be written.
class PlaybookWriter {
 public:
  // These are in the notation of learner/skills/notation.h.
  struct SkillTexts {
    std::string offense;
    std::string defense;
    std::string decisions;
  };

  // The `guard` must outlive this.
  PlaybookWriter(std::filesystem::path folder, const SkillTexts& skills, const OutputGuard& guard);

  // Adds a play or a design.
  void Add(const RushPlay& play);
  void Add(const RushDefense& defense);
  // These list a filmed play or its defense, whose file is there already.
  void KeepPlay(const std::string& name, const std::string& team);
  void KeepDefense(const std::string& name);
  void Close() const;

  // A text that differs for every version of those two files. Any thread may ask for it.
  std::string StampOfFiles(const std::string& name) const;

 private:
  void Check(const std::string& name) const;
  // Leaves a file alone if it has the text already.
  void Write(const std::string& name, const std::string& text) const;
  void AddTeam(const std::string& play, const std::string& team);

  std::filesystem::path folder_;
  const OutputGuard& guard_;
  bool was_playbook_;  // if so, its plays and its index are taken to be filmroom's
  std::string index_;
  std::string defense_index_;
  std::string design_index_;
  std::string teams_;
};

}  // namespace filmroom::sim_bridge
