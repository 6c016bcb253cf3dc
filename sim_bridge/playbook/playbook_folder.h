#pragma once

// An exported playbook: the skills in one file, and a file for each play.

#include <filesystem>
#include <string>
#include <vector>

#include "learner/skills/knowledge.h"
#include "sim_bridge/playbook/rush_play.h"

namespace filmroom::sim_bridge {

struct PlaybookFolder {
  learner::Knowledge knowledge;
  std::vector<RushPlay> plays;
};

// Whether the path is an export's folder, or a file, which may hold plays.
bool IsPlaybook(const std::filesystem::path& path);

// Reads an export's folder, or one play file with any skills that lie beside or above it.
// Throws InputError for a damaged file, a later format, or a goal that the skills do not know.
PlaybookFolder ReadPlaybook(const std::filesystem::path& path);

// Writes an export a play at a time. Every member throws InputError if it cannot.
class PlaybookWriter {
 public:
  // `skills` is in the paper's notation.
  PlaybookWriter(std::filesystem::path folder, const std::string& skills);

  void Add(const RushPlay& play);
  void Close() const;

 private:
  std::filesystem::path folder_;
  std::string contents_;
};

}  // namespace filmroom::sim_bridge
