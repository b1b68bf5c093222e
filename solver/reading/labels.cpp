#include "solver/reading/labels.h"

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <map>

#include <utf8proc.h>

#include "solver/support/owned.h"
#include "solver/support/words.h"

namespace tilewise {
namespace {

// Model-translated, in small letters.
constexpr std::string_view start_words =
    "start starting initial init inicial inicio início initiale départ début anfang anfangs ausgangs "
    "iniziale "
    "partenza begin początkowy startowy начальное начальная начало исходное старт başlangıç awal đầu "
    "初始 起始 开始 開始 初期 スタート 초기 시작 الابتدائية الأولية البداية प्रारंभिक";
constexpr std::string_view goal_words =
    "goal target final end objetivo meta finale but objectif cible ziel obiettivo doel eind docelowy końcowy "
    "cel "
    "целевое целевая конечное конечная цель hedef tujuan akhir đích "
    "目标 目標 最终 最終 终止 ゴール 목표 최종 الهدف النهائية लक्ष्य";
constexpr std::string_view other_words =
    "state board position configuration config puzzle node grid matrix layout tiles the is arrangement np "
    "array "
    "numpy estado tablero tabuleiro configuración configuração posición de état etat plateau grille zustand "
    "stellung konfiguration stato configurazione di toestand stan состояние позиция durum durumu keadaan "
    "kondisi "
    "trạng thái ban 状态 狀態 状態 棋盘 盤面 局面 配置 为 상태 الحالة حالة स्थिति अवस्था s g";

const std::map<std::string_view, Role>& vocabulary() {
    static const auto roles = [] {
        std::map<std::string_view, Role> made;
        for (const auto& [words, role] :
             {std::pair(start_words, Role::start), {goal_words, Role::goal}, {other_words, Role::none}}) {
            for (const std::string_view word : split(words, ' ')) made[word] = role;
        }
        return made;
    }();
    return roles;
}

/// Runs of letters. A capital after a small letter begins another, as in goalState.
std::vector<std::string_view> words_in(std::string_view text) {
    std::vector<std::string_view> words;
    unsigned char last = ' ';
    const auto is_letter = [](unsigned char byte) { return byte >= 0x80 || std::isalpha(byte) != 0; };
    for (std::size_t at = 0; at < text.size(); last = text[at++]) {
        const auto letter = static_cast<unsigned char>(text[at]);
        if (!is_letter(letter)) continue;
        if (!is_letter(last) || (std::isupper(letter) != 0 && std::islower(last) != 0))
            words.push_back(text.substr(at, 0));
        words.back() = {words.back().data(), words.back().size() + 1};
    }
    return words;
}

/// Nothing for a word that we do not know. It may be made of several, as in Zielzustand and 目标状态.
std::optional<Role> role_of_word(std::string_view word) {
    const Owned<utf8proc_uint8_t, std::free> folded(
        utf8proc_NFKC_Casefold(reinterpret_cast<const utf8proc_uint8_t*>(std::string(word).c_str())));
    if (!folded) return std::nullopt;
    constexpr std::size_t longest_known = 32;
    const std::string_view whole = reinterpret_cast<const char*>(folded.get());
    Role role = Role::none;
    for (std::string_view rest = whole; !rest.empty();) {
        std::string_view part = rest.substr(0, longest_known);
        while (!part.empty() && !vocabulary().contains(part)) part.remove_suffix(1);
        // Or "send" and "goals" would be labels.
        if (part.empty() || (part.size() < 3 && part != whole)) return std::nullopt;
        role = std::max(role, vocabulary().at(part));
        rest.remove_prefix(part.size());
    }
    return role;
}

}  // namespace

Role role_named_by(std::string_view words) {
    const std::size_t sign = words.rfind('=');
    const bool is_assignment = sign != std::string_view::npos && !words_in(words.substr(0, sign)).empty() &&
                               words.find("==") == std::string_view::npos;
    Role role = Role::none;
    for (const std::string_view word : words_in(is_assignment ? words.substr(0, sign) : words)) {
        const std::optional<Role> named = role_of_word(word);
        if (!named && !is_assignment) return Role::none;
        if (named.value_or(Role::none) == Role::none) continue;
        if (role != Role::none && named != role) return Role::none;
        role = *named;
    }
    return role;
}

std::optional<std::size_t> second_label_in(std::string_view line) {
    Role first = Role::none;
    for (const std::string_view word : words_in(line)) {
        const Role role = role_of_word(word).value_or(Role::none);
        if (role != Role::none && first != Role::none && role != first) return word.data() - line.data();
        if (first == Role::none) first = role;
    }
    return std::nullopt;
}

}  // namespace tilewise
