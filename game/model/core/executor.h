#pragma once

#include <functional>
#include <memory>
#include <stop_token>
#include <string>

namespace tilewise {

/// Where background work runs. The host supplies one, and tests supply one that runs it when they say.
class Executor {
public:
    virtual ~Executor() = default;

    /// `stop` is the way to ask the work to end early. Throws if the work cannot be started.
    virtual void start(std::function<void()> work, std::stop_source stop) = 0;
};

/// If the work throws, or cannot be started, `on_failure` is given the cause.
void start_guarded(Executor& executor, std::function<void()> work, std::stop_source stop,
                   const std::function<void(std::string cause)>& on_failure);

/// Lets go of something large in the background, since freeing it can take longer than a frame.
void discard(Executor& executor, std::shared_ptr<const void> object);

}  // namespace tilewise
