#pragma once

#include <stdexcept>
#include <string>

namespace filmroom {

// Input that cannot be used. The message is one line: the file, the cause and the remedy.
// Faults in the program itself throw std::logic_error instead.
class InputError : public std::runtime_error {
 public:
  InputError(const std::string& file, const std::string& cause)
      : std::runtime_error(file + ": " + cause), cause_offset_(file.size() + 2) {}

  const char* cause() const { return what() + cause_offset_; }

 private:
  size_t cause_offset_;
};

}  // namespace filmroom
