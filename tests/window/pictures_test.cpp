#include <gdk-pixbuf/gdk-pixbuf.h>
#include <gmock/gmock.h>

#include "tests/window/player.h"

namespace tilewise {
namespace {

/// A picture of 40×20: red on the left, and blue on the right.
std::string two_colours(const char* format) {
    const Owned<GdkPixbuf, g_object_unref> picture(gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, 40, 20));
    gdk_pixbuf_fill(picture.get(), 0x0000ffff);
    gdk_pixbuf_fill(
        Owned<GdkPixbuf, g_object_unref>(gdk_pixbuf_new_subpixbuf(picture.get(), 0, 0, 20, 20)).get(),
        0xff0000ff);
    gchar* bytes = nullptr;
    gsize size = 0;
    gdk_pixbuf_save_to_bufferv(picture.get(), &bytes, &size, format, nullptr, nullptr, nullptr);
    return {Owned<gchar, g_free>(bytes).get(), size};
}

TEST(Pictures, APhonesRotationIsApplied) {
    using namespace std::string_literals;
    const std::string turn_clockwise =
        "\xff\xe1\x00\x22"
        "Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0"s;
    const ScratchFolder folder;
    const Pixels pixels =
        *read_picture(folder.write("phone.JPG", two_colours("jpeg").insert(2, turn_clockwise)), 10);
    EXPECT_EQ(pixels.width, 10);
    EXPECT_EQ(pixels.height, 20);
    EXPECT_GT(pixels.rgba.front(), 200);
    EXPECT_LT(pixels.rgba[pixels.rgba.size() - 4], 50);
}

TEST(Pictures, WhatIsTooLargeOrUnreadableIsRefusedWithTheCause) {
    const ScratchFolder folder;
    std::string huge = two_colours("jpeg");
    huge.replace(huge.find("\xff\xc0") + 5, 4, "\x27\x11\x27\x11");
    const auto cause = [&](const std::string& bytes) {
        const Expected<Pixels> read = read_picture(folder.write("a.png", bytes), 256);
        return read ? "none" : read.error();
    };
    EXPECT_THAT(cause(huge), testing::HasSubstr("10001×10001, and the limit is 100 megapixels"));
    EXPECT_THAT(cause(""), testing::HasSubstr("cannot be read"));
    EXPECT_THAT(cause("1 2 3"), testing::HasSubstr("cannot be read"));
    EXPECT_THAT(cause(two_colours("png").substr(0, 70)), testing::HasSubstr("cannot be read"));
    EXPECT_THAT(read_picture(folder.path(), 256).error(), testing::HasSubstr("no such picture"));
}

TEST(Pictures, EachOfOursIsRead) {
    for (const auto& [name, label] : ui::own_pictures)
        EXPECT_EQ(read_picture(fmt::format(TILEWISE_SOURCE "/assets/pictures/{}.svg", name), 64)
                      .value_or(Pixels())
                      .width,
                  64);
}

TEST(Pictures, ADroppedOneIsTakenUpOnlyIfItCanBeRead) {
    Player player(board_of("1 2/0 3"));
    const std::string good = player.folder.write("good.png", two_colours("png"));
    player.drop(good);
    EXPECT_TRUE(eventually([&] {
        player.settle();
        return player.session.play.settings().picture == good;
    }));
    player.drop(player.folder.write("bad.png", "no picture"));
    player.settle();
    EXPECT_EQ(player.session.play.settings().picture, good);
}

TEST(Sounds, AreQuietAndEndInSilence) {
    for (const Sound sound : {Sound::slide, Sound::home, Sound::solved}) {
        const std::vector<float> samples = samples_of(sound);
        EXPECT_THAT(std::ranges::max(samples), testing::AllOf(testing::Gt(0.03F), testing::Lt(0.25F)));
        EXPECT_NEAR(samples.back(), 0, 0.001);
    }
}

}  // namespace
}  // namespace tilewise
