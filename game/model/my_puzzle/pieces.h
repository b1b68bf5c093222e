#pragma once

#include "game/model/screen/part.h"

namespace tilewise {

using SharedPixels = std::shared_ptr<const Pixels>;

/// The whole image of a picture puzzle, which is the one kind of picture that My puzzle keeps.
class Pieces {
public:
    explicit Pieces(const World& world) : world_(world), disk_(world.solvers.executor) {}

    static std::filesystem::path folder_in(const Folders& folders) { return folders.data / "my-puzzle"; }
    /// Whether it is a name that we give. One may have come in somebody's backup.
    static bool is_own_name(std::string_view name);

    /// Of its file; empty if the puzzle has numbers.
    const std::string& name() const { return name_; }
    /// Null with numbers, and until the file has been read.
    const SharedPixels& image() const { return image_; }

    /// Null is for numbers. The file of the image before is removed.
    void set(SharedPixels image);
    /// The same, from a file.
    void load(const std::string& name);
    /// Gives something to tell the person, if there is anything.
    std::optional<std::string> update();

private:
    const World& world_;
    std::string name_;
    SharedPixels image_;
    std::string name_on_disk_;  ///< once the work under way has ended
    bool is_loading_ = false;
    Job<SharedPixels> disk_;
};

/// A photographed puzzle's pieces, being put in order by hand.
class Arrangement {
public:
    /// `photo` is of the board alone.
    Arrangement(SharedPixels photo, Size size) : photo_(std::move(photo)), size_(size) {}
    /// Again, from the image that came of it.
    Arrangement(SharedPixels image, const Board& board, const Board& goal)
        : photo_(std::move(image)),
          size_(goal.size()),
          as_photographed_(goal),
          as_arranged_(goal),
          in_hand_(board) {}

    const SharedPixels& photo() const { return photo_; }
    Size size() const { return size_; }

    /// These two are absent until the person has said where the gap is.
    const std::optional<Board>& as_photographed() const { return as_photographed_; }
    const std::optional<Board>& as_arranged() const { return as_arranged_; }
    void set_gap(int cell);
    void set_order(Board order) { as_arranged_ = std::move(order); }
    void swap_cells(int first, int second) { as_arranged_.value().swap_cells(first, second); }

    /// The board in hand, with its pieces numbered in the order of the arrangement.
    Board board() const;
    Board goal() const;
    Pixels finished_image() const;

private:
    SharedPixels photo_;
    Size size_;
    std::optional<Board> as_photographed_;
    std::optional<Board> as_arranged_;
    std::optional<Board> in_hand_;
};

}  // namespace tilewise
