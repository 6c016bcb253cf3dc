#include "pipeline/report/card_text.h"

#include "data/base/text.h"
#include "labeling/cards/stock_formations.h"
#include "pipeline/batch/card_drawings.h"
#include "pipeline/report/play_text.h"

namespace filmroom::report {
namespace {

std::string FrontOnCard(const ScoutCard& card, const Play& play) {
  if (!card.front.empty()) return card.front == "none" ? "" : card.front;
  return play.tags.staff_front.empty() ? play.chart.front.name : play.tags.staff_front;
}

// A stock front has none of the filmed defense's pressure or coverage.
std::string DefensiveCallOnCard(const ScoutCard& card, const Play& play) {
  if (!card.front.empty()) return FrontOnCard(card, play);
  const Tags& tags = play.tags;
  const Front& front = play.chart.front;
  std::string blitz = tags.staff_blitz == "none" ? "" : tags.staff_blitz;
  if (tags.staff_blitz.empty() && front.blitz == true) blitz = "blitz";
  return Joined({FrontOnCard(card, play), blitz,
                 tags.staff_coverage.empty() ? Spaced(Name(front.coverage)) : tags.staff_coverage},
                " · ");
}

std::string NoticeOnCard(const ScoutCard& card, const pipeline::Entry* entry) {
  if (entry == nullptr && !card.play.empty())
    return std::string("Its play is no longer in the library") +
           (card.drawing ? ". Your drawing is kept." : ", so there is nothing to draw.");
  if (entry == nullptr || card.drawing) return "";
  if (pipeline::ShowsFormation(entry->play)) {
    const TypedFacts& typed = entry->play.tags.typed;
    const bool is_renamed =
        typed.contains(CorrectionKind::kReceivers) || typed.contains(CorrectionKind::kBackfield);
    return is_renamed ? "You typed this formation, but the men stand as they were tracked. Move "
                        "any that are wrong."
                      : "";
  }
  return std::string(entry->play.tags.row_only ? "No film" : "The film shows no formation") +
         ", so this is a stock " + labeling::StockFormationLike(entry->play.tags.staff_formation) +
         " formation to draw on.";
}

}  // namespace

CardText TextOfCard(const ScoutCard& card, const pipeline::Catalog& catalog) {
  static const Play kNoPlay;
  const pipeline::Entry* entry = catalog.FindPlay(card.play);
  const Play& play = entry != nullptr ? entry->play : kNoPlay;
  const bool defense = card.subject == Side::kDefense;
  const auto shown = [&](std::string_view words) {
    return AsUtf8(card.flipped ? MirroredText(words) : std::string(words));
  };
  CardText text{.notice = NoticeOnCard(card, entry)};
  if (entry != nullptr || card.play.empty())
    text.formation = shown(entry != nullptr ? FormationName(play) : card.origin);
  text.heading = card.title;
  if (text.heading.empty() && defense) text.heading = shown(DefensiveCallOnCard(card, play));
  if (text.heading.empty() && !defense)
    text.heading = shown(entry != nullptr ? CallName(play) : card.origin);
  if (text.heading.empty()) text.heading = defense ? "Defense" : "Offense";
  if (text.formation == text.heading) text.formation.clear();
  if (defense && !text.formation.empty()) text.formation = "against " + text.formation;

  std::string hash =
      card.hash == Flank::kUnknown ? shown(Name(play.chart.hash)) : std::string(Name(card.hash));
  if (!hash.empty() && hash != "middle") hash = (defense ? "offense's " : "") + hash + " hash";
  const std::string& personnel = play.chart.formation.personnel;
  const std::string front = defense ? "" : AsUtf8(FrontOnCard(card, play));
  text.situation = Joined({Situation(play), hash, personnel.empty() ? "" : personnel + " personnel",
                           front.empty() ? "" : "against " + front},
                          " · ");
  text.source = AsUtf8(Joined({GameAndNumber(play), card.flipped ? "flipped" : "",
                               card.drawing && entry != nullptr ? "redrawn" : ""},
                              ", "));
  return text;
}

}  // namespace filmroom::report
