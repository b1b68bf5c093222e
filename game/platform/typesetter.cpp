#include "game/platform/typesetter.h"

#include <algorithm>
#include <cstdio>
#include <vector>

#include <fontconfig/fontconfig.h>
#include <pango/pangocairo.h>

namespace tilewise {
namespace {

const FcChar8* font_path(const std::string& file) {
    return reinterpret_cast<const FcChar8*>(file.c_str());
}

/// Empty if the file is not a typeface.
std::string family_in(const std::string& file) {
    int faces = 0;
    const Owned<FcPattern, FcPatternDestroy> pattern(FcFreeTypeQuery(font_path(file), 0, nullptr, &faces));
    FcChar8* family = nullptr;
    if (!pattern || FcPatternGetString(pattern.get(), FC_FAMILY, 0, &family) != FcResultMatch) return "";
    return reinterpret_cast<const char*>(family);
}

}  // namespace

Expected<std::string> checked_typeface(const std::string& name, const std::filesystem::path& relative_to) {
    std::string file = std::filesystem::absolute(relative_to / name);
    if (std::error_code ignored; std::filesystem::is_regular_file(file, ignored) && !family_in(file).empty())
        return file;
    return failure("{} cannot be read as a TrueType or OpenType file", file);
}

Typesetter::Typesetter(SDL_Renderer* renderer, const std::vector<std::string>& files)
    : renderer_(renderer), family_(family_in(files.front())) {
    for (const std::string& file : files) FcConfigAppFontAddFile(nullptr, font_path(file));
    fonts_ = pango_cairo_font_map_new();
}

Typesetter::~Typesetter() {
    g_object_unref(fonts_);
}

void Typesetter::warn_once(const std::string& warning) {
    constexpr std::size_t most_warnings = 50;
    if (warnings_.size() < most_warnings && warnings_.insert(warning).second)
        std::fprintf(stderr, "tilewise: %s\n", warning.c_str());
}

Typesetter::Block Typesetter::render(const Request& request) {
    const Owned<PangoContext, g_object_unref> context(pango_font_map_create_context(fonts_));
    const Owned<PangoLayout, g_object_unref> layout(pango_layout_new(context.get()));
    const Owned<PangoFontDescription, pango_font_description_free> font(pango_font_description_new());
    pango_font_description_set_family(font.get(), family_.c_str());
    pango_font_description_set_weight(font.get(), request.bold ? PANGO_WEIGHT_SEMIBOLD : PANGO_WEIGHT_NORMAL);
    // Digits of one width keep a running count from trembling.
    const Owned<PangoAttrList, pango_attr_list_unref> features(pango_attr_list_new());
    if (g_ascii_isdigit(request.text[0]))
        pango_attr_list_insert(features.get(), pango_attr_font_features_new("tnum"));
    pango_layout_set_attributes(layout.get(), features.get());
    pango_layout_set_text(layout.get(), request.text.c_str(), -1);
    pango_layout_set_width(layout.get(), request.width * PANGO_SCALE);
    pango_layout_set_alignment(layout.get(), request.centred ? PANGO_ALIGN_CENTER : PANGO_ALIGN_LEFT);

    PangoRectangle box{};
    const auto fits_at = [&](int em) {
        pango_font_description_set_absolute_size(font.get(), em * PANGO_SCALE);
        pango_layout_set_font_description(layout.get(), font.get());
        pango_layout_get_pixel_extents(layout.get(), nullptr, &box);
        return box.width <= request.width + 1 &&
               (box.height <= request.height || pango_layout_get_line_count(layout.get()) == 1);
    };
    int em = std::max(request.em, request.least_em);
    while (!fits_at(em) && em > request.least_em) em = std::max(request.least_em, em * 9 / 10);
    if (!fits_at(em)) {
        pango_layout_set_wrap(layout.get(), PANGO_WRAP_WORD_CHAR);
        pango_layout_set_height(layout.get(), request.height * PANGO_SCALE);
        pango_layout_set_ellipsize(layout.get(), PANGO_ELLIPSIZE_END);
        fits_at(em);
    }

    if (pango_layout_is_ellipsized(layout.get()) != 0)
        warn_once("there is no room for all of: " + request.text);
    if (pango_layout_get_unknown_glyphs_count(layout.get()) > 0)
        warn_once("no typeface has the letters of: " + request.text);

    // Accents and tails may reach beyond the lines' box.
    const int margin = em / 4;
    const SDL_Point size{box.width + 2 * margin, box.height + 2 * margin};
    const Owned<cairo_surface_t, cairo_surface_destroy> surface(
        cairo_image_surface_create(CAIRO_FORMAT_A8, size.x, size.y));
    const Owned<cairo_t, cairo_destroy> pen(cairo_create(surface.get()));
    cairo_move_to(pen.get(), margin - box.x, margin - box.y);
    pango_cairo_show_layout(pen.get(), layout.get());
    cairo_surface_flush(surface.get());

    const unsigned char* cover = cairo_image_surface_get_data(surface.get());
    std::vector<Uint32> pixels;
    pixels.reserve(static_cast<std::size_t>(size.x) * size.y);
    for (int y = 0; y < size.y; ++y, cover += cairo_image_surface_get_stride(surface.get())) {
        for (int x = 0; x < size.x; ++x) pixels.push_back(Uint32{cover[x]} << 24 | 0xffffff);
    }
    return {texture_from(renderer_, SDL_PIXELFORMAT_ARGB8888, size, pixels.data()), size, box.height};
}

const Typesetter::Block& Typesetter::set(const Request& request) {
    auto found = blocks_.find(request);
    if (found == blocks_.end()) found = blocks_.emplace(request, render(request)).first;
    found->second.is_in_use = true;
    return found->second;
}

void Typesetter::trim() {
    std::erase_if(blocks_, [](const auto& entry) { return !entry.second.is_in_use; });
    for (auto& [request, block] : blocks_) block.is_in_use = false;
}

}  // namespace tilewise
