#include "game/model/core/calendar.h"

#include <ctime>

#include <fmt/chrono.h>

namespace tilewise {
namespace {

constexpr std::int64_t seconds_a_day = 86'400;

}  // namespace

int WallTime::day() const {
    return static_cast<int>((seconds + offset) / seconds_a_day);
}

WallTime system_time() {
    const std::time_t now = std::time(nullptr);
    return {now, static_cast<int>(fmt::localtime(now).tm_gmtoff)};
}

std::string date_text(int day) {
    return fmt::format("{:%F}", fmt::gmtime(day * seconds_a_day));
}

std::string date_text(WallTime time) {
    return fmt::format("{:%F %R}", fmt::gmtime(time.seconds + time.offset));
}

}  // namespace tilewise
