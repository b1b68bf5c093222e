#include "solver/fast/learned/features.h"

namespace tilewise::learned {
namespace {

/// The three lines nearest each edge have a zone each, and the rest share the middle one.
int zone_of(int line, int lines) {
    constexpr int middle = zones.width / 2;
    const int from_end = lines - 1 - line;
    if (line == from_end) return middle;
    return line < from_end ? std::min(line, middle) : zones.width - 1 - std::min(from_end, middle);
}

int zone_of_cell(Size size, int cell) {
    return zones.cell(zone_of(size.row(cell), size.height), zone_of(size.column(cell), size.width));
}

Offset offset_between(Size size, int from, int to) {
    return {size.row(to) - size.row(from), size.column(to) - size.column(from)};
}

}  // namespace

Symmetry Shape::upright() const {
    return {.flips_rows = 2 * size.row(goal_blank) < size.height - 1,
            .flips_columns = 2 * size.column(goal_blank) < size.width - 1,
            .transposes = size.height > size.width};
}

int Shape::cell_at(int cell, Offset offset) const {
    const int row = size.row(cell) + offset.down;
    const int column = size.column(cell) + offset.across;
    const bool is_on_board = row >= 0 && row < size.height && column >= 0 && column < size.width;
    return is_on_board ? size.cell(row, column) : no_cell;
}

int Shape::code(int home, int cell) const {
    if (home == goal_blank) return no_tile;
    const Offset way = offset_between(size, cell, home);
    return 1 + ways_home.cell(way_along_axis(way.down), way_along_axis(way.across));
}

std::array<int, 3> Shape::kinds_of_site(int cell) const {
    constexpr int most = bearings.width / 2;
    const Offset way = offset_between(size, cell, goal_blank);
    const int bearing =
        bearings.cell(std::clamp(way.down, -most, most) + most, std::clamp(way.across, -most, most) + most);
    return {0, first_zone + zone_of_cell(size, cell), first_bearing + bearing};
}

std::array<int, 4> Shape::tile_entries(int home, int cell) const {
    const Offset way = offset_between(size, cell, home);
    const int down = std::min(std::abs(way.down), longest_way);
    const int across = std::min(std::abs(way.across), longest_way);
    const int home_zone = zone_of_cell(size, home);
    const int zone = zone_of_cell(size, cell);
    return {first_way_entry + std::min(down, across) * (longest_way + 1) + std::max(down, across),
            first_line_entry + zones.cell(zones.row(home_zone), zones.row(zone)),
            first_line_entry + zones.cell(zones.column(home_zone), zones.column(zone)),
            first_home_entry + home_zone * (longest_way + 1) + std::min(down + across, longest_way)};
}

}  // namespace tilewise::learned
