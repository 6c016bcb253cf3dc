#pragma once

// What an offense tends to do, by cross-tabulation of its runs and passes.

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "labeling/scouting/play_view.h"

namespace filmroom::labeling {

// Whether a play is a run or a pass that counts toward tendencies. A sheet's K or S leaves it out,
// unless a person has confirmed the play or changed its mark.
bool CountsInTendencies(const Play& play);
// Whether a play is a kick, by its chart or by its sheet.
bool CountsAsKick(const Play& play);

// Each number is the last yard of a bucket, in rising order. One more bucket takes the rest.
struct Buckets {
  std::vector<int> distances = {3, 6, 10};   // to a first down
  std::vector<int> zones = {5, 20, 49, 89};  // to the goal
};

struct Bucket {
  int index = 0;
  int first_yard = 0;
  std::optional<int> last_yard;  // empty for the last bucket
};

Bucket BucketOf(int yards, std::span<const int> last_yards);

// The row of a table that a play falls in.
struct Category {
  std::string label;  // empty to leave the play out
  int rank = 0;
};
using CategoryOf = std::function<Category(const PlayView&)>;

struct CategoryGroup {
  std::string label;
  PlayIndices plays;
};

// Groups the plays at `indices`, whatever the case of their labels. The groups come by rank, and
// the largest first within a rank.
std::vector<CategoryGroup> GroupByCategory(std::span<const PlayView> plays,
                                           std::span<const size_t> indices,
                                           const CategoryOf& category_of);

// The columns of a table. A play whose column is not among the names counts only in its row's
// total.
struct TendencyColumns {
  std::vector<std::string> names;
  std::function<std::string(const PlayView&)> column_of;
};

TendencyColumns RunOrPassColumns();
// These two split by the side that the ball went to.
TendencyColumns StrengthColumns();
TendencyColumns FieldOrBoundaryColumns();
// These say whether the player who was given the ball carried it, caught it or missed it.
TendencyColumns TouchColumns();
// These are the kRunGaps gaps from left to right, then the nine pass zones from the deep left to
// the right behind the line. A play whose strength is to the left is mirrored.
TendencyColumns HitChartColumns();
inline constexpr size_t kRunGaps = 8;
// These say whether a field goal was made, and what an offense did with its last down.
TendencyColumns FieldGoalColumns();
TendencyColumns LastDownColumns();

struct PlayCounts {
  std::vector<PlayIndices> by_column;
  PlayIndices guesses;  // the plays that rest on filmroom's unconfirmed reading
  int flagged = 0;      // how many of those are flagged for review
  PlayIndices successes;
  int graded = 0;                      // how many plays are known to be successes or not
  std::optional<double> mean_gain_yd;  // leaving out penalties
};

// Counts one row of a table, which holds the plays at `indices`. `by_film_labels` says that the
// table goes by labels that filmroom reads from film, which a sheet's gain does not vouch for.
PlayCounts CountPlays(std::span<const PlayView> plays, std::span<const size_t> indices,
                      const TendencyColumns& columns, bool by_film_labels = false);

}  // namespace filmroom::labeling
