#pragma once

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <string>
#include <vector>

#include <jpeglib.h>
#include <png.h>

/// Writes pictures of every kind, for the tests to read.
namespace tilewise::picture_files {

using Rgb = std::array<int, 3>;

struct Drawing {
    int width;
    int height;
    std::function<Rgb(int x, int y)> colour_at;
};

inline constexpr Rgb red{255, 0, 0};
inline constexpr Rgb green{0, 255, 0};
inline constexpr Rgb blue{0, 0, 255};
inline constexpr Rgb white{255, 255, 255};

/// Red and green above, blue and white below.
inline Drawing quarters(int width, int height) {
    return {width, height, [=](int x, int y) {
                return std::array{red, green, blue,
                                  white}[(2 * y >= height ? 2 : 0) + (2 * x >= width ? 1 : 0)];
            }};
}

inline std::string exif_of(int orientation, bool is_low_first) {
    using namespace std::string_literals;
    const char value = static_cast<char>(orientation);
    if (is_low_first) return "II\x2a\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0"s + value + "\0\0\0\0\0\0\0"s;
    return "MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"s + value + "\0\0\0\0\0\0"s;
}

struct JpegKind {
    J_COLOR_SPACE space = JCS_YCbCr;
    bool is_progressive = false;
    std::string exif;
};

inline std::string jpeg_of(const Drawing& drawing, const JpegKind& kind = {}) {
    jpeg_compress_struct jpeg{};
    jpeg_error_mgr errors{};
    jpeg.err = jpeg_std_error(&errors);
    jpeg_create_compress(&jpeg);
    unsigned char* bytes = nullptr;
    unsigned long size = 0;
    jpeg_mem_dest(&jpeg, &bytes, &size);
    const bool is_ink = kind.space == JCS_CMYK || kind.space == JCS_YCCK;
    jpeg.image_width = drawing.width;
    jpeg.image_height = drawing.height;
    jpeg.input_components = 4;
    jpeg.in_color_space = is_ink ? JCS_CMYK : JCS_EXT_RGBX;
    jpeg_set_defaults(&jpeg);
    jpeg_set_colorspace(&jpeg, kind.space);
    jpeg_set_quality(&jpeg, 95, TRUE);
    if (kind.is_progressive) jpeg_simple_progression(&jpeg);
    jpeg_start_compress(&jpeg, TRUE);
    const std::string marker = std::string("Exif\0\0", 6) + kind.exif;
    if (!kind.exif.empty())
        jpeg_write_marker(&jpeg, JPEG_APP0 + 1, reinterpret_cast<const JOCTET*>(marker.data()),
                          marker.size());
    for (int y = 0; y < drawing.height; ++y) {
        // Inverted inks with no black are the same numbers as red, green and blue.
        std::vector<JSAMPLE> row(4 * drawing.width, 255);
        for (int x = 0; x < drawing.width; ++x) std::ranges::copy(drawing.colour_at(x, y), &row[4 * x]);
        JSAMPROW start = row.data();
        jpeg_write_scanlines(&jpeg, &start, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    std::string file(bytes, bytes + size);
    std::free(bytes);
    return file;
}

struct PngKind {
    int type = PNG_COLOR_TYPE_RGB;
    int depth = 8;
    bool is_interlaced = false;
    int alpha = 255;
    std::string exif;
    bool has_exif_last = false;
};

/// Grey is the green channel. A palette has the eight colours whose channels are each full or off.
inline std::vector<png_byte> png_row(const Drawing& drawing, const PngKind& kind, int y) {
    std::vector<png_byte> row;
    for (int x = 0; x < drawing.width; ++x) {
        const Rgb colour = drawing.colour_at(x, y);
        std::vector<int> samples(colour.begin(), colour.end());
        if ((kind.type & PNG_COLOR_MASK_COLOR) == 0) samples = {colour[1] >> std::max(0, 8 - kind.depth)};
        if (kind.type == PNG_COLOR_TYPE_PALETTE)
            samples = {(colour[0] & 4) | (colour[1] & 2) | (colour[2] & 1)};
        if ((kind.type & PNG_COLOR_MASK_ALPHA) != 0) samples.push_back(kind.alpha);
        for (const int sample : samples)
            row.insert(row.end(), kind.depth == 16 ? 2 : 1, static_cast<png_byte>(sample));
    }
    return row;
}

inline std::string png_of(const Drawing& drawing, const PngKind& kind = {}) {
    std::string file;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    const auto append = [](png_structp to, png_bytep bytes, std::size_t count) {
        static_cast<std::string*>(png_get_io_ptr(to))->append(bytes, bytes + count);
    };
    png_set_write_fn(png, &file, append, [](png_structp) {});
    png_set_IHDR(png, info, drawing.width, drawing.height, kind.depth, kind.type,
                 kind.is_interlaced ? PNG_INTERLACE_ADAM7 : PNG_INTERLACE_NONE, 0, 0);
    if (kind.type == PNG_COLOR_TYPE_PALETTE) {
        std::array<png_color, 8> palette{};
        const auto channel = [](int bit) { return static_cast<png_byte>(bit != 0 ? 255 : 0); };
        for (int index = 0; index < 8; ++index)
            palette[index] = {channel(index & 4), channel(index & 2), channel(index & 1)};
        const std::vector<png_byte> alphas(8, static_cast<png_byte>(kind.alpha));
        png_set_PLTE(png, info, palette.data(), 8);
        png_set_tRNS(png, info, alphas.data(), 8, nullptr);
    }
    const auto write_exif = [&] {
        png_write_chunk(png, reinterpret_cast<png_const_bytep>("eXIf"),
                        reinterpret_cast<png_const_bytep>(kind.exif.data()), kind.exif.size());
    };
    png_write_info(png, info);
    if (!kind.exif.empty() && !kind.has_exif_last) write_exif();
    png_set_packing(png);
    for (int passes = png_set_interlace_handling(png); passes > 0; --passes) {
        for (int y = 0; y < drawing.height; ++y) png_write_row(png, png_row(drawing, kind, y).data());
    }
    if (kind.has_exif_last) write_exif();
    png_write_end(png, nullptr);
    png_destroy_write_struct(&png, &info);
    return file;
}

}  // namespace tilewise::picture_files
