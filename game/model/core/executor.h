#pragma once

#include <exception>
#include <functional>
#include <memory>
#include <stop_token>

namespace tilewise {

/// Where background work runs. The host supplies one, and tests supply one that runs it when they say.
class Executor {
public:
    virtual ~Executor() = default;

    /// `stop` is the way to ask the work to end early. Throws if the work cannot be started.
    virtual void start(std::function<void()> work, std::stop_source stop) = 0;
};

/// Lets go of something large in the background, since freeing it can take longer than a frame.
inline void discard(Executor& executor, std::shared_ptr<const void> object) {
    try {
        executor.start([object = std::move(object)]() mutable { object.reset(); }, {});
    } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): it has been freed here instead
    }
}

}  // namespace tilewise
