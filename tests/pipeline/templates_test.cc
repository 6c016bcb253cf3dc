#include "pipeline/report/templates.h"

#include "tests/support/fixtures.h"

namespace filmroom::report {
namespace {

std::string FilledTemplate(const std::string& text) {
  const Scratch scratch;
  std::filesystem::create_directories(scratch / "own/report");
  scratch.Write("own/report/page.html", text);
  return Render(pipeline::Resources(scratch / "own"), "page.html",
                Object{{"team", "<A&M's \"O\">"},
                       {"plays", List{Object{{"id", "1"}}, Object{{"id", "2"}, {"team", "B"}}}},
                       {"downs", List{"3", "4"}},
                       {"none", List{}},
                       {"no", false}});
}

TEST(Templates, EscapeTextUnlessToldNotTo) {
  EXPECT_EQ(FilledTemplate("{{ team }}"), "&lt;A&amp;M&apos;s &quot;O&quot;&gt;");
  EXPECT_EQ(FilledTemplate("a{ {{{team}}}{{absent}}{{! a note }} }"), "a{ <A&M's \"O\"> }");
}

TEST(Templates, RepeatSectionsAndLookOutwardForNames) {
  EXPECT_EQ(FilledTemplate("{{#plays}}{{id}}{{{team}}};{{/plays}}"), "1<A&M's \"O\">;2B;");
  EXPECT_EQ(FilledTemplate("{{#downs}}{{.}}{{^none}},{{/none}}{{#no}}x{{/no}}{{/downs}}"), "3,4,");
  EXPECT_EQ(FilledTemplate("{{^team}}x{{/team}}{{^absent}}y{{/absent}}"), "y");
}

TEST(Templates, NameWhatIsLeftOpen) {
  const auto refusal = [](const std::string& text) {
    return Refusal([&] { FilledTemplate(text); });
  };
  EXPECT_THAT(refusal("{{team"), testing::HasSubstr("a tag is not closed"));
  EXPECT_THAT(refusal("{{#plays}}"), testing::HasSubstr("the section plays is not closed"));
  EXPECT_THAT(refusal("{{#plays}}{{/no}}"), testing::HasSubstr("{{/no}} closes no open section"));
  std::string deep;
  for (int i = 0; i < 100; ++i) deep += "{{#no}}";
  EXPECT_THAT(refusal(deep), testing::HasSubstr("nested too deeply"));
}

}  // namespace
}  // namespace filmroom::report
