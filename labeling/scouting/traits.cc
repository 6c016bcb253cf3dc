#include "labeling/scouting/traits.h"

#include <algorithm>
#include <cctype>

#include "data/base/text.h"

namespace filmroom::labeling {
namespace {

Flank FlankInWord(std::string_view word) {
  constexpr size_t kMaxLetters = 5;
  if (word.size() > kMaxLetters) return Flank::kUnknown;
  const std::string lower = Lowercase(word);
  if (lower == "l" || lower == "lt" || lower == "lft" || lower == "left") return Flank::kLeft;
  if (lower == "r" || lower == "rt" || lower == "right") return Flank::kRight;
  return Flank::kUnknown;
}

bool IsReceiverCount(std::string_view word) {
  const auto is_digit = [](unsigned char c) { return std::isdigit(c) != 0; };
  return word.size() == 3 && is_digit(word[0]) && (word[1] == 'x' || word[1] == 'X') &&
         is_digit(word[2]);
}

template <NamedEnum Enum>
std::string WordsOfName(Enum value) {
  std::string words(Name(value));
  std::ranges::replace(words, '_', ' ');
  return words;
}

template <std::string Tags::*Word>
std::string StaffWord(const Play& play) {
  return play.tags.*Word;
}

template <std::string Tags::*Word>
std::string StaffWordWithoutSide(const Play& play) {
  return WithoutSide(play.tags.*Word);
}

// A row without film has a chart too, but what is in it is the staff's.
template <std::string (*Read)(const Chart&)>
std::string FilmWord(const Play& play) {
  return play.tags.row_only ? "" : Read(play.chart);
}

std::string StaffFamily(const Play& play) {
  const std::string name = WithoutSide(play.tags.staff_formation);
  return name.substr(0, name.find_first_of(" ,"));
}

std::string ChartedFormation(const Chart& chart) { return WithoutSide(chart.formation.name); }

std::string ChartedBackfield(const Chart& chart) { return WordsOfName(chart.formation.backfield); }

std::string ChartedFamily(const Chart& chart) {
  const Formation& formation = chart.formation;
  if (formation.backfield == Backfield::kUnknown || formation.receivers.empty()) return "";
  return (formation.backfield == Backfield::kShotgun ? "gun" : ChartedBackfield(chart)) + " " +
         WithoutSide(formation.receivers);
}

std::string ChartedMotion(const Chart& chart) {
  if (chart.formation.name.empty()) return "";
  return std::string(chart.formation.motion.empty() ? kNoneWord : "motion");
}

// A coach says these two of the glossary's names in full.
std::string SchemeInFull(const std::string& scheme) {
  if (scheme == "jet") return "jet sweep";
  return scheme == "sneak" ? "QB sneak" : scheme;
}

bool IsThrownBehindLine(const PlayCall& call) { return call.pass_zone.starts_with("behind"); }

std::string ChartedCall(const Chart& chart) {
  const PlayCall& call = chart.call;
  if (call.type == PlayType::kRun) return SchemeInFull(call.scheme);
  if (call.type != PlayType::kPass) return "";
  if (IsThrownBehindLine(call)) return "screen or swing";
  if (call.play_action == true) return "play action";
  if (call.pass_zone.empty()) return "";
  return call.pass_zone.starts_with("deep") ? "deep pass" : "short pass";
}

std::string ChartedFront(const Chart& chart) { return WordsOfName(chart.front.alignment); }

std::string ChartedCoverage(const Chart& chart) { return WordsOfName(chart.front.coverage); }

std::string ChartedBlitz(const Chart& chart) {
  if (!chart.front.blitz) return "";
  return std::string(*chart.front.blitz ? "extra rushers" : kNoneWord);
}

}  // namespace

std::string WithoutSide(std::string_view name) {
  std::string kept;
  for (std::string_view word : Split(name, ' ')) {
    const bool comma = word.ends_with(',');
    word.remove_suffix(comma ? 1 : 0);
    if (!word.empty() && FlankInWord(word) == Flank::kUnknown) {
      kept.append(kept.empty() ? "" : " ").append(word);
      if (IsReceiverCount(word) && word[0] < word[2]) std::reverse(kept.end() - 3, kept.end());
    }
    if (comma && !kept.empty()) kept += ',';
  }
  return kept.empty() ? std::string(name) : kept;
}

Flank StrengthOf(const Play& play) {
  for (const std::string_view word : Split(play.tags.staff_formation, ' ')) {
    if (const Flank flank = FlankInWord(word); flank != Flank::kUnknown) return flank;
  }
  return play.chart.formation.strength;
}

Trait FormationTrait() {
  return {StaffWordWithoutSide<&Tags::staff_formation>, FilmWord<ChartedFormation>};
}

Trait FormationFamilyTrait() { return {StaffFamily, FilmWord<ChartedFamily>}; }

Trait BackfieldTrait() { return {StaffWord<&Tags::staff_backfield>, FilmWord<ChartedBackfield>}; }

Trait MotionTrait() { return {StaffWord<&Tags::staff_motion>, FilmWord<ChartedMotion>}; }

Trait CallTrait() { return {StaffWordWithoutSide<&Tags::staff_play>, FilmWord<ChartedCall>}; }

Trait FrontTrait() { return {StaffWord<&Tags::staff_front>, FilmWord<ChartedFront>}; }

Trait CoverageTrait() { return {StaffWord<&Tags::staff_coverage>, FilmWord<ChartedCoverage>}; }

Trait BlitzTrait() { return {StaffWord<&Tags::staff_blitz>, FilmWord<ChartedBlitz>}; }

WordOf PrevailingWords(const Trait& trait, std::span<const PlayView> plays,
                       std::span<const size_t> indices) {
  int staff_lead = 0;
  for (const size_t i : indices) {
    if (!trait.by_staff(plays[i].play).empty()) {
      ++staff_lead;
    } else if (!trait.by_film(plays[i].play).empty()) {
      --staff_lead;
    }
  }
  return staff_lead >= 0 ? trait.by_staff : trait.by_film;
}

std::string CallKey(const Play& play) {
  if (!play.tags.staff_play.empty()) return WithoutSide(play.tags.staff_play);
  const PlayCall& call = play.chart.call;
  if (call.type == PlayType::kRun && !call.scheme.empty())
    return SchemeInFull(call.scheme) + (call.to_strength.empty() ? "" : " ") + call.to_strength;
  std::string kind(Name(call.type));
  if (call.type == PlayType::kPass && call.play_action)
    kind = *call.play_action ? "play action" : "dropback";
  const std::string family =
      play.tags.staff_formation.empty() ? ChartedFamily(play.chart) : StaffFamily(play);
  return family.empty() ? kind : kind + " from " + family;
}

}  // namespace filmroom::labeling
