#pragma once

#include "game/model/core/one_of.h"

namespace tilewise {

/// Each commands.h lists its structs, and declares `void is_command(const ListedIn<List> auto&)` beside them.
/// So one that is left out of its list does not compile, and nor does one that its visitor cannot take.
template <typename Kind>
concept AnyCommand = requires(const Kind& kind) { is_command(kind); };

/// Something that is asked of the model. It hides what, so that the kit and each screen need know no commands
/// but their own.
class Command : public OneOf {
public:
    template <AnyCommand Kind>
    Command(Kind command) : OneOf(std::move(command)) {}

    template <AnyCommand... Kinds>
    Command(const std::variant<Kinds...>& one_of)
        : Command(std::visit([](const auto& each) { return Command(each); }, one_of)) {}
};

}  // namespace tilewise
