#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include <emscripten/val.h>

#include "solver/support/expected.h"

namespace tilewise {

/// The script's side of the host. page/services.ts lists what it offers.
using Page = emscripten::val;

/// Waits for one of the page's Tickets, from background work, and gives its value or its fault.
Expected<emscripten::val> redeem(const emscripten::val& ticket);

/// Lets the script read or write our memory. The view is good only until more is allocated.
emscripten::val view_of(std::span<const std::byte> bytes);

}  // namespace tilewise
