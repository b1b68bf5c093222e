#pragma once

#include "game/model/core/job.h"
#include "game/model/core/solvers.h"
#include "game/model/kiosk/scenes.h"

namespace tilewise {

/// The scenes in turn, each prepared while the one before it plays.
class Show {
public:
    /// Seconds between a scene that could not be prepared and the try at the next.
    static constexpr double rest_after_failure = 3;

    Show(Solvers solvers, std::vector<SceneId> programme, Random random)
        : solvers_(std::move(solvers)),
          programme_(std::move(programme)),
          random_(random),
          preparing_(solvers_.executor) {}

    void update(double seconds);
    /// Ends the scene on show, so that the next update begins another.
    void skip() { scene_.reset(); }

    /// Null until one is ready. A scene stays at its end until the next is.
    const Scene* scene() const { return scene_ ? &*scene_ : nullptr; }
    double second() const { return second_; }
    std::uint64_t scenes_shown() const { return scenes_shown_; }
    /// How many times the whole programme had been begun before this scene.
    std::uint64_t round() const { return round_; }
    /// Why the last scene could not be prepared; empty if it could.
    const std::string& fault() const { return fault_; }

private:
    void take_next_scene();
    void prepare_next_scene();

    Solvers solvers_;
    std::vector<SceneId> programme_;
    Random random_;
    Job<std::optional<Scene>> preparing_;
    std::uint64_t scenes_begun_ = 0;
    std::uint64_t scenes_shown_ = 0;
    std::uint64_t round_ = 0;
    std::optional<Scene> scene_;
    double second_ = 0;
    double rest_left_ = 0;
    std::string fault_;
};

}  // namespace tilewise
