#include "game/model/kiosk/visit.h"

namespace tilewise {

Visit::Visit(Executor& executor, const KioskConfig& config, Random random, Counter count)
    : executor_(executor), config_(config), random_(random), count_(std::move(count)) {
    count_(Tally::visit);
    offer_levels();
}

Visit::Page Visit::page() const {
    if (!play_) return Page::levels;
    if (play_->game().is_finished()) return Page::finished;
    return offers_ways_ ? Page::ways : Page::playing;
}

void Visit::offer_levels() {
    stop_watching();
    play_.reset();
    offers_.clear();
    for (const Shuffle shuffle : {Shuffle::easy, Shuffle::medium, Shuffle::uniform})
        offers_.push_back(*make_puzzle({.size = config_.sizes[offers_.size()], .shuffle = shuffle},
                                       Random(random_.next())));
    use_picture(!picture_.empty());
}

void Visit::use_picture(bool wanted) {
    picture_ = wanted ? random_.pick(config_.pictures) : "";
}

void Visit::choose(Level level) {
    if (play_) return;
    play_.emplace(executor_, offers_.at(static_cast<std::size_t>(level)), Random(random_.next()));
    count_(Tally::game);
}

void Visit::apply(const PlayCommand& command) {
    if (!play_) return;
    offers_ways_ = has_way_failed_ = wants_way_ = false;
    play_->apply(command);
    follow_game();
}

void Visit::slide(const PlayCommand& slide) {
    if (is_watching()) stop_watching();
    apply(slide);
}

void Visit::hint() {
    apply(command::SetMethod{});
    apply(command::Hint{});
}

void Visit::offer_ways(bool offered) {
    stop_watching();
    offers_ways_ = offered && play_;
}

void Visit::show(std::string_view way) {
    if (!play_ || play_->game().is_finished()) return;
    stop_watching();
    apply(command::SetMethod{
        {.strategy = find_strategy(way), .time_limit = way == "auto" ? 1 : 3, .memory_limit_mb = 96}});
    apply(command::ToggleSolve{});
    wants_way_ = true;
    follow_game();
}

void Visit::stop_watching() {
    // The first may end only a search.
    apply(command::Cancel{});
    apply(command::Cancel{});
}

void Visit::start_again() {
    if (play_) apply(command::Open{play_->game().puzzle()});
}

void Visit::follow_game() {
    if (wants_way_ && !play_->advisor().is_searching()) {
        wants_way_ = false;
        has_way_failed_ = play_->playback() == nullptr;
    }
    if (play_->take_finish()) count_(play_->help_used().auto_solve ? Tally::shown : Tally::solved);
}

void Visit::update(double seconds) {
    if (!play_) return;
    play_->update(seconds);
    follow_game();
}

}  // namespace tilewise
