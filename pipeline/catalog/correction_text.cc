#include "pipeline/catalog/correction_text.h"

#include <fmt/format.h>

#include <algorithm>

#include "data/library/corrections.h"
#include "pipeline/catalog/track_corrections.h"

namespace filmroom::pipeline {
namespace {

// By his role now, or by the one that he had if he has been removed.
std::string WhoIs(const Mention& mention, const Play& stored, const Play& play) {
  const bool is_added = mention.from_middle == Vec2();
  const std::optional<size_t> index = is_added ? std::nullopt : FindMentioned(mention, stored);
  const std::string& id = index ? stored.tracks[*index].player : mention.player;
  for (const Play* version : {&play, &stored}) {
    const auto found = std::ranges::find(version->chart.players, id, &PlayerChart::player);
    if (found != version->chart.players.end() && !found->role.empty()) return found->role;
  }
  return id;
}

std::string InWords(const Correction& correction, const Play& stored, const Play& play) {
  using enum CorrectionKind;
  const auto who = [&] { return WhoIs(correction.player, stored, play); };
  const auto other = [&] { return WhoIs(correction.other, stored, play); };
  const std::string_view fix = Name(correction.fix);
  switch (correction.fix) {
    case kSwap:
      return fmt::format("swap {} and {} at {:.1f} s", who(), other(), correction.time_s);
    case kCarrier:
      return "carrier " + who();
    case kRoute:
    case kJersey:
    case kTechnique:
    case kJob:
      return fmt::format("{} of {}: {}{}", fix, who(), correction.value,
                         correction.other.player.empty() ? "" : " on " + other());
    case kNotAPlayer:
      return "not a player: " + who();
    case kAddPlayer:
      return "added a player";
    case kMovePlayer:
      return fmt::format("moved {} at {:.1f} s", who(), correction.time_s);
    case kBall:
      return fmt::format("pass to {} at {:.1f} s", who(), correction.time_s);
    case kEnd:
      return fmt::format("{} down at {:.1f} s", who(), correction.time_s);
    case kPoints:
      return fmt::format("field points at {:.1f} s", correction.time_s);
    case kConfirm:
      return "confirmed";
    default:
      return fmt::format("{}: {}", fix, correction.value.empty() ? "none" : correction.value);
  }
}

}  // namespace

std::vector<std::string> CorrectionsInWords(const library::Library& library, const Play& stored,
                                            const Play& play) {
  const std::vector<Correction> corrections = LoadCorrections(library, play.id);
  std::vector<std::string> words;
  words.reserve(corrections.size());
  for (const Correction& correction : corrections)
    words.push_back(InWords(correction, stored, play));
  return words;
}

}  // namespace filmroom::pipeline
