#pragma once

#include <string>

#include "solver/analysis/report.h"
#include "solver/analysis/trace/trace.h"
#include "solver/support/sheet.h"

/// The parts of a page that needs no other file, and prints on A4 or Letter.
namespace tilewise {

/// `style` adds to the one that all pages share.
std::string html_page(std::string_view title, std::string_view style, std::string_view body);

/// A label, and a line of so many letters to write on.
std::string html_blank(std::string_view label, std::size_t length);

/// A title, and room for a student's name.
std::string html_header_with_name(std::string_view title);

std::string html_board(std::string_view caption, const Board& board);
std::string html_table(const Sheet& sheet);

/// The whole tree of a search, in parts that each fit a page. `owner` goes before each part's caption.
std::string html_tree_parts(const Trace& trace, Notation notation, std::string_view owner = {});

/// The start and the goal, and the strategy's loop and conventions if it has them.
std::string html_problem(const Report& report, Notation notation, bool lists_estimates = true);

}  // namespace tilewise
