#include "pipeline/web/jobs.h"

#include <algorithm>

namespace filmroom::web {
namespace {

using State = Job::State;

struct Interrupted {};

}  // namespace

// Copies a batch's progress and messages to its jobs.
class JobQueue::BatchObserver : public pipeline::Observer {
 public:
  BatchObserver(JobQueue& queue, const std::vector<int>& ids) : queue_(queue), ids_(ids) {}

  void Progress(std::string_view /*task*/, double share) override {
    const std::lock_guard lock(queue_.mutex_);
    const auto is_canceled = [&](int id) {
      return queue_.jobs_.contains(id) && queue_.jobs_.at(id).state == State::kCanceled;
    };
    if (queue_.closing_ || std::ranges::any_of(ids_, is_canceled)) throw Interrupted();
    if (ids_.size() == 1 && !reads_ && queue_.jobs_.contains(ids_[0]))
      queue_.jobs_.at(ids_[0]).share = share;
  }

  void Reading(const std::string& path, double share) override {
    UpdateJob(path, [&](Job& job) {
      reads_ = true;
      job.share = share;
    });
  }

  void Stored(const std::string& path, const std::string& failure) override {
    UpdateJob(path, [&](Job& job) {
      if (!failure.empty()) job.message = failure;
      queue_.End(job, failure.empty() ? State::kDone : State::kFailed);
    });
  }

  // A notice starts with a file's path, which identifies its job.
  void Notice(const std::string& message) override {
    const size_t colon = message.find(": ");
    UpdateJob(message.substr(0, colon), [&](Job& job) { job.message = message.substr(colon + 2); });
  }

  void Failure(const std::string& message) override {
    const std::lock_guard lock(queue_.mutex_);
    if (ids_.size() == 1 && queue_.work_by_id_.contains(ids_[0]))
      queue_.jobs_.at(ids_[0]).message = message;
  }

 private:
  void UpdateJob(const std::string& path, const std::function<void(Job&)>& change) {
    const std::lock_guard lock(queue_.mutex_);
    for (const int id : ids_) {
      if (queue_.work_by_id_.contains(id) && queue_.jobs_.at(id).file == path)
        change(queue_.jobs_.at(id));
    }
  }

  JobQueue& queue_;
  const std::vector<int>& ids_;
  bool reads_ = false;
};

JobQueue::JobQueue(std::chrono::milliseconds debounce, OnEnded on_ended)
    : debounce_(debounce), on_ended_(std::move(on_ended)), thread_(&JobQueue::RunWorker, this) {}

JobQueue::~JobQueue() {
  std::unique_lock lock(mutex_);
  closing_ = true;
  lock.unlock();
  changed_.notify_all();
  thread_.join();
}

int JobQueue::Add(Job job, Work work) {
  const std::lock_guard lock(mutex_);
  start_at_ = std::chrono::steady_clock::now() + debounce_;
  for (const auto& [id, other] : jobs_) {
    if (other.state == State::kWaiting && other.file == job.file && other.batch == job.batch)
      return id;
  }
  job.id = ++last_id_;
  jobs_[last_id_] = std::move(job);
  work_by_id_[last_id_] = std::move(work);
  changed_.notify_all();
  return last_id_;
}

bool JobQueue::Cancel(int id) {
  const std::lock_guard lock(mutex_);
  if (!work_by_id_.contains(id)) return false;
  End(jobs_.at(id), State::kCanceled);
  return true;
}

void JobQueue::ForgetEnded() {
  const std::lock_guard lock(mutex_);
  // A running batch has yet to see that one of its jobs is canceled.
  const bool idle = std::ranges::none_of(
      jobs_, [](const auto& job) { return job.second.state == State::kRunning; });
  std::erase_if(jobs_, [&](const auto& job) {
    return !work_by_id_.contains(job.first) && (idle || job.second.state != State::kCanceled);
  });
}

std::vector<Job> JobQueue::List() const {
  const std::lock_guard lock(mutex_);
  std::vector<Job> jobs;
  for (const auto& entry : jobs_) jobs.push_back(entry.second);
  return jobs;
}

void JobQueue::End(Job& job, State state) {
  job.state = state;
  work_by_id_.erase(job.id);
  if (on_ended_) on_ended_(job);
}

void JobQueue::RunWorker() {
  std::unique_lock lock(mutex_);
  while (!closing_) {
    if (work_by_id_.empty()) {
      changed_.wait(lock);
    } else if (const auto start_at = start_at_; std::chrono::steady_clock::now() < start_at) {
      changed_.wait_until(lock, start_at);
    } else {
      std::vector<int> ids;
      const std::string batch = jobs_.at(work_by_id_.begin()->first).batch;
      for (const auto& entry : work_by_id_) {
        if (jobs_.at(entry.first).batch == batch) ids.push_back(entry.first);
      }
      RunBatch(ids, lock);
    }
  }
}

void JobQueue::RunBatch(const std::vector<int>& ids, std::unique_lock<std::mutex>& lock) {
  const Work work = work_by_id_.at(ids.front());
  std::vector<std::filesystem::path> files;
  for (const int id : ids) {
    jobs_.at(id).state = State::kRunning;
    files.push_back(jobs_.at(id).file);
  }
  lock.unlock();
  State state = State::kDone;
  std::string failure;
  try {
    BatchObserver observer(*this, ids);
    work(files, observer);
  } catch (const Interrupted&) {
    state = State::kWaiting;
  } catch (const std::exception& error) {
    state = State::kFailed;
    failure = error.what();
  }
  lock.lock();
  for (const int id : ids) {
    if (!work_by_id_.contains(id)) continue;
    Job& job = jobs_.at(id);
    job.state = state;
    if (!failure.empty()) job.message = failure;
    if (state != State::kWaiting) End(job, state);
  }
}

}  // namespace filmroom::web
