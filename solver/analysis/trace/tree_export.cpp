#include "solver/analysis/trace/tree_export.h"

#include <algorithm>
#include <cmath>
#include <unordered_set>

#include "solver/analysis/report.h"
#include "solver/analysis/trace/tree_layout.h"
#include "solver/support/words.h"

namespace tilewise {
namespace {

struct Ink {
    Drawing::Colour fill;
    Drawing::Colour border;
};

constexpr Drawing::Colour lit_colour = 0xd97b00;
constexpr Drawing::Colour edge_colour = 0x9aa1b4;

/// The pictures are for paper, so they are light whatever the game's theme.
Ink ink_for(NodeState state) {
    switch (state) {
        case NodeState::current: return {0xffe2b0, lit_colour};
        case NodeState::open: return {0xffffff, 0x2f6fd6};
        case NodeState::closed: return {0xd9dde8, 0x5b6480};
        case NodeState::cut:
        case NodeState::replaced: break;
    }
    return {0xffffff, 0xc9ccd6};
}

/// For a string in Graphviz's quotes.
std::string as_dot_text(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        if (letter == '"' || letter == '\\' || letter == '\n') escaped += '\\';
        escaped += letter == '\n' ? 'n' : letter;
    }
    return escaped;
}

/// What both formats show.
struct Picture {
    explicit Picture(const Moment& shown)
        : moment(shown),
          trace(shown.trace()),
          count(std::min(shown.node_count(), most_nodes_exported(trace.goal().size()))) {
        for (const std::span<const NodeId> path : moment.lit_paths()) lit.insert(path.begin(), path.end());
    }

    std::string caption() const {
        const Counts counts = trace.counts_at(moment.step());
        std::string text = fmt::format("{}: examined {}, generated {}.", method_text(trace.method()),
                                       with_commas(counts.examined), with_commas(counts.generated));
        if (!moment.is_end()) text += " The search goes on.";
        if (moment.is_end() && !trace.result()->solved()) text += " " + trace.result()->message;
        if (count < moment.node_count())
            text += fmt::format(" The first {} are shown.", count_of(count, "node"));
        return text;
    }

    Ink ink(NodeId id) const { return ink_for(moment.state_of(id)); }

    /// The order of examination, or else the state.
    std::string tag(NodeId id) const {
        if (trace[id].examined <= moment.step()) return fmt::format("#{}", trace[id].examined);
        return std::string(state_text(trace.method(), moment.state_of(id)));
    }

    const Moment& moment;
    const Trace& trace;
    NodeId count;
    std::unordered_set<NodeId> lit;
};

}  // namespace

NodeId most_nodes_exported(Size size) {
    constexpr int most_tiles = 200'000;
    return std::min(10'000, most_tiles / size.cells());
}

Drawing tree_drawing(const Moment& moment, Notation notation) {
    const Picture picture(moment);
    const Trace& trace = picture.trace;
    const TreeLayout layout(trace, picture.count);
    const Size size = trace.goal().size();
    const double tile = size.cells() > 100 ? 26 : 20;
    const double wide = size.width * tile;
    const double high = size.height * tile;
    const double column = std::max(wide + 30, 110.0);
    const double row = high + 76;

    Drawing drawing{.width = static_cast<int>((layout.width() + 1) * column)};
    const int tree_width = drawing.width;
    const int heading = drawing.add_heading(picture.caption(), conventions_text(trace.method(), notation));
    drawing.height = heading + static_cast<int>(layout.rows() * row) - 30;
    const double left = (drawing.width - tree_width) / 2.0;
    const auto top_of = [&](NodeId id) {
        return Drawing::Point{std::round(left + (layout.x(id) + 0.5) * column),
                              heading + trace[id].depth * row};
    };
    for (NodeId id = 0; id < picture.count; ++id) {
        take_turns();
        const auto [x, y] = top_of(id);
        if (const NodeId parent = trace[id].parent; parent != no_node) {
            const bool is_lit = picture.lit.contains(id);
            const double from = top_of(parent).x;
            drawing.lines.push_back({{{from, y - 40}, {from, y - 30}, {x, y - 30}, {x, y}},
                                     is_lit ? lit_colour : edge_colour,
                                     is_lit ? 3.0 : 1.0});
            drawing.labels.push_back({{x + 10, y - 8}, std::string(1, letter_of(trace[id].move, notation))});
        }
        drawing.boxes.push_back(
            {{x - wide / 2, y}, wide, high, picture.ink(id).fill, picture.ink(id).border, 2, 4});
        const Board board = trace.board_of(id);
        for (int cell = 0; cell < size.cells(); ++cell) {
            if (board[cell] == blank_tile) continue;
            drawing.labels.push_back(
                {{x - wide / 2 + (size.column(cell) + 0.5) * tile, y + (size.row(cell) + 0.5) * tile + 4},
                 std::to_string(board[cell])});
        }
        drawing.labels.push_back({{x, y + high + 16}, values_text(trace, id)});
        drawing.labels.push_back(
            {.at = {x, y + high + 30}, .text = picture.tag(id), .colour = Drawing::grey});
    }
    return drawing;
}

std::string to_svg(const Moment& moment, Notation notation) {
    return to_svg(tree_drawing(moment, notation));
}

std::string to_dot(const Moment& moment, Notation notation) {
    const Picture picture(moment);
    const Trace& trace = picture.trace;
    std::string dot = fmt::format(
        "{}{}\"; labelloc=t; ordering=out;\n"
        "  node [shape=box, style=\"filled,rounded\", fontname=monospace];\n",
        dot_mark, as_dot_text(picture.caption() + "\n" + conventions_text(trace.method(), notation)));
    const auto out = std::back_inserter(dot);
    for (NodeId id = 0; id < picture.count; ++id) {
        const std::string label = as_dot_text(to_grid(trace.board_of(id)));
        fmt::format_to(out, "  n{} [label=\"{}\\n{}\\n{}\", fillcolor=\"#{:06x}\", color=\"#{:06x}\"];\n", id,
                       label, values_text(trace, id), picture.tag(id), picture.ink(id).fill,
                       picture.ink(id).border);
        if (trace[id].parent == no_node) continue;
        const bool is_lit = picture.lit.contains(id);
        fmt::format_to(out, "  n{} -> n{} [label=\" {}\", color=\"#{:06x}\", penwidth={}];\n",
                       trace[id].parent, id, letter_of(trace[id].move, notation),
                       is_lit ? lit_colour : edge_colour, is_lit ? 3 : 1);
    }
    return dot + "}\n";
}

}  // namespace tilewise
