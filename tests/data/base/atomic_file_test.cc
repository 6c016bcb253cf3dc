#include "data/base/atomic_file.h"

#include "data/base/files.h"
#include "tests/support/fixtures.h"

namespace filmroom {
namespace {

size_t FilesIn(const Scratch& scratch) {
  return std::distance(std::filesystem::directory_iterator(scratch / ""), {});
}

TEST(AtomicFile, LeavesTheOldFileAndNothingElseUnlessItIsCommitted) {
  const Scratch scratch;
  AtomicFile(scratch.Write("a", "old")).Write("new");
  EXPECT_EQ(Slurp(scratch / "a"), "old");
  EXPECT_EQ(FilesIn(scratch), 1U);
}

TEST(AtomicFile, WritesThroughALink) {
  const Scratch scratch;
  create_symlink(scratch.Write("a", "old"), scratch / "link");
  WriteFile(scratch / "link", "new");
  EXPECT_EQ(Slurp(scratch / "a"), "new");
}

TEST(AtomicFile, IsClearedAwayOnlyOnceItsWriterIsGone) {
  const Scratch scratch;
  AtomicFile live(scratch / "a");
  scratch.Write(".filmroom-1.partial", "half");
  RemoveAbandonedFiles(scratch / "");
  EXPECT_EQ(FilesIn(scratch), 1U);
  EXPECT_TRUE(exists(live.PartialPath()));
}

}  // namespace
}  // namespace filmroom
