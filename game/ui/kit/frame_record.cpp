#include "game/ui/kit/frame_record.h"

#include <nlohmann/json.hpp>

namespace tilewise::ui {

std::string_view name_of(Role role) {
    switch (role) {
        case Role::text: return "text";
        case Role::button: return "button";
        case Role::tab: return "tab";
        case Role::option: return "radio";
        case Role::slider: return "slider";
        case Role::text_field: return "textbox";
        case Role::scroll_bar: return "scrollbar";
        case Role::board: return "grid";
        case Role::cell: return "gridcell";
        case Role::node: return "treeitem";
        case Role::chart: break;
    }
    return "figure";
}

void FrameRecord::begin_frame(Rect whole, float pixels_a_unit) {
    items.clear();
    window = whole;
    scale = pixels_a_unit;
    clip = whole;
    movement = Movement::none;
    layer = 0;
    layer_with_input = 0;
}

void FrameRecord::add(Item item) {
    item.clip = clip;
    item.movement = movement;
    item.layer = layer;
    items.push_back(std::move(item));
}

std::string to_json(const FrameRecord& record) {
    nlohmann::json items = nlohmann::json::array();
    for (const FrameRecord::Item& item : record.items) {
        const Rect rect = item.visible();
        if (item.layer < record.layer_with_input || rect.is_empty() || item.label.empty()) continue;
        items.push_back(
            {{"role", name_of(item.role)},
             {"label", item.label},
             {"value", item.value},
             {"enabled", item.is_enabled},
             {"selected", item.is_selected},
             {"rect",
              {rect.x * record.scale, rect.y * record.scale, rect.w * record.scale, rect.h * record.scale}}});
    }
    const nlohmann::json frame{{"size", {record.window.w * record.scale, record.window.h * record.scale}},
                               {"items", items}};
    return frame.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace tilewise::ui
