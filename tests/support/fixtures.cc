#include "tests/support/fixtures.h"

#include <cstdlib>

#include "data/base/files.h"

namespace filmroom {

namespace fs = std::filesystem;

Scratch::Scratch() {
  std::string name = fs::temp_directory_path() / "filmroom-test-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("no temporary folder");
  folder_ = name;
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

fs::path Scratch::Write(const std::string& name, std::string_view content) const {
  MakeFolder((folder_ / name).parent_path());
  WriteFile(folder_ / name, content);
  return folder_ / name;
}

std::string Slurp(const fs::path& path) { return ReadTextFile(path, 1 << 28); }

fs::path RealData() {
  const char* folder = std::getenv("FILMROOM_DATA");
  return folder != nullptr ? fs::path(folder) : fs::path(FILMROOM_SOURCE) / "../shared";
}

int Trials() {
  const char* trials = std::getenv("FILMROOM_TRIALS");
  return trials != nullptr ? std::stoi(trials) : 200;
}

std::string Mutated(std::string text, std::string_view alphabet, std::mt19937& rng) {
  for (size_t edits = 1 + rng() % 5; edits > 0 && !text.empty(); --edits) {
    const size_t at = rng() % text.size();
    const size_t removed = rng() % 3;
    const size_t added = rng() % 2;
    text.replace(at, removed, added, alphabet[rng() % alphabet.size()]);
  }
  return text;
}

}  // namespace filmroom
