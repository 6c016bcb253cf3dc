#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "data/library/library.h"
#include "pipeline/catalog/catalog.h"
#include "pipeline/observer.h"

namespace filmroom::pipeline {

// From the offense's own goal line to the other.
inline constexpr std::array<std::string_view, 5> kZones = {"backed-up", "own", "opponent", "red",
                                                           "goal-line"};

// The narrowest of those zones that the ball is in. Empty if its place is unknown.
std::string_view ZoneOf(const Play& play);

struct Range {
  int least = 0;
  int most = 0;
};

// `7`, `4-6`, `10+`, `short`, `medium` or `long`. Empty for anything else.
std::optional<Range> ParseDistance(std::string_view text);

// A play must suit every member that is not empty, by any one of its values. Case does not matter.
struct Filter {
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

  friend bool operator==(const Filter&, const Filter&) = default;
};

// The plays of a library that a command works on.
struct Selection {
  library::Library library;
  std::shared_ptr<const Catalog> catalog;
  std::vector<size_t> chosen;  // of the catalog's entries, in order
};

// Files that cannot be read are reported to the observer. Throws InputError if the filter names a
// play, game or team that the library does not have.
Selection Select(const library::Library& library, const Filter& filter, const Resources& resources,
                 Observer& observer);
Selection Select(std::shared_ptr<const Catalog> catalog, const Filter& filter);

// The chosen plays by game, and within a game by number.
std::vector<size_t> InGameOrder(const Selection& selection);

}  // namespace filmroom::pipeline
