#include "learner/skills/notation.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "data/base/expression.h"
#include "data/base/files.h"

namespace filmroom::learner {
namespace {

constexpr std::array<std::string_view, 6> kComparisons = {"<", "<=", ">", ">=", "=", "/="};

class Parser {
 public:
  Parser(const ExpressionFile& file, const Knowledge& known) : file_(file) {
    for (const Concept& definition : known.concepts) Declare(definition.head);
  }

  static bool IsSkill(const Expression& entry) {
    return std::ranges::any_of(entry.items, [](const Expression& item) {
      return item.word == ":subgoals" || item.word == ":actions";
    });
  }

  Literal Head(const Expression& entry) const {
    if (entry.items.empty())
      Fail(entry, "an entry is a list that starts with its head, as in ((open ?door) ...)");
    return ReadLiteral(entry.items.front());
  }

  void Declare(const Literal& head) {
    declared_.emplace(head.predicate.text(), head.arguments.size());
  }

  Concept ReadConcept(const Expression& entry) const {
    auto fields = Fields(entry, {":percepts", ":relations", ":tests", ":constraints", ":prefer"});
    Concept definition{Head(entry)};
    for (const Expression& item : fields[":percepts"])
      definition.percepts.push_back(ReadPercept(item));
    for (const Expression& item : fields[":relations"])
      definition.relations.push_back(ReadRelation(item));
    for (const Expression& item : fields[":tests"])
      definition.tests.push_back(ReadComparison(item));
    for (const Expression& item : fields[":constraints"])
      definition.constraints.push_back(ReadComparison(item));
    for (const Expression& item : fields[":prefer"]) definition.prefer.push_back(ReadWeight(item));
    if (!definition.prefer.empty() && definition.head.arguments.empty())
      Fail(entry, "a concept with :prefer needs an argument to choose");
    const size_t parts = definition.percepts.size() + definition.relations.size();
    if (parts == 0 || parts > kMaxConceptParts) {
      Fail(entry, "a concept needs from 1 to " + std::to_string(kMaxConceptParts) +
                      " percepts and relations");
    }
    CheckVariables(entry, definition);
    return definition;
  }

  Skill ReadSkill(const Expression& entry) const {
    auto fields = Fields(entry, {":start", ":subgoals", ":actions"});
    Skill skill{ReadConceptLiteral(entry.items.front())};
    for (const Expression& item : fields[":start"]) skill.start.push_back(ReadConceptLiteral(item));
    for (const Expression& item : fields[":subgoals"])
      skill.subgoals.push_back(ReadConceptLiteral(item));
    for (const Expression& item : fields[":actions"]) skill.actions.push_back(ReadLiteral(item));
    if (skill.subgoals.empty() == skill.actions.empty())
      Fail(entry, "a skill needs either :subgoals or :actions");
    return skill;
  }

 private:
  [[noreturn]] void Fail(const Expression& where, const std::string& cause) const {
    file_.Fail(where, cause);
  }

  std::map<std::string_view, std::span<const Expression>> Fields(
      const Expression& entry, std::initializer_list<std::string_view> allowed) const {
    std::map<std::string_view, std::span<const Expression>> fields;
    for (const auto& [key, list] : file_.ReadFields(entry, {}, allowed))
      fields[key] = file_.List(*list);
    return fields;
  }

  Literal ReadLiteral(const Expression& list) const {
    if (list.items.empty() || std::ranges::any_of(list.items, &Expression::is_list)) {
      Fail(list, "expected a name and its arguments, as in (open ?door)");
    }
    Literal literal{Symbol(list.items.front().word)};
    for (const Expression& item : std::span(list.items).subspan(1))
      literal.arguments.push_back({ValueOf(item.word)});
    return literal;
  }

  Literal ReadConceptLiteral(const Expression& list) const {
    Literal literal = ReadLiteral(list);
    if (!declared_.contains({literal.predicate.text(), literal.arguments.size()})) {
      Fail(list, "no concept is called " + literal.predicate.text() + " and takes " +
                     std::to_string(literal.arguments.size()) + " arguments");
    }
    return literal;
  }

  Literal ReadComparison(const Expression& list) const {
    Literal literal = ReadLiteral(list);
    if (std::ranges::count(kComparisons, literal.predicate.text()) == 0 ||
        literal.arguments.size() != 2) {
      Fail(list, "expected one of < <= > >= = /= and two terms");
    }
    return literal;
  }

  PerceptPattern ReadPercept(const Expression& list) const {
    const Literal flat = ReadLiteral(list);
    if (flat.arguments.size() % 2 == 0)
      Fail(list, "a percept is a type, a name, and pairs of attribute and value");
    PerceptPattern pattern{flat.predicate, flat.arguments.front()};
    for (size_t i = 1; i < flat.arguments.size(); i += 2) {
      pattern.attributes.emplace_back(Symbol(ToText(flat.arguments[i].value)),
                                      flat.arguments[i + 1]);
    }
    return pattern;
  }

  Weight ReadWeight(const Expression& list) const {
    constexpr double kMaxFactor = 1e6;
    const std::span<const Expression> items = file_.List(list, 2, 2);
    return {file_.Number(items[0], -kMaxFactor, kMaxFactor), {ValueOf(file_.Word(items[1]))}};
  }

  Relation ReadRelation(const Expression& list) const {
    const auto& items = list.items;
    if (items.size() != 3 || items[1].is_list() || items[2].is_list()) {
      Fail(list, "a relation is a concept and two times, as in ((open ?door) ?start NOW)");
    }
    return {ReadConceptLiteral(items[0]), {ValueOf(items[1].word)}, {ValueOf(items[2].word)}};
  }

  // Every variable of the head and the comparisons must get a value from a percept or a relation.
  void CheckVariables(const Expression& entry, const Concept& definition) const {
    std::vector<Term> bound;
    for (const PerceptPattern& pattern : definition.percepts) {
      bound.push_back(pattern.name);
      for (const auto& attribute : pattern.attributes) bound.push_back(attribute.second);
    }
    for (const Relation& relation : definition.relations) {
      bound.insert(bound.end(), {relation.start, relation.end});
      bound.insert(bound.end(), relation.literal.arguments.begin(),
                   relation.literal.arguments.end());
    }
    const auto check = [&](const Literal& literal) {
      for (const Term& term : literal.arguments) {
        if (term.variable() != nullptr && std::ranges::count(bound, term) == 0) {
          Fail(entry, term.variable()->text() + " appears in no percept or relation");
        }
      }
    };
    check(definition.head);
    std::ranges::for_each(definition.tests, check);
    std::ranges::for_each(definition.constraints, check);
    for (const Weight& weight : definition.prefer) check({Symbol(), {weight.variable}});
  }

  const ExpressionFile& file_;
  std::set<std::pair<std::string, size_t>> declared_;
};

std::string ToText(const PerceptPattern& pattern) {
  Literal flat{pattern.type, {pattern.name}};
  for (const auto& [name, term] : pattern.attributes)
    flat.arguments.insert(flat.arguments.end(), {{name}, term});
  return learner::ToText(flat);
}

std::string ToText(const Relation& relation) {
  return "(" + learner::ToText(relation.literal) + " " + learner::ToText(relation.start.value) +
         " " + learner::ToText(relation.end.value) + ")";
}

std::string ToText(const Weight& weight) {
  return "(" + learner::ToText(Value(weight.factor)) + " " +
         learner::ToText(weight.variable.value) + ")";
}

template <typename Item>
std::string FieldText(const std::string& key, const std::vector<Item>& items) {
  if (items.empty()) return "";
  std::string text = "\n " + key + " (";
  for (const Item& item : items) {
    if (&item != items.data()) text += "\n" + std::string(key.size() + 3, ' ');
    text += ToText(item);
  }
  return text + ")";
}

}  // namespace

void AddKnowledge(std::string_view text, const std::string& file, Knowledge& knowledge) {
  const ExpressionFile expressions(text, file);
  const std::vector<Expression>& entries = expressions.entries();
  Parser parser(expressions, knowledge);
  for (const Expression& entry : entries) {
    if (!Parser::IsSkill(entry)) parser.Declare(parser.Head(entry));
  }
  for (const Expression& entry : entries) {
    if (Parser::IsSkill(entry)) {
      knowledge.skills.push_back(parser.ReadSkill(entry));
    } else {
      knowledge.concepts.push_back(parser.ReadConcept(entry));
    }
  }
}

void AddKnowledgeFile(const std::filesystem::path& path, Knowledge& knowledge) {
  AddKnowledge(ReadTextFile(path, kMaxExpressionBytes), path, knowledge);
}

Knowledge WithPriority(std::string_view text, const std::string& file, Knowledge knowledge) {
  const auto known = std::ssize(knowledge.skills);
  AddKnowledge(text, file, knowledge);
  std::rotate(knowledge.skills.begin(), knowledge.skills.begin() + known, knowledge.skills.end());
  return knowledge;
}

std::string ToText(const Concept& definition) {
  return "(" + ToText(definition.head) + FieldText(":percepts", definition.percepts) +
         FieldText(":relations", definition.relations) + FieldText(":tests", definition.tests) +
         FieldText(":constraints", definition.constraints) +
         FieldText(":prefer", definition.prefer) + ")";
}

std::string ToText(const Skill& skill) {
  return "(" + ToText(skill.head) + FieldText(":start", skill.start) +
         FieldText(":subgoals", skill.subgoals) + FieldText(":actions", skill.actions) + ")";
}

std::string ToText(const Knowledge& knowledge) {
  std::string text;
  for (const Concept& definition : knowledge.concepts) text += ToText(definition) + "\n\n";
  for (const Skill& skill : knowledge.skills) text += ToText(skill) + "\n\n";
  return text;
}

}  // namespace filmroom::learner
