#pragma once

#include <string>

#include "solver/analysis/trace/moment.h"
#include "solver/support/drawing.h"

namespace tilewise {

/// The most nodes that a picture of a tree holds. Beyond that it shows the first, and its caption says so.
NodeId most_nodes_exported(Size size);

Drawing tree_drawing(const Moment& moment, Notation notation = Notation::blank);
std::string to_svg(const Moment& moment, Notation notation = Notation::blank);
std::string to_dot(const Moment& moment, Notation notation = Notation::blank);
/// What each begins with.
inline constexpr std::string_view dot_mark = "digraph search {\n  label=\"";

}  // namespace tilewise
