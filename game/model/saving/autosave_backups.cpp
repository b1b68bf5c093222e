#include <algorithm>
#include <set>

#include "game/model/saving/autosave.h"

/// What Autosave gives to a backup, and takes from one.
namespace tilewise {

std::optional<Found> Autosave::all_but_records() {
    if (!has_found_) return std::nullopt;
    note_preferences();
    std::vector<SavedGame> games = play_.left_games();
    games.insert(games.begin(), play_.saved_game());
    return Found{chosen_, course_.progress(), seen_, std::move(games)};
}

void Autosave::use(const Preferences& wanted) {
    play_.apply(command::SetSettings{wanted.settings});
    play_.apply(command::SetHelp{wanted.help});
    play_.set_deal(wanted.deal);
    play_.apply(command::SetMethod{wanted.method});
}

int Autosave::restore_preferences(PreferenceTexts texts) {
    note_preferences();
    // These belong to the machine that the backup came from.
    texts.erase("welcome");
    texts.erase("tables");
    texts.erase("memory-limit");
    if (texts.contains("picture") && texts.at("picture").find_first_of("/\\") != std::string::npos)
        texts.erase("picture");
    std::erase_if(texts, [&](const auto& entry) { return chosen_.contains(entry.first); });
    use(preferences_from(texts, preferences()));
    const std::size_t before = chosen_.size();
    note_preferences();
    return static_cast<int>(chosen_.size() - before);
}

int Autosave::restore_lessons(const CourseProgress& lessons) {
    CourseProgress merged = course_.progress();
    int advanced = 0;
    for (const auto& [id, theirs] : lessons) {
        LessonProgress& ours = merged[id];
        if (std::pair(theirs.is_finished, theirs.next_step) <= std::pair(ours.is_finished, ours.next_step))
            continue;
        ours = theirs;
        ++advanced;
    }
    course_.restore(std::move(merged));
    return advanced;
}

void Autosave::restore_games(std::vector<SavedGame> games, Gains& gains) {
    std::vector<SavedGame> left = play_.left_games();
    const SavedGame on_board = play_.saved_game();
    std::erase_if(games, [&](const SavedGame& theirs) {
        const auto is_as_far = [&](const SavedGame& ours) {
            return ours.puzzle == theirs.puzzle && ours.history.moves_made >= theirs.history.moves_made;
        };
        return !theirs.is_worth_keeping() || is_as_far(on_board) || std::ranges::any_of(left, is_as_far);
    });
    // A game that was played on in both places is kept twice.
    for (SavedGame& game : games) game.id = static_cast<std::int64_t>(fresh_seed());
    if (!games.empty() && on_board.history.moves_made == 0) {
        play_.resume(games.front());
        games.erase(games.begin());
        ++gains.unfinished;
    }
    for (SavedGame& game : games) {
        const bool has_room = left.size() < most_left_games;
        if (has_room) left.push_back(std::move(game));
        ++(has_room ? gains.unfinished : gains.without_room);
    }
    play_.set_left_games(std::move(left));
}

std::optional<Autosave::Gains> Autosave::merge(Backup backup) {
    if (!has_found_ || !records_.is_read()) return std::nullopt;
    Gains gains;
    gains.lessons = restore_lessons(backup.found.lessons);
    restore_games(std::move(backup.found.games), gains);
    gains.settings = restore_preferences(std::move(backup.found.preferences));

    std::set<std::uint64_t> seen(seen_.begin(), seen_.end());
    for (const std::uint64_t fingerprint : backup.found.seen) {
        if (!seen.insert(fingerprint).second) continue;
        seen_.push_back(fingerprint);
        changes_.seen.push_back(fingerprint);
    }

    std::set<std::int64_t> ids;
    for (const Record& record : records_.all()) ids.insert(record.id);
    for (const Record& record : records_.abandoned()) ids.insert(record.id);
    std::vector<Record> new_records;
    for (FinishedGame& game : backup.finished) {
        if (!ids.insert(game.record.id).second) continue;
        new_records.push_back(game.record);
        changes_.finished.push_back(std::move(game));
    }
    gains.finished = static_cast<int>(std::ranges::count(new_records, false, &Record::was_abandoned));
    records_.add_restored(new_records);
    return gains;
}

}  // namespace tilewise
