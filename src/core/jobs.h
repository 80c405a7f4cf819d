#pragma once

#include <cstddef>
#include <functional>
#include <memory>

namespace gloam {

/// The worker threads. A lower `priority` starts sooner.
class JobPool {
public:
    /// Zero threads means one for each core.
    explicit JobPool(int threads = 0);
    JobPool(const JobPool&) = delete;
    JobPool& operator=(const JobPool&) = delete;
    ~JobPool();

    int threads() const;
    /// `job` must not throw. JobQueue is the usual way in.
    void submit(double priority, std::function<void()> job);
    /// Runs body(0) to body(count - 1), ahead of queued jobs, and waits. Rethrows what they throw.
    void for_each(size_t count, const std::function<void(size_t)>& body);

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// One thread's bounded share of a pool. Work runs on a worker and returns a second step, which
/// runs on the owning thread; that is how results reach state that has a single writer.
class JobQueue {
public:
    using Finish = std::function<void()>;

    JobQueue(JobPool& pool, int jobs_per_thread);
    JobQueue(const JobQueue&) = delete;
    JobQueue& operator=(const JobQueue&) = delete;
    /// Drops jobs that have not started and waits for those that have.
    ~JobQueue();

    bool full() const { return pending_ >= capacity_; }
    bool idle() const { return pending_ == 0; }
    void submit(double priority, std::function<Finish()> work);
    /// Runs the second step of each job that is done. Rethrows what a job threw.
    void collect();
    /// Blocks until collect() has something to do, unless the queue is idle.
    void wait();

private:
    struct Mailbox;
    JobPool& pool_;
    std::shared_ptr<Mailbox> mailbox_;
    int capacity_;
    int pending_ = 0;
};

}  // namespace gloam
