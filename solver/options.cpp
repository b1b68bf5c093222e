#include "solver/options.h"

#include <fmt/format.h>

#include "solver/formulas.h"
#include "solver/support/numbers.h"

namespace tilewise {
namespace {

using Group = SearchOption::Group;
using Kind = SearchOption::Kind;
using Type = SearchOption::Type;

/// A member of a method, or of its parameters.
template <typename Value, typename Owner>
auto& field_in(auto& method, Value Owner::* field) {
    if constexpr (std::is_same_v<Owner, Parameters>) {
        return method.parameters.*field;
    } else {
        return method.*field;
    }
}

/// `read` and `write` turn text into the field's value and back.
Type type_of(Kind kind, std::string_view placeholder, auto field, auto read, auto write) {
    return {kind, placeholder,
            [=](Method& method, std::string_view text, Notation notation) {
                return read(text, notation).map([&](const auto& value) { field_in(method, field) = value; });
            },
            [=](const Method& method, Notation notation) {
                return std::string(write(field_in(method, field), notation));
            },
            [=](const Method& from, Method& to) { field_in(to, field) = field_in(from, field); }};
}

template <typename Number>
Type number_type(std::string_view placeholder, auto field, Number least, Number most) {
    Type type = type_of(
        Kind::number, placeholder, field,
        [=](std::string_view text, Notation) { return number_from(least, most)(text); },
        [](std::optional<Number> value, Notation) { return value ? fmt::to_string(*value) : ""; });
    type.least = least;
    type.most = most;
    return type;
}

template <typename Value, std::size_t Count>
Type choice_type(std::string_view placeholder, auto field, const std::array<Convention<Value>, Count>& rows) {
    Type type = type_of(
        Kind::choice, placeholder, field,
        [&rows](std::string_view text, Notation) {
            return row_named<Convention<Value>>(rows, lower_case(text)).map(&Convention<Value>::value);
        },
        [&rows](std::optional<Value> value, Notation) {
            return value ? std::ranges::find(rows, *value, &Convention<Value>::value)->id : "";
        });
    for (const Convention<Value>& row : rows) type.choices.push_back({row.id, row.label, row.rule});
    return type;
}

constexpr std::array table_sizes{
    Convention<TableSize>{TableSize::small, "small", phrase_in("the size of tables", "Small"),
                          phrase("the tables are the small ones")},
    Convention<TableSize>{TableSize::large, "large", phrase_in("the size of tables", "Large"),
                          phrase("the tables are the large ones")}};

constexpr std::array metrics{
    Convention<Metric>{Metric::moves, "moves", phrase("Moves"), phrase("each tile that moves counts as one")},
    Convention<Metric>{Metric::slides, "slides", phrase("Slides"),
                       phrase("a run of tiles pushed at once counts as one")}};

bool any_strategy(const StrategyInfo& /*strategy*/) {
    return true;
}

template <bool Uses::* Use>
bool uses(const StrategyInfo& strategy) {
    return strategy.uses.*Use;
}

bool has_open_list(const Method& method) {
    return method.keeps_open_list();
}

constexpr int most_of_a_count = 1'000'000'000;

// clang-format off
std::vector<SearchOption> make_options() {
    return {
        {"strategy", phrase("Strategy"), phrase("How to search."), Group::what,
         type_of(Kind::strategy, "ID", &Method::strategy,
                 [](std::string_view text, Notation) { return read_strategy(text); },
                 [](const StrategyInfo* row, Notation) { return row->id; }),
         any_strategy},
        {"heuristic", phrase("Heuristic"), phrase("The estimate h of the moves left."), Group::what,
         type_of(Kind::heuristic, "ID", &Method::heuristic,
                 [](std::string_view text, Notation) { return read_heuristic(text); },
                 [](const HeuristicChoice& row, Notation) { return row ? row->id : ""; }),
         [](const StrategyInfo& strategy) { return strategy.is_informed(); }, phrase("the formula “{name}” is {value}"),
         [](const Method& it) { return it.heuristic && it.heuristic->full_name() != it.heuristic->label.text(); }},
        // Translators: a label before the choice of "Moves" or "Slides".
        {"metric", phrase("Count in"), phrase("A slide pushes a whole run of tiles at once."), Group::parameter,
         choice_type("WHAT", &Parameters::metric, metrics), uses<&Uses::metric>, {},
         [](const Method& it) { return it.parameters.metric != Metric::moves; }},
        {"depth-limit", phrase("Depth limit"), phrase("A board this many moves deep gets no children."), Group::parameter,
         number_type("N", &Parameters::depth_limit, 0, most_of_a_count), uses<&Uses::depth_limit>,
         phrase("the depth limit is {value}")},
        {"weight", phrase("Weight"), phrase("More weight is faster, and the way may be longer."), Group::parameter,
         number_type("W", &Parameters::weight, 1.0, 1e6), uses<&Uses::weight>, phrase("the weight of h is {value}"), nullptr,
         {1, 1.1, 1.25, 1.5, 2, 3, 5, 10, 20}},
        {"beam-width", phrase("Beam width"), phrase("The boards kept in each layer."), Group::parameter,
         number_type("N", &Parameters::beam_width, 1, most_of_a_count), uses<&Uses::beam_width>,
         phrase("the beam's width is {value}"), nullptr, {1, 2, 3, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10'000, 100'000}},
        {"order", phrase("Order of children"), phrase("The order in which a board's children are made."), Group::convention,
         type_of(Kind::order, "UDLR", &Parameters::order, read_order,
                 [](const MoveOrder& order, Notation notation) { return to_text(order, notation); }),
         // Translators: a clause. {value} is four letters such as UDLR, which say where the blank goes.
         uses<&Uses::order>, phrase("children come in the order {value} for the blank")},
        // Translators: boards of equal rank.
        {"ties", phrase("Ties"), phrase("Which board of equal rank goes first."), Group::convention,
         choice_type("RULE", &Parameters::ties, tie_conventions), uses<&Uses::ties>, {},
         [](const Method& it) { return it.keeps_open_list() && it.strategy->procedure->is_sorted; }},
        {"goal-test", phrase("Goal test"), phrase("When the goal is noticed."), Group::convention,
         choice_type("WHEN", &Parameters::goal_test, goal_test_conventions), uses<&Uses::conventions>, {}, has_open_list},
        {"repeats", phrase("Repeated boards"), phrase("What becomes of a board that was met before."), Group::convention,
         choice_type("RULE", &Parameters::repeats, repeat_conventions), uses<&Uses::conventions>, {}, has_open_list},
        {"cost", phrase("Cost of a move"), phrase("A move costs 1, or its tile's number."), Group::convention,
         choice_type("WHAT", &Parameters::cost, cost_conventions), uses<&Uses::conventions>, {}, has_open_list},
        {"time-limit", phrase("Time limit"), phrase("For each search."), Group::resource,
         number_type("SECONDS", &Method::time_limit, 0.0, Method::longest_time_limit), any_strategy, {}, nullptr,
         {0.1, 0.3, 1, 3, 10, 30, 60, 180, 600}, phrase("{number} s")},
        {"memory-limit", phrase("Memory limit"), phrase("For each search."), Group::resource,
         number_type("MB", &Method::memory_limit_mb, 1, most_of_a_count), any_strategy, {}, nullptr,
         {16, 64, 256, 512, 1024, 2048, 4096, 8192}, phrase("{number} MB")},
        // Translators: of the processor. "auto" is a strategy's id, and stays.
        {"threads", phrase("Threads"), phrase("For auto, and for building tables."), Group::resource,
         number_type("N", &Method::threads, 1, 256), any_strategy},
        {"tables", phrase("Tables"), phrase("The size of the pattern tables."), Group::resource,
         choice_type("SIZE", &Method::tables, table_sizes), any_strategy, {},
         [](const Method& it) { return it.heuristic && it.heuristic->needs_tables && it.tables == TableSize::large; }},
    };
}
// clang-format on

}  // namespace

std::string SearchOption::stated(const Method& followed, Notation notation) const {
    if (is_stated_for != nullptr ? !is_stated_for(followed) : !applies_to(*followed.strategy)) return "";
    const std::string value = text(followed, notation);
    const auto choice = std::ranges::find(type.choices, value, &Choice::id);
    if (choice != type.choices.end()) return choice->rule;
    if (clause.empty()) return "";
    if (type.kind == Kind::order && notation == Notation::tile)
        return tr("children come in the order {value} for the tiles", {{"value", value}});
    // A number stays as its flag takes it.
    return clause({{"value", value}, {"name", followed.heuristic ? followed.heuristic->label.text() : ""}});
}

std::string SearchOption::amount_text(double number) const {
    return with_unit.empty() ? value_text(number) : with_unit({{"number", value_text(number)}});
}

std::span<const SearchOption> search_options() {
    static const std::vector<SearchOption> rows = make_options();
    return rows;
}

const SearchOption* find_option(std::string_view name) {
    const auto found = std::ranges::find(search_options(), name, &SearchOption::name);
    return found != search_options().end() ? &*found : nullptr;
}

Method with_conventions_of(const Method& source, Method method) {
    for (const SearchOption& option : search_options()) {
        if (option.group == Group::convention) option.copy(source, method);
    }
    return method;
}

std::string flag_help(const SearchOption& option, const Method& usual) {
    std::string values;
    if (option.type.kind == Kind::strategy) values = ids_of(strategies());
    if (option.type.kind == Kind::heuristic) {
        values = tr("{ids}; or a formula, such as {formula}",
                    {{"ids", ids_of(heuristics())}, {"formula", "sum(dx+dy)"}});
    }
    if (!option.type.choices.empty()) values = ids_of<SearchOption::Choice>(option.type.choices);
    const std::string help = sentences({option.help, values});
    const std::string text = option.text(usual);
    return text.empty() ? help : tr("{name} ({detail})", {{"name", help}, {"detail", text}});
}

std::string conventions_text(const Method& method, Notation notation) {
    const Method followed = method.as_followed();
    std::vector<std::string> stated;
    for (const SearchOption& option : search_options()) stated.push_back(option.stated(followed, notation));
    return as_sentence(clauses(stated));
}

std::vector<std::string> convention_flags(const Method& method, Notation notation) {
    const Method followed = method.as_followed();
    std::vector<std::string> flags;
    for (const SearchOption& option : search_options()) {
        if (option.stated(followed, notation).empty()) continue;
        flags.push_back(fmt::format("--{}", option.name));
        flags.push_back(option.text(followed, notation));
    }
    return flags;
}

}  // namespace tilewise
