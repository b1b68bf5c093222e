#include "game/model/classroom/class_marking.h"

#include <cassert>
#include <climits>
#include <numeric>
#include <tuple>

#include "solver/support/text.h"

namespace tilewise {
namespace {

/// Reads files and folders, within bounds that a folder chosen by mistake soon meets.
struct HandedInReader {
    static constexpr std::size_t most_files = 5000;
    static constexpr int most_depth = 8;

    void read(const std::filesystem::path& path, const std::string& name, int depth) {
        if (must_stop(stop) || batch.size() > most_files) return;
        const Expected<std::vector<Files::Entry>> entries = files.list(path, stop);
        if (!entries || depth == most_depth) {
            Expected<std::string> bytes = files.read(path, std::min(bytes_left, Log::most_bytes));
            if (bytes) bytes_left -= bytes->size();
            batch.emplace_back(as_valid_utf8(name), std::move(bytes));
            return;
        }
        for (const Files::Entry& entry : *entries) {
            if (!is_no_log(entry.name))
                read(path / entry.name, name.empty() ? entry.name : name + "/" + entry.name, depth + 1);
        }
    }

    const Files& files;
    std::stop_token stop;
    std::size_t bytes_left = 2 * Log::most_bytes;
    std::vector<std::pair<std::string, Expected<std::string>>> batch;
};

}  // namespace

void ClassMarking::add(const std::vector<std::filesystem::path>& paths) {
    waiting_.insert(waiting_.end(), paths.begin(), paths.end());
    marking_.forget();
}

void ClassMarking::clear() {
    waiting_.clear();
    reading_.cancel();
    handed_in_.clear();
    keys_.clear();
    marking_.forget();
}

void ClassMarking::sort_by(MarksOrder order) {
    is_descending_ = order == order_ && !is_descending_;
    order_ = order;
    sort_rows();
}

void ClassMarking::choose_group(std::size_t log, int group) {
    if (log >= handed_in_.size()) return;
    std::next(handed_in_.begin(), static_cast<std::ptrdiff_t>(log))->second.group = group;
    marking_.forget();
}

void ClassMarking::read_waiting() {
    reading_.start([files = files_, paths = std::exchange(waiting_, {})](auto& link) -> Expected<Batch> {
        HandedInReader reader{*files, link.stop()};
        for (const std::filesystem::path& path : paths) {
            const bool is_one_of_several_folders = !path.has_filename() && paths.size() > 1;
            const std::filesystem::path name =
                (is_one_of_several_folders ? path.parent_path() : path).filename();
            if (!is_no_log(path)) reader.read(path, name.string(), 0);
        }
        if (reader.batch.size() > HandedInReader::most_files)
            // Translators: at most.
            return tl::unexpected(tr_count("a class may have {n} file", "a class may have {n} files",
                                           HandedInReader::most_files));
        return std::move(reader.batch);
    });
}

/// Every student's file may be called output.txt.
std::string ClassMarking::name_for(const std::string& name, const Expected<std::string>& bytes) const {
    for (int copy = 1;; ++copy) {
        std::string numbered = copy == 1 ? name : fmt::format("{} ({})", name, copy);
        const auto taken = handed_in_.find(numbered);
        if (taken == handed_in_.end() || *taken->second.bytes == bytes) return numbered;
    }
}

void ClassMarking::take(Batch batch) {
    Keys keys;
    for (auto& [name, bytes] : batch) {
        if (bytes && is_a_table_of_marks(*bytes)) continue;
        const bool is_key = bytes && is_a_key(*bytes);
        auto shared = std::make_shared<const Expected<std::string>>(std::move(bytes));
        if (!is_key) {
            handed_in_.try_emplace(name_for(name, *shared), HandedIn{shared});
        } else if (std::ranges::none_of(keys, [&](const auto& key) { return **key.second == **shared; })) {
            keys.emplace_back(printable(name), std::move(shared));
        }
    }
    if (!keys.empty()) keys_ = std::move(keys);
}

Expected<std::vector<KeyExercise>> ClassMarking::exercises_in(const Keys& keys) {
    if (keys.size() == 1) return read_key(**keys.front().second);
    // Translators: both are names of files. The key is the answers.
    return failure("{one} and {other} are different keys; add only the right one",
                   {{"one", keys[0].first}, {"other", keys[1].first}});
}

void ClassMarking::update(const Method& method, const Board& goal) {
    if (auto batch = reading_.take())
        take(*batch ? std::move(**batch) : Batch{{tr("The folder"), tl::unexpected(batch->error())}});
    if (!waiting_.empty() && !reading_.is_running()) read_waiting();
    if (reading_.is_running() || is_empty()) return;
    const bool had_marks = marking_.value() != nullptr;
    marking_.ask({method, goal}, [handed_in = handed_in_, keys = keys_, tables = solvers_.tables](
                                     const auto& question, const std::stop_token& stop) {
        Marks marks;
        MarkingScheme scheme{.assignment = {.method = question.first, .goal = choice_of(question.second)},
                             .likely_size = question.second.size(),
                             .is_brief = true};
        if (!keys.empty()) {
            Expected<std::vector<KeyExercise>> exercises = exercises_in(keys);
            // Marks by any other search would be wrong.
            if (!exercises) return Expected<Marks>(tl::unexpected(exercises.error()));
            scheme.key = std::move(*exercises);
            marks.key = keys.front().first;
        }
        for (const auto& [name, file] : handed_in) {
            if (must_stop(stop)) break;
            scheme.assignment.group = file.group;
            marks.logs.push_back(mark_file(name, *file.bytes, scheme, {.stop = stop, .store = tables}));
            marks.logs.back().marking.fits = std::vector<Fit>();
        }
        marks.missing = not_handed_in(marks.logs, scheme.key);
        return Expected<Marks>(std::move(marks));
    });
    if (!had_marks) sort_rows();
}

void ClassMarking::sort_rows() {
    rows_.clear();
    if (marking_.value() == nullptr) return;
    const std::vector<MarkedLog>& logs = marking_.value()->logs;
    rows_.resize(logs.size());
    std::iota(rows_.begin(), rows_.end(), 0);
    std::ranges::stable_sort(rows_, {}, [&](std::size_t row) -> std::tuple<int, std::string, int> {
        const Marking& marking = logs[row].marking;
        const int step = marking.first_wrong_step().value_or(INT_MAX);
        switch (order_) {
            case MarksOrder::exercise: return {logs[row].exercise.value_or(INT_MAX), "", 0};
            case MarksOrder::verdict: return {-static_cast<int>(grade_of(marking)), "", step};
            case MarksOrder::diagnosis:
                return {diagnosis_text(marking).empty() ? 1 : 0, diagnosis_text(marking), step};
            case MarksOrder::file: break;
        }
        return {};
    });
    if (is_descending_) std::ranges::reverse(rows_);
}

Export ClassMarking::as_csv() const {
    assert(marking_.value() != nullptr);
    std::vector<MarkedLog> sorted;
    sorted.reserve(rows_.size());
    for (const std::size_t row : rows_) sorted.push_back(marking_.value()->logs[row]);
    return {"marks.csv", [logs = std::move(sorted), missing = marking_.value()->missing] {
                return as_csv_file(to_csv(marks_sheet(logs, missing, true)));
            }};
}

}  // namespace tilewise
