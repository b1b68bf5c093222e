#include "game/model/kiosk/plurals.h"

namespace tilewise {
namespace {

bool is_between(std::uint64_t number, std::uint64_t least, std::uint64_t most) {
    return number >= least && number <= most;
}

std::string_view in_english(std::uint64_t number) {
    return number == 1 ? "one" : "";
}

std::string_view in_french(std::uint64_t number) {
    return number <= 1 ? "one" : "";
}

std::string_view in_chinese(std::uint64_t /*number*/) {
    return "";
}

std::string_view in_arabic(std::uint64_t number) {
    if (number <= 2) return plural_forms.at(static_cast<std::size_t>(number));
    if (is_between(number % 100, 3, 10)) return "few";
    return number % 100 > 10 ? "many" : "";
}

std::string_view in_polish(std::uint64_t number) {
    if (number == 1) return "one";
    return is_between(number % 10, 2, 4) && !is_between(number % 100, 12, 14) ? "few" : "many";
}

std::string_view in_russian(std::uint64_t number) {
    return number % 10 == 1 && number % 100 != 11 ? "one" : in_polish(number);
}

std::string_view in_czech(std::uint64_t number) {
    return is_between(number, 2, 4) ? "few" : in_english(number);
}

std::string_view in_welsh(std::uint64_t number) {
    if (number <= 3) return plural_forms.at(static_cast<std::size_t>(number));
    return number == 6 ? "many" : "";
}

}  // namespace

std::span<const PluralRule> plural_rules() {
    static constexpr auto rules = std::to_array<PluralRule>({{"english", in_english},
                                                             {"french", in_french},
                                                             {"chinese", in_chinese},
                                                             {"arabic", in_arabic},
                                                             {"polish", in_polish},
                                                             {"russian", in_russian},
                                                             {"czech", in_czech},
                                                             {"welsh", in_welsh}});
    return rules;
}

}  // namespace tilewise
