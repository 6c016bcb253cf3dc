#pragma once

#include <string_view>

namespace filmroom::sim_bridge {

// A number that a player sees, as an attribute of a percept and in a coach's words.
struct Measure {
  std::string_view attribute;
  // In these, {0} is whom it is measured on, and {1} is an amount such as "over 7". For a count,
  // {2} is one such as "at least 2".
  std::string_view phrase;
  std::string_view opposite;  // for a negative amount; empty if there can be none
  std::string_view noun;      // what is weighed, for a measure of an option
};

}  // namespace filmroom::sim_bridge
