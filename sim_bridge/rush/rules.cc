#include "sim_bridge/rush/rules.h"

#include <algorithm>

#include "data/base/error.h"
#include "data/base/expression.h"
#include "data/base/files.h"

namespace filmroom::rush {
namespace {

using Duties = std::map<std::string, Duty>;

DefensiveFormation ReadFormation(const ExpressionFile& file, const Expression& entry,
                                 const Duties& duties, const Rules& rules) {
  auto fields = file.ReadFields(entry, {":name", ":players", ":plays"});
  DefensiveFormation formation{file.Word(*fields[":name"])};
  for (const Expression& item : file.List(*fields[":players"], kPlayersPerSide, kPlayersPerSide)) {
    const std::span<const Expression> parts = file.List(item, 2, 2);
    const std::string& role = file.Word(parts[0]);
    if (!rules.traits.contains(role)) file.Fail(item, "no traits are given for " + role);
    if (std::ranges::count(kRoles, role) +
            std::ranges::count(formation.starters, role, &Starter::role) >
        0)
      file.Fail(item, "another player is called " + role);
    formation.starters.push_back({role, file.Pair(parts[1], kFieldWidthYd / 2)});
  }
  for (const Expression& item :
       file.List(*fields[":plays"], kPlaysPerFormation, kPlaysPerFormation)) {
    const std::span<const Expression> words =
        file.List(item, kPlayersPerSide + 1, kPlayersPerSide + 1);
    DefensivePlay& play = formation.plays.emplace_back(DefensivePlay{file.Word(words.front())});
    for (const Expression& word : words.subspan(1)) {
      const auto duty = duties.find(file.Word(word));
      if (duty == duties.end()) file.Fail(word, word.word + " is not rush, man, press or a zone");
      play.duties.push_back(duty->second);
    }
  }
  return formation;
}

}  // namespace

TraitsByRole ParseTraits(std::string_view text, const std::string& path) {
  TraitsByRole traits;
  const ExpressionFile file(text, path);
  for (const Expression& entry : file.entries()) {
    auto fields = file.ReadFields(entry, {":speed"}, {":agility", ":strength", ":hands"});
    const auto factor = [&](std::string_view key) {
      return fields.contains(key) ? file.Number(*fields[key], 0.25, 2) : 1;
    };
    for (const Expression& role : file.List(entry.items.front(), 1)) {
      traits[file.Word(role)] = {file.Number(*fields[":speed"], 1, 10), factor(":agility"),
                                 factor(":strength"), factor(":hands")};
    }
  }
  for (const std::string_view role : kRoles) {
    if (!traits.contains(role))
      throw InputError(path, "no traits are given for " + std::string(role));
  }
  return traits;
}

Rules ReadRules(const std::filesystem::path& traits, const std::filesystem::path& defenses) {
  Rules rules{ParseTraits(ReadTextFile(traits, kMaxExpressionBytes), traits)};
  const ExpressionFile file(ReadTextFile(defenses, kMaxExpressionBytes), defenses);
  Duties duties = {
      {"rush", {Duty::Kind::kRush}}, {"man", {Duty::Kind::kMan}}, {"press", {Duty::Kind::kPress}}};
  for (const Expression& entry : file.entries()) {
    const std::string& kind = file.Word(file.List(entry, 1).front());
    if (kind == "zone") {
      const std::span<const Expression> parts = file.List(entry, 3, 3);
      duties[file.Word(parts[1])] = {Duty::Kind::kZone, file.Pair(parts[2], kFieldWidthYd / 2)};
    } else if (kind == "defense") {
      rules.formations.push_back(ReadFormation(file, entry, duties, rules));
    } else {
      file.Fail(entry, "expected (zone ...) or (defense ...)");
    }
  }
  if (rules.formations.size() != kDefensiveFormations)
    throw InputError(defenses,
                     "it must have " + std::to_string(kDefensiveFormations) + " defenses");
  return rules;
}

}  // namespace filmroom::rush
