#include "pipeline/catalog/sheet_agreement.h"

#include <fmt/ranges.h>

#include <cmath>

#include "data/base/statistics.h"
#include "data/model/field.h"
#include "labeling/scouting/situation.h"

namespace filmroom::pipeline {
namespace {

// From this play on, each clip goes with the row that is `rows` later than its own.
struct RowShift {
  int first_play = 0;
  int rows = 0;
};

// Neighboring plays are often a few yards apart, so this asks for a closer match than agreement
// does.
int Matches(const Play& play, const std::map<int, double>& typed, int rows) {
  constexpr double kCloseYd = 2;
  const auto row = typed.find(play.tags.number.value_or(0) + rows);
  return row != typed.end() &&
                 std::abs(row->second - play.chart.yards_to_goal.value_or(0)) <= kCloseYd
             ? 1
             : 0;
}

std::optional<RowShift> FindRowShift(std::span<Entry* const> placed,
                                     const std::map<int, double>& typed) {
  std::optional<RowShift> best;
  int best_gain = 1;  // one match more could be chance
  for (const int rows : {-1, 1}) {
    int shifted = 0;
    int unshifted = 0;
    for (int i = Count(placed) - 1; i >= 0; --i) {
      const Play& play = placed[i]->play;
      shifted += Matches(play, typed, rows);
      unshifted += Matches(play, typed, 0);
      if (shifted - unshifted <= best_gain || 2 * shifted < Count(placed) - i) continue;
      best_gain = shifted - unshifted;
      best = {play.tags.number.value_or(0), rows};
    }
  }
  return best;
}

void NotePlays(std::string_view which, const std::vector<int>& numbers, Game& game) {
  if (!numbers.empty())
    game.problems.push_back(fmt::format("{}: {}", which, fmt::join(numbers, ", ")));
}

}  // namespace

void CompareYardLines(const std::map<int, double>& typed, Game& game, std::span<Entry> entries) {
  std::vector<Entry*> placed;
  for (const size_t i : game.entries) {
    const Play& play = entries[i].play;
    if (play.tags.number && play.chart.yards_to_goal && play.chart.call.type != PlayType::kKick)
      placed.push_back(&entries[i]);
  }
  if (const std::optional<RowShift> shift = FindRowShift(placed, typed)) {
    game.problems.push_back(fmt::format(
        "from play {} on, each clip matches the row {} its own: {} there", shift->first_play,
        shift->rows < 0 ? "before" : "after",
        shift->rows < 0 ? "the sheet skips a row" : "the film skips a play that has a row"));
    for (const size_t i : game.entries) {
      if (entries[i].play.tags.number >= shift->first_play) entries[i].row_fit = RowFit::kOtherPlay;
    }
  }
  std::vector<int> differing;
  for (Entry* entry : placed) {
    const double filmed = entry->play.chart.yards_to_goal.value_or(0);
    const std::optional<double> own = entry->yards_to_goal;
    if (entry->row_fit != RowFit::kFits || !own || entry->play.tags.odk == "K" ||
        labeling::YardLinesAgree(filmed, *own))
      continue;
    const bool reversed =
        labeling::YardLinesAgree(FieldOf(entry->play.field).goal_to_goal - filmed, *own);
    entry->row_fit = reversed ? RowFit::kReversed : RowFit::kOtherPlay;
    if (!reversed) differing.push_back(entry->play.tags.number.value_or(0));
  }
  NotePlays("plays whose film and YARD LN disagree", differing, game);
}

void NoteReversedPlays(Game& game, std::span<const Entry> entries) {
  std::vector<int> turned;
  std::vector<int> kept;
  for (const size_t i : game.entries) {
    const Entry& entry = entries[i];
    if (entry.row_fit != RowFit::kReversed) continue;
    (entry.rulings.direction != Direction::kUnknown ? turned : kept)
        .push_back(entry.play.tags.number.value_or(0));
  }
  NotePlays("plays that were read in reverse, and have been turned to fit YARD LN and the game",
            turned, game);
  NotePlays("plays whose YARD LN has the wrong sign, unless their direction is reversed", kept,
            game);
}

}  // namespace filmroom::pipeline
