#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <random>
#include <string>
#include <string_view>

#include "data/base/error.h"
#include "data/base/random.h"

namespace filmroom {

// A folder that is removed, with all in it, at the end of a test.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  std::filesystem::path operator/(const std::string& name) const { return folder_ / name; }
  std::filesystem::path Write(const std::string& name, std::string_view content) const;

 private:
  std::filesystem::path folder_;
};

std::string Slurp(const std::filesystem::path& path);

// Real film and tracking data, which are not part of the project and may be absent.
std::filesystem::path RealData();

// How many random inputs a parser's test tries: FILMROOM_TRIALS, or 200.
int Trials();

// The text with a few characters replaced, added or removed.
std::string Mutated(std::string text, std::string_view alphabet, std::mt19937& rng);

// The message of the InputError that a call throws; empty if it throws none.
std::string Refusal(const auto& call) {
  try {
    call();
  } catch (const InputError& error) {
    return error.what();
  }
  return "";
}

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::UnorderedElementsAre;

}  // namespace filmroom
