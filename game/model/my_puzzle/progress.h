#pragma once

#include "game/model/my_puzzle/draft.h"
#include "game/model/my_puzzle/route.h"

namespace tilewise {

/// How far somebody has come with their puzzle: all that is kept from one launch to the next.
struct OwnProgress {
    static constexpr int slowest_pace = 10;

    Draft draft{standard_goal({4, 4})};
    std::optional<Route> route;  ///< the last that was found, which ends at some goal
    bool is_following = false;   ///< the route, or waiting for one
    Way way = Way::shortest;
    int seconds_a_slide = 3;
    std::optional<Board> order;    ///< of a picture's pieces, while they are being put in order by hand
    bool is_just_ordered = false;  ///< and the board has not been touched since

    /// How much would be lost with it, from the least.
    enum class Worth { little, ordered_by_hand, being_followed };
    Worth worth() const {
        if (route && !route->is_finished()) return Worth::being_followed;
        return order || is_just_ordered ? Worth::ordered_by_hand : Worth::little;
    }
};

/// As JSON, whose names are part of the saved format. `pieces` is the name of the picture's file, if any.
std::string to_saved_text(const OwnProgress& progress, const std::string& pieces);
/// Absent if the text is not sound.
std::optional<std::pair<OwnProgress, std::string>> progress_from(const std::string& text);

}  // namespace tilewise
