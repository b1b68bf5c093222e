#include "game/host/web/page.h"

#include <string>

#include "solver/support/system/turns.h"

namespace tilewise {

Expected<emscripten::val> redeem(const emscripten::val& ticket) {
    while (!ticket["isDone"].as<bool>()) wait_a_turn();
    if (ticket["fault"].isString()) return tl::unexpected(ticket["fault"].as<std::string>());
    return ticket["value"];
}

emscripten::val view_of(std::span<const std::byte> bytes) {
    const auto* const first = reinterpret_cast<const std::uint8_t*>(bytes.data());
    return emscripten::val(emscripten::typed_memory_view(bytes.size(), first));
}

}  // namespace tilewise
