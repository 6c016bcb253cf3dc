#include "sim_bridge/teammates/teammate_file.h"

#include <fmt/core.h>

#include <algorithm>

#include "data/base/error.h"
#include "data/base/expression.h"
#include "data/base/statistics.h"
#include "data/base/text.h"

namespace filmroom::sim_bridge {
namespace {

constexpr std::string_view kFormatName = "filmroom-teammate";
constexpr double kMaxNumber = 1e6;

// The Visit functions list each line's numbers and their bounds, in order, for both Writer and
// Reader.
void VisitSettings(cases::GridOptions& options, auto&& visit) {
  visit(options.cell_size, 0.1, 1000);
  visit(options.all_symmetries, 0, 1);
  visit(options.look_ahead, 1, 200);
  visit(options.neighbors, 1, 100);
  visit(options.close_enough, 0, kMaxNumber);
  visit(options.fallback_distance, 0, kMaxNumber);
  for (double& weight : options.weights) visit(weight, 0, 1000);
}

void VisitSettings(cases::SightOptions& options, auto&& visit) {
  visit(options.storing, 0, 1);
  visit(options.max_cases, 1, kMaxNumber);
  visit(options.unmatched_penalty, 0, 1);
  visit(options.min_similarity, 0, 1);
  for (cases::ObjectType& type : options.types) visit(type.weight, 0, 1000);
}

void VisitGridCase(auto& grid_case, auto&& visit) {
  const auto visit_vector = [&](auto& vector) {
    visit(vector.x, -kMaxNumber, kMaxNumber);
    visit(vector.y, -kMaxNumber, kMaxNumber);
  };
  visit_vector(grid_case.step.move);
  std::ranges::for_each(grid_case.situation.positions, visit_vector);
  std::ranges::for_each(grid_case.situation.vectors, visit_vector);
  for (auto& number : grid_case.situation.scalars) visit(number, -kMaxNumber, kMaxNumber);
}

void VisitObject(auto& object, auto&& visit) {
  static const int kTypes = Count(FootballSightOptions().types);
  visit(object.type, 0, kTypes - 1);
  visit(object.distance, 0, kMaxNumber);
  visit(object.direction, -4, 4);
}

struct Writer {
  std::string text;

  void Line(std::string_view kind, std::string_view word = {}) {
    text.append("\n").append(kind);
    if (!word.empty()) text.append(" ").append(word);
  }
  void operator()(auto value, double /*min*/ = 0, double /*max*/ = 0) {
    text.append(" ").append(NumberText(static_cast<double>(value)));
  }
};

class Reader {
 public:
  Reader(std::string_view text, const std::string& file) : rest_(text), file_(file) {}

  [[noreturn]] void Fail(const std::string& cause) const {
    throw InputError(fmt::format("{}:{}", file_, number_), cause);
  }

  // Moves to the next line that is not blank, and gives its first word. Every file ends in `end`.
  std::string_view NextLine() {
    if (!line_.empty()) Fail("it has more on it than was expected");
    while (line_.empty()) {
      if (rest_.empty()) Fail("the file is cut off; export it again");
      line_ = Trimmed(Take(rest_, '\n'));
      ++number_;
    }
    return Word();
  }
  void Expect(std::string_view kind) {
    if (NextLine() != kind) Fail(fmt::format("expected '{}'", kind));
  }

  bool has_more() const { return !line_.empty(); }
  std::string_view Word() {
    if (line_.empty()) Fail("it has less on it than was expected");
    const std::string_view word = Take(line_, ' ');
    line_ = Trimmed(line_);
    return word;
  }

  template <typename Value>
  void operator()(Value& value, double min, double max) {
    const std::optional<double> number = ParseNumber(Word());
    if (!(number >= min && number <= max))
      Fail(fmt::format("expected a number from {} to {}", min, max));
    if constexpr (std::is_floating_point_v<Value>) {
      value = *number;
    } else {
      value = static_cast<Value>(Round(*number));
    }
  }

 private:
  static std::string_view Take(std::string_view& text, char separator) {
    const std::string_view part = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    return part;
  }

  std::string_view rest_;
  std::string_view line_;
  int number_ = 0;
  const std::string& file_;
};

void Write(const cases::GridCaseBase& grid, Writer& writer) {
  for (const cases::Demonstration& demonstration : grid.demonstrations()) {
    writer.Line("demonstration", EscapedWord(demonstration.name));
    writer(demonstration.priority);
    for (const cases::GridCase& grid_case : demonstration.cases) {
      writer.Line(grid_case.step.action);
      VisitGridCase(grid_case, writer);
    }
  }
}

void Write(const cases::SightCaseBase& sight, Writer& writer) {
  for (const cases::SightCase& known : sight.cases()) {
    writer.Line(known.action);
    for (const cases::Object& object : known.input) VisitObject(object, writer);
  }
}

void Read(Reader& reader, cases::GridCaseBase& grid) {
  const PerceptualState alone{.players = {{}}};
  cases::GridCase grid_case{SituationOf({&alone, 1}, 0)};  // gives the lists their lengths
  for (std::string_view word = reader.NextLine(); word != "end";) {
    if (word != "demonstration") reader.Fail("expected 'demonstration', a deed or 'end'");
    cases::Demonstration demonstration{UnescapedWord(reader.Word())};
    reader(demonstration.priority, -kMaxNumber, kMaxNumber);
    for (word = reader.NextLine(); FromName<ActionKind>(word); word = reader.NextLine()) {
      grid_case.step.action = word;
      VisitGridCase(grid_case, reader);
      demonstration.cases.push_back(grid_case);
    }
    grid.Add(std::move(demonstration));
  }
}

void Read(Reader& reader, cases::SightCaseBase& sight) {
  for (std::string_view word = reader.NextLine(); word != "end"; word = reader.NextLine()) {
    if (!IsSightAction(word)) reader.Fail("expected an action, as in 'ahead/run', or 'end'");
    cases::SightCase known{.action = std::string(word)};
    while (reader.has_more()) VisitObject(known.input.emplace_back(), reader);
    sight.Add(std::move(known));
  }
}

}  // namespace

std::string ToText(const Teammate& teammate) {
  Writer writer{std::string(kFormatName) + " 1"};
  writer.Line("name", EscapedWord(teammate.name));
  writer.Line("engine", Name(teammate.engine()));
  writer.Line("roles");
  for (const std::string& role : teammate.roles) writer.text.append(" ").append(EscapedWord(role));
  writer.Line("settings");
  std::visit(
      [&](const auto& base) {
        auto options = base.options();
        VisitSettings(options, writer);
        Write(base, writer);
      },
      teammate.cases);
  writer.Line("end\n");
  return std::move(writer.text);
}

Teammate ParseTeammate(std::string_view text, const std::string& file) {
  Reader reader(text, file);
  reader.Expect(kFormatName);
  if (reader.Word() != "1") reader.Fail("it is in a later format; upgrade filmroom to read it");
  reader.Expect("name");
  const std::string name = UnescapedWord(reader.Word());
  reader.Expect("engine");
  const std::optional<Engine> engine = FromName<Engine>(reader.Word());
  if (!engine) reader.Fail("expected grid or sight");
  Teammate teammate = NewTeammate("unnamed", {*engine});
  teammate.name = name;
  reader.Expect("roles");
  while (reader.has_more()) teammate.roles.push_back(UnescapedWord(reader.Word()));
  reader.Expect("settings");
  std::visit(
      [&]<typename Base>(Base& base) {
        auto options = base.options();
        VisitSettings(options, reader);
        base = Base(options);
        Read(reader, base);
      },
      teammate.cases);
  return teammate;
}

}  // namespace filmroom::sim_bridge
