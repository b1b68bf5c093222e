#include "game/app/flags.h"

#include <cstdio>
#include <set>
#include <sstream>

#include "game/graphics/pictures/gallery.h"
#include "game/model/core/calendar.h"
#include "game/model/kiosk/config.h"
#include "game/model/links/link.h"
#include "solver/cli/flags.h"

namespace tilewise {
namespace {

constexpr ExitCode usage_error = 2;
constexpr Notation notation_of_flags = Notation::blank;

/// Before a convention, for the second of two searches side by side.
constexpr std::string_view right_prefix = "--right-";

using ReadPictureName = std::function<Expected<std::string>(const std::string&)>;

Expected<const NamedScreen*> read_screen(const std::string& id) {
    return row_named<NamedScreen>(named_screens, id);
}

Expected<int> read_day(const std::string& text) {
    return text.empty() || text == "today" ? system_time().day() : read_date(text);
}

Expected<std::vector<double>> read_times(const std::string& text) {
    constexpr int a_day = 86'400'000;
    std::vector<double> pauses;
    std::istringstream words(text);
    for (std::string word; std::getline(words, word, ',');) {
        const Expected<int> milliseconds = number_from(0, a_day)(word);
        if (!milliseconds) return tl::unexpected(milliseconds.error());
        pauses.push_back(*milliseconds / 1000.0);
    }
    return pauses;
}

Expected<std::string> read_own_picture(const std::string& name) {
    if (is_own_picture(name)) return name;
    return failure("{} is not one of Tilewise's own pictures", excerpt(name));
}

void add_game_flags(CLI::App& parser, Launch& launch, const ReadPictureName& read_picture) {
    CLI::Option* const board =
        parser
            .add_option("--board", launch.board,
                        "The board to play, such as \"1 2 3/4 0 6/7 5 8\", or its file")
            ->type_name("BOARD");
    add_puzzle_flags(parser, launch.size, launch.goal, launch.boards_are);
    add_seed_flag(parser, launch.seed);
    add_read_flag(parser, "--daily", "DATE", launch.daily, read_day,
                  "The daily puzzle of a date, or of today")
        ->expected(0, 1)
        ->excludes(board);
    add_read_flag(parser, "--beat", "N", launch.beat, number_from(1, 1'000'000), "A number of moves to beat");
    add_strategy_flags(parser, launch.method);
    add_parameter_flags(parser, launch.method.parameters, notation_of_flags);
    add_read_flag(parser, "--picture", "FILE", launch.picture, read_picture,
                  "A PNG, JPEG or WebP to cut the tiles from");
    parser.add_flag("--fullscreen", launch.fullscreen, "Fill the screen");
}

void add_screen_flags(CLI::App& parser, Launch& launch) {
    add_read_flag(parser, "--screen", "NAME", launch.screen, read_screen, ids_of<NamedScreen>(named_screens));
    add_read_flag(parser, "--step", "N", launch.step, number_from<std::uint64_t>(0, UINT64_MAX),
                  "Of the Lab's search, a lesson or a review");
    parser.add_option("--lesson", launch.lesson, "A lesson, by the name of its file")->type_name("ID");
    parser.add_option("--moves", launch.moves, "A game to replay, in the blank's letters")->type_name("UDLR");
    add_read_flag(parser, "--times", "LIST", launch.pauses, read_times,
                  "The milliseconds before each of those moves");
    parser.add_option("--strategies", launch.strategies, "To compare: ID or ID:HEURISTIC, with commas")
        ->type_name("LIST");
    add_read_flag(parser, "--count", "N", launch.count, number_from(1, 1000),
                  "An experiment's boards at each distance, or the number of worksheets");
    add_read_flag(parser, "--examined", "N-N", launch.examined, read_examined_range,
                  "The steps of each worksheet");
    parser.add_flag("--projector", launch.projector, "The Lab in large type");
    add_parameter_flags(parser, launch.right_parameters, notation_of_flags, std::string(right_prefix));
    // The help would only repeat itself.
    for (CLI::Option* const flag : parser.get_options()) {
        if (flag->get_name().starts_with(right_prefix)) flag->group("");
    }
    add_read_flag(parser, "--up-to", "N", launch.up_to, number_from(1, 1000),
                  "An experiment's greatest distance");
}

CLI::Option* add_kiosk_flags(CLI::App& parser, KioskFlags& flags) {
    CLI::Option* const kiosk =
        parser.add_flag("--kiosk", flags.is_wanted, "Run as an exhibit on a touch screen");
    add_read_flag(parser, "--idle-seconds", "N", flags.idle_seconds, read_idle_seconds,
                  "How long a kiosk waits for a visitor who does nothing (60)")
        ->needs(kiosk);
    parser.add_flag("--staff", flags.opens_staff_screen, "Start with the staff screen open")->needs(kiosk);
    return kiosk;
}

/// Adds the flags that a link may hold too, and returns --kiosk.
CLI::Option* add_shared_flags(CLI::App& parser, Flags& flags, const ReadPictureName& read_picture) {
    parser.option_defaults()->take_last();
    add_game_flags(parser, flags.launch, read_picture);
    add_screen_flags(parser, flags.launch);
    return add_kiosk_flags(parser, flags.kiosk);
}

/// Notes which flags were given, and whether they can be given together.
Expected<void> finish_reading(const CLI::App& parser, Flags& flags) {
    const auto has_any = [&](std::initializer_list<const char*> names) {
        return std::ranges::any_of(names, [&](const char* name) { return parser.count(name) > 0; });
    };
    const std::set<std::string> of_a_kiosk{"--kiosk", "--idle-seconds", "--config", "--exhibit",
                                           "--check", "--staff",        "--pack",   "--report",
                                           "--seed",  "--fullscreen"};
    for (const CLI::Option* const given : parser.parse_order()) {
        if (flags.kiosk.is_wanted && !of_a_kiosk.contains(given->get_name()))
            return failure("{} is not for a kiosk, which takes its choices from --config", given->get_name());
    }
    Launch& launch = flags.launch;
    launch.names_strategy = has_any({"--strategy"});
    launch.names_parameters = has_any({"--depth-limit", "--weight", "--beam-width", "--order", "--ties",
                                       "--goal-test", "--repeats", "--cost"});
    launch.names_right_parameters = std::ranges::any_of(parser.parse_order(), [](const CLI::Option* given) {
        return ("--" + given->get_single_name()).starts_with(right_prefix);
    });
    launch.asks_for_a_puzzle = has_any({"--board", "--size", "--seed", "--goal", "--daily"});
    return {};
}

/// A link's keys have no dashes before them.
std::string in_words_of_a_link(std::string cause) {
    for (std::size_t at = cause.find("--"); at != std::string::npos; at = cause.find("--", at + 1)) {
        if (at == 0 || cause[at - 1] == ' ') cause.erase(at, 2);
    }
    return cause;
}

}  // namespace

tl::unexpected<ExitCode> refuse_flags(const std::string& cause) {
    std::fprintf(stderr, "tilewise: %s\n", cause.c_str());
    return tl::unexpected(usage_error);
}

tl::expected<Flags, ExitCode> read_flags(int argc, const char* const* argv, const PictureReader& pictures) {
    Flags flags;
    CLI::App parser("A sliding-tile puzzle, with hints from any search strategy.", "tilewise");
    parser.set_version_flag("--version", "tilewise " TILEWISE_VERSION);
    CLI::Option* const kiosk = add_shared_flags(
        parser, flags, [&](const std::string& name) { return checked_picture(pictures, name); });
    CLI::Option* const config = parser.add_option("--config", flags.kiosk.config, "A kiosk's settings")
                                    ->type_name("FILE")
                                    ->needs(kiosk);
    const auto add_folder = [&](const char* name, std::optional<std::string>& folder, const char* help) {
        return parser.add_option(name, folder, help)->type_name("FOLDER")->needs(kiosk);
    };
    CLI::Option* const exhibit =
        add_folder("--exhibit", flags.kiosk.exhibit, "A kiosk's settings, pictures and words")
            ->excludes(config);
    CLI::Option* const check = add_folder(
        "--check", flags.kiosk.check, "Name the kiosk's problems, and write a picture of each screen there");
    CLI::Option* const pack = add_folder("--pack", flags.kiosk.pack, "Write the exhibit there for the web")
                                  ->needs(exhibit)
                                  ->excludes(check);
    add_folder("--report", flags.kiosk.report, "Write the report of the kiosk's visits there")
        ->excludes(check, pack);
    parser.add_option("link", flags.link, "A link that Tilewise copied, or its part from the #")
        ->type_name("");
    try {
        parser.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return tl::unexpected(parser.exit(error) == 0 ? 0 : usage_error);
    }
    if (flags.link && flags.link->find('#') == std::string::npos)
        return refuse_flags(fmt::format("{} is neither a flag nor a link", excerpt(*flags.link)));
    if (const Expected<void> fit = finish_reading(parser, flags); !fit) return refuse_flags(fit.error());
    return flags;
}

Expected<Flags> read_link_flags(const std::string& link) {
    const Expected<LinkFields> fields = fields_of_link(link);
    if (!fields) return tl::unexpected(fields.error());
    Flags flags{.launch = {.boards_are = Argument::board}};
    CLI::App parser;
    parser.set_help_flag();
    add_shared_flags(parser, flags, read_own_picture);
    std::vector<std::string> arguments;
    for (const auto& [key, value] : *fields) {
        const CLI::Option* const flag = parser.get_option_no_throw("--" + key);
        if (flag == nullptr) return failure("this Tilewise knows no key called {}", excerpt(key));
        if (value.empty() && flag->get_expected_min() > 0) return failure("{} has no value", key);
        // CLI11 takes them from the back.
        arguments.insert(arguments.begin(), "--" + key + (value.empty() ? "" : "=" + value));
    }
    try {
        parser.parse(arguments);
    } catch (const CLI::ParseError& error) {
        return tl::unexpected(in_words_of_a_link(error.what()));
    }
    return finish_reading(parser, flags).map_error(in_words_of_a_link).map([&] { return flags; });
}

Expected<Destination> read_link(const std::string& link) {
    const Expected<Flags> flags = read_link_flags(link);
    if (!flags) return tl::unexpected(flags.error());
    if (flags->kiosk.is_wanted) return failure("it is for a kiosk, which must be started with it");
    const Launch& launch = flags->launch;
    return first_puzzle(launch, Random(launch.seed.value_or(fresh_seed())))
        .and_then([&](const Puzzle& puzzle) { return destination_of(launch, puzzle); })
        .map_error(in_words_of_a_link);
}

}  // namespace tilewise
