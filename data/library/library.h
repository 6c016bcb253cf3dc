#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "data/library/index.h"
#include "data/model/play.h"
#include "data/model/rollout.h"

namespace filmroom::library {

// A folder of plays and of what is derived from them. Files are replaced whole and never changed,
// so any number of threads and processes may use one library at once, with no locks.
// Every member throws InputError for a file that cannot be read or written.
class Library {
 public:
  static bool IsLibrary(const std::filesystem::path& folder);
  static Library Open(const std::filesystem::path& folder);
  static Library OpenOrCreate(const std::filesystem::path& folder);

  const std::filesystem::path& folder() const { return folder_; }

  // Where one kind of a play's files is kept.
  std::filesystem::path FileOf(const char* kind, const std::string& id) const;

  // Replaces any play with the same id.
  void Store(const Play& play) const;
  void Remove(const std::string& id) const;
  bool Has(const std::string& id) const;
  Play Load(const std::string& id) const;

  // Opens only the plays that have changed since the last listing.
  Listing List() const;

  // The learned concepts and skills, as text. Empty before anything has been learned.
  // `teachers` has, for each skill, the id of the play that taught it, or nothing for a given one.
  void StoreSkills(const std::string& text, const std::vector<std::string>& teachers = {}) const;
  std::optional<std::string> LoadSkills() const;
  std::vector<std::string> LoadTeachers() const;

  // `basis` names all that the rollouts follow from. Under another basis, there are none.
  void StoreRollouts(const std::string& id, const std::string& basis,
                     std::span<const Rollout> rollouts) const;
  std::vector<Rollout> LoadRollouts(const std::string& id, const std::string& basis) const;

  // A play's tuned version, as the text of a play file. It too goes with its basis.
  void StoreTuning(const std::string& id, const std::string& basis, const std::string& text) const;
  std::optional<std::string> LoadTuning(const std::string& id, const std::string& basis) const;

 private:
  explicit Library(std::filesystem::path folder) : folder_(std::move(folder)) {}

  std::filesystem::path folder_;
};

}  // namespace filmroom::library
