#include "solver/cli/options.h"

#include <algorithm>
#include <cctype>
#include <span>

#include "solver/cli/commands.h"
#include "solver/cli/flags.h"
#include "solver/support/system/machine.h"
#include "solver/tables/table_store.h"

namespace tilewise::cli {
namespace {

/// What a command may use of the machine.
void add_resource_flags(CLI::App& command, Method& method) {
    add_read_flag(command, "--time-limit", "SECONDS", method.time_limit,
                  number_from(0.0, Method::longest_time_limit),
                  "For each board (60; 1 for auto above 16 cells)");
    add_read_flag(command, "--memory-limit", "MB", method.memory_limit_mb, number_from(1, 1'000'000'000),
                  "For each search (1024)");
    add_read_flag(command, "--threads", "N", method.threads, number_from(1, 256),
                  "For auto and for building tables (all cores)");
    add_read_flag(command, "--tables", "SIZE", method.tables,
                  either("small", TableSize::small, "large", TableSize::large), "small or large (small)");
}

void add_search_flags(CLI::App& command, Options& options) {
    Method& method = options.method;
    add_strategy_flags(command, method);
    add_read_flag(command, "--notation", "WHOSE", options.notation,
                  either("blank", Notation::blank, "tile", Notation::tile),
                  "blank or tile: whose direction the letters name (blank)");
    command.add_flag("--counts", options.with_counts, "Write RRU as R2U");
    add_parameter_flags(command, method.parameters, options.notation);
}

void add_tracing_flags(CLI::App& command, Options& options) {
    command.add_flag("--path", options.path, "Print every board on the way, with g, h and f");
    command.add_flag("--expansions", options.expansions, "Print the examined boards in order");
    command.add_flag("--all-shortest", options.all_shortest,
                     "Count and list every shortest solution, up to 10 cells");
    command.add_flag("--trace", options.trace, "Print OPEN and CLOSED at each step");
    command.add_option("--svg", options.svg_file, "Draw the search tree into a file")->type_name("FILE");
    command.add_option("--dot", options.dot_file, "Write the search tree for Graphviz")->type_name("FILE");
    add_read_flag(command, "--steps", "N", options.steps, number_from<std::uint32_t>(0, 1'000'000),
                  "The step at which a trace (1000) or a tree stops");
    command.add_flag("--search-anyway", options.search_anyway, "Search an unsolvable board too");
}

void add_compare_flags(CLI::App& command, Options& options) {
    CLI::Option* json = command.get_option("--json");
    command
        .add_option("--strategies", options.strategies,
                    fmt::format("ID or ID:HEURISTIC, with commas ({})", classic_strategies))
        ->type_name("LIST");
    CLI::Option* csv = command.add_flag("--csv", options.csv, "Comma-separated values")->excludes(json);
    command.add_flag("--markdown", options.markdown, "A Markdown table")->excludes(json, csv);
    CLI::Option* up_to = add_read_flag(command, "--up-to", "N", options.distance, number_from(1, 1000),
                                       "Read no boards: experiment at each distance up to N")
                             ->excludes(json);
    add_read_flag(command, "--count", "N", options.boards_a_distance, number_from(1, 100'000),
                  "Boards at each distance (10)");
    add_seed_flag(command, options.seed);
    command.add_flag("--heat-map", options.heat_map, "Read no boards: count all by distance and --heuristic")
        ->excludes(json, up_to);
    command.add_flag("--by-distance", options.by_distance, "An experiment's table as textbooks print it")
        ->needs(up_to);
    command.add_option("--svg", options.svg_file, "Draw the chart into a file")->type_name("FILE");
}

void add_scramble_flags(CLI::App& command, Options& options) {
    auto* walk = add_read_flag(command, "--walk", "N", options.walk, number_from(0, 10'000'000),
                               "Random steps from the goal");
    add_read_flag(command, "--distance", "N", options.distance, number_from(1, 100'000),
                  "Moves in the shortest solution")
        ->excludes(walk);
    add_read_flag(command, "--count", "N", options.count, number_from<std::int64_t>(0, INT64_MAX),
                  "How many boards (1)");
    command.add_flag("--distinct", options.distinct, "Never repeat a board");
    add_seed_flag(command, options.seed);
}

void add_worksheet_flags(CLI::App& command, Options& options) {
    add_read_flag(command, "--count", "N", options.exercises,
                  number_from(1, WorksheetRequest::most_exercises), "How many exercises (10)");
    add_read_flag(command, "--examined", "N-N", options.examined, read_examined_range,
                  "How many boards each search examines (8-12)");
    add_seed_flag(command, options.seed);
    command.add_option("--out", options.out_folder, "For sheets.html, key.html and key.csv")
        ->type_name("FOLDER")
        ->required();
}

bool looks_like_option(std::string_view argument) {
    if (argument.size() < 2 || argument[0] != '-') return false;
    return argument[1] == '-' || std::isalpha(static_cast<unsigned char>(argument[1])) != 0;
}

}  // namespace

std::variant<Options, ExitCode> parse_options(int argc, char** argv) {
    Options options;
    options.store = std::make_shared<TableStore>(usual_cache_folder());
    CLI::App app("Solves and studies sliding-tile puzzles.", "tilewise-cli");
    app.set_version_flag("--version", "tilewise-cli " TILEWISE_VERSION);
    app.require_subcommand(0, 1);
    app.option_defaults()->take_last();

    const auto add_command = [&](CLI::App& parent, const char* name, const char* help,
                                 auto run) -> CLI::App& {
        CLI::App* command = parent.add_subcommand(name, help);
        command->callback([&options, run] { options.command = run; });
        command->add_flag("--json", options.json, "One JSON object a line");
        return *command;
    };
    const auto add_search_command = [&](const char* name, const char* help, auto run) -> CLI::App& {
        CLI::App& command = add_command(app, name, help, run);
        add_puzzle_flags(command, options.size, options.goal);
        add_search_flags(command, options);
        add_resource_flags(command, options.method);
        return command;
    };
    const auto add_board_command = [&](const char* name, const char* help, auto run) -> CLI::App& {
        CLI::App& command = add_search_command(name, help, run);
        // Left as extras, because CLI11 would split a positional such as [[4,1,2],[5,0,3]] at its commas.
        command.allow_extras()->footer(
            "Each other argument is a file, a board, or - for standard input (the default).");
        command.add_flag("--pairs", options.in_pairs, "Read boards two by two, as a start and its goal");
        return command;
    };
    add_tracing_flags(add_board_command("solve", "Solve each board", run_solve), options);
    add_compare_flags(add_board_command("compare", "Tabulate strategies on the same boards", run_compare),
                      options);
    add_board_command("review", "Judge a game", run_review)
        .add_option("--moves", options.moves, "The game, such as UULDR")
        ->type_name("MOVES")
        ->required();
    add_board_command("estimate", "Give every heuristic that fits each board", run_estimate);
    add_search_command("audit", "Judge whether a heuristic is admissible and consistent", run_audit)
        .get_option("--heuristic")
        ->required();
    const auto studying = [](CLI::App& command) -> CLI::App& {
        command.get_option("--strategy")
            ->description(fmt::format("One that has steps to show ({})", strategy_to_study()->id));
        return command;
    };
    studying(add_board_command("check", "Set a student's log against a search", run_check))
        .add_option("--log", options.log_file,
                    "The boards that were examined, in order; - for standard input")
        ->type_name("FILE")
        ->required();
    add_worksheet_flags(studying(add_search_command(
                            "worksheet", "Make exercises to work by hand, with their key", run_worksheet)),
                        options);
    CLI::App& scramble = add_command(app, "scramble", "Make solvable boards, one a line", run_scramble);
    add_puzzle_flags(scramble, options.size, options.goal);
    add_scramble_flags(scramble, options);
    add_resource_flags(scramble, options.method);
    CLI::App& tables =
        *app.add_subcommand("tables", "Prepare or remove cached tables")->require_subcommand(1);
    for (CLI::App* command :
         {&add_command(tables, "build", "Build the tables of a size and goal (4x4)", run_tables_build),
          &add_command(tables, "list", "List cached tables: all, or those of a --size", run_tables_list),
          &add_command(tables, "clear", "Remove cached tables: all, or those of a --size",
                       run_tables_clear)}) {
        add_puzzle_flags(*command, options.size, options.goal);
        add_resource_flags(*command, options.method);
    }
    add_command(app, "list", "List the strategies and heuristics", run_list);

    // CLI11 would give what follows "--" to the program, and not to its command.
    const std::span<char*> arguments(argv, argc);
    const auto end_of_options = std::ranges::find(arguments, std::string_view("--"));
    try {
        app.parse(static_cast<int>(end_of_options - arguments.begin()), argv);
        if (options.command == nullptr) throw CLI::RequiredError("A command");
        options.inputs = app.remaining(true);
        for (const std::string& input : options.inputs) {
            if (looks_like_option(input)) throw CLI::ExtrasError({input});
        }
        if (end_of_options != arguments.end())
            options.inputs.insert(options.inputs.end(), end_of_options + 1, arguments.end());
        const CLI::App& command = *app.get_subcommands().front();
        const bool reads_boards = command.get_allow_extras();
        options.is_goal_given = reads_boards && command.count("--goal") > 0;
        const bool needs_a_tree = options.command == run_check || options.command == run_worksheet;
        if (needs_a_tree && command.count("--strategy") == 0) options.method.strategy = strategy_to_study();
        if (!reads_boards && !options.inputs.empty()) throw CLI::ExtrasError(options.inputs);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? ExitCode::success : ExitCode::invalid;
    }
    return options;
}

}  // namespace tilewise::cli
