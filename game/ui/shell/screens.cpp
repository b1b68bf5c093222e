#include "game/ui/shell/screens.h"

#include "game/ui/compare/compare_screen.h"
#include "game/ui/lab/lab_screen.h"
#include "game/ui/lab/side_by_side_screen.h"
#include "game/ui/learn/learn_screen.h"
#include "game/ui/play/play_screen.h"
#include "game/ui/records/records_screen.h"
#include "game/ui/review/review_screen.h"

namespace tilewise::ui {
namespace {

template <typename Model, typename View>
ScreenRow screen_of() {
    return {ScreenKind::of<Model>(), [](const Session& session) -> std::unique_ptr<Screen> {
                return std::make_unique<View>(session);
            }};
}

}  // namespace

std::span<const ScreenRow> screens() {
    static const std::array rows{
        screen_of<PlayModel, PlayScreen>(),  // the first is home
        screen_of<Course, LearnScreen>(),          screen_of<LabModel, LabScreen>(),
        screen_of<SideBySide, SideBySideScreen>(), screen_of<Comparisons, CompareScreen>(),
        screen_of<Records, RecordsScreen>(),       screen_of<ReviewModel, ReviewScreen>(),
    };
    return rows;
}

std::vector<ScreenKind> screen_kinds() {
    std::vector<ScreenKind> kinds;
    for (const ScreenRow& each : screens()) kinds.push_back(each.kind);
    return kinds;
}

std::vector<ScreenInfo> tabs() {
    std::vector<ScreenInfo> with_tabs;
    for (const ScreenRow& each : screens()) {
        if (!each.kind.info.tab.empty()) with_tabs.push_back(each.kind.info);
    }
    return with_tabs;
}

}  // namespace tilewise::ui
