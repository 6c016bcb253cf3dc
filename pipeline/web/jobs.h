#pragma once

#include <array>
#include <chrono>
#include <condition_variable>
#include <filesystem>
#include <functional>
#include <map>
#include <mutex>
#include <span>
#include <string>
#include <thread>
#include <vector>

#include "pipeline/observer.h"

namespace filmroom::web {

struct Job {
  enum class State { kWaiting, kRunning, kDone, kFailed, kCancelled };

  std::string name;
  std::filesystem::path file;  // that it reads or writes
  std::string batch;           // waiting jobs that share one are done together
  int id = 0;
  State state = State::kWaiting;
  double share = 0;
  std::string message;
};
constexpr auto NamesOf(Job::State /*tag*/) {
  return std::to_array<std::string_view>({"waiting", "running", "done", "failed", "cancelled"});
}

// Does jobs in order on a thread of its own. Any thread may use it.
class JobQueue {
 public:
  // It is given the files of one batch. Its observer throws when one of them is cancelled, and the
  // unfinished others are then done again.
  using Work = std::function<void(std::span<const std::filesystem::path>, pipeline::Observer&)>;
  using Ended = std::function<void(const Job&)>;

  // A batch starts when no job has been added for `lull`. `ended` is called as each job ends.
  explicit JobQueue(std::chrono::milliseconds lull = {}, Ended ended = {});
  // Interrupts the running batch, without ending its jobs.
  ~JobQueue();

  // Returns its id. A waiting job with the same file and batch stands for it.
  int Add(Job job, Work work);
  // Returns false if it has ended already.
  bool Cancel(int id);
  void ForgetEnded();
  std::vector<Job> List() const;

 private:
  class Watch;

  void Serve();
  // Lets go of the lock while it works.
  void Do(const std::vector<int>& ids, std::unique_lock<std::mutex>& lock);
  void End(Job& job, Job::State state);

  std::chrono::milliseconds lull_;
  Ended ended_;
  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::map<int, Job> jobs_;
  std::map<int, Work> works_;  // of the jobs that have not ended
  int last_id_ = 0;
  std::chrono::steady_clock::time_point quiet_at_;
  bool closing_ = false;
  std::thread thread_;
};

}  // namespace filmroom::web
