#pragma once

#include <filesystem>
#include <istream>
#include <memory>
#include <optional>
#include <string_view>

#include "solver/puzzle/goal.h"
#include "solver/reading/problem_reader.h"

namespace tilewise {

/// Text to read boards from, and what to call it in messages.
class Source {
public:
    static Source text(std::string_view text, std::string name = "");
    static Expected<Source> file(const std::filesystem::path& path);
    static Source standard_input();

    /// A command-line argument: the name of a file, or else a board.
    static Expected<Source> argument(const std::string& argument);

    std::istream& stream() { return *stream_; }

    /// "boards.txt, line 3: " and the words.
    std::string locate(int line, std::string_view words) const;

private:
    Source(std::unique_ptr<std::istream> stream, std::string name, bool has_lines)
        : stream_(std::move(stream)), name_(std::move(name)), has_lines_(has_lines) {}

    std::unique_ptr<std::istream> stream_;
    std::string name_;
    bool has_lines_;
};

/// The one board that a source must hold.
Expected<Board> read_board(Source source, std::optional<Size> flat_size = {});
Expected<Board> read_board(std::string_view text, std::optional<Size> flat_size = {});

/// What an argument may be, besides a name that we know.
enum class Argument { board_or_file, board };
Expected<Source> source_of(const std::string& argument, Argument kind);

/// A goal's name, or one board as an argument gives it.
Expected<GoalChoice> read_goal(const std::string& argument, std::optional<Size> flat_size = {},
                               Argument kind = Argument::board_or_file);

/// The shape to give flat lists: the size that was asked for, else that of the goal.
std::optional<Size> flat_size_for(std::optional<Size> size, const GoalChoice& goal);

}  // namespace tilewise
