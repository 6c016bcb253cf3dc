#include "pipeline/web/access_control.h"

#include <fmt/core.h>

#include <array>
#include <random>

#include "data/base/platform.h"
#include "data/base/text.h"
#include "pipeline/web/messages.h"

namespace filmroom::web {
namespace {

// This stops DNS rebinding. Another site can point a name of its own at this machine, but its pages
// cannot have our IP address as their host.
bool IsLocalName(const std::string& host, bool on_network) {
  const std::string name = Lowercase(host.ends_with(']') ? host : host.substr(0, host.rfind(':')));
  if (name == "localhost" || name == "127.0.0.1" || name == "[::1]") return true;
  return on_network &&
         (IsIpv4Address(name) || name == MachineName() || name == MachineName() + ".local");
}

// The comparison takes the same time wherever the strings differ.
bool ConstantTimeEquals(const std::string& a, const std::string& b) {
  if (a.size() != b.size()) return false;
  int difference = 0;
  for (size_t i = 0; i < a.size(); ++i) difference |= a[i] ^ b[i];
  return difference == 0;
}

}  // namespace

void CheckAccess(const Caller& caller, const std::string& token) {
  if (!IsLocalName(caller.host, !token.empty()))
    throw HttpError(HttpStatus::kForbidden,
                    "this is not one of the film room's names; use the address that it printed");
  const bool foreign_origin = !caller.origin.empty() && caller.origin != "http://" + caller.host;
  const bool foreign_site = caller.fetch_site == "cross-site" || caller.fetch_site == "same-site";
  if (foreign_origin || (foreign_site && !caller.opens_app))
    throw HttpError(HttpStatus::kForbidden, "the film room does not answer other sites");
  if (!token.empty() && !ConstantTimeEquals(caller.token, token))
    throw HttpError(HttpStatus::kUnauthorized,
                    "open the whole address that 'filmroom serve' printed, with its token");
}

std::string NewToken() {
  std::random_device device;
  return fmt::format("{:08x}{:08x}{:08x}{:08x}", device(), device(), device(), device());
}

std::string MachineName() { return Lowercase(HostName()); }

}  // namespace filmroom::web
