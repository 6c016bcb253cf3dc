#pragma once

#include <httplib.h>
#include <unistd.h>

#include <csignal>
#include <nlohmann/json.hpp>
#include <thread>

#include "tests/support/command_line.h"

// cpp-httplib includes resolv.h, whose macro breaks Eigen in the tests that are compiled after it.
#undef _res

namespace filmroom {

// Runs `filmroom serve lib` on a free port of loopback.
class ServerTest : public ProgramTest {
 protected:
  using Json = nlohmann::json;

  ~ServerTest() override { Stop(); }

  void Start(const std::string& options = "") {
    const std::string command = "echo $$; exec '" FILMROOM_PROGRAM "' serve '" +
                                (scratch / "lib").string() + "' --port 0 " + options;
    output_ = popen(command.c_str(), "r");
    std::array<char, 256> line{};
    ASSERT_NE(std::fgets(line.data(), line.size(), output_), nullptr);
    process_ = std::stoi(line.data());
    ASSERT_NE(std::fgets(line.data(), line.size(), output_), nullptr);
    address = line.data();
    port = std::stoi(address.substr(address.rfind(':') + 1));
    client.emplace("127.0.0.1", port);
    client->set_read_timeout(std::chrono::minutes(5));
  }

  void Stop() {
    if (process_ > 0) kill(std::exchange(process_, 0), SIGKILL);
    if (output_ != nullptr) pclose(std::exchange(output_, nullptr));
  }

  static httplib::Response Answer(const httplib::Result& result) {
    return result ? *result : httplib::Response();
  }
  // cpp-httplib before 0.11 takes only C strings.
  // NOLINTBEGIN(readability-redundant-string-cstr)
  httplib::Response Fetch(const std::string& path, const httplib::Headers& headers = {}) {
    return Answer(client->Get(path.c_str(), headers));
  }
  Json Get(const std::string& route) { return Json::parse(Fetch("/api/" + route).body); }
  Json Post(const std::string& route, const std::string& body) {
    return Json::parse(
        Answer(client->Post(("/api/" + route).c_str(), body, "application/json")).body);
  }
  httplib::Response Upload(const std::string& query, const std::string& content) {
    return Answer(client->Put(("/api/film?" + query).c_str(), content, "application/octet-stream"));
  }
  // NOLINTEND(readability-redundant-string-cstr)

  // The jobs of a queue, once all have ended.
  Json Finished(const std::string& queue) {
    const auto is_live = [](const Json& job) {
      return job["state"] == "waiting" || job["state"] == "running";
    };
    while (true) {
      Json jobs = Get("jobs")[queue];
      if (std::none_of(jobs.begin(), jobs.end(), is_live)) return jobs;
      std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
  }

  std::string address;
  int port = 0;
  std::optional<httplib::Client> client;

 private:
  FILE* output_ = nullptr;
  pid_t process_ = 0;
};

}  // namespace filmroom
