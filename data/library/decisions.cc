#include "data/library/decisions.h"

#include "data/base/platform.h"
#include "data/library/hdf5_file.h"

namespace filmroom::library {
namespace {

void RuleColumns(auto& rule, auto&& visit) {
  visit("choice", rule.choice);
  visit("team", rule.team);
  visit("design", rule.design);
  visit("words", rule.words);
  visit("notation", rule.notation);
}

void EvidenceColumns(auto& evidence, auto&& visit) {
  visit("play", evidence.play);
  visit("player", evidence.player);
  visit("followed", evidence.followed);
}

void DesignColumns(auto& design, auto&& visit) {
  visit("name", design.name);
  visit("team", design.team);
  visit("words", design.words);
  visit("text", design.text);
}

Decisions DecodeDecisions(const Archive& archive) {
  Decisions decisions;
  for (const Row& row : RowsOf(archive, "rules")) RuleColumns(decisions.rules.emplace_back(), row);
  for (const Row& row : RowsOf(archive, "evidence"))
    EvidenceColumns(row.Pick("rule", decisions.rules).evidence.emplace_back(), row);
  for (const Row& row : RowsOf(archive, "designs"))
    DesignColumns(decisions.designs.emplace_back(), row);
  for (const Row& row : RowsOf(archive, "repeats"))
    row.Pick("design", decisions.designs).plays.push_back(row.Get<std::string>("play"));
  return decisions;
}

}  // namespace

std::filesystem::path DecisionsFile(const Library& library) {
  return library.folder() / "decisions.h5";
}

void StoreDecisions(const Library& library, const Decisions& decisions) {
  Archive archive;
  for (size_t i = 0; i < decisions.rules.size(); ++i) {
    RuleColumns(decisions.rules[i], Appender(archive["rules"]));
    for (const RuleEvidence& evidence : decisions.rules[i].evidence) {
      Appender append(archive["evidence"]);
      append("rule", static_cast<double>(i));
      EvidenceColumns(evidence, append);
    }
  }
  for (size_t i = 0; i < decisions.designs.size(); ++i) {
    DesignColumns(decisions.designs[i], Appender(archive["designs"]));
    for (const std::string& play : decisions.designs[i].plays) {
      Appender append(archive["repeats"]);
      append("design", static_cast<double>(i));
      append("play", play);
    }
  }
  WriteArchive(DecisionsFile(library), archive);
}

Decisions LoadDecisions(const Library& library) {
  if (FileStamp(DecisionsFile(library)).empty()) return {};
  return ReadAndDecode(DecisionsFile(library), DecodeDecisions);
}

}  // namespace filmroom::library
