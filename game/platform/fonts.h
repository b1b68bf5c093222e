#pragma once

#include <array>
#include <filesystem>
#include <string>

#include <imgui.h>

namespace tilewise {

enum class Font { caption, caption_bold, body, label, prose, title, headline, figure };

/// The typeface, rasterised for ImGui at each size that the panels use.
class Fonts {
public:
    /// Throws std::runtime_error if the typeface is missing.
    explicit Fonts(const std::filesystem::path& folder);

    /// Rasterises again if the scale has changed, because a scaled bitmap blurs. Call between frames.
    /// All but the largest two are bigger again by `enlargement`, for readers who ask for that.
    void set_scale(float scale, float enlargement);

    /// Accented letters are most of the work of rasterising, so they wait until some text needs one. The
    /// frame that finds that out is stale, and is to be drawn again after set_scale().
    void expect(std::string_view words);
    bool is_stale() const { return wants_accents_ != has_accents_; }

    ImFont* operator[](Font font) const { return fonts_[static_cast<std::size_t>(font)]; }
    /// Without the enlargement, for words that would not fit with it.
    ImFont* compact(Font font) const { return compact_[static_cast<std::size_t>(font)]; }
    const std::string& bold_file() const { return bold_; }

private:
    std::string regular_;
    std::string bold_;
    float scale_ = 0;
    float enlargement_ = 1;
    bool wants_accents_ = false;
    bool has_accents_ = false;
    std::array<ImFont*, 8> fonts_{};
    std::array<ImFont*, 8> compact_{};
};

}  // namespace tilewise
