#include "game/model/my_puzzle/my_puzzle.h"
#include "solver/support/words.h"

/// How My puzzle gets a board from a picture.
namespace tilewise {

namespace mine = command::my_puzzle;

void MyPuzzle::take_picture(const std::filesystem::path& file) {
    world_.dialogs.close_all();
    pace_.reset();
    tell("");  // takes down any refusal of an earlier picture
    refusal_.clear();
    if (framed_ && !framed_->has_numbers) return reader_.match(*framed_, file);
    reader_.look_at(file, draft().size(), is_done_with() || is_half_ordered() ? nullptr : pieces());
}

void MyPuzzle::take_sighting(Sighting sighting) {
    Photo& photo = sighting.photo;
    picked_ = no_cell;
    if (!sighting.scan) return take_cut_out(std::move(photo));
    if (!*sighting.scan) {
        arrangement_.reset();
        // Translators: "it" is the photo of a puzzle.
        if (framed_ && framed_->whole == photo.whole) tell(tr("It still could not be read."));
        framing_reason_ = as_sentence(sighting.scan->error());
        framed_ = std::move(photo);
        return;
    }
    const Scan& scan = **sighting.scan;
    if (photo.has_numbers) {
        const Numbering numbering{scan.numbers_skip_the_gap ? scan.goal.blank() + 1 : 0};
        take_draft(draft_after(draft_to_go_by(), scan.board, numbering), nullptr);
    } else {
        take_draft({scan.board, scan.goal}, photo.finished);
    }
    photo_ = std::move(photo);
    unsure_ = scan.unsure;
    const auto [first, second] = scan.likeliest_swap;
    if (first != second && first != scan.board.blank() && second != scan.board.blank())
        likeliest_misreading_ = scan.likeliest_swap;
}

/// Whoever went back to move a corner finds the pieces as they left them.
void MyPuzzle::take_cut_out(Photo photo) {
    arrangement_.emplace(photo.flat, photo.size);
    const bool is_same_board = photo_ && photo_->whole == photo.whole && draft().size() == photo.size;
    framed_ = std::move(photo);
    const std::optional<Board> order = progress_.order;
    if (!is_same_board || !order || order == draft().goal()) return;
    begin_ordering(draft().goal().blank());
    arrangement_->set_order(*order);
    progress_.order = order;
}

/// The pieces become the puzzle's here, so that the work of ordering them is saved.
void MyPuzzle::begin_ordering(int gap) {
    Arrangement begun = arrangement_.value();
    begun.set_gap(gap);
    const std::optional<Photo> photo = framed_;
    Draft as_photographed(begun.board(), begun.goal());
    if (progress_.order && photo && photo_ && photo->whole == photo_->whole) {
        replace_draft(std::move(as_photographed), begun.photo());
    } else {
        take_draft(std::move(as_photographed), begun.photo());
    }
    progress_.route.reset();
    progress_.order = begun.as_arranged();
    framed_ = photo_ = photo;
    arrangement_ = std::move(begun);
}

void MyPuzzle::on(const mine::Reframe& /*reframe*/) {
    if (page() != Page::check) return;
    framed_ = photo_;
    framing_reason_.clear();
}

void MyPuzzle::on(const mine::MoveCorner& move) {
    if (page() != Page::frame) return;
    Corners moved = framed_->corners;
    moved.at(move.corner) = {std::clamp(move.to.x, 0.0F, 1.0F), std::clamp(move.to.y, 0.0F, 1.0F)};
    if (could_be_a_board(moved)) framed_->corners = moved;
    framed_->is_framed = true;
}

void MyPuzzle::on(const mine::SetFraming& choice) {
    if (page() != Page::frame) return;
    if (std::exchange(framed_->size, choice.size) != choice.size) framed_->is_framed = true;
    framed_->has_numbers = choice.has_numbers;
    framing_reason_.clear();
}

void MyPuzzle::on(const mine::ReadFramed& /*read*/) {
    if (page() == Page::frame && (framed_->has_numbers || framed_->finished)) reader_.read(*framed_);
}

void MyPuzzle::on(const mine::ForgetFinishedImage& /*forget*/) {
    if (page() != Page::frame) return;
    framed_->finished.reset();
    framing_reason_.clear();
}

void MyPuzzle::on(const mine::ArrangePieces& /*arrange*/) {
    if (page() == Page::frame) reader_.cut_out(*framed_);
    picked_ = no_cell;
    if (page() != Page::check || !pieces()) return;
    arrangement_.emplace(pieces(), *draft().board(), draft().goal());
    if (progress_.order) arrangement_->set_order(*progress_.order);
}

void MyPuzzle::on(const mine::KeepArrangement& /*keep*/) {
    if (!arrangement_ || !arrangement_->as_arranged()) return;
    std::optional<Photo> photo = framed_ ? framed_ : photo_;
    const auto image = std::make_shared<const Pixels>(arrangement_->finished_image());
    if (photo) photo->finished = image;
    replace_draft({arrangement_->board(), arrangement_->goal()}, image);
    progress_.is_just_ordered = true;
    progress_.route.reset();
    photo_ = std::move(photo);
}

}  // namespace tilewise
