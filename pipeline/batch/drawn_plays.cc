#include "pipeline/batch/drawn_plays.h"

#include "data/base/error.h"
#include "data/base/expression.h"
#include "data/base/files.h"
#include "data/base/text.h"
#include "learner/skills/notation.h"
#include "pipeline/batch/card_drawings.h"
#include "pipeline/graph/learned_skills.h"
#include "sim_bridge/mapping/drawing_mapping.h"
#include "sim_bridge/playbook/playbook_folder.h"

namespace filmroom::pipeline {

learner::Knowledge DrawnKnowledge(const Resources& resources) {
  const std::filesystem::path file = resources("rush/drawn.skills");
  return learner::WithPriority(ReadTextFile(file, kMaxExpressionBytes), file,
                               GivenKnowledge(resources));
}

sim_bridge::RushPlay MapCardToRush(const ScoutCard& card, size_t number, const std::string& heading,
                                   const Catalog& catalog) {
  std::string name = std::to_string(number);
  for (const std::string_view word : Split(heading, ' ')) {
    if (const std::string plain = LowercaseAlphanumerics(word); !plain.empty()) name += "-" + plain;
  }
  const std::string subject = "card " + std::to_string(number);
  std::optional<Drawing> drawing = DrawingOfCard(card, catalog);
  if (!drawing) throw InputError(subject, "its play is no longer in the library");
  if (card.flipped) Flip(*drawing);
  std::optional<sim_bridge::RushPlay> play = sim_bridge::MapDrawingToRush(*drawing, name);
  if (!play) throw InputError(subject, "give a man the ball or a route before it can be run");
  return std::move(*play);
}

void WriteDrawnPlaybook(std::span<const sim_bridge::RushPlay> plays,
                        const std::filesystem::path& folder, const Resources& resources,
                        const OutputGuard& guard) {
  sim_bridge::PlaybookWriter writer(folder, {learner::ToText(DrawnKnowledge(resources))}, guard);
  for (const sim_bridge::RushPlay& play : plays) writer.Add(play);
  writer.Close();
}

}  // namespace filmroom::pipeline
