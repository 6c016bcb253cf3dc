#include "data/library/archive.h"

#include "data/base/expression.h"
#include "data/base/text.h"
#include "data/tables/review_text.h"

namespace filmroom::library {
namespace {

// This column holds a line for each flag: its code and its details, each escaped as one word.
constexpr std::string_view kFlagsColumn = "review_flags";

}  // namespace

void Appender::operator()(std::string_view name, std::span<const ReviewFlag> flags) {
  std::string lines;
  for (const ReviewFlag& flag : flags) {
    lines += Name(flag.reason);
    for (const std::string& detail : flag.details) lines.append(" ").append(EscapedWord(detail));
    lines += '\n';
  }
  (*this)(name, tables::NoteOf(flags));
  (*this)(kFlagsColumn, lines);
}

void Row::operator()(std::string_view name, std::vector<ReviewFlag>& flags) const {
  if (!table_->contains(kFlagsColumn)) {
    flags = tables::FlagsOfNote(Get<std::string>(name));
    return;
  }
  const auto lines = Get<std::string>(kFlagsColumn);
  for (const std::string_view line : Split(lines, '\n')) {
    if (line.empty()) continue;
    const std::vector<std::string_view> words = Split(line, ' ');
    const std::optional<ReviewReason> reason = FromName<ReviewReason>(words.front());
    if (!reason) throw DamagedArchive("it has an unknown reason for review");
    ReviewFlag& flag = flags.emplace_back(ReviewFlag{*reason});
    for (const std::string_view word : std::span(words).subspan(1))
      flag.details.push_back(UnescapedWord(word));
  }
}

void Appender::operator()(std::string_view name, std::span<const double> numbers) {
  std::string text;
  for (const double number : numbers) text.append(NumberText(number)).push_back(' ');
  (*this)(name, text);
}

void Row::operator()(std::string_view name, std::vector<double>& numbers) const {
  const auto text = Get<std::string>(name);
  for (const std::string_view word : Split(text, ' ')) {
    if (const std::optional<double> number = ParseNumber(word)) numbers.push_back(*number);
  }
}

const Bytes& BytesIn(const Archive& archive, std::string_view table, std::string_view column) {
  if (const auto columns = archive.find(table); columns != archive.end()) {
    const auto found = columns->second.find(column);
    if (found != columns->second.end() && std::holds_alternative<Bytes>(found->second))
      return std::get<Bytes>(found->second);
  }
  throw DamagedArchive("it has no " + std::string(table));
}

}  // namespace filmroom::library
