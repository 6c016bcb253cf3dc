#pragma once

// What a route is asked and what it answers, apart from any HTTP library.

#include <filesystem>
#include <functional>
#include <map>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <string>
#include <vector>

#include "data/model/vec2.h"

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
  kFault = 500,
};

// A request that is turned down. An InputError is one too, with kBadRequest.
struct Refused : std::runtime_error {
  Refused(HttpStatus code, const std::string& why) : std::runtime_error(why), status(code) {}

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
  // Throws Refused if it is not a number within the bounds.
  double Number(const std::string& name, double absent, double least, double most) const;
};

struct Reply {
  std::string type;
  std::string content;
  std::filesystem::path file;  // sent in place of the content, by ranges if they are asked for
  bool is_download = false;
};

Reply JsonReply(const Json& value);

// To a thousandth, which keeps paths short.
double Brief(double number);
Json Brief(Vec2 point);

template <typename T>
Json OrNull(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

// As one value of a query.
std::string UrlEncoded(std::string_view text);

}  // namespace filmroom::web
