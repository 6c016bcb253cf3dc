#include "pipeline/web/guard.h"

#include <arpa/inet.h>
#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <random>

#include "data/model/text.h"
#include "pipeline/web/messages.h"

namespace filmroom::web {
namespace {

// Another site can point a name of its own at this machine, but cannot be served from an address.
bool IsOurs(const std::string& host, bool on_network) {
  const std::string name = Lowercase(host.ends_with(']') ? host : host.substr(0, host.rfind(':')));
  if (name == "localhost" || name == "127.0.0.1" || name == "[::1]") return true;
  in_addr address{};
  return on_network && (inet_pton(AF_INET, name.c_str(), &address) == 1 || name == MachineName() ||
                        name == MachineName() + ".local");
}

// Takes the same time wherever they differ.
bool SameSecret(const std::string& a, const std::string& b) {
  if (a.size() != b.size()) return false;
  int difference = 0;
  for (size_t i = 0; i < a.size(); ++i) difference |= a[i] ^ b[i];
  return difference == 0;
}

}  // namespace

void Admit(const Caller& caller, const std::string& token) {
  if (!IsOurs(caller.host, !token.empty()))
    throw Refused(HttpStatus::kForbidden,
                  "this is not one of the film room's names; use the address that it printed");
  const bool foreign_origin = !caller.origin.empty() && caller.origin != "http://" + caller.host;
  const bool foreign_site = caller.fetch_site == "cross-site" || caller.fetch_site == "same-site";
  if (foreign_origin || (foreign_site && !caller.opens_app))
    throw Refused(HttpStatus::kForbidden, "the film room does not answer other sites");
  if (!token.empty() && !SameSecret(caller.token, token))
    throw Refused(HttpStatus::kUnauthorized,
                  "open the whole address that 'filmroom serve' printed, with its token");
}

std::string NewToken() {
  std::random_device device;
  return fmt::format("{:08x}{:08x}{:08x}{:08x}", device(), device(), device(), device());
}

std::string MachineName() {
  std::array<char, 256> name{};
  gethostname(name.data(), name.size() - 1);
  return Lowercase(name.data());
}

}  // namespace filmroom::web
