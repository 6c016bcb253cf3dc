#include "pipeline/web/messages.h"

#include <fmt/core.h>

#include "data/base/text.h"

namespace filmroom::web {

std::string Request::Text(const std::string& name) const {
  const auto found = query.find(name);
  return found == query.end() ? "" : found->second;
}

std::vector<std::string> Request::All(const std::string& name) const {
  std::vector<std::string> values;
  for (auto [entry, end] = query.equal_range(name); entry != end; ++entry) {
    if (!entry->second.empty()) values.push_back(entry->second);
  }
  return values;
}

double Request::Number(const std::string& name, double fallback, double min, double max) const {
  if (Text(name).empty()) return fallback;
  const std::optional<double> number = ParseNumber(Text(name));
  if (!(number >= min && number <= max))
    throw HttpError(HttpStatus::kBadRequest,
                    fmt::format("{}: expected a number from {} to {}", name, min, max));
  return *number;
}

Reply JsonReply(const Json& value) {
  return {"application/json", value.dump(-1, ' ', false, Json::error_handler_t::replace)};
}

double Rounded(double number) { return std::round(1000 * number) / 1000; }

Json Rounded(Vec2 point) { return {Rounded(point.x), Rounded(point.y)}; }

std::string UrlEncoded(std::string_view text) {
  std::string encoded;
  for (const unsigned char c : text) {
    const bool plain = std::isalnum(c) != 0 || c == '-' || c == '.' || c == '_';
    encoded += plain ? std::string(1, static_cast<char>(c)) : fmt::format("%{:02X}", c);
  }
  return encoded;
}

}  // namespace filmroom::web
