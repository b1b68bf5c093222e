#pragma once

#include <optional>
#include <string>
#include <utility>

namespace tilewise {

struct KeypadKey {
    enum class Kind { digit, erase, enter };

    Kind kind;
    char digit = 0;

    static KeypadKey of_digit(char digit) { return {Kind::digit, digit}; }
};

/// A number that is being typed on a keypad.
class Digits {
public:
    explicit Digits(std::size_t most) : most_(most) {}

    const std::string& typed() const { return typed_; }
    void clear() { typed_.clear(); }

    /// Gives the digits, and starts again, when they are entered.
    std::optional<std::string> press(KeypadKey key) {
        if (key.kind == KeypadKey::Kind::digit && typed_.size() < most_) typed_ += key.digit;
        if (typed_.empty()) return std::nullopt;
        if (key.kind == KeypadKey::Kind::erase) typed_.pop_back();
        if (key.kind == KeypadKey::Kind::enter) return std::exchange(typed_, "");
        return std::nullopt;
    }

private:
    std::size_t most_;
    std::string typed_;
};

}  // namespace tilewise
