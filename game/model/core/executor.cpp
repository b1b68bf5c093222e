#include "game/model/core/executor.h"

#include <exception>
#include <utility>

#include "solver/support/failures.h"

namespace tilewise {

void start_guarded(Executor& executor, std::function<void()> work, std::stop_source stop,
                   const std::function<void(std::string cause)>& on_failure) {
    try {
        auto guarded = [work = std::move(work), on_failure] {
            try {
                work();
            } catch (const std::exception&) {
                on_failure(cause_of_current_exception());
            }
        };
        executor.start(std::move(guarded), std::move(stop));
    } catch (const std::exception&) {
        on_failure(cause_of_current_exception());
    }
}

void discard(Executor& executor, std::shared_ptr<const void> object) {
    // If that cannot be started, the object is freed here instead.
    start_guarded(
        executor, [object = std::move(object)]() mutable { object.reset(); }, {}, [](const std::string&) {});
}

}  // namespace tilewise
