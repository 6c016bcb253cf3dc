#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "data/library/index.h"
#include "data/library/stored_paths.h"
#include "data/model/play.h"
#include "data/model/recording.h"
#include "data/model/rollout.h"

namespace filmroom::library {

// What a play's file holds. A chart is a function of the recording and the corrections, so a play
// can be labeled again without its film or its table.
struct StoredPlay {
  Play play;
  // Its field and tracks are the play's. Empty in format 1, and for a row that has no tracks.
  std::optional<Recording> recording;

  friend bool operator==(const StoredPlay&, const StoredPlay&) = default;
};

// What one side has learned.
struct StoredSkills {
  std::string text;  // of the concepts and the skills
  // For each skill, the id of the play that taught it, or nothing for a given one.
  std::vector<std::string> teachers;
  std::string decisions;  // the text of the learned choices, which go with exactly these skills
  // Whether a play that has no rollouts under these skills is to be run when they are asked for.
  bool rollouts_on_demand = false;

  friend bool operator==(const StoredSkills&, const StoredSkills&) = default;
};

// The kinds of file that a play may have.
inline constexpr const char* kPlays = "plays";
inline constexpr const char* kRollouts = "rollouts";
inline constexpr const char* kTuning = "tuning";
inline constexpr const char* kCorrections = "corrections";
inline constexpr const char* kRemoved = "removed";

// A folder of plays and of what is derived from them. Files are replaced whole and never changed,
// so any number of threads and processes may use one library at once, with no locks.
// Every member throws InputError for a file that cannot be read or written.
class Library {
 public:
  static bool IsLibrary(const std::filesystem::path& folder);
  static Library Open(const std::filesystem::path& folder);
  static Library OpenOrCreate(const std::filesystem::path& folder);

  const std::filesystem::path& folder() const { return folder_; }

  const StoredPaths& paths() const { return paths_; }
  // Where one kind of a play's files is kept.
  std::filesystem::path FileOf(const char* kind, const std::string& id) const;
  std::filesystem::path SkillsFile(Side side) const;

  // Replaces any play with the same id.
  void Store(StoredPlay stored) const;
  // Corrections outlive their play, and then the play is set aside, to show whose they are.
  void Remove(const std::string& id) const;
  bool Has(const std::string& id) const;
  Play Load(const std::string& id) const { return LoadStored(id).play; }
  StoredPlay LoadStored(const std::string& id) const;
  // Loads a file of the plays' folder, whatever its name.
  StoredPlay LoadFile(const std::filesystem::path& path) const;

  // Opens only the plays that have changed since the last listing.
  Listing List(const ListingProgress& progress = {}) const;

  void StoreSkills(const StoredSkills& skills, Side side = Side::kOffense) const;
  // Empty before anything has been learned.
  std::optional<StoredSkills> LoadSkills(Side side = Side::kOffense) const;

  // `basis` names all that the rollouts follow from. Under another basis, there are none.
  void StoreRollouts(const std::string& id, const std::string& basis,
                     std::span<const Rollout> rollouts) const;
  std::vector<Rollout> LoadRollouts(const std::string& id, const std::string& basis) const;

  // A play's tuned version, as the text of a play file. It too goes with its basis.
  void StoreTuning(const std::string& id, const std::string& basis, const std::string& text) const;
  std::optional<std::string> LoadTuning(const std::string& id, const std::string& basis) const;

 private:
  explicit Library(std::filesystem::path folder) : folder_(std::move(folder)), paths_(folder_) {}

  std::filesystem::path folder_;
  StoredPaths paths_;
};

}  // namespace filmroom::library
