#pragma once

#include <string>
#include <vector>

namespace tilewise {

/// Makes every system behave alike, and is the first thing that a program does. Gives its arguments in UTF-8.
/// Afterwards the standard streams carry bytes unchanged, a console shows them as UTF-8, and a write past the
/// user's limit on file sizes fails where it would have ended the program.
class StartUp {
public:
    StartUp(int count, char** given);
    StartUp(const StartUp&) = delete;
    StartUp& operator=(const StartUp&) = delete;
    ~StartUp();

    int argument_count() const { return static_cast<int>(texts_.size()); }
    char** arguments() { return pointers_.data(); }

private:
    std::vector<std::string> texts_;
    std::vector<char*> pointers_;
};

}  // namespace tilewise
