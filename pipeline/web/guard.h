#pragma once

#include <string>

namespace filmroom::web {

// What a request says of where it comes from. Absent headers are empty.
struct Caller {
  std::string host;
  std::string origin;
  std::string fetch_site;  // Sec-Fetch-Site
  bool opens_app = false;  // whether it only asks for the first page, as a link to the app does
  std::string token;
};

// Throws Refused for a foreign Host, for another origin, and for a wrong token. With no `token`,
// only loopback's names are ours. With one, so are this machine's name and any address.
void Admit(const Caller& caller, const std::string& token);

// 128 random bits.
std::string NewToken();

std::string MachineName();

}  // namespace filmroom::web
