#pragma once

// A decision list that names routes and runs from their measurements.

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace filmroom::labeling {

// What has been measured of a route or a run, by name: words and numbers.
using Facts = std::map<std::string, std::variant<std::string, double>, std::less<>>;

// A coach's names for things, one rule a line: `dig: shape = in, depth >= 10`.
class Glossary {
 public:
  static constexpr size_t kMaxBytes = 1 << 20;

  // `example` holds every fact that a rule may test, with a value of its kind.
  // Throws InputError, with the line, if a rule is malformed.
  static Glossary Parse(std::string_view text, const std::string& file, const Facts& example);
  static Glossary Read(const std::filesystem::path& path, const Facts& example);

  // The name of the first rule that fits; empty if none does.
  std::string NameFor(const Facts& facts) const;

  // How sure the name is, from 0 to 1: lower for each measurement that lies near a rule's bound.
  double Agreement(const Facts& facts) const;

 private:
  struct Condition {
    std::string fact;
    std::vector<std::string> words;  // any of these
    double min = 0;
    double max = 0;
  };
  struct Rule {
    std::string name;
    std::vector<Condition> conditions;
  };

  static Condition ParseCondition(std::string_view text, const std::string& place,
                                  const Facts& example);

  std::vector<Rule> rules_;
};

}  // namespace filmroom::labeling
