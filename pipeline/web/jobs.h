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

#include "pipeline/job/observer.h"

namespace filmroom::web {

struct Job {
  enum class State { kWaiting, kRunning, kDone, kFailed, kCanceled };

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

// Runs jobs in order on a thread of its own. Any thread may use it.
class JobQueue {
 public:
  // A Work is given the files of one batch. Its observer throws when one of them is canceled, and
  // the unfinished others are then run again.
  using Work = std::function<void(std::span<const std::filesystem::path>, pipeline::Observer&)>;
  using OnEnded = std::function<void(const Job&)>;

  // A batch starts when no job has been added for `debounce`. `on_ended` is called as each job
  // ends.
  explicit JobQueue(std::chrono::milliseconds debounce = {}, OnEnded on_ended = {});
  // Interrupts the running batch, without ending its jobs.
  ~JobQueue();

  // Returns the job's id, or the id of a waiting job that has the same file and batch.
  int Add(Job job, Work work);
  // Returns false if it has ended already.
  bool Cancel(int id);
  void ForgetEnded();
  std::vector<Job> List() const;

 private:
  class BatchObserver;

  void RunWorker();
  // Releases the lock while the batch runs.
  void RunBatch(const std::vector<int>& ids, std::unique_lock<std::mutex>& lock);
  void End(Job& job, Job::State state);

  std::chrono::milliseconds debounce_;
  OnEnded on_ended_;
  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::map<int, Job> jobs_;
  std::map<int, Work> work_by_id_;  // of the jobs that have not ended
  int last_id_ = 0;
  std::chrono::steady_clock::time_point start_at_;
  bool closing_ = false;
  std::thread thread_;
};

}  // namespace filmroom::web
