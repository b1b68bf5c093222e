#include "game/model/core/executor.h"

namespace tilewise {

ThreadExecutor::~ThreadExecutor() {
    for (Worker& worker : workers_) worker.stop.request_stop();
}

void ThreadExecutor::start(std::function<void()> work, std::stop_source stop) {
    workers_.remove_if([](const Worker& worker) { return worker.done.load(); });
    Worker& worker = workers_.emplace_back();
    worker.stop = std::move(stop);
    worker.thread = std::jthread([this, &worker, work = std::move(work)]() mutable {
        work();
        work = nullptr;  // whatever it holds is freed here, not where the thread is joined
        on_done_();
        worker.done = true;
    });
}

}  // namespace tilewise
