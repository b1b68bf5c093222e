#include "game/model/classroom/homework.h"

namespace tilewise {
namespace {

Expected<std::shared_ptr<const Log>> shared_log(Source source, Size size) {
    return read_log(source, size).map([](Log log) { return std::make_shared<const Log>(std::move(log)); });
}

}  // namespace

void Homework::clear() {
    reading_.cancel();
    text_.clear();
    log_.reset();
    marking_.forget();
}

void Homework::take_text(std::string text, Size size) {
    clear();
    text_ = text;
    if (trimmed(text).empty()) return;
    reading_.start([text = std::move(text), size](auto&) { return shared_log(Source::text(text), size); });
}

void Homework::take_file(const std::filesystem::path& file, Size size) {
    clear();
    reading_.start([files = files_, file, size](auto&) {
        return files->open(file).and_then([&](Source source) { return shared_log(std::move(source), size); });
    });
}

std::optional<Puzzle> Homework::take_log(const Puzzle& in_hand) {
    auto read = reading_.take();
    if (!read) return std::nullopt;
    log_ = std::move(read);
    if (!*log_ || (**log_)->front() == in_hand.start) return std::nullopt;
    const Log& log = ***log_;
    const Size size = log.front().size();
    const Board goal = name_of_goal(log.back()) != nullptr
                           ? log.back()
                           : choice_of(in_hand.goal).for_size(size).value_or(standard_goal(size));
    return Puzzle{log.front(), goal, "From a log"};
}

void Homework::update(const Puzzle& puzzle, const Method& method) {
    if (!log_ || !*log_) return;
    marking_.ask({puzzle, method},
                 [log = **log_, tables = solvers_.tables](const auto& question, const std::stop_token& stop) {
                     return mark_log(question.first.start, question.first.goal, question.second, *log,
                                     {.stop = stop, .store = tables});
                 });
}

}  // namespace tilewise
