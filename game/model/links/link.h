#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "game/model/links/destination.h"
#include "solver/support/expected.h"

/// A link is an address, a #, and the game's flags as key=value, joined by &. This is a released format.
namespace tilewise {

inline constexpr std::size_t longest_link = 1'000'000;

/// Whether a text is one link, with or without its address, rather than boards or moves.
bool is_link(std::string_view text);
/// The text if it is a link, or the link that ends a shared result or a part of one. In every language a
/// whole one begins with the game's name.
std::optional<std::string_view> link_in(std::string_view text);

/// The keys of a link, each with its last value, which may be empty.
using LinkFields = std::map<std::string, std::string>;
Expected<LinkFields> fields_of_link(std::string_view link);
/// The other way, from the #.
std::string link_of_fields(const LinkFields& fields);

/// With no address, it begins at the #.
std::string link_to(const Destination& destination, std::string_view address = "");

}  // namespace tilewise
