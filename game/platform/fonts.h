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
    void set_scale(float scale);

    ImFont* operator[](Font font) const { return fonts_[static_cast<std::size_t>(font)]; }
    const std::string& bold_file() const { return bold_; }

private:
    std::string regular_;
    std::string bold_;
    float scale_ = 0;
    std::array<ImFont*, 8> fonts_{};
};

}  // namespace tilewise
