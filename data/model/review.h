#pragma once

// Whether a play can be trusted, and if not, why. Reasons are codes. Only data/tables/review_text.h
// puts them into words.

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include <optional>
#include "data/base/enum_names.h"

namespace filmroom {

enum class Status { kOk, kReview, kSkipped };
constexpr auto NamesOf(Status /*tag*/) {
  return std::to_array<std::string_view>({"ok", "review", "skipped"});
}

// A comment after a reason lists its details.
enum class ReviewReason {
  // The fact that is likeliest to be wrong.
  kCheckKind,       // the mark that it may need
  kCheckDirection,  // the alternative
  kCheckOutcome,    // likewise
  kCheckGain,       // likewise
  kUnknownGain,
  kUnclearSnap,

  // Only plays of library format 1 have these.
  kUnclearDirection,
  kUnclearRoles,
  kUnclearPlayType,
  kUnclearOutcome,
  kUnclearCarrier,
  kPossibleDrop,

  // The formation.
  kNoSnap,
  kNotLinedUp,
  kNoOffensiveLine,
  kPlayersMissing,  // how many, the side, and the legal number
  kTooManyPlayers,  // the side, how many, and the legal number
  kRoleNotSeen,     // the role
  kUnknownYardLine,

  // The action.
  kBlownDead,
  kTooShort,
  kEndNotSeen,
  kFumble,
  kLooseBall,
  kReturned,

  // The film.
  kFieldGuessed,
  kRivalCameras,
  kScaledByPlayers,
  kCalibrationUnconfirmed,
  kFewHashMarks,
  kOpensAfterSnap,
  kUnclearTeams,
  kCarrierNotSeen,
  kOffenseNotSeen,  // how many
  kPlayersHidden,
  kSlowMotion,

  // Sheets and corrections.
  kSheetDisagrees,  // the row's ODK
  kCorrectedPlayerLost,
  kConfirmationLapsed,

  // Why a play is skipped.
  kNoField,
  kNoYardLines,
  kTightView,
  kEndZoneView,
  kNoPlayers,
  kReplay,     // the first play's id
  kDuplicate,  // the other input's path
  kMarkedNoPlay,
  kUnreadable,  // the reader's message
  kOther,       // a note of format 1 that has no code
};
constexpr auto NamesOf(ReviewReason /*tag*/) {
  // clang-format off
  return std::to_array<std::string_view>({
      "check_kind", "check_direction", "check_outcome", "check_gain", "unknown_gain", "unclear_snap",
      "unclear_direction", "unclear_roles", "unclear_play_type", "unclear_outcome",
      "unclear_carrier", "possible_drop",
      "no_snap", "not_lined_up", "no_offensive_line", "players_missing", "too_many_players",
      "role_not_seen", "unknown_yard_line",
      "blown_dead", "too_short", "end_not_seen", "fumble", "loose_ball", "returned",
      "field_guessed", "rival_cameras", "scaled_by_players", "calibration_unconfirmed",
      "few_hash_marks", "opens_after_snap", "unclear_teams", "carrier_not_seen", "offense_not_seen",
      "players_hidden", "slow_motion",
      "sheet_disagrees", "corrected_player_lost", "confirmation_lapsed",
      "no_field", "no_yard_lines", "tight_view", "end_zone_view", "no_players", "replay",
      "duplicate", "marked_no_play", "unreadable", "other",
  });
  // clang-format on
}

struct ReviewFlag {
  ReviewReason reason = ReviewReason::kOther;
  std::vector<std::string> details;

  friend bool operator==(const ReviewFlag&, const ReviewFlag&) = default;
};

struct Review {
  Status status = Status::kOk;
  std::vector<ReviewFlag> flags;  // the one to check first; those of a play that is ok are notes
  std::optional<double> chance;   // that the chart is right

  static Review Skipped(ReviewReason reason, std::vector<std::string> details = {}) {
    return {Status::kSkipped, {{reason, std::move(details)}}};
  }

  bool skipped() const { return status == Status::kSkipped; }
  // A false start has its number in the game, and marking a play as none renumbers nothing.
  bool counts_in_game() const {
    return !skipped() || Has(ReviewReason::kBlownDead) || Has(ReviewReason::kMarkedNoPlay);
  }
  bool Has(ReviewReason reason) const {
    return std::ranges::count(flags, reason, &ReviewFlag::reason) > 0;
  }

  // Asks a person to look at the play, for this reason among any others.
  void Flag(ReviewReason reason, std::vector<std::string> details = {}) {
    if (status == Status::kOk) status = Status::kReview;
    flags.push_back({reason, std::move(details)});
  }

  // Removes the flags whose reason passes the test. With none left, the play is trusted.
  void Withdraw(const auto& is_settled) {
    if (skipped()) return;
    std::erase_if(flags, [&](const ReviewFlag& flag) { return is_settled(flag.reason); });
    if (flags.empty()) status = Status::kOk;
  }

  friend bool operator==(const Review&, const Review&) = default;
};

}  // namespace filmroom
