#pragma once

#include "game/graphics/text/face.h"
#include "game/host/web/page.h"

namespace tilewise {

/// A browser lends no typeface, but will draw any letters itself.
class BrowserFace final : public typesetting::Face {
public:
    explicit BrowserFace(Page page) : page_(std::move(page)) {}

    bool has(char32_t /*letter*/) const override { return true; }
    int capital_height(int em) override;
    float advance(std::string_view letters, const typesetting::Shaping& shaping) override;
    typesetting::Ink rasterise(std::string_view letters, const typesetting::Shaping& shaping) override;

private:
    Page page_;
};

}  // namespace tilewise
