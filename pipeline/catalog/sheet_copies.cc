#include "pipeline/catalog/sheet_copies.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "data/base/statistics.h"
#include "data/base/text.h"
#include "data/tables/sheet_values.h"
#include "pipeline/catalog/row_facts.h"

namespace filmroom::pipeline {
namespace {

// A row with no yard line is known by all else that it has.
std::string SituationKey(const Game& game, size_t row) {
  const std::optional<int> line = tables::YardLineIn(game.Cell(row, "YARD LN"));
  std::string key =
      fmt::format("{}&{}@{};", tables::DownIn(game.Cell(row, "DN")).value_or(-1),
                  tables::DistanceIn(game.Cell(row, "DIST")).value_or(-1), line.value_or(0));
  if (line) return key;
  for (const char* column : {"ODK", "OFF FORM", "OFF PLAY", "DEF FRONT", "COVERAGE"})
    key.append(Lowercase(game.Cell(row, column))).append(";");
  return key;
}

// Each play's situation after that of the play before, with its gain.
std::vector<std::pair<std::string, std::optional<int>>> ShinglesOf(const Game& game) {
  std::vector<std::pair<std::string, std::optional<int>>> shingles;
  std::string last;
  for (const size_t row : PlayRows(game)) {
    std::string key = SituationKey(game, row);
    shingles.emplace_back(last + key, tables::GainIn(game.Cell(row, "GN/LS")));
    last = std::move(key);
  }
  return shingles;
}

// Empty if the sheet does not say.
std::string NamedOpponent(const Game& game) {
  return game.source.teams[1] == kUnnamedTeams[1] ? "" : Lowercase(game.source.teams[1]);
}

}  // namespace

void CopyFinder::Add(const Game& game, size_t index) {
  const auto shingles = ShinglesOf(game);
  originals_[index] = {Count(shingles), NamedOpponent(game)};
  for (const auto& [key, gain] : std::set(shingles.begin(), shingles.end()))
    shingles_.emplace(key, Shingle{index, gain});
}

std::optional<size_t> CopyFinder::OriginalOf(const Game& game) const {
  // Different games of the real sheets share under a tenth.
  constexpr double kMinSharedFraction = 0.6;
  // Fewer than this could be chance, unless they are all that either sheet has.
  constexpr int kMinSharedPlays = 6;
  const auto shingles = ShinglesOf(game);
  std::map<size_t, int> shared;
  for (const auto& [key, gain] : shingles) {
    std::set<size_t> holders;
    for (auto [it, end] = shingles_.equal_range(key); it != end; ++it) {
      if (!gain || !it->second.gain || gain == it->second.gain) holders.insert(it->second.game);
    }
    for (const size_t holder : holders) ++shared[holder];
  }
  const std::string opponent = NamedOpponent(game);
  for (const auto& [index, count] : shared) {
    const Original& original = originals_.at(index);
    if (!opponent.empty() && !original.opponent.empty() && opponent != original.opponent) continue;
    if (count >= kMinSharedFraction * std::min(original.plays, Count(shingles)) &&
        count >= std::min(kMinSharedPlays, std::max(original.plays, Count(shingles))))
      return index;
  }
  return std::nullopt;
}

}  // namespace filmroom::pipeline
