// Has scripted teachers play 60 downs each, learns from their bare tracks, and prints how often the
// exported design chooses as they do in 100 new downs.
//
//   planted_trial SCRATCH_FOLDER [SEEDS] [ball|no-ball] [LESSON]
//
// It runs the filmroom program that is beside it. These figures come from scripted plays.

#include <fmt/core.h>

#include <cstdlib>
#include <vector>

#include "data/base/files.h"
#include "tests/support/teacher.h"

namespace filmroom {
namespace {

namespace fs = std::filesystem;

double Try(const Teacher& teacher, const fs::path& program, const fs::path& scratch) {
  const fs::path folder =
      scratch / fmt::format("{}-{}-{}-{}", Name(teacher.lesson), teacher.opposite, teacher.seed,
                            teacher.tracks_ball);
  MakeFolder(folder);
  WriteFile(folder / "downs.csv", TableOfDowns(teacher, 60));
  // With no ball many plays are in review, and the coach confirms them as they are charted.
  const std::string command = fmt::format(
      "cd '{0}' && ('{1}' ingest downs.csv -o library && "
      "for play in {2}; do '{1}' correct library 1-$play confirm; done && "
      "'{1}' learn library && '{1}' export library --rush playbook) >log 2>&1",
      folder.string(), program.string(), teacher.tracks_ball ? "" : "$(seq 101 160)");
  if (std::system(command.c_str()) != 0)
    throw std::runtime_error("see " + (folder / "log").string());
  return ShareChosenAsTaught(teacher, folder / "playbook", 100);
}

}  // namespace
}  // namespace filmroom

int main(int argc, char** argv) try {
  using namespace filmroom;
  if (argc < 2)
    throw std::runtime_error("usage: planted_trial SCRATCH_FOLDER [SEEDS] [ball|no-ball] [LESSON]");
  const std::vector<std::string> words(argv, argv + argc);
  const uint32_t seeds = argc > 2 ? std::stoul(words[2]) : 1;
  for (const std::string_view name : NamesOf(Lesson{})) {
    if (argc > 4 && words[4] != name) continue;
    for (const bool opposite : {false, true}) {
      fmt::print("{}{}", name, opposite ? "_opposite" : "");
      for (uint32_t seed = 1; seed <= seeds; ++seed) {
        const Teacher teacher{FromName<Lesson>(name).value(), opposite, seed,
                              argc < 4 || words[3] != "no-ball"};
        fmt::print(" {:.2f}", Try(teacher, FolderOf(words[0]) / "filmroom", words[1]));
      }
      fmt::print("\n");
    }
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
