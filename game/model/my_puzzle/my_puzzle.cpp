#include "game/model/my_puzzle/my_puzzle.h"

#include "game/model/core/own_pictures.h"
#include "game/model/my_puzzle/kept_puzzles.h"
#include "solver/puzzle/solvability.h"
#include "solver/support/words.h"

namespace tilewise {

namespace mine = command::my_puzzle;

namespace {

Pace pace_of(int seconds_a_slide) {
    return {1.0 / OwnProgress::slowest_pace, 1, 1.0 / seconds_a_slide};
}

}  // namespace

bool MyPuzzle::apply(const Command& command) {
    // The screen on show is asked first, so what is dropped, chosen or pasted here is for this puzzle.
    const auto* const picture = command.as<command::TryPicture>();
    if (picture != nullptr && !is_own_picture(picture->name) && !world_.dialogs.is_open<dialog::Picture>()) {
        take_picture(picture->name);
        return true;
    }
    if (const auto* const pasted = command.as<command::ReadBoards>()) {
        on(mine::UseText{pasted->text});
        return true;
    }
    return command.visit<MyPuzzleCommand>([this](const auto& each) {
        on(each);
        is_unsaved_ = is_touched_ = true;
    });
}

MyPuzzle::Page MyPuzzle::page() const {
    if (arrangement_) return Page::arrange;
    if (framed_) return Page::frame;
    if (progress_.is_following) return Page::follow;
    return draft().cursor() == no_cell ? Page::check : Page::enter;
}

bool MyPuzzle::can_go_back() const {
    return is_reading() || (page() != Page::enter && page() != Page::follow);
}

void MyPuzzle::go_back() {
    if (is_reading()) {
        reader_.cancel();
    } else if (arrangement_) {
        arrangement_.reset();
        // A correction is called off, but the first ordering is too much work to lose.
        if (draft().board() != draft().goal()) progress_.order.reset();
    } else if (framed_) {
        framed_.reset();
    } else {
        leave_check();
    }
    picked_ = no_cell;
    is_unsaved_ = true;
}

void MyPuzzle::leave_check() {
    if (is_checking_typed()) return progress_.draft.erase();
    if (!is_mending()) return on(mine::StartAgain{});
    const Route& route = *progress_.route;
    progress_.draft = Draft(route.board(), route.end(), draft().numbering());
    progress_.way = route.way();
    forget_photo();
    follow();
}

// Getting it in

void MyPuzzle::set_aside() {
    if (progress_.draft.is_empty() || (last_ && last_->worth() > progress_.worth())) return;
    last_ = progress_;
    std::swap(pieces_, last_pieces_);
}

void MyPuzzle::take_draft(Draft draft, SharedPixels pieces) {
    set_aside();
    replace_draft(std::move(draft), std::move(pieces));
}

void MyPuzzle::replace_draft(Draft draft, SharedPixels pieces) {
    const std::optional<Route>& route = progress_.route;
    if (route && (draft.is_empty() || route->is_finished() || route->end() != draft.goal()))
        progress_.route.reset();
    progress_.draft = std::move(draft);
    progress_.is_following = progress_.is_just_ordered = false;
    progress_.order.reset();
    pieces_->set(std::move(pieces));
    leave_puzzle();
}

void MyPuzzle::leave_puzzle() {
    other_way_.reset();
    finding_.cancel();
    pace_.reset();
    forget_photo();
    is_unsaved_ = is_touched_ = true;
}

void MyPuzzle::forget_last() {
    last_.reset();
    last_pieces_->set(nullptr);
}

Draft MyPuzzle::draft_to_go_by() const {
    return is_picture() || is_done_with() ? Draft(standard_goal(draft().size())) : draft();
}

bool MyPuzzle::doubts_the_goal() const {
    if (is_picture()) return progress_.is_just_ordered;
    const Board board = draft().board().value();
    return !is_solvable(board, draft().goal()) && draft().numbering() == Numbering() &&
           is_solvable(board, standard_goal(board.size()));
}

void MyPuzzle::forget_photo() {
    reader_.cancel();
    refusal_.clear();
    framed_.reset();
    arrangement_.reset();
    photo_.reset();
    unsure_.clear();
    likeliest_misreading_.reset();
    picked_ = no_cell;
}

void MyPuzzle::on(const mine::Put& put) {
    if (page() == Page::enter) progress_.draft.put(put.tile);
}

void MyPuzzle::on(const mine::PressKey& press) {
    if (page() != Page::enter && !is_checking_typed()) return;
    Draft& typed = progress_.draft;
    picked_ = no_cell;
    if (press.key.kind == KeypadKey::Kind::erase) return typed.erase();
    const Expected<void> taken =
        press.key.kind == KeypadKey::Kind::digit ? typed.type(press.key.digit) : typed.end_number();
    if (!taken) tell(taken.error());
}

void MyPuzzle::on(const mine::TapCell& tap) {
    const Size size = arrangement_ ? arrangement_->size() : draft().size();
    if (tap.cell < 0 || tap.cell >= size.cells() || page() == Page::frame || page() == Page::follow) return;
    if (page() == Page::enter) return progress_.draft.point_at(tap.cell);
    if (arrangement_ && !arrangement_->as_arranged()) return begin_ordering(tap.cell);
    // The board has no goal to be checked against until its pieces are in order.
    if (!arrangement_ && is_half_ordered()) return on(mine::ArrangePieces{});
    const int first = std::exchange(picked_, picked_ == no_cell ? tap.cell : no_cell);
    if (first == no_cell || first == tap.cell) return;
    if (!arrangement_) return on(mine::Swap{first, tap.cell});
    arrangement_->swap_cells(first, tap.cell);
    progress_.order = arrangement_->as_arranged();
}

void MyPuzzle::on(const mine::Swap& swap) {
    if (page() != Page::check || std::max(swap.first, swap.second) >= draft().size().cells()) return;
    progress_.draft.swap_cells(swap.first, swap.second);
    progress_.is_just_ordered = false;
    std::erase_if(unsure_, [&](int cell) { return cell == swap.first || cell == swap.second; });
    likeliest_misreading_.reset();
    picked_ = no_cell;
}

void MyPuzzle::on(const mine::Resize& resize) {
    if (resize.size != draft().size()) take_draft(draft().resized(resize.size), nullptr);
}

void MyPuzzle::on(const mine::SetGoal& choice) {
    if (progress_.is_following || choice.goal.size() != draft().size()) return;
    progress_.draft.set_goal(choice.goal, choice.numbering);
}

void MyPuzzle::on(const mine::UseText& use) {
    Expected<Draft> read = read_draft(use.text, draft_to_go_by());
    if (!read) return tell(as_sentence(read.error()));
    world_.dialogs.close_all();
    take_draft(std::move(*read), nullptr);
}

void MyPuzzle::on(const mine::StartAgain& /*start*/) {
    take_draft(Draft(standard_goal(draft().size())), nullptr);
}

void MyPuzzle::on(const mine::BringBack& /*bring*/) {
    if (!last_) return;
    std::swap(progress_, *last_);
    std::swap(pieces_, last_pieces_);
    if (last_->draft.is_empty()) forget_last();
    leave_puzzle();
    if (progress_.order) on(mine::ArrangePieces{});
    if (progress_.is_following) follow();
}

std::optional<Puzzle> MyPuzzle::puzzle() const {
    const std::optional<Board> board = draft().board();
    if (!board) return std::nullopt;
    return Puzzle{*board, draft().goal(), Origin::Kind::own_puzzle};
}

bool MyPuzzle::use_puzzle(const Puzzle& puzzle) {
    take_draft({puzzle.start, puzzle.goal}, nullptr);
    return true;
}

void MyPuzzle::arrange(const Destination& place) {
    if (!place.puzzle) return;
    const Puzzle& linked = *place.puzzle;
    const bool is_in_hand =
        linked.goal == draft().goal() &&
        (linked.start == draft().board() || (progress_.route && linked.start == progress_.route->start()));
    if (!is_in_hand) use_puzzle(linked);
}

// Following it

void MyPuzzle::on(const mine::Solve& /*solve*/) {
    const std::optional<Board> board = draft().board();
    if (page() != Page::check || *board == draft().goal() || !is_solvable(*board, draft().goal())) return;
    progress_.order.reset();
    progress_.is_just_ordered = false;
    forget_last();
    forget_photo();
    follow();
}

/// From the draft's board, by the route in hand if that passes through it.
void MyPuzzle::follow() {
    const Puzzle own = puzzle().value();
    std::optional<Route>& route = progress_.route;
    progress_.is_following = true;
    finding_.cancel();
    if (route && route->way() != progress_.way) std::swap(route, other_way_);
    if (route && route->way() == progress_.way && route->end() == own.goal && route->seek(own.start))
        return go_to_slide(route->position());
    request(command::NoteSearch{own});
    finding_.start([own, way = progress_.way, tables = world_.profile.preferences().settings.tables,
                    store = world_.solvers.tables](auto& link) {
        return find_route(own.start, own.goal, way, tables, {.stop = link.stop(), .store = store});
    });
}

void MyPuzzle::take_route(Expected<Route> found) {
    is_unsaved_ = true;
    if (!found) {
        progress_.is_following = false;
        return tell(as_sentence(found.error()));
    }
    progress_.route = std::move(*found);
    go_to_slide(0);
}

void MyPuzzle::go_to_slide(int slide) {
    Route& route = progress_.route.value();
    route.seek(slide);
    progress_.draft = Draft(route.board(), draft().goal(), draft().numbering());
    is_unsaved_ = true;
    stage_.reset();
    if (route.is_finished()) return pace_.reset();
    if (route.way() == Way::coach) stage_ = next_stage(route.board_before_leg(), draft().goal());
}

StageWords MyPuzzle::stage_words() const {
    if (page() != Page::follow || route() == nullptr || !stage_) return {};
    return words_for(*stage_, route()->board_before_leg(), draft().goal(), draft().numbering());
}

void MyPuzzle::on(const mine::ChooseWay& choice) {
    progress_.way = choice.way;
    pace_.reset();
    if (page() == Page::follow && draft().board() != draft().goal()) follow();
}

void MyPuzzle::on(const mine::Step& step) {
    if (route() != nullptr) on(mine::Seek{route()->position() + step.by});
}

void MyPuzzle::on(const mine::Seek& seek) {
    if (page() != Page::follow || route() == nullptr) return;
    // Whoever goes back has fallen behind, and whoever goes on is owed the whole of the next wait.
    if (seek.slide <= route()->position()) pace_.reset();
    if (pace_) pace_ = pace_of(seconds_a_slide());
    go_to_slide(seek.slide);
}

void MyPuzzle::on(const mine::TogglePlaying& /*toggle*/) {
    if (pace_) return pace_.reset();
    if (page() == Page::follow && route() != nullptr && !route()->is_finished())
        pace_ = pace_of(seconds_a_slide());
}

void MyPuzzle::on(const mine::SetPace& pace) {
    progress_.seconds_a_slide = std::clamp(pace.seconds, 1, OwnProgress::slowest_pace);
    if (pace_) pace_ = pace_of(seconds_a_slide());
}

void MyPuzzle::on(const mine::Mend& /*mend*/) {
    progress_.is_following = false;
    finding_.cancel();
    pace_.reset();
}

// Time, and saving

void MyPuzzle::take_in_work() {
    if (std::optional<Expected<Sighting>> sighting = reader_.take()) {
        if (*sighting) {
            take_sighting(std::move(**sighting));
        } else {
            refusal_ = tr("{cause}. Try another picture.", {{"cause", sighting->error()}});
            // There a notice would hide the buttons that it calls for.
            if (page() != Page::enter) tell(std::exchange(refusal_, ""));
        }
    }
    if (std::optional<Expected<Route>> found = finding_.take()) take_route(std::move(*found));
    const bool had_pieces = pieces() != nullptr;
    if (std::optional<std::string> notice = pieces_->update()) tell(std::move(*notice));
    if (!had_pieces && progress_.order && page() == Page::check && pieces()) on(mine::ArrangePieces{});
    std::ignore = last_pieces_->update();  // it is not the puzzle on show
}

void MyPuzzle::keep_awake(bool is_wanted) {
    if (std::exchange(is_keeping_awake_, is_wanted) != is_wanted) request(command::KeepAwake{is_wanted});
}

void MyPuzzle::update(double seconds) {
    take_in_work();
    // They are built while the person is still entering or checking their board.
    if (!draft().is_empty()) tables_.want(draft().goal(), TableSize::small);
    tables_.update();
    if (world_.dialogs.top() != nullptr) pace_.reset();
    if (pace_ && pace_->steps_due(seconds) > 0) on(mine::Step{1});
    keep_awake(page() == Page::follow && draft().board() != draft().goal());
}

void MyPuzzle::update_unseen(double /*seconds*/) {
    take_in_work();
    keep_awake(false);
}

std::optional<double> MyPuzzle::seconds_to_next_change() const {
    if (finding_.is_running()) return progress_interval;
    return pace_ ? std::optional(pace_->seconds_to_next_step()) : std::nullopt;
}

void MyPuzzle::save(Profile& profile) {
    if (!std::exchange(is_unsaved_, false)) return;
    profile.remember(own_puzzle_preference, to_saved_text(progress_, pieces_->name()));
    profile.remember(last_own_puzzle_preference, last_ ? to_saved_text(*last_, last_pieces_->name()) : "");
}

void MyPuzzle::restore(const Found& found, bool is_from_backup) {
    if (is_touched_ && !is_from_backup) return;
    if (std::optional<KeptPuzzle> own = puzzle_kept_in(found.preferences, own_puzzle_preference)) {
        if (is_from_backup && !own->is_same_as({progress_, pieces_->name()})) set_aside();
        if (is_from_backup) leave_puzzle();
        progress_ = std::move(own->progress);
        pieces_->load(own->pieces);
        if (progress_.is_following) follow();
        is_unsaved_ = is_from_backup;
    }
    if (std::optional<KeptPuzzle> last = puzzle_kept_in(found.preferences, last_own_puzzle_preference)) {
        last_ = std::move(last->progress);
        last_pieces_->load(last->pieces);
    }
}

MyPuzzle::CellPair tiles_to_lift_out(const Board& board, const Board& goal) {
    std::vector<int> wrong;
    for (int cell = 0; cell < board.size().cells(); ++cell) {
        if (board[cell] != goal[cell]) wrong.push_back(cell);
    }
    const bool is_one_pair = wrong.size() == 2 && board.blank() == goal.blank();
    return is_one_pair ? std::pair(wrong[0], wrong[1]) : mending_swap(board, goal);
}

}  // namespace tilewise
