#include "core/jobs.h"

#include <tbb/concurrent_priority_queue.h>
#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>
#include <tbb/task_group.h>

#include <condition_variable>
#include <mutex>
#include <vector>

namespace gloam {

struct JobPool::State {
    struct Job {
        double priority = 0;
        std::function<void()> run;
        bool operator<(const Job& other) const { return priority > other.priority; }
    };

    explicit State(int thread_count)
        : threads(thread_count),
          limit(tbb::global_control::max_allowed_parallelism, threads + 1),
          background(threads, 0, tbb::task_arena::priority::low),
          foreground(threads) {}

    int threads;
    // TBB counts the calling thread, which takes no background jobs.
    tbb::global_control limit;
    tbb::task_arena background;
    tbb::task_arena foreground;
    tbb::task_group group;
    tbb::concurrent_priority_queue<Job> waiting;
};

JobPool::JobPool(int threads)
    : state_(std::make_unique<State>(threads > 0 ? threads : tbb::info::default_concurrency())) {}

JobPool::~JobPool() {
    state_->background.execute([this] { state_->group.wait(); });
}

int JobPool::threads() const {
    return state_->threads;
}

void JobPool::submit(double priority, std::function<void()> job) {
    state_->waiting.push({priority, std::move(job)});
    state_->background.enqueue(state_->group.defer([state = state_.get()] {
        State::Job next;
        if (state->waiting.try_pop(next)) next.run();
    }));
}

void JobPool::for_each(size_t count, const std::function<void(size_t)>& body) {
    state_->foreground.execute([&] { tbb::parallel_for(size_t{0}, count, body); });
}

struct JobQueue::Mailbox {
    std::mutex mutex;
    std::condition_variable changed;
    std::vector<Finish> done;
    int running = 0;
    bool closed = false;

    void run(const std::function<Finish()>& work) {
        std::unique_lock lock(mutex);
        if (closed) return;
        ++running;
        lock.unlock();
        Finish finish;
        try {
            finish = work();
        } catch (...) {
            finish = [error = std::current_exception()] { std::rethrow_exception(error); };
        }
        lock.lock();
        --running;
        done.push_back(std::move(finish));
        changed.notify_all();
    }
};

JobQueue::JobQueue(JobPool& pool, int jobs_per_thread)
    : pool_(pool), mailbox_(std::make_shared<Mailbox>()), capacity_(jobs_per_thread * pool.threads()) {}

JobQueue::~JobQueue() {
    std::unique_lock lock(mailbox_->mutex);
    mailbox_->closed = true;
    mailbox_->changed.wait(lock, [this] { return mailbox_->running == 0; });
}

void JobQueue::submit(double priority, std::function<Finish()> work) {
    ++pending_;
    pool_.submit(priority, [mailbox = mailbox_, work = std::move(work)] { mailbox->run(work); });
}

void JobQueue::collect() {
    std::vector<Finish> done;
    {
        const std::lock_guard lock(mailbox_->mutex);
        done.swap(mailbox_->done);
    }
    pending_ -= static_cast<int>(done.size());
    for (const Finish& finish : done) finish();
}

void JobQueue::wait() {
    std::unique_lock lock(mailbox_->mutex);
    mailbox_->changed.wait(lock, [this] { return idle() || !mailbox_->done.empty(); });
}

}  // namespace gloam
