#include "solver/support/text.h"

#include <gtest/gtest.h>

namespace tilewise {
namespace {

using namespace std::string_view_literals;

TEST(Text, IsReadByItsByteOrderMark) {
    EXPECT_EQ(decode_text("é😀"), "é😀");
    EXPECT_EQ(decode_text("\xEF\xBB\xBFé😀"), "é😀");
    EXPECT_EQ(decode_text("\xFF\xFE\xE9\0\x3D\xD8\0\xDE"sv), "é😀");
    EXPECT_EQ(decode_text("\xFE\xFF\0\xE9\xD8\x3D\xDE\0"sv), "é😀");
    EXPECT_EQ(decode_text("\xFF\xFE"), "");
}

TEST(Text, HasOneKindOfLineEnd) {
    EXPECT_EQ(decode_text("1\r\n2\r3\n\r\r\n4"), "1\n2\n3\n\n\n4");
    EXPECT_EQ(decode_text("\xFF\xFEx\0\r\0\n\0y\0"sv), "x\ny");
}

TEST(Text, LosesOnlyTheBytesThatAreNoLetter) {
    EXPECT_EQ(decode_text("# caf\xE9\n1 2"), "# caf\uFFFD\n1 2");
    EXPECT_EQ(decode_text("\xF0z"), "\uFFFDz");
    EXPECT_EQ(decode_text("\xFF\xFE\x3D\xD8x\0\0\xDEy\0\x3D\xD8z"sv), "\uFFFDx\uFFFDy\uFFFD\uFFFD");
    EXPECT_EQ(decode_text("\xFF\xFE\x3D\xD8"), "\uFFFD");
}

}  // namespace
}  // namespace tilewise
