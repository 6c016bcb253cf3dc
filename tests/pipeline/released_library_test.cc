// samples/filmed_format_1 was made by the release at commit 6868c73, from the demo clip, which is
// not kept. A team was named, and a jersey and then a route were corrected.
// samples/filmed_format_1.csv is the plays.csv that it exported before the last of those.

#include <sstream>

#include "data/library/library.h"
#include "tests/support/command_line.h"

namespace filmroom {
namespace {

class ReleasedLibrary : public ProgramTest {
 protected:
  ReleasedLibrary() {
    std::filesystem::copy(FILMROOM_SOURCE "/tests/pipeline/samples/filmed_format_1",
                          scratch / "lib", std::filesystem::copy_options::recursive);
    id = library::Library::Open(scratch / "lib").List().plays.at(0).id;
  }

  std::string Exported(const std::string& table) {
    EXPECT_EQ(Filmroom("export lib --csv tables"), 0) << err;
    return Slurp(scratch / "tables" / table);
  }

  std::string id;
};

TEST_F(ReleasedLibrary, ExportsWhatItDidWithItsCorrectionsAndNames) {
  EXPECT_THAT(Exported("players.csv"), AllOf(HasSubstr(",wheel,"), HasSubstr(",88")));
  ASSERT_EQ(Filmroom("undo lib " + id), 0) << err;
  std::istringstream then(Slurp(FILMROOM_SOURCE "/tests/pipeline/samples/filmed_format_1.csv"));
  std::istringstream now(Exported("plays.csv"));
  int rows = 0;
  for (std::string old_row, row; std::getline(then, old_row) && std::getline(now, row); ++rows)
    EXPECT_THAT(row, testing::StartsWith(old_row));
  EXPECT_EQ(rows, 2);
}

TEST_F(ReleasedLibrary, IsCorrectedWithoutItsFilm) {
  const std::string before = Exported("plays.csv");
  ASSERT_EQ(Filmroom("correct lib " + id + " outcome incomplete"), 0) << err;
  EXPECT_THAT(Exported("plays.csv"), HasSubstr(",incomplete,"));
  EXPECT_THAT(Exported("players.csv"), HasSubstr(",wheel,"));
  ASSERT_EQ(Filmroom("undo lib " + id), 0) << err;
  EXPECT_EQ(Exported("plays.csv"), before);
}

}  // namespace
}  // namespace filmroom
