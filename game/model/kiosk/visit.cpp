#include "game/model/kiosk/visit.h"

#include <algorithm>

namespace tilewise {

Visit::Visit(Solvers solvers, const KioskConfig& config, Random random, Counter count)
    : solvers_(std::move(solvers)), config_(config), random_(random), count_(std::move(count)) {
    count_(Tally::visit);
    deal_offers();
}

Visit::Page Visit::page() const {
    if (!play_) return Page::levels;
    if (play_->game().is_finished()) return Page::finished;
    return way_ == Way::offered ? Page::ways : Page::playing;
}

bool Visit::is_watching() const {
    if (!play_) return false;
    return way_ == Way::sought || (play_->playback() != nullptr && play_->playback()->is_playing());
}

void Visit::apply(const VisitCommand& command) {
    std::visit([this](const auto& each) { on(each); }, command);
}

void Visit::update(double seconds) {
    if (!play_) return;
    play_->update(seconds);
    follow_game();
}

void Visit::on(const command::kiosk::OfferLevels& /*request*/) {
    stop_watching();
    play_.reset();
    deal_offers();
    pick_picture(!picture_.empty());
}

void Visit::on(const command::kiosk::UsePicture& request) {
    pick_picture(request.is_wanted);
}

void Visit::on(const command::kiosk::ChooseLevel& request) {
    const auto offer = std::ranges::find(offers_, request.level, &Offer::level);
    if (play_ || offer == offers_.end()) return;
    play_.emplace(solvers_, offer->puzzle, Random(random_.next()));
    count_(Tally::game);
}

void Visit::on(const command::kiosk::Slide& slide) {
    if (is_watching()) stop_watching();
    pass_to_game(command::Slide{slide.move});
}

void Visit::on(const command::kiosk::SlideCell& slide) {
    if (is_watching()) stop_watching();
    pass_to_game(command::SlideCell{slide.cell});
}

void Visit::on(const command::kiosk::Hint& /*request*/) {
    pass_to_game(command::SetMethod{});
    pass_to_game(command::Hint{});
}

void Visit::on(const command::kiosk::OfferWays& /*request*/) {
    if (!play_) return;
    stop_watching();
    way_ = Way::offered;
}

void Visit::on(const command::kiosk::ShowWay& request) {
    if (!play_ || play_->game().is_finished()) return;
    stop_watching();
    // The automatic way uses all the time that it is given, and has an answer whenever it stops.
    Method method{.strategy = request.strategy, .memory_limit_mb = 96};
    method.time_limit = method.is_automatic() ? 1 : 3;
    pass_to_game(command::SetMethod{method});
    pass_to_game(command::ToggleSolve{});
    way_ = Way::sought;
    follow_game();
}

void Visit::on(const command::kiosk::TakeOver& /*request*/) {
    stop_watching();
}

void Visit::on(const command::kiosk::StartAgain& /*request*/) {
    if (play_) pass_to_game(command::Open{play_->game().puzzle()});
}

void Visit::deal_offers() {
    const auto offer_of = [this](Level level, Size size) {
        return Offer{level,
                     *make_puzzle({.size = size, .shuffle = shuffle_for(level)}, Random(random_.next()))};
    };
    offers_ = {offer_of(Level::easy, config_.sizes.easy), offer_of(Level::medium, config_.sizes.medium),
               offer_of(Level::hard, config_.sizes.hard)};
}

void Visit::pick_picture(bool is_wanted) {
    picture_ = is_wanted ? random_.pick(config_.pictures) : "";
}

void Visit::stop_watching() {
    // The first may end only a search.
    pass_to_game(command::Cancel{});
    pass_to_game(command::Cancel{});
}

void Visit::pass_to_game(const PlayCommand& command) {
    if (!play_) return;
    way_ = Way::none;
    play_->apply(command);
    follow_game();
}

void Visit::follow_game() {
    if (way_ == Way::sought && !play_->advisor().is_searching())
        way_ = play_->playback() == nullptr ? Way::failed : Way::none;
    if (play_->take_finish()) count_(play_->help_used().auto_solve ? Tally::shown : Tally::solved);
}

}  // namespace tilewise
