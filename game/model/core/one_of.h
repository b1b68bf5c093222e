#pragma once

#include <any>
#include <concepts>
#include <utility>
#include <variant>

namespace tilewise {

template <typename Kind, typename List>
inline constexpr bool is_listed = false;
template <typename Kind, typename... Kinds>
inline constexpr bool is_listed<Kind, std::variant<Kinds...>> = (std::same_as<Kind, Kinds> || ...);

/// A variant serves here only as a list, since making a long one costs seconds in every file that does so.
template <typename Kind, typename List>
concept ListedIn = is_listed<Kind, List>;

/// A value whose kind is found out only by those who look for it.
class OneOf {
public:
    /// Null if it is of another kind.
    template <typename Kind>
    const Kind* as() const {
        return std::any_cast<Kind>(&value_);
    }

    /// Returns whether it is of a kind in the list. The visitor must take every one of those.
    template <typename List>
    bool visit(const auto& visitor) const {
        return visit_among(static_cast<const List*>(nullptr), visitor);
    }

protected:
    explicit OneOf(std::any value) : value_(std::move(value)) {}

private:
    template <typename... Kinds>
    bool visit_among(const std::variant<Kinds...>* /*list*/, const auto& visitor) const {
        const auto visit_if = [&](const auto* value) {
            if (value != nullptr) visitor(*value);
            return value != nullptr;
        };
        return (visit_if(as<Kinds>()) || ...);
    }

    std::any value_;
};

}  // namespace tilewise
