#include "rimando/workers.hpp"

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include "rimando/cores.hpp"

namespace rimando {

/// Idle threads take tasks from any open job. A caller works on its own job, and while it waits
/// for the last tasks of that it helps with jobs opened later, which those tasks may be waiting on.
class Workers::Pool {
 public:
  explicit Pool(std::size_t threads) {
    for (std::size_t started = 1; started < threads; ++started) {
      threads_.emplace_back([this] {
        std::unique_lock lock(mutex_);
        work_until(lock, 0, [this] { return stopping_; });
      });
    }
  }
  Pool(const Pool&) = delete;
  Pool& operator=(const Pool&) = delete;

  ~Pool() {
    {
      const std::scoped_lock lock(mutex_);
      stopping_ = true;
    }
    changed_.notify_all();
    for (std::thread& thread : threads_) {
      thread.join();
    }
  }

  [[nodiscard]] std::size_t size() const { return threads_.size() + 1; }

  void run(std::size_t count, const std::function<void(std::size_t)>& task) {
    std::unique_lock lock(mutex_);
    Job job{.task = &task, .count = count, .serial = ++jobs_opened_};
    open_.push_back(&job);
    changed_.notify_all();
    work_until(lock, job.serial, [&job] { return job.finished == job.count; });
    if (job.failure) {
      std::rethrow_exception(job.failure);
    }
  }

 private:
  struct Job {
    const std::function<void(std::size_t)>* task = nullptr;
    std::size_t count = 0;
    std::size_t serial = 0;
    std::size_t started = 0;
    std::size_t finished = 0;
    std::exception_ptr failure{};
    std::size_t failed_index = 0;
  };

  template <class Done>
  void work_until(std::unique_lock<std::mutex>& lock, std::size_t oldest, const Done& done) {
    while (!done()) {
      const auto job =
          std::ranges::find_if(open_, [&](const Job* open) { return open->serial >= oldest; });
      if (job == open_.end()) {
        changed_.wait(lock);
      } else {
        run_next_task(lock, **job);
      }
    }
  }

  void run_next_task(std::unique_lock<std::mutex>& lock, Job& job) {
    const std::size_t index = job.started++;
    if (job.started == job.count) {
      std::erase(open_, &job);
    }
    lock.unlock();
    std::exception_ptr failure;
    try {
      (*job.task)(index);
    } catch (...) {
      failure = std::current_exception();
    }
    lock.lock();
    if (failure && (!job.failure || index < job.failed_index)) {
      job.failure = failure;
      job.failed_index = index;
    }
    if (++job.finished == job.count) {
      changed_.notify_all();
    }
  }

  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<Job*> open_;
  std::size_t jobs_opened_ = 0;
  bool stopping_ = false;
  std::vector<std::thread> threads_;
};

Workers::Workers(std::size_t threads)
    : pool_(std::make_unique<Pool>(threads > 0 ? threads : usable_cores())) {}

Workers::~Workers() = default;

std::size_t Workers::size() const { return pool_->size(); }

void Workers::for_each(std::size_t count, const std::function<void(std::size_t)>& task) const {
  const auto unless_interrupted = [&](std::size_t index) {
    throw_if_interrupted();
    task(index);
  };
  if (count > 1 && size() > 1) {
    pool_->run(count, unless_interrupted);
    return;
  }
  for (std::size_t index = 0; index < count; ++index) {
    unless_interrupted(index);
  }
}

void Workers::throw_if_interrupted() const {
  if (interrupted_) {
    throw Interrupted();
  }
}

const char* Interrupted::what() const noexcept { return "interrupted"; }

}  // namespace rimando
