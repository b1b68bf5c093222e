#include "game/ui/kit/frame_record.h"

#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "solver/support/language/language.h"

namespace tilewise::ui {
namespace {

/// In the order of Role.
constexpr std::array aria_roles{"text",      "button", "tab",      "radio",    "slider", "textbox",
                                "scrollbar", "grid",   "gridcell", "treeitem", "figure", "img"};

std::string css_of(Colour colour) {
    const auto channel = [&](int shift) { return colour >> shift & 0xff; };
    return fmt::format("#{:02x}{:02x}{:02x}", channel(IM_COL32_R_SHIFT), channel(IM_COL32_G_SHIFT),
                       channel(IM_COL32_B_SHIFT));
}

nlohmann::json json_of(Rect rect, float scale) {
    const auto pixels = [&](float units) { return std::lround(units * scale); };
    return {pixels(rect.x), pixels(rect.y), pixels(rect.w), pixels(rect.h)};
}

/// What has its usual value is left out, since this is made for every frame.
nlohmann::json json_of(const FrameRecord::Item& item, float scale) {
    nlohmann::json json;
    json["role"] = aria_roles.at(static_cast<std::size_t>(item.role));
    json["label"] = item.label;
    json["whole"] = json_of(item.rect, scale);
    if (!item.visible().is_empty()) json["rect"] = json_of(item.visible(), scale);
    if (!item.value.empty()) json["value"] = item.value;
    if (item.id != 0) json["id"] = item.id;
    if (item.role == Role::slider) json["share"] = item.share;
    if (item.has_lines) json["lines"] = true;
    if (!item.is_enabled) json["disabled"] = true;
    if (item.is_selected) json["selected"] = true;
    if (item.is_focused) json["focused"] = true;
    if (item.colours) {
        json["face"] = css_of(item.colours->face);
        json["ink"] = css_of(item.colours->number);
    }
    return json;
}

}  // namespace

void FrameRecord::begin_frame(Rect whole, float pixels_a_unit) {
    items.clear();
    *this = {.items = std::move(items), .window = whole, .scale = pixels_a_unit, .clip = whole};
}

void FrameRecord::add(Item item) {
    item.clip = clip;
    item.movement = movement;
    item.layer = layer;
    items.push_back(std::move(item));
}

std::string to_json(const FrameRecord& record, const Theme& theme) {
    nlohmann::json items = nlohmann::json::array();
    for (const FrameRecord::Item& item : record.items) {
        if (item.layer >= record.layer_with_input && !item.label.empty())
            items.push_back(json_of(item, record.scale));
    }
    const nlohmann::json frame{{"size", {record.window.w * record.scale, record.window.h * record.scale}},
                               {"dialog", record.dialog},
                               {"language", record.language},
                               {"direction", language_in_use().is_right_to_left ? "rtl" : "ltr"},
                               {"announcements", record.announcements},
                               {"colours",
                                {{"background", css_of(theme.background)},
                                 {"well", css_of(theme.well)},
                                 {"text", css_of(theme.text)},
                                 {"accent", css_of(theme.accent)}}},
                               {"items", std::move(items)}};
    return frame.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace tilewise::ui
