#include <fmt/format.h>
#include <fmt/ranges.h>

#include "solver/analysis/marking/class_marks.h"
#include "solver/cli/commands.h"

namespace tilewise::cli {
namespace {

namespace fs = std::filesystem;

Json board_json(const std::optional<Board>& board) {
    return board ? Json(to_text(*board)) : Json();
}

template <typename Value>
Json json_or_null(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

Json verdict_json(const MarkedLog& mark, const Options& options) {
    const Marking& marking = mark.marking;
    const std::optional<Marking::Difference>& difference = marking.difference;
    const Method& method = mark.assignment.method;
    Json object{{"kind", marking.path ? "path" : "expansions"},
                {"matches", marking.matches()},
                {"whole", marking.is_whole},
                {"first_difference", difference ? Json(difference->step) : Json()},
                {"expected", difference ? board_json(difference->expected) : Json()},
                {"found", difference ? board_json(difference->found) : Json()},
                {"fits", Json::array()},
                {"wrong_values", Json::array()},
                {"wrong_moves", marking.has_wrong_moves()},
                {"diagnoses", Json::array()},
                {"lines", marking.lines},
                {"conventions", convention_flags(method, options.notation)}};
    for (const Fit& fit : marking.fits)
        object["fits"].push_back(
            flags_for({.strategy = method.strategy, .parameters = fit.parameters}, options.notation));
    for (const auto& [step, name, found, expected] : marking.wrong_values) {
        object["wrong_values"].push_back({{"step", step},
                                          {"name", name},
                                          {"found", number_json(found)},
                                          {"expected", number_json(expected)}});
    }
    for (const Marking::Diagnosis& diagnosis : marking.diagnoses)
        object["diagnoses"].push_back(diagnosis.id.english());
    if (const std::optional<Marking::Path>& path = marking.path) {
        object.update({{"first_difference", json_or_null(path->illegal_move)},
                       {"legal", !path->illegal_move},
                       {"solved", path->is_solved},
                       {"length", path->length},
                       {"shortest", path->is_solved ? json_or_null(path->is_shortest) : Json(false)}});
    }
    return object;
}

Json mark_json(const MarkedLog& mark, const Options& options) {
    const Marking& marking = mark.marking;
    Json object{{"log", mark.file}, {"board", board_json(marking.start)}, {"goal", board_json(marking.goal)}};
    if (!options.key_file.empty()) object["exercise"] = json_or_null(mark.exercise);
    if (marking.kind == Marking::Kind::unclear) {
        object.update({{"kind", "unclear"}, {"status", "invalid"}, {"message", marking.message}});
    } else {
        object.update(verdict_json(mark, options));
    }
    object["text"] = verdict_text(marking, mark.assignment.method, options.notation);
    object["groups"] = Json::array();
    for (const Marking::Group& group : marking.groups)
        object["groups"].push_back(
            {{"first_line", group.first_line}, {"last_line", group.last_line}, {"boards", group.boards}});
    return object;
}

void print_mark(const MarkedLog& mark, const Options& options) {
    const auto print = [](std::string_view label, std::string_view value) {
        print_line(fmt::format("  {:<11} {}", label, value));
    };
    const auto print_flags = [&](std::string_view label, const Method& method) {
        print(label, fmt::to_string(fmt::join(convention_flags(method, options.notation), " ")));
    };
    const Marking& marking = mark.marking;
    const Method& method = mark.assignment.method;
    const bool is_marked = marking.kind != Marking::Kind::unclear;
    if (is_marked) print_line(verdict_text(marking, method, options.notation));
    if (mark.exercise) print(tr("Exercise"), std::to_string(*mark.exercise));
    if (marking.difference && marking.difference->expected)
        // Translators: a label before the board that should have come.
        print(tr("Expected"), to_text(*marking.difference->expected));
    // Translators: a label before the board that the log has.
    if (marking.difference) print(tr("Found"), to_text(marking.difference->found));
    if (!marking.diagnoses.empty() && marking.diagnoses.front().evidence) {
        const Marking::Evidence& evidence = *marking.diagnoses.front().evidence;
        print(tr("Step {step}", {{"step", evidence.step}}), to_text(evidence.board));
        for (const std::string& line : evidence.working) print("", line);
    }
    if (is_marked) print_flags(tr("Conventions"), method);
    if (marking.nearest && marking.difference)
        // Translators: a label before the flags under which the log would be right.
        print_flags(tr("Right with"),
                    {.strategy = method.strategy, .parameters = marking.nearest->parameters});
    for (int group = 0; group < std::ssize(marking.groups); ++group) {
        // Translators: a label before the lines of the log that were used.
        print(is_marked && group == marking.group ? tr("Read from") : fmt::format("--group {}", group + 1),
              group_text(marking.groups[group]));
    }
}

ExitCode exit_code_of(const Marking& marking) {
    if (marking.kind == Marking::Kind::unclear) return ExitCode::invalid;
    return marking.matches() ? ExitCode::success : ExitCode::unsolved;
}

/// The files of a folder and of those within it, by name. One that cannot be listed stands for itself.
void add_files_in(const fs::path& folder, std::vector<std::string>& files) {
    std::error_code error;
    std::vector<fs::path> entries;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        if (!is_no_log(entry->path())) entries.push_back(entry->path());
    }
    if (error) files.push_back(folder.string());
    std::ranges::sort(entries, InNameOrder(),
                      [](const fs::path& entry) { return entry.filename().string(); });
    for (const fs::path& entry : entries) {
        if (fs::is_directory(fs::symlink_status(entry, error))) {
            add_files_in(entry, files);
        } else if (!fs::is_other(entry, error)) {
            files.push_back(entry.string());
        }
    }
}

/// The start may follow the logs, as in --log FILE BOARD.
Options with_start_apart(Options options) {
    if (options.logs.size() < 2 || !options.inputs.empty() || !options.key_file.empty()) return options;
    const std::string& last = options.logs.back();
    std::error_code ignored;
    bool is_start = last == "-" || (!fs::exists(last, ignored) && read_board(last, options.size));
    if (options.logs.size() == 2 && fs::is_regular_file(last, ignored)) {
        Expected<Source> source = Source::file(last);
        if (source) {
            ProblemReader reader(source->stream(), options.size, options.in_pairs);
            const std::optional<Posed> posed = reader.next();
            is_start = posed && posed->start.board && !reader.next();
        }
    }
    if (!is_start) return options;
    options.inputs = {last};
    options.logs.pop_back();
    return options;
}

class Checker {
public:
    explicit Checker(Options options) : options_(std::move(options)) {
        for (const std::string& log : options_.logs) {
            std::error_code ignored;
            const bool is_folder = fs::is_directory(log, ignored);
            is_class_ = is_class_ || is_folder;
            if (is_folder) {
                add_files_in(log, files_);
            } else {
                files_.push_back(log);
            }
        }
        is_class_ = is_class_ || files_.size() > 1 || options_.csv;
        scheme_ = {.assignment = {.method = options_.method,
                                  .goal = options_.goal,
                                  .is_goal_fixed = options_.given.contains("--goal"),
                                  .notation = options_.notation},
                   .size = flat_size_for(options_.size, options_.goal),
                   .is_brief = !options_.json};
        if (options_.group) scheme_.assignment.group = *options_.group - 1;
    }

    ExitCode run() {
        if (files_.empty()) return refuse(options_, tr("there is no file to mark"));
        if (!options_.key_file.empty()) {
            if (!options_.inputs.empty())
                return refuse(options_, tr("--key gives each log's start, so give no board"));
            const auto key = Source::file(options_.key_file).and_then(bytes_of_log).and_then(read_key);
            if (!key) return refuse(options_, flag_error("--key", key.error()));
            scheme_.key = *key;
        }
        const ExitCode worst = options_.inputs.empty()
                                   ? mark_all()
                                   : for_each_board(options_, [this](const Board& board, const Board& goal) {
                                         scheme_.assignment.start = board;
                                         scheme_.assignment.goal = GoalChoice(goal);
                                         return mark_all();
                                     });
        print_table();
        return worst;
    }

private:
    Expected<std::string> bytes_of(const std::string& file) {
        if (file != "-") return Source::file(file).and_then(bytes_of_log);
        if (!standard_input_) standard_input_ = bytes_of_log(Source::standard_input());
        return *standard_input_;
    }

    ExitCode mark_all() {
        ExitCode worst = ExitCode::success;
        for (const std::string& file : files_) {
            const Expected<std::string> bytes = bytes_of(file);
            if (is_class_ && bytes && (is_a_key(*bytes) || is_a_table_of_marks(*bytes))) continue;
            MarkedLog mark = mark_file(file, bytes, scheme_, context_for(options_));
            worst = std::max(worst, exit_code_of(mark.marking));
            if (mark.marking.kind == Marking::Kind::unclear)
                print_message(bytes ? tr("{file} cannot be marked: {cause}",
                                         {{"file", file}, {"cause", mark.marking.message}})
                                    : bytes.error());
            if (options_.json) {
                print_json(mark_json(mark, options_));
            } else if (!is_class_) {
                print_mark(mark, options_);
            }
            mark.marking.fits = {};
            marks_.push_back(std::move(mark));
        }
        return worst;
    }

    void print_table() const {
        if (!is_class_) return;
        const std::vector<int> missing = not_handed_in(marks_, scheme_.key);
        if (options_.json) {
            std::vector<std::string> numbers;
            numbers.reserve(missing.size());
            for (const int exercise : missing) numbers.push_back(std::to_string(exercise));
            if (!missing.empty())
                print_message(tr("no log starts from these exercises: {numbers}",
                                 {{"numbers", listed_with_commas(numbers)}}));
            return;
        }
        const Sheet sheet = marks_sheet(marks_, missing, options_.csv);
        std::string text = options_.csv ? to_csv(sheet) : to_columns(sheet);
        text.pop_back();
        print_line(text);
    }

    Options options_;
    std::vector<std::string> files_;
    bool is_class_ = false;
    MarkingScheme scheme_;
    std::optional<Expected<std::string>> standard_input_;
    std::vector<MarkedLog> marks_;
};

}  // namespace

ExitCode run_check(const Options& options) {
    if (options.method.strategy->procedure == nullptr) {
        return refuse(options,
                      tr("{strategy} has no steps to check; choose a --strategy such as {example}",
                         {{"strategy", options.method.strategy->id}, {"example", strategy_to_study()->id}}));
    }
    return Checker(with_start_apart(options)).run();
}

}  // namespace tilewise::cli
