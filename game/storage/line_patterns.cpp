#include "game/storage/line_patterns.h"

#include <algorithm>
#include <sstream>

#include <sqlite3.h>

namespace tilewise {

bool is_wholly_of(const std::string& text, const std::vector<std::string>& patterns) {
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        const auto fits = [&](const std::string& pattern) {
            return sqlite3_strglob(pattern.c_str(), line.c_str()) == 0;
        };
        if (std::ranges::none_of(patterns, fits)) return false;
    }
    return text.ends_with('\n');
}

}  // namespace tilewise
