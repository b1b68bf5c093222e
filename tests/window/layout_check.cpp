#include "tests/window/layout_check.h"

#include <fmt/core.h>

#include "game/ui/kit/metrics.h"

namespace tilewise {
namespace {

using Item = ui::FrameRecord::Item;
using ui::Role;

constexpr float slack = 1;

std::string described(const Item& item) {
    return fmt::format("{} \"{}\" at {:.0f},{:.0f} {:.0f}x{:.0f}",
                       item.role == ui::Role::text ? "content" : "control", item.label.substr(0, 50),
                       item.rect.x, item.rect.y, item.rect.w, item.rect.h);
}

bool holds(ui::Rect outer, ui::Rect inner) {
    return inner.x >= outer.x - slack && inner.y >= outer.y - slack &&
           inner.right() <= outer.right() + slack && inner.bottom() <= outer.bottom() + slack;
}

/// What has its own size and its own marks: a board, a tree or a chart, and their parts.
bool is_drawn_by_hand(Role role) {
    return role == Role::board || role == Role::cell || role == Role::node || role == Role::chart ||
           role == Role::image;
}

bool is_out_of_sight(const Item& item) {
    if (item.movement == ui::Movement::pans) return false;
    if (item.movement == ui::Movement::none) return !holds(item.clip, item.rect);
    return item.rect.x < item.clip.x - slack || item.rect.right() > item.clip.right() + slack;
}

bool is_too_small(const Item& item, float scale, bool is_phone) {
    constexpr float least_for_a_mouse = 24;
    if (item.role == Role::text || item.role == Role::scroll_bar || is_drawn_by_hand(item.role)) return false;
    return std::min(item.rect.w, item.rect.h) * scale <
           (is_phone ? ui::finger_width : least_for_a_mouse) - 0.1F;
}

bool overlap(const Item& first, const Item& second) {
    if (first.layer != second.layer || first.label.empty() || second.label.empty()) return false;
    const bool move_together = first.clip == second.clip && first.movement != ui::Movement::pans;
    const ui::Rect a = move_together ? first.rect : first.visible();
    const ui::Rect b = move_together ? second.rect : second.visible();
    const ui::Rect shared = a.within(b);
    if (shared.w <= slack || shared.h <= slack) return false;
    if (first.role == Role::text && second.role == Role::text) return true;
    if (is_drawn_by_hand(first.role) &&
        (second.role == Role::text || is_drawn_by_hand(second.role) || holds(a, b)))
        return false;
    if (first.role == Role::text) return !is_drawn_by_hand(second.role) && !holds(b, a);
    // A control may lie on no other, and text must be within a control or clear of it.
    return (second.role != Role::text && !is_drawn_by_hand(second.role)) || !holds(a, b);
}

}  // namespace

std::vector<std::string> layout_faults(const ui::FrameRecord& record, bool is_phone) {
    std::vector<std::string> faults;
    for (auto item = record.items.begin(); item != record.items.end(); ++item) {
        if (item->is_cut) faults.push_back("does not fit: " + described(*item));
        if (is_out_of_sight(*item)) faults.push_back("is off the screen: " + described(*item));
        if (is_too_small(*item, record.scale, is_phone))
            faults.push_back("is too small: " + described(*item));
        for (auto later = item + 1; later != record.items.end(); ++later) {
            if (overlap(*item, *later)) faults.push_back(described(*item) + " overlaps " + described(*later));
        }
    }
    return faults;
}

}  // namespace tilewise
