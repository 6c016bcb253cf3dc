#include "data/tables/sheet_words.h"

#include <algorithm>

#include "data/base/text.h"
#include "data/tables/cells.h"
#include "data/tables/sheet_values.h"

namespace filmroom::tables {
namespace {

// A cell as its words in lower case, whatever stands between them.
class CellWords {
 public:
  using Phrases = std::initializer_list<std::string_view>;

  explicit CellWords(std::string_view cell) {
    for (const char c : Lowercase(cell)) {
      const bool in_word = (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9');
      if (in_word || text_.back() != ' ') text_ += in_word ? c : ' ';
    }
    if (text_.back() != ' ') text_ += ' ';
  }

  bool Has(Phrases phrases) const {
    return std::ranges::any_of(phrases, [&](std::string_view phrase) { return Find(phrase) != 0; });
  }
  bool StartsWith(Phrases phrases) const {
    return std::ranges::any_of(phrases, [&](std::string_view phrase) { return Find(phrase) == 1; });
  }
  bool Is(Phrases phrases) const { return std::ranges::count(phrases, Trimmed(text_)) > 0; }

 private:
  // Zero if the phrase is not there as whole words.
  size_t Find(std::string_view phrase) const {
    for (size_t at = text_.find(phrase); at != std::string::npos; at = text_.find(phrase, at + 1)) {
      if (text_[at - 1] == ' ' && text_[at + phrase.size()] == ' ') return at;
    }
    return 0;
  }

  std::string text_ = " ";  // with one space on each side of every word
};

Kick KickIn(const CellWords& words) {
  if (words.Has({"ko", "kor", "kickoff", "kick off", "kick return", "onside"}))
    return Kick::kKickoff;
  if (words.Has({"punt", "pr"})) return Kick::kPunt;
  if (words.Has({"fg", "field goal"})) return Kick::kFieldGoal;
  return words.Has({"xp", "pat", "extra pt", "extra point", "convert"}) ? Kick::kTry
                                                                        : Kick::kUnknown;
}

Outcome OutcomeIn(const CellWords& words) {
  if (words.Has({"interception", "intercepted", "int", "pick"})) return Outcome::kInterception;
  if (words.Has({"sack", "sacked"})) return Outcome::kSack;
  if (words.Has({"scramble"})) return Outcome::kScramble;
  if (words.Has({"incomplete", "incompletion", "inc", "drop", "dropped", "batted", "throwaway"}))
    return Outcome::kIncomplete;
  if (words.Has({"complete", "completion", "comp", "catch"})) return Outcome::kComplete;
  return words.Has({"rush", "run"}) ? Outcome::kRush : Outcome::kUnknown;
}

}  // namespace

TypedPlayType PlayTypeIn(std::string_view cell) {
  const CellWords words(cell);
  const bool received = words.Has(
      {"rec", "receive", "ret", "return", "kor", "pr", "block", "defend", "def", "defense"});
  if (words.Has({"2 pt", "2pt", "2 point", "two point"}))
    return {.received = received, .two_point_try = true};
  if (const Kick kick = KickIn(words); kick != Kick::kUnknown)
    return {PlayType::kKick, kick, received};
  if (words.Is({"kick", "k"})) return {PlayType::kKick};
  const bool run = words.Has({"run", "rush"}) || words.Is({"r"});
  const bool pass = words.Has({"pass", "screen", "play action", "dropback"}) || words.Is({"p"});
  if (run != pass) return {run ? PlayType::kRun : PlayType::kPass};
  return {};
}

TypedResult ResultIn(std::string_view cell) {
  const CellWords words(cell);
  TypedResult result{.outcome = OutcomeIn(words),
                     .fumble = words.Has({"fumble", "fum"}),
                     .penalty = words.StartsWith({"penalty", "pen"}) && !words.Has({"declined"})};
  const bool scored = words.Has({"td", "touchdown"});
  result.defense_scored = words.Has({"def td", "defensive td", "return td", "rtd", "pick 6"}) ||
                          (scored && result.outcome == Outcome::kInterception);
  result.touchdown = scored && !result.defense_scored;
  if (words.Has({"good", "made"})) result.good = true;
  if (words.Has({"no good", "ng", "miss", "missed", "block", "blocked"})) result.good = false;
  return result;
}

bool IsStoppage(std::string_view cell) {
  return CellWords(cell).StartsWith({"timeout", "time out", "scoreboard", "no play"});
}

PlayResult SeriesEndIn(std::string_view cell) {
  const CellWords words(cell);
  const TypedResult result = ResultIn(cell);
  if (result.outcome == Outcome::kInterception) return PlayResult::kInterception;
  if (result.fumble) return PlayResult::kFumble;
  if (result.touchdown) return PlayResult::kTouchdown;
  if (KickIn(words) == Kick::kPunt) return PlayResult::kPunt;
  if (KickIn(words) == Kick::kFieldGoal)
    return result.good == false ? PlayResult::kMissedFieldGoal : PlayResult::kFieldGoal;
  if (words.Has({"downs"})) return PlayResult::kDowns;
  return words.Has({"safety"}) ? PlayResult::kSafety : PlayResult::kNone;
}

Flank FlankIn(std::string_view cell) {
  const CellWords words(cell);
  if (words.Has({"l", "lt", "left"})) return Flank::kLeft;
  if (words.Has({"r", "rt", "right"})) return Flank::kRight;
  return words.Has({"m", "mid", "middle", "c", "center", "bal", "balanced"}) ? Flank::kMiddle
                                                                             : Flank::kUnknown;
}

std::string GapIn(std::string_view cell) {
  const CellWords words(cell);
  for (const std::string_view gap : {"a", "b", "c"}) {
    if (words.Has({gap})) return Uppercase(gap);
  }
  return words.Has({"d", "e", "alley"}) ? "D" : "";
}

std::string PassZoneIn(std::string_view cell) {
  const CellWords words(cell);
  const Flank side = FlankIn(cell);
  if (side == Flank::kUnknown) return "";
  const auto zone = [&](std::string depth) { return depth.append(" ").append(Name(side)); };
  if (words.Has({"deep"})) return zone("deep");
  if (words.Has({"behind", "screen", "swing"})) return zone("behind");
  return words.Has({"short", "medium", "flat", "curl", "hook"}) ? zone("short") : "";
}

// In three real sheets, catches in the rows of 1, 4 and 7 gain about 6, 11 and 28 yd.
std::string NumberedPassZoneIn(std::string_view cell) {
  const int number = WholeNumberIn(cell).value_or(0);
  if (number < 1 || number > 9) return "";
  const std::array sides = {Flank::kLeft, Flank::kMiddle, Flank::kRight};
  return std::string(number >= 7 ? "deep " : "short ").append(Name(sides.at((number - 1) % 3)));
}

std::optional<bool> PlayActionIn(std::string_view cell) {
  const CellWords words(cell);
  if (words.Has({"pa", "pap", "play action", "playaction", "boot", "bootleg", "waggle", "naked"}))
    return true;
  if (words.Has({"step", "dropback", "drop back", "quick"})) return false;
  return std::nullopt;
}

bool SaysNone(std::string_view cell) {
  return IsNull(cell) || CellWords(cell).Is({"no", "n", "no motion", "no blitz"});
}

}  // namespace filmroom::tables
