#include "game/graphics/pictures/drawing_raster.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "solver/support/language/language.h"
#include "solver/support/system/turns.h"

namespace tilewise {
namespace {

using Spot = Drawing::Point;

class Raster {
public:
    Raster(const Drawing& drawing, double scale) : scale_(scale) {
        pixels_.width = std::max(1, static_cast<int>(drawing.width * scale));
        pixels_.height = std::max(1, static_cast<int>(drawing.height * scale));
        pixels_.rgba.assign(std::size_t{4} * pixels_.width * pixels_.height, 255);
    }

    void add(const Drawing::Line& line) {
        for (std::size_t end = 1; end < line.points.size(); ++end) {
            const Spot from = line.points[end - 1];
            const Spot to = line.points[end];
            const Spot way{to.x - from.x, to.y - from.y};
            const double length_squared = std::max(1e-9, way.x * way.x + way.y * way.y);
            paint({std::min(from.x, to.x), std::min(from.y, to.y)},
                  {std::max(from.x, to.x), std::max(from.y, to.y)}, line.width, line.colour, [&](Spot at) {
                      const double along = std::clamp(
                          ((at.x - from.x) * way.x + (at.y - from.y) * way.y) / length_squared, 0.0, 1.0);
                      return cover_within(line.width / 2 - std::hypot(at.x - from.x - along * way.x,
                                                                      at.y - from.y - along * way.y));
                  });
        }
    }

    void add(const Drawing::Box& box) {
        const Spot far{box.corner.x + box.width, box.corner.y + box.height};
        const auto depth = [&](Spot at) {
            const double across = std::max(box.corner.x - at.x, at.x - far.x) + box.radius;
            const double down = std::max(box.corner.y - at.y, at.y - far.y) + box.radius;
            return box.radius - (across > 0 && down > 0 ? std::hypot(across, down) : std::max(across, down));
        };
        const double rim = box.border_width / 2;
        if (rim > 0)
            paint(box.corner, far, rim, box.border, [&](Spot at) { return cover_within(depth(at) + rim); });
        paint(box.corner, far, 0, box.fill, [&](Spot at) { return cover_within(depth(at) - rim); });
    }

    void add(const Drawing::Label& label, const InkedLines::Line& line) {
        const double shrink = static_cast<double>(label.size) / InkedLines::em;
        double left = label.at.x;
        if (label.anchor != Drawing::Anchor::start)
            left -= line.width * shrink / (label.anchor == Drawing::Anchor::middle ? 2 : 1);
        for (const InkedLines::Piece& piece : line.pieces) {
            const SDL_Rect box = piece.ink->box;
            const Spot corner{left + (static_cast<double>(piece.x) + box.x) * shrink,
                              label.at.y + box.y * shrink};
            paint(corner, {corner.x + box.w * shrink, corner.y + box.h * shrink}, 0, label.colour,
                  [&](Spot at) {
                      return mean_cover(*piece.ink, {(at.x - corner.x) / shrink, (at.y - corner.y) / shrink},
                                        1 / (scale_ * shrink));
                  });
        }
    }

    Pixels take() { return std::move(pixels_); }

private:
    /// Of a pixel whose middle is this far inside an edge.
    double cover_within(double depth) const { return std::clamp(0.5 + depth * scale_, 0.0, 1.0); }

    static double mean_cover(const typesetting::Ink& ink, Spot middle, double side) {
        constexpr int samples = 4;
        int sum = 0;
        for (int row = 0; row < samples; ++row) {
            for (int column = 0; column < samples; ++column) {
                const auto x =
                    static_cast<int>(std::floor(middle.x + side * ((column + 0.5) / samples - 0.5)));
                const auto y = static_cast<int>(std::floor(middle.y + side * ((row + 0.5) / samples - 0.5)));
                if (x >= 0 && y >= 0 && x < ink.box.w && y < ink.box.h) sum += ink.cover[y * ink.box.w + x];
            }
        }
        return sum / (255.0 * samples * samples);
    }

    template <typename Cover>
    void paint(Spot least, Spot most, double margin, Drawing::Colour colour, Cover cover_at) {
        take_turns();
        const auto pixel = [&](double place, int count) {
            return static_cast<int>(std::clamp<double>(place * scale_, 0, count - 1));
        };
        const double reach = margin + 1 / scale_;
        for (int y = pixel(least.y - reach, pixels_.height); y <= pixel(most.y + reach, pixels_.height);
             ++y) {
            for (int x = pixel(least.x - reach, pixels_.width); x <= pixel(most.x + reach, pixels_.width);
                 ++x) {
                const double cover = cover_at(Spot{(x + 0.5) / scale_, (y + 0.5) / scale_});
                for (int channel = 0; cover > 0 && channel < 3; ++channel) {
                    std::uint8_t& value = pixels_.rgba[std::size_t{4} * (y * pixels_.width + x) + channel];
                    value = static_cast<std::uint8_t>(std::lround(
                        std::lerp(1.0 * value, 1.0 * (colour >> 8 * (2 - channel) & 255), cover)));
                }
            }
        }
    }

    double scale_;
    Pixels pixels_;
};

/// What was not set beforehand is plain ASCII, which needs no shaping, unless the language has changed.
InkedLines::Line line_of(std::string_view text, const InkedLines& inked) {
    if (const auto whole = inked.by_text.find(text); whole != inked.by_text.end()) return whole->second;
    InkedLines::Line line;
    for (const char byte : text) {
        const auto letter = inked.by_text.find(std::string_view(&byte, 1));
        // Translators: why a picture could not be saved.
        if (letter == inked.by_text.end()) throw std::runtime_error(tr("the language was changed meanwhile"));
        for (const InkedLines::Piece& piece : letter->second.pieces)
            line.pieces.push_back({piece.ink, line.width + piece.x});
        line.width += letter->second.width;
    }
    return line;
}

Pixels rasterise(const Drawing& drawing, const InkedLines& inked) {
    constexpr double most_pixels = 12e6;
    constexpr double longest_side = 16'384;
    Raster raster(drawing, std::min({2.0, std::sqrt(most_pixels / drawing.width / drawing.height),
                                     longest_side / std::max(drawing.width, drawing.height)}));
    for (const Drawing::Line& line : drawing.lines) raster.add(line);
    for (const Drawing::Box& box : drawing.boxes) raster.add(box);
    for (const Drawing::Label& label : drawing.labels) raster.add(label, line_of(label.text, inked));
    return raster.take();
}

}  // namespace

std::function<std::string()> png_maker(const PictureReader& reader, TextSetter& setter,
                                       NamedDrawing picture) {
    for (char letter = ' '; letter <= '~'; ++letter) picture.wordings.emplace_back(1, letter);
    return [to_png = reader.to_png, inked = setter.inked(picture.wordings), draw = std::move(picture.draw)] {
        Expected<std::string> bytes = to_png(rasterise(draw(), inked));
        if (!bytes) throw std::runtime_error(bytes.error());
        return std::move(*bytes);
    };
}

}  // namespace tilewise
