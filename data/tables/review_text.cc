#include "data/tables/review_text.h"

#include <optional>

namespace filmroom::tables {
namespace {

constexpr std::string_view kBetweenFlags = "; ";
constexpr std::string_view kDetailSlot = "{}";

// Format 1 notes are recognized by these words, so a change of wording must keep the old one for
// FlagsOfNote.
std::string_view Wording(ReviewReason reason) {
  using enum ReviewReason;
  switch (reason) {
    case kCheckKind:
      return "check that it is a run or a pass: it may be a {}";
    case kCheckDirection:
      return "check the direction: it may be {}";
    case kCheckOutcome:
      return "check the outcome: it may be {}";
    case kCheckGain:
      return "check the gain: it may be {}";
    case kUnknownGain:
      return "check the gain";
    case kUnclearSnap:
      return "the moment of the snap is unclear";
    case kUnclearDirection:
      return "it is unclear which team has the ball";
    case kUnclearRoles:
      return "it is unclear who the centre and quarterback are";
    case kUnclearPlayType:
      return "it is unclear whether this is a run or a pass";
    case kUnclearOutcome:
      return "the outcome is unclear";
    case kUnclearCarrier:
      return "it is unclear who got the ball";
    case kNoSnap:
      return "no snap was found: it starts after the snap, or no play is run";
    case kNotLinedUp:
      return "the players are not lined up for a snap";
    case kNoOffensiveLine:
      return "no offensive line was found at the snap";
    case kPlayersMissing:
      return "{} of the {}'s {} players missing";
    case kTooManyPlayers:
      return "the {} has {} players, not {}";
    case kRoleNotSeen:
      return "no {} is seen";
    case kUnknownYardLine:
      return "no numeral could be read, so the yard line is unknown";
    case kBlownDead:
      return "the play was blown dead";
    case kTooShort:
      return "the tracks stop too soon after the snap to tell the play";
    case kEndNotSeen:
      return "the tracks stop before the play does";
    case kFumble:
      return "the ball was fumbled";
    case kLooseBall:
      return "the ball seems to have been fumbled";
    case kReturned:
      return "the defense runs the ball back, so it was fumbled or intercepted";
    case kPossibleDrop:
      return "the pass may have been dropped";
    case kFieldGuessed:
      return "the field's code is a guess; give it with --field";
    case kRivalCameras:
      return "the field's marks fit more than one camera";
    case kScaledByPlayers:
      return "no yard lines are seen, so distances are judged by the players' sizes; give "
             "--calibration";
    case kCalibrationUnconfirmed:
      return "no hash marks confirm the calibration";
    case kFewHashMarks:
      return "few hash marks lie where this field's code puts them";
    case kOpensAfterSnap:
      return "it opens just after the snap";
    case kUnclearTeams:
      return "the teams are not lined up, or their colours are too alike";
    case kCarrierNotSeen:
      return "the carrier is not seen at the end";
    case kOffenseNotSeen:
      return "{} of the offense not seen at the snap";
    case kPlayersHidden:
      return "the players are hidden for much of the play";
    case kSlowMotion:
      return "the film seems to be in slow motion, so its times and speeds are wrong";
    case kSheetDisagrees:
      return "the sheet marks it {}, not a run or a pass";
    case kCorrectedPlayerLost:
      return "it was read again, and a corrected player is no longer found";
    case kConfirmationLapsed:
      return "it was read again, and has changed since it was confirmed";
    case kNoField:
      return "no football field was found; film from the sideline, with the yard lines in view";
    case kNoYardLines:
      return "no football field was found: there is turf, but no yard lines; give --calibration";
    case kTightView:
      return "a tight view, which shows too little of the field; use the wide clip of this play";
    case kEndZoneView:
      return "an end-zone view; use the sideline clip of this play, or give --calibration";
    case kNoPlayers:
      return "no players were found";
    case kReplay:
      return "a replay of {}";
    case kDuplicate:
      return "the same content as {}";
    case kMarkedNoPlay:
      return "marked as no play";
    case kUnreadable:
    case kOther:
      break;
  }
  return kDetailSlot;
}

std::string FlagText(const ReviewFlag& flag) {
  std::string text(Wording(flag.reason));
  size_t slot = 0;
  for (const std::string& detail : flag.details) {
    slot = text.find(kDetailSlot, slot);
    if (slot == std::string::npos) break;
    text.replace(slot, kDetailSlot.size(), detail);
    slot += detail.size();
  }
  return text;
}

// Reads the flag with which a note starts, if it has this reason. A detail runs up to the words
// that follow it.
std::optional<ReviewFlag> MatchStart(std::string_view note, ReviewReason reason) {
  ReviewFlag flag{reason};
  std::string_view wording = Wording(reason);
  std::string_view rest = note.substr(0, note.find(kBetweenFlags));
  for (size_t slot = wording.find(kDetailSlot); slot <= rest.size();) {
    rest.remove_prefix(slot);
    wording.remove_prefix(slot + kDetailSlot.size());
    slot = wording.find(kDetailSlot);
    flag.details.emplace_back(wording.empty() ? rest
                                              : rest.substr(0, rest.find(wording.substr(0, slot))));
    rest.remove_prefix(flag.details.back().size());
  }
  const std::string text = FlagText(flag);
  const bool matches = note == text || note.starts_with(text + std::string(kBetweenFlags));
  return matches ? std::optional(flag) : std::nullopt;
}

ReviewFlag FirstFlag(std::string_view note) {
  for (int code = 0; code < static_cast<int>(ReviewReason::kUnreadable); ++code) {
    if (const auto flag = MatchStart(note, static_cast<ReviewReason>(code))) return *flag;
  }
  return MatchStart(note, ReviewReason::kOther).value();
}

}  // namespace

std::string NoteOf(std::span<const ReviewFlag> flags) {
  std::string note;
  for (const ReviewFlag& flag : flags)
    note.append(&flag == flags.data() ? "" : kBetweenFlags).append(FlagText(flag));
  return note;
}

std::vector<ReviewFlag> FlagsOfNote(std::string_view note) {
  std::vector<ReviewFlag> flags;
  while (!note.empty()) {
    flags.push_back(FirstFlag(note));
    note.remove_prefix(FlagText(flags.back()).size());
    if (note == kBetweenFlags) flags.push_back({ReviewReason::kOther, {""}});
    note.remove_prefix(std::min(note.size(), kBetweenFlags.size()));
  }
  return flags;
}

}  // namespace filmroom::tables
