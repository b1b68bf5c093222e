#pragma once

#include <fstream>

#include <gtest/gtest.h>

#include "game/model/my_puzzle/my_puzzle.h"
#include "tests/game/sitting.h"

namespace tilewise {

namespace mine = command::my_puzzle;
using OwnPage = MyPuzzle::Page;

inline const std::string own_board = "4 1 3/7 2 6/5 8 0";

/// Its files hold the bytes of a picture of 8 by 8, and it scans whatever it has been told to.
struct PretendPictures {
    PictureReader reader() {
        const auto read = [](const std::filesystem::path& file, int,
                             const std::stop_token&) -> Expected<Pixels> {
            const Expected<std::string> bytes = DiskFiles("").read(file, 10'000'000);
            if (!bytes || bytes->size() < 256)
                return failure("{file}: it is cut short", {{"file", file.string()}});
            return Pixels{8, 8, {bytes->begin(), bytes->begin() + 256}};
        };
        return {.read = read,
                .to_jpeg =
                    [](const Pixels& pixels) { return std::string(pixels.rgba.begin(), pixels.rgba.end()); },
                .scan =
                    [this](const Pixels&, const ScanHints& given, const std::stop_token&) {
                        hints = given;
                        return next;
                    }};
    }

    void will_see(std::string_view board, std::vector<int> unsure = {}) {
        next = Scan{board_of(board),
                    standard_goal(board_of(board).size()),
                    Photo().corners,
                    std::move(unsure),
                    {0, 1}};
    }

    Expected<Scan> next = failure("no puzzle was found");
    ScanHints hints;
};

struct OwnPuzzle : testing::Test {
    OwnPuzzle() {
        launch();
        apply(command::ShowScreen{"my-puzzle"});
    }

    void launch() {
        sitting.reset();
        sitting.emplace(folder.path(), "", true, pictures.reader());
        sitting->settle();
    }
    void apply(const Command& command) {
        sitting->session.apply(command);
        sitting->settle();
    }
    void drop_picture(std::size_t bytes = 256) {
        std::ofstream(folder.path() / "photo.jpg") << std::string(bytes, '\xff');
        apply(command::OpenFile{folder.path() / "photo.jpg"});
    }
    void follow(const std::string& board) {
        apply(command::TakeText{board});
        apply(mine::Solve{});
    }
    const MyPuzzle& model() const { return sitting->session.my_puzzle(); }
    std::ptrdiff_t pictures_kept() const {
        std::error_code none;
        return std::distance(std::filesystem::directory_iterator(folder.path() / "my-puzzle", none), {});
    }

    ScratchFolder folder;
    PretendPictures pictures;
    std::optional<Sitting> sitting;
};

}  // namespace tilewise
