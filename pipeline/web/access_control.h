#pragma once

#include <string>

namespace filmroom::web {

// The headers that say where a request comes from. Absent headers are empty.
struct Caller {
  std::string host;
  std::string origin;
  std::string fetch_site;  // Sec-Fetch-Site
  bool opens_app = false;  // whether it only asks for the first page, as a link to the app does
  std::string token;
};

// Throws HttpError for a foreign Host, for another origin, and for a wrong token. With no `token`,
// only loopback's names are accepted. With one, so are this machine's name and any IP address.
void CheckAccess(const Caller& caller, const std::string& token);

// Returns 128 random bits, in hexadecimal.
std::string NewToken();

std::string MachineName();

}  // namespace filmroom::web
