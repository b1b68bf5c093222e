#pragma once

#include <concepts>
#include <memory>
#include <optional>
#include <variant>

namespace tilewise {

namespace command {
/// Never defined. A namespace that names it marks its types as commands.
void is_command(const auto&);
}  // namespace command

template <typename Kind>
concept AnyCommand =
    requires(const Kind& kind) { is_command(kind); } && !requires { std::variant_size<Kind>::value; };

/// Something that is asked of the model: any struct of any commands.h. It hides which, so that the kit and
/// each screen need know no commands but their own.
class Command {
public:
    template <AnyCommand Kind>
    Command(Kind command) : held_(std::make_shared<const Kind>(std::move(command))), kind_(tag_of<Kind>()) {}

    template <AnyCommand... Kinds>
    Command(const std::variant<Kinds...>& one_of)
        : Command(std::visit([](const auto& each) { return Command(each); }, one_of)) {}

    /// Null if it is of another kind.
    template <AnyCommand Kind>
    const Kind* as() const {
        return kind_ == tag_of<Kind>() ? static_cast<const Kind*>(held_.get()) : nullptr;
    }

    /// As one screen's variant of commands, if it is among them.
    template <typename Variant>
    std::optional<Variant> among() const {
        std::optional<Variant> found;
        find_for(found);
        return found;
    }

private:
    /// Stands in for typeid, since the names of types would add much to the browser's download.
    template <typename Kind>
    static const void* tag_of() {
        static char tag = 0;
        return &tag;
    }

    template <typename... Kinds>
    void find_for(std::optional<std::variant<Kinds...>>& found) const {
        const auto take = [&](const auto* command) {
            if (command != nullptr) found.emplace(*command);
        };
        (take(as<Kinds>()), ...);
    }

    std::shared_ptr<const void> held_;
    const void* kind_;
};

}  // namespace tilewise
