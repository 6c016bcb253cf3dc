#pragma once

// HTTP requests and replies, independent of any HTTP library.

#include <filesystem>
#include <functional>
#include <map>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <string>
#include <vector>

#include "data/base/vec2.h"

namespace filmroom::web {

using Json = nlohmann::json;

enum class HttpStatus {
  kBadRequest = 400,
  kUnauthorized = 401,
  kForbidden = 403,
  kNotFound = 404,
  kConflict = 409,
  kTooLarge = 413,
  kBadRange = 416,
  kInternalError = 500,
};

// A handler throws this to refuse a request. The server answers an InputError with kBadRequest.
struct HttpError : std::runtime_error {
  HttpError(HttpStatus code, const std::string& why) : std::runtime_error(why), status(code) {}

  HttpStatus status;
};

using ByteSink = std::function<void(std::string_view)>;

struct Request {
  std::multimap<std::string, std::string> query;
  Json body;                                    // of a POST
  std::function<void(const ByteSink&)> stream;  // the body of a PUT

  // Empty if it is absent.
  std::string Text(const std::string& name) const;
  std::vector<std::string> All(const std::string& name) const;
  // Throws HttpError if it is not a number within the bounds.
  double Number(const std::string& name, double fallback, double min, double max) const;
};

struct Reply {
  std::string type;
  std::string content;
  std::filesystem::path file;  // sent in place of the content, by ranges if they are asked for
  bool is_download = false;
};

Reply JsonReply(const Json& value);

// These round to a thousandth, which keeps the JSON of paths short.
double Rounded(double number);
Json Rounded(Vec2 point);

template <typename T>
Json OrNull(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

// Percent-encodes the text as one value of a query.
std::string UrlEncoded(std::string_view text);

}  // namespace filmroom::web
