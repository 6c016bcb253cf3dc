#include <fmt/core.h>

#include <future>

#include <atomic>
#include "data/base/files.h"
#include "data/library/library.h"
#include "pipeline/web/cache.h"
#include "pipeline/web/jobs.h"
#include "pipeline/web/uploads.h"
#include "tests/support/served.h"

namespace filmroom::web {
namespace {

class Server : public ServerTest {
 protected:
  void AddTables() {
    WriteTable("week1/a.csv", TossRight(), "1");
    WriteTable("week1/b.csv", BuckSweep(), "2");
    ASSERT_EQ(Filmroom("ingest week1 -o lib"), 0) << err;
  }

  void AddFilm(const std::string& id, const std::filesystem::path& path) {
    library::Library::OpenOrCreate(scratch / "lib")
        .Store({Play{{id}, "", {.path = path, .to_s = 1}}});
  }
};

TEST_F(Server, RefusesForeignHostsAndOrigins) {
  Start();
  EXPECT_EQ(Fetch("/").status, 200);
  EXPECT_EQ(Fetch("/api/library", {{"Origin", fmt::format("http://127.0.0.1:{}", port)}}).status,
            200);
  for (const httplib::Headers& headers : {httplib::Headers{{"Host", "film.example"}},
                                          {{"Host", "localhost.example"}},
                                          {{"Origin", "http://film.example"}},
                                          {{"Origin", "http://127.0.0.1:1"}},
                                          {{"Origin", "null"}},
                                          {{"Sec-Fetch-Site", "cross-site"}}}) {
    EXPECT_EQ(Fetch("/api/library", headers).status, 403) << headers.begin()->second;
  }
  EXPECT_EQ(Answer(client->Post("/api/remove", R"({"plays":[]})", "text/plain")).status, 400);
  client->set_keep_alive(true);
  EXPECT_EQ(Fetch("/").get_header_value("Connection"), "close");
}

TEST_F(Server, AsksForItsTokenWhenItListens) {
  Start("--listen 127.0.0.1");
  const std::string token = address.substr(address.find("token=") + 6, 32);
  EXPECT_EQ(Fetch("/").status, 401);
  EXPECT_EQ(Fetch("/api/library?token=" + std::string(32, '0')).status, 401);
  EXPECT_EQ(Fetch("/api/library", {{"Authorization", "Bearer " + token}}).status, 200);
  const std::string cookie = Fetch("/?token=" + token).get_header_value("Set-Cookie");
  EXPECT_EQ(
      Fetch("/api/library", {{"Cookie", "a=b; " + cookie.substr(0, cookie.find(';'))}}).status,
      200);
}

TEST_F(Server, GivesTopSpeedsEvenIfTheFilmStopsBeforeThePlay) {
  Play play = Label(TossRight());
  play.id = "cut";
  play.chart.end_s.reset();
  library::Library::OpenOrCreate(scratch / "lib").Store({play});
  Start();
  const Json shown = Get("play?id=cut");
  double fastest = 0;
  for (const Json& player : shown.at("players"))
    fastest = std::max(fastest, player.at("top_speed").get<double>());
  EXPECT_GT(fastest, 5);
}

TEST_F(Server, SaysWhenItsPortIsTaken) {
  Start();
  EXPECT_EQ(Filmroom(fmt::format("serve lib --port {}", port)), 1);
  EXPECT_THAT(err, HasSubstr("give another --port"));
}

TEST_F(Server, ServesNothingButFilmAndWritesNothingOutside) {
  AddFilm("odd", scratch.Write("private.txt", "not film"));
  Start();
  for (const char* path :
       {"/../private.txt", "/library.h5", "/cards?set=../../private", "/api/play/film?id=odd",
        "/api/play/frame?id=odd", "/api/play?id=../x"}) {
    const httplib::Response response = Fetch(path);
    EXPECT_THAT(response.status, testing::AnyOf(400, 404)) << path;
    EXPECT_THAT(response.body, Not(HasSubstr("not film")));
  }
  for (const char* query : {"game=..&name=a.mp4", "game=a&name=b%2F..%2F..%2Fa.mp4",
                            "game=&name=a.mp4", "game=a&name=a%00.mp4"})
    EXPECT_EQ(Upload(query, "x").status, 400) << query;
  EXPECT_FALSE(std::filesystem::exists(scratch / "lib/film"));
}

TEST_F(Server, SendsRangesOfFilmAndConvertsIt) {
  ASSERT_EQ(Filmroom("render clip.mp4"), 0);
  const std::string film = Slurp(scratch / "clip.mp4");
  AddFilm("a", scratch / "clip.mp4");
  Start();
  const auto part = [&](const std::string& range) {
    return Fetch("/api/play/film?id=a", {{"Range", "bytes=" + range}});
  };
  EXPECT_EQ(part("10-19").status, 206);
  EXPECT_EQ(part("10-19").body, film.substr(10, 10));
  EXPECT_EQ(part("-5").body, film.substr(film.size() - 5));
  EXPECT_TRUE(part("100-99999999999").body == film.substr(100));
  EXPECT_EQ(part("99999999999-").status, 416);
  EXPECT_THAT(Fetch("/api/play/film?id=a&converted=1").body, HasSubstr("ftyp"));
  EXPECT_EQ(Post("downloads", R"({"kind":"cut-up"})")["job"], 1);
  EXPECT_EQ(Finished("downloads")[0]["state"], "done");
  EXPECT_THAT(Fetch("/api/download?job=1").body, HasSubstr("ftyp"));
}

TEST_F(Server, RefusesBodiesPastItsLimits) {
  Start();
  EXPECT_THAT(Post("corrections", std::string(1000, '['))["error"].get<std::string>(),
              HasSubstr("nested too deeply"));
  EXPECT_TRUE(Post("corrections", R"({"plays":3})").contains("error"));
  // With an empty body, newer clients would add a second length, of 0.
  const httplib::Headers huge = {{"Content-Length", std::to_string(kMaxUploadBytes + 1)}};
  EXPECT_EQ(Answer(client->Put("/api/film?game=a&name=a.mp4", huge, "x", "video/mp4")).status, 413);
  EXPECT_TRUE(std::filesystem::is_empty(scratch / "lib/film/a"));
}

TEST_F(Server, TakesAnUploadPastTheHttpLibrarysDefaultLimit) {
  constexpr size_t kBytes = 101 << 20;
  Start();
  EXPECT_EQ(Upload("game=a&name=a.mp4", std::string(kBytes, 'x')).status, 200);
  EXPECT_EQ(std::filesystem::file_size(scratch / "lib/film/a/a.mp4"), kBytes);
}

TEST_F(Server, ReadsUploadsAndKeepsWhatAnotherOfTheSameNameWouldReplace) {
  Start();
  const std::string toss = AsTable(SimulatePlay(TossRight(), OwnThirtyFive()), "1");
  EXPECT_EQ(Upload("game=week1&name=a.csv", toss).status, 200);
  EXPECT_EQ(Upload("game=week1&name=broken.mp4", "not film").status, 200);
  EXPECT_THAT(Upload("game=week1&name=Thumbs.db", "x").body, HasSubstr("stray"));
  const Json jobs = Finished("film");
  EXPECT_EQ(jobs[0]["state"], "done");
  EXPECT_EQ(jobs[1]["state"], "failed");
  EXPECT_NE(jobs[1]["message"], "");
  EXPECT_EQ(Get("plays?type=run")["count"], 1);
  EXPECT_EQ(Upload("game=week1&name=a.csv", "other").status, 409);
  EXPECT_EQ(Slurp(scratch / "lib/film/week1/a.csv"), toss);
}

TEST_F(Server, KeepsTheGoodFileWhenItsReplacementIsRefused) {
  scratch.Write("lib/film/a/.filmroom-1.partial", "half an upload");
  Start();
  const std::string good = "PLAY #,ODK\n1,O\n";
  ASSERT_EQ(Upload("game=a&name=s.csv", good).status, 200);
  for (const char* bad : {"ODK,DN,Down\n", "no sheet at all"}) {
    const httplib::Response refusal = Upload("game=a&name=s.csv&replace=1", bad);
    EXPECT_EQ(refusal.status, 400);
    EXPECT_THAT(refusal.body, HasSubstr("s.csv: "));
  }
  EXPECT_EQ(Slurp(scratch / "lib/film/a/s.csv"), good);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch / "lib/film/a"), {}), 1);
}

// Each upload waits for the test, and for longer than the HTTP library's own limit of 5 s.
TEST_F(Server, AnswersOthersWhileManyUploadsPauseAndThenTakesThem) {
  constexpr int kClients = 40;
  Start();
  std::promise<void> go_on;
  const std::shared_future<void> resumed = go_on.get_future();
  // The promise breaks if the upload never begins, so the test fails instead of waiting forever.
  const auto upload_slowly = [&](std::promise<void> begun) {
    const auto send = [&](size_t /*offset*/, size_t /*length*/, httplib::DataSink& sink) {
      begun.set_value();
      resumed.wait();
      return sink.write("x", 1);
    };
    httplib::Client slow("127.0.0.1", port);
    slow.set_read_timeout(std::chrono::minutes(5));
    return Answer(slow.Put("/api/film?game=a&name=a.thm", 1, send, "text/plain")).status;
  };
  std::vector<std::future<int>> statuses;
  for (int i = 0; i < kClients; ++i) {
    std::promise<void> begun;
    const std::future<void> has_begun = begun.get_future();
    statuses.push_back(std::async(std::launch::async, upload_slowly, std::move(begun)));
    has_begun.wait();
  }
  EXPECT_EQ(Fetch("/api/library").status, 200);
  std::this_thread::sleep_for(std::chrono::seconds(6));
  go_on.set_value();
  for (std::future<int>& status : statuses) EXPECT_EQ(status.get(), 200);
}

TEST(WebCache, MakesAFileOnceForManyWhoAskAtOnce) {
  const Scratch scratch;
  const auto library = library::Library::OpenOrCreate(scratch / "lib");
  std::atomic<int> made = 0;
  std::vector<std::future<std::filesystem::path>> paths(6);
  std::ranges::generate(paths, [&] {
    return std::async(std::launch::async, Cached, library, "a",
                      [&](const std::filesystem::path& path) {
                        ++made;
                        std::this_thread::sleep_for(std::chrono::milliseconds(50));
                        WriteFile(path, "clip");
                      });
  });
  for (auto& path : paths) EXPECT_EQ(Slurp(path.get()), "clip");
  EXPECT_EQ(made, 1);
}

TEST_F(Server, ResumesPendingUploadsAfterARestart) {
  WriteTable("lib/film/week1/a.csv", TossRight(), "1");
  MarkPending(scratch / "lib/film/week1/a.csv", {});
  Start();
  EXPECT_EQ(Finished("film").size(), 1U);
  EXPECT_EQ(Get("library")["plays"], 1);
  Stop();
  Start();
  EXPECT_THAT(Finished("film"), IsEmpty());
}

TEST_F(Server, JoinsASheetToAGameWhoseFilmLiesElsewhereAndSortsByIt) {
  AddTables();
  Start();
  Upload("game=week1&name=sheet.csv", "PLAY #,ODK,DN,DIST,OFF FORM\n1,O,3,7,<b>\n2,O,1,10,WING\n");
  EXPECT_EQ(Get("ids?sort=down"), Json({"2", "1"}));
  EXPECT_EQ(Get("ids?sort=-down"), Json({"1", "2"}));
  EXPECT_EQ(Get("ids?figure=Down%20and%20distance:%203rd%20%26%207%E2%80%9310"), Json({"1"}));
  EXPECT_THAT(Get("scouting")["html"].get<std::string>(),
              AllOf(HasSubstr("&lt;b&gt;"), Not(HasSubstr("<th><b>"))));
}

TEST_F(Server, CorrectsManyPlaysAndSeesTheCommandLinesChanges) {
  AddTables();
  Start();
  const Json result = Post("corrections", R"({"plays":["1","9"],"edits":[{"fix":"confirm"}]})");
  EXPECT_EQ(result["changed"], 1);
  EXPECT_EQ(result["refused"][0]["play"], "9");
  EXPECT_EQ(Get("ids"), Json({"2", "1"}));
  ASSERT_EQ(Filmroom("correct lib 2 call Buck"), 0) << err;
  EXPECT_EQ(Get("play?id=2")["call"], "Buck");
  Post("downloads", R"({"kind":"rush"})");
  EXPECT_EQ(Finished("downloads")[0]["state"], "done");
  EXPECT_THAT(Fetch("/api/download?job=1").body, HasSubstr("plays/2.play"));
}

TEST(JobQueue, GoesOnWithTheRestOfABatchWhenOneIsCanceled) {
  std::promise<void> started;
  std::promise<std::vector<std::filesystem::path>> second_try;
  JobQueue queue(std::chrono::milliseconds(500));
  const JobQueue::Work work = [&](std::span<const std::filesystem::path> files,
                                  pipeline::Observer& observer) {
    if (files.front() != "a") return second_try.set_value({files.begin(), files.end()});
    started.set_value();
    while (true) observer.Progress("", 0);
  };
  const int first = queue.Add({.file = "a"}, work);
  queue.Add({.file = "b"}, work);
  started.get_future().wait();
  EXPECT_TRUE(queue.Cancel(first));
  EXPECT_THAT(second_try.get_future().get(), ElementsAre("b"));
  EXPECT_EQ(queue.List().front().state, Job::State::kCanceled);
}

}  // namespace
}  // namespace filmroom::web
