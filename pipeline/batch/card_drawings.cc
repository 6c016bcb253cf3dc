#include "pipeline/batch/card_drawings.h"

#include <algorithm>

#include "data/base/statistics.h"
#include "labeling/cards/blocking.h"
#include "labeling/cards/diagram_model.h"
#include "labeling/cards/fronts.h"
#include "labeling/cards/stock_formations.h"

namespace filmroom::pipeline {
namespace {

void FaceStockFront(const std::string& front, Drawing& drawing) {
  drawing.defense = labeling::LineUpFront(
      front.empty() ? labeling::UsualFront(Count(drawing.offense)) : front, drawing);
  labeling::AssignBlocks(drawing);
}

// A sheet's row says at most the formation's name, the front's, and whether it was a run or a pass.
Drawing StockDrawingOf(const Play& play, const std::string& front) {
  Drawing drawing = labeling::StockFormation(play.tags.staff_formation, play.PlayedField());
  if (play.chart.call.type == PlayType::kPass)
    labeling::BlockByCall(labeling::LineCall::kPassProtection, drawing);
  if (play.chart.call.type == PlayType::kRun)
    labeling::BlockByCall(labeling::LineCall::kBase, drawing);
  const bool stock = std::ranges::count(labeling::FrontNames(), play.tags.staff_front) > 0;
  FaceStockFront(front.empty() && stock ? play.tags.staff_front : front, drawing);
  return drawing;
}

}  // namespace

bool ShowsFormation(const Play& play) {
  return !play.tags.row_only && !play.chart.formation.name.empty();
}

std::optional<Drawing> DrawingOfCard(const ScoutCard& card, const Catalog& catalog) {
  const Entry* entry = catalog.FindPlay(card.play);
  if (card.drawing || entry == nullptr) return card.drawing;
  if (!ShowsFormation(entry->play)) return StockDrawingOf(entry->play, card.front);
  return labeling::DiagramModelOf(catalog.Load(*entry), card.front);
}

Drawing BlankDrawing(const std::string& formation, int players, const std::string& front) {
  const Field field = FieldOf(players == 12 ? "cfl" : players == 8 ? "nfhs8" : "nfhs");
  Drawing drawing = labeling::StockFormation(formation, WithPlayers(field, players));
  FaceStockFront(front, drawing);
  return drawing;
}

void ChangeFront(const std::string& front, const Catalog& catalog, ScoutCard& card) {
  if (front == card.front) return;
  card.front = front;
  if (!card.drawing) return;
  const std::optional<Drawing> filmed =
      front.empty() ? DrawingOfCard({.play = card.play}, catalog) : std::nullopt;
  Drawing& drawing = *card.drawing;
  if (!filmed || filmed->defense.size() != drawing.offense.size()) {
    FaceStockFront(front, drawing);
    return;
  }
  drawing.defense = filmed->defense;
  for (DrawnPlayer& defender : drawing.defense) {
    if (FindDrawn(drawing.offense, defender.target) == nullptr) defender.target.clear();
  }
  labeling::AssignBlocks(drawing);
}

}  // namespace filmroom::pipeline
