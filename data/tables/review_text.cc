#include "data/tables/review_text.h"

#include <map>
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
      return "it is unclear who the center and quarterback are";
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
      return "the teams are not lined up, or their colors are too alike";
    case kCarrierNotSeen:
      return "the carrier is not seen at the end";
    case kOffenseNotSeen:
      return "{} of the offense not seen at the snap";
    case kPlayersHidden:
      return "the players are hidden for much of the play";
    case kSlowMotion:
      return "the film seems to be in slow motion, so its times and speeds are wrong";
    case kSheetDisagrees:
      return "the sheet's {} is {}, and the film shows {}";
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

// The film room's words, where the released ones speak of tracks, numerals or the command line.
std::string_view PlainWording(ReviewReason reason) {
  using enum ReviewReason;
  switch (reason) {
    case kCheckKind:
      return "check that it is a run or a pass: it may be {}";
    case kCheckDirection:
      return "check the direction: the offense may be going {}";
    case kCheckOutcome:
      return "check the result: it may be {}";
    case kOffenseNotSeen:
      return "{} of the offense could not be seen at the snap";
    case kNoSnap:
      return "no snap was seen: the clip starts late, or no play is run";
    case kPlayersMissing:
      return "{} of the {}'s {} players not found";
    case kUnknownYardLine:
      return "the numbers on the field could not be read, so the spot is unknown";
    case kTooShort:
      return "the clip stops too soon after the snap to tell the play";
    case kEndNotSeen:
      return "the clip stops before the play does";
    case kFieldGuessed:
      return "the kind of field is a guess; choose it when you add the film";
    case kRivalCameras:
      return "the field's lines are hard to follow, so check the spot";
    case kScaledByPlayers:
      return "no yard lines are seen, so yards are judged by the players' heights";
    case kCalibrationUnconfirmed:
      return "no hash marks bear out the points that were clicked on the field";
    case kFewHashMarks:
      return "the hash marks are not where this kind of field has them";
    case kOpensAfterSnap:
      return "the clip starts just after the snap";
    case kCarrierNotSeen:
      return "the ball carrier is not seen at the end";
    case kCorrectedPlayerLost:
      return "the film was read again, and a player whom you corrected is no longer found";
    case kConfirmationLapsed:
      return "the film was read again, and the play has changed since you confirmed it";
    case kNoYardLines:
      return "no football field was found: there is turf, but no yard lines";
    case kEndZoneView:
      return "an end-zone view; use the sideline clip of this play";
    default:
      return Wording(reason);
  }
}

using DetailWords = std::map<std::string_view, std::string_view>;

// The words for a flag's first detail, where that is a code.
const DetailWords& FirstDetailWords(ReviewReason reason, bool plain) {
  static const DetailWords kNone;
  static const DetailWords kFacts = {
      {"line", "spot"}, {"outcome", "result"}, {"type", "play type"}, {"mark", "play type"}};
  static const DetailWords kAlternatives = {
      {"rush", "a run"},          {"sack", "a sack"},
      {"scramble", "a scramble"}, {"interception", "an interception"},
      {"kick", "a kick"},         {"no-play", "no play"}};
  static const DetailWords kRoles = {{"C", "center"},       {"QB", "quarterback"},
                                     {"LG", "left guard"},  {"RG", "right guard"},
                                     {"LT", "left tackle"}, {"RT", "right tackle"}};
  using enum ReviewReason;
  if (reason == kSheetDisagrees) return kFacts;
  if (plain && (reason == kCheckOutcome || reason == kCheckKind)) return kAlternatives;
  return plain && reason == kRoleNotSeen ? kRoles : kNone;
}

std::string FlagText(const ReviewFlag& flag, bool plain = false) {
  std::string text(plain ? PlainWording(flag.reason) : Wording(flag.reason));
  const DetailWords& words = FirstDetailWords(flag.reason, plain);
  size_t slot = 0;
  for (const std::string& detail : flag.details) {
    slot = text.find(kDetailSlot, slot);
    if (slot == std::string::npos) break;
    const bool is_code = &detail == flag.details.data() && words.contains(detail);
    const std::string_view worded = is_code ? words.at(detail) : detail;
    text.replace(slot, kDetailSlot.size(), worded);
    slot += worded.size();
  }
  return text;
}

std::string JoinedFlags(std::span<const ReviewFlag> flags, bool plain) {
  std::string note;
  for (const ReviewFlag& flag : flags)
    note.append(&flag == flags.data() ? "" : kBetweenFlags).append(FlagText(flag, plain));
  return note;
}

// Format 1 had two words in their British spelling.
std::string InAmericanSpelling(std::string note) {
  static const DetailWords kSpellings = {{"the centre and", "the center and"},
                                         {"their colours", "their colors"}};
  for (const auto& [british, american] : kSpellings) {
    if (const size_t at = note.find(british); at != std::string::npos)
      note.replace(at, british.size(), american);
  }
  return note;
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

std::string NoteOf(std::span<const ReviewFlag> flags) { return JoinedFlags(flags, false); }

std::string PlainNoteOf(const Review& review) { return JoinedFlags(review.flags, true); }

std::vector<ReviewFlag> FlagsOfNote(std::string_view stored) {
  const std::string respelled = InAmericanSpelling(std::string(stored));
  std::string_view note = respelled;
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
