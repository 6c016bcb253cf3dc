#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "data/base/output_guard.h"
#include "data/library/library.h"
#include "labeling/scouting/situation.h"
#include "pipeline/catalog/catalog.h"
#include "pipeline/job/observer.h"

namespace filmroom::pipeline {

// Parses `7`, `4-6`, `10+`, `short`, `medium` or `long`. Empty for anything else.
std::optional<labeling::YardRange> ParseDistance(std::string_view text);

inline constexpr auto kResultNames = std::to_array<std::string_view>(
    {"rush", "complete", "incomplete", "sack", "scramble", "interception", "touchdown",
     "first-down", "explosive", "turnover", "fumble", "penalty"});

// A play must match one value of every member that is not empty. Case does not matter.
struct PlayFilter {
  std::vector<std::string> plays;
  std::vector<std::string> games;
  std::vector<std::string> teams;
  std::vector<std::string> opponents;
  std::vector<std::string> downs;
  std::vector<std::string> distances;
  std::vector<std::string> zones;
  std::vector<std::string> formations;  // part of our name, or all of the staff's
  std::vector<std::string> types;
  std::vector<std::string> routes;
  std::vector<std::string> statuses;
  std::vector<std::string> hashes;
  // These are of the defense.
  std::vector<std::string> fronts;  // "over", or "4-3"
  std::vector<std::string> techniques;
  std::vector<std::string> boxes;
  std::vector<std::string> shells;
  std::vector<std::string> corners;
  std::vector<std::string> blitzes;    // "yes" or "no"
  std::vector<std::string> coverages;  // a coverage's name, "man" or "zone"
  std::vector<std::string> jobs;
  // These are of the play again.
  std::vector<std::string> calls;  // the staff's name, or our run scheme
  std::vector<std::string> personnel;
  std::vector<std::string> quarters;
  std::vector<std::string> results;   // from kResultNames
  std::vector<std::string> carriers;  // a jersey, a name or a role
  std::vector<std::string> odks;
  std::vector<std::string> filmed;  // "yes", or "no" for a row that has no film or tracks
  // Each is `COLUMN=VALUE`. A play must match one value of every column among them.
  std::vector<std::string> conditions;

  bool HasBlankValue() const;

  friend bool operator==(const PlayFilter&, const PlayFilter&) = default;
};

// The plays of a library that a command works on.
struct Selection {
  library::Library library;
  std::shared_ptr<const Catalog> catalog;
  std::vector<size_t> chosen;  // indices into the catalog's entries, in rising order
  bool asks_for_rows = false;  // whether the filter named the plays that have no film
};

// Files that cannot be read are reported to the observer. Throws InputError if the filter names a
// play, game, team or column that the library does not have.
Selection Select(const library::Library& library, const PlayFilter& filter,
                 const Resources& resources, Observer& observer);
Selection Select(std::shared_ptr<const Catalog> catalog, const PlayFilter& filter);

// Leaves out the plays that have only a sheet's row, for work that needs tracks.
Selection WithFilm(Selection selection);

// A guard that knows the film, tables and sheets that the library has read.
OutputGuard GuardFor(const Selection& selection, bool force);

// The chosen plays by game, and within a game by number.
std::vector<size_t> InGameOrder(const Selection& selection);

}  // namespace filmroom::pipeline
