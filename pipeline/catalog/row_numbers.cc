#include "pipeline/catalog/row_numbers.h"

#include <algorithm>
#include <climits>
#include <map>
#include <set>

#include "data/base/statistics.h"
#include "data/base/text.h"

namespace filmroom::pipeline {
namespace {

// The film's first play takes the sheet's first number, if that is past all of the film's own.
void NumberWholeGameByRows(std::span<const NumberedRow> rows, const Game& game,
                           std::span<Entry> entries) {
  std::set<int> scoreboards;
  for (const NumberedRow& row : rows) {
    if (row.is_scoreboard) scoreboards.insert(row.number);
  }
  int plays = 0;
  for (const size_t i : game.entries) plays = std::max(plays, entries[i].own_number.value_or(0));
  const int first = std::ranges::min(rows, {}, &NumberedRow::number).number;
  for (const size_t i : game.entries) {
    std::optional<int>& number = entries[i].play.tags.number;
    if (!number) continue;
    if (first > plays && Count(rows) - Count(scoreboards) == plays) *number += first - 1;
    for (const int scoreboard : scoreboards) *number += scoreboard <= *number ? 1 : 0;
  }
}

void NumberClipsByRows(std::span<const NumberedRow> rows, Game& game, std::span<Entry> entries) {
  std::vector<size_t> clips = game.entries;
  std::ranges::stable_sort(clips, [&](size_t a, size_t b) {
    const auto number = [&](size_t i) { return entries[i].own_number.value_or(INT_MAX); };
    return number(a) != number(b)
               ? number(a) < number(b)
               : NaturallyBefore(entries[a].play.origin.path, entries[b].play.origin.path);
  });
  // Two angles or two plays with one number count once. A file with no number counts alone.
  const auto key_of = [&](size_t i) {
    const std::optional<int> number = entries[i].own_number;
    return number ? std::to_string(*number) : entries[i].play.origin.path;
  };
  const auto has_row = [&](std::optional<int> number) {
    return number && std::ranges::count(rows, *number, &NumberedRow::number) > 0;
  };
  std::map<std::string, size_t> places;
  int with_rows = 0;
  for (const size_t i : clips) {
    if (places.emplace(key_of(i), places.size()).second)
      with_rows += has_row(entries[i].own_number) ? 1 : 0;
  }
  if (entries[clips.front()].own_number == 0 && !has_row(0) && has_row(1)) {
    for (const size_t i : clips) {
      if (std::optional<int>& number = entries[i].play.tags.number) ++*number;
    }
    return;
  }
  std::vector<NumberedRow> in_order(rows.begin(), rows.end());
  if (in_order.size() != places.size())
    std::erase_if(in_order, std::mem_fn(&NumberedRow::is_scoreboard));
  // A count that agrees is no evidence for a lone clip, unless it is named as a playlist's first.
  if (in_order.size() != places.size() || 2 * with_rows >= Count(places) ||
      (places.size() == 1 && entries[clips.front()].own_number != 1))
    return;
  for (const size_t i : clips) entries[i].play.tags.number = in_order[places.at(key_of(i))].number;
  game.problems.emplace_back("the clips' numbers are not the sheet's, so they are paired in order");
}

}  // namespace

void NumberByRows(std::span<const NumberedRow> rows, Game& game, std::span<Entry> entries) {
  if (rows.empty() || entries[game.entries.front()].play.origin.from_table()) return;
  if (game.is_one_file) return NumberWholeGameByRows(rows, game, entries);
  NumberClipsByRows(rows, game, entries);
  std::ranges::stable_sort(game.entries, {},
                           [&](size_t i) { return entries[i].play.tags.number.value_or(INT_MAX); });
}

}  // namespace filmroom::pipeline
