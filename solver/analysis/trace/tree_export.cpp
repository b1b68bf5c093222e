#include "solver/analysis/trace/tree_export.h"

#include <algorithm>
#include <unordered_set>

#include "solver/analysis/report.h"
#include "solver/analysis/trace/tree_layout.h"
#include "solver/support/words.h"

namespace tilewise {
namespace {

struct Ink {
    std::string_view fill;
    std::string_view border;
};

constexpr std::string_view lit_colour = "#d97b00";
constexpr std::string_view edge_colour = "#9aa1b4";

/// The pictures are for paper, so they are light whatever the game's theme.
Ink ink_for(NodeState state) {
    switch (state) {
        case NodeState::current: return {"#ffe2b0", lit_colour};
        case NodeState::open: return {"#ffffff", "#2f6fd6"};
        case NodeState::closed: return {"#d9dde8", "#5b6480"};
        case NodeState::cut:
        case NodeState::replaced: break;
    }
    return {"#ffffff", "#c9ccd6"};
}

/// The attributes that size a drawing. Viewers refuse a side above 32,767, so a larger one is shown smaller.
std::string size_attributes(int width, int height) {
    constexpr std::int64_t longest_side = 32'767;
    const std::int64_t longest = std::max<std::int64_t>({width, height, longest_side});
    const auto shown = [&](int side) { return std::max<std::int64_t>(1, side * longest_side / longest); };
    return fmt::format(R"(width="{}" height="{}" viewBox="0 0 {} {}")", shown(width), shown(height), width,
                       height);
}

/// What both formats show. None of its text comes from a user, so none needs escaping.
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
        if (count < moment.node_count())
            text += fmt::format(" The first {} are shown.", count_of(count, "node"));
        return text;
    }

    Ink ink(NodeId id) const { return ink_for(moment.state_of(id)); }

    /// The order of examination, or else the state.
    std::string tag(NodeId id) const {
        if (trace[id].examined <= moment.step()) return fmt::format("#{}", trace[id].examined);
        return std::string(state_text(trace.procedure(), moment.state_of(id)));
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

std::string to_svg(const Moment& moment, Notation notation) {
    const Picture picture(moment);
    const Trace& trace = picture.trace;
    const TreeLayout layout(trace, picture.count);
    const Size size = trace.goal().size();
    const int tile = size.cells() > 100 ? 26 : 20;
    const int wide = size.width * tile;
    const int high = size.height * tile;
    const int column = std::max(wide + 30, 110);
    const int row = high + 76;
    const auto centre = [&](NodeId id) {
        return static_cast<int>((layout.x(id) + 0.5F) * static_cast<float>(column));
    };
    const auto top = [&](NodeId id) { return 56 + trace[id].g * row; };

    std::string svg;
    const auto out = std::back_inserter(svg);
    fmt::format_to(out,
                   R"(<svg xmlns="http://www.w3.org/2000/svg" {0} )"
                   R"(font-family="sans-serif" font-size="12" text-anchor="middle">
<title>{1}</title><rect width="100%" height="100%" fill="#ffffff"/>
<text x="12" y="22" text-anchor="start" font-size="14">{1}</text>
)",
                   size_attributes(std::max(760, static_cast<int>(layout.width() + 2) * column),
                                   56 + layout.rows() * row),
                   picture.caption());
    for (NodeId id = 0; id < picture.count; ++id) {
        if (const NodeId parent = trace[id].parent; parent != no_node) {
            const bool is_lit = picture.lit.contains(id);
            fmt::format_to(out, R"(<path d="M{} {}v10H{}V{}" fill="none" stroke="{}" stroke-width="{}"/>)",
                           centre(parent), top(parent) + high + 36, centre(id), top(id),
                           is_lit ? lit_colour : edge_colour, is_lit ? 3 : 1);
            fmt::format_to(out, R"(<text x="{}" y="{}">{}</text>)", centre(id) + 10, top(id) - 8,
                           letter_of(trace[id].move, notation));
        }
        fmt::format_to(
            out,
            R"svg(<g transform="translate({} {})"><rect width="{}" height="{}" rx="4" fill="{}" stroke="{}" stroke-width="2"/>)svg",
            centre(id) - wide / 2, top(id), wide, high, picture.ink(id).fill, picture.ink(id).border);
        const Board board = trace.board_of(id);
        for (int cell = 0; cell < size.cells(); ++cell) {
            if (board[cell] == blank_tile) continue;
            fmt::format_to(out, R"(<text x="{}" y="{}">{}</text>)", size.column(cell) * tile + tile / 2,
                           size.row(cell) * tile + tile / 2 + 4, board[cell]);
        }
        fmt::format_to(
            out,
            R"(<text x="{0}" y="{1}">{2}</text><text x="{0}" y="{3}" fill="#5b6480">{4}</text></g>)"
            "\n",
            wide / 2, high + 16, values_text(trace, id), high + 30, picture.tag(id));
    }
    return svg + "</svg>\n";
}

std::string to_dot(const Moment& moment, Notation notation) {
    const Picture picture(moment);
    const Trace& trace = picture.trace;
    std::string dot = fmt::format(
        "digraph search {{\n  label=\"{}\"; labelloc=t; ordering=out;\n"
        "  node [shape=box, style=\"filled,rounded\", fontname=monospace];\n",
        picture.caption());
    const auto out = std::back_inserter(dot);
    for (NodeId id = 0; id < picture.count; ++id) {
        std::string label;
        for (const char letter : to_grid(trace.board_of(id)))
            label += letter == '\n' ? "\\n" : std::string(1, letter);
        fmt::format_to(out, "  n{} [label=\"{}\\n{}\\n{}\", fillcolor=\"{}\", color=\"{}\"];\n", id, label,
                       values_text(trace, id), picture.tag(id), picture.ink(id).fill, picture.ink(id).border);
        if (trace[id].parent == no_node) continue;
        const bool is_lit = picture.lit.contains(id);
        fmt::format_to(out, "  n{} -> n{} [label=\" {}\", color=\"{}\", penwidth={}];\n", trace[id].parent,
                       id, letter_of(trace[id].move, notation), is_lit ? lit_colour : edge_colour,
                       is_lit ? 3 : 1);
    }
    return dot + "}\n";
}

}  // namespace tilewise
