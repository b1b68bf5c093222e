#include <array>
#include <cmath>

#include <gtest/gtest.h>

#include "game/ui/kit/theme.h"
#include "solver/puzzle/size.h"

namespace tilewise {
namespace {

using Triple = std::array<double, 3>;
using Eye = std::array<Triple, 3>;

/// Full colour vision, and then protanopia, deuteranopia and tritanopia (Machado, Oliveira and Fernandes,
/// 2009).
constexpr std::array<Eye, 4> eyes{
    Eye{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
    Eye{{{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}}},
    Eye{{{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}}},
    Eye{{{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}}}};

Triple through(const Eye& eye, const Triple& light) {
    Triple seen{};
    for (std::size_t part = 0; part < seen.size(); ++part)
        seen[part] =
            std::clamp(eye[part][0] * light[0] + eye[part][1] * light[1] + eye[part][2] * light[2], 0.0, 1.0);
    return seen;
}

/// In CIE XYZ, with white as 1.
Triple seen_by(const Eye& eye, ui::Colour colour) {
    constexpr Eye to_xyz{{{0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}}};
    const auto linear = [](double value) {
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    const ImVec4 parts = ImGui::ColorConvertU32ToFloat4(colour);
    return through(to_xyz, through(eye, {linear(parts.x), linear(parts.y), linear(parts.z)}));
}

/// The least CIE76 difference for any eye. About 2 can just be noticed.
double difference(ui::Colour first, ui::Colour second) {
    const auto lab = [](Triple xyz) {
        for (double& part : xyz) part = part > 0.008856 ? std::cbrt(part) : 7.787 * part + 16.0 / 116;
        return Triple{116 * xyz[1], 500 * (xyz[0] - xyz[1]), 200 * (xyz[1] - xyz[2])};
    };
    double least = 1000;
    for (const Eye& eye : eyes) {
        const Triple one = lab(seen_by(eye, first));
        const Triple other = lab(seen_by(eye, second));
        least = std::min(least, std::hypot(one[0] - other[0], one[1] - other[1], one[2] - other[2]));
    }
    return least;
}

TEST(Palettes, NoTwoBandsLookAlikeToAnyEye) {
    for (int band = 0; band < max_side; ++band) {
        const ui::TileColours colours = ui::band_colours(band);
        EXPECT_GT(ui::contrast_between(colours.face, colours.number), 4.5) << band;
        for (int other = 0; other < band; ++other) {
            const double least = band < 10 ? 19 : 12;
            EXPECT_GT(difference(colours.face, ui::band_colours(other).face), other + 1 == band ? 29 : least)
                << band << " " << other;
        }
    }
}

TEST(Palettes, EachThemesSeriesAndTilesAreToldApartByAnyEye) {
    for (const auto& [name, id] : theme_ids) {
        const ui::Theme& theme = ui::theme_of(id);
        EXPECT_GT(difference(theme.tile.face, theme.tile_at_home.face), 30) << name;
        EXPECT_GT(difference(theme.tile.face, theme.tile_steered.face), 19) << name;
        for (std::size_t series = 0; series < theme.series.size(); ++series) {
            EXPECT_GT(ui::contrast_between(theme.series[series], theme.card), 4.5) << name << series;
            for (std::size_t other = 0; other < series; ++other)
                EXPECT_GT(difference(theme.series[series], theme.series[other]), 14)
                    << name << series << other;
        }
    }
}

}  // namespace

}  // namespace tilewise
