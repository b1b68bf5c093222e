#include "game/model/transfers/backups.h"

#include <set>
#include <stdexcept>

#include "game/model/my_puzzle/kept_puzzles.h"
#include "game/model/my_puzzle/my_puzzle.h"
#include "game/model/transfers/backup_pictures.h"

namespace tilewise {
namespace {

Expected<Found> all_data(Store& store, const Files& files, const Folders& folders) {
    Expected<Found> all = store.read_everything();
    if (!all) return failure("your saved data could not be read, as {cause}", {{"cause", all.error()}});
    return gather_pictures(*all, files, folders).map([&] { return std::move(*all); });
}

void drop_known_games(Found& theirs, const Found& ours) {
    std::set<std::int64_t> their_records;
    std::set<std::int64_t> our_records;
    std::set<std::int64_t> finished_since;
    for (const FinishedGame& game : theirs.finished) their_records.insert(game.record.id);
    for (const FinishedGame& game : ours.finished) {
        our_records.insert(game.record.id);
        if (game.game_id && !their_records.contains(game.record.id)) finished_since.insert(*game.game_id);
    }
    std::erase_if(theirs.finished,
                  [&](const FinishedGame& game) { return !our_records.insert(game.record.id).second; });
    std::erase_if(theirs.games, [&](const SavedGame& game) {
        const auto is_as_far = [&](const SavedGame& our) {
            return (our.id == game.id || our.puzzle == game.puzzle) &&
                   our.history.moves_made >= game.history.moves_made;
        };
        return !game.is_worth_keeping() || finished_since.contains(game.id) ||
               std::ranges::any_of(ours.games, is_as_far);
    });
    // A game that was played on in both places is kept twice.
    for (SavedGame& game : theirs.games) {
        if (std::ranges::count(ours.games, game.id, &SavedGame::id) > 0)
            game.id = static_cast<std::int64_t>(fresh_seed());
    }
}

/// Two formulas may have one name, and neither is to be lost.
PreferenceTexts new_formulas(const PreferenceTexts& theirs, const PreferenceTexts& ours) {
    std::vector<SavedFormula> all = preferences_from(ours).settings.formulas;
    PreferenceTexts added;
    for (const SavedFormula& formula : preferences_from(theirs).settings.formulas) {
        if (std::ranges::count(all, formula.heuristic, &SavedFormula::heuristic) > 0) continue;
        all.push_back({free_name_like(formula.name, all), formula.heuristic});
        added[preference_for_formula(all.back().name)] = formula.heuristic->id;
    }
    return added;
}

Found what_is_new(Found theirs, const Found& ours) {
    drop_known_games(theirs, ours);
    // What suits the machine that the backup came from could be too much for this one.
    theirs.preferences.erase("tables");
    theirs.preferences.erase("memory-limit");
    PreferenceTexts formulas = new_formulas(theirs.preferences, ours.preferences);
    PreferenceTexts own_puzzles = new_own_puzzles(theirs.preferences, ours.preferences);
    theirs.preferences.erase(own_puzzle_preference);
    theirs.preferences.erase(last_own_puzzle_preference);
    std::erase_if(theirs.preferences, [&](const auto& each) {
        return ours.preferences.contains(each.first) || each.first.starts_with(preference_for_formula(""));
    });
    theirs.preferences.merge(formulas);
    theirs.preferences.merge(own_puzzles);
    std::erase_if(theirs.lessons, [&](const auto& each) {
        const auto our = ours.lessons.find(each.first);
        return our != ours.lessons.end() && std::pair(each.second.is_finished, each.second.next_step) <=
                                                std::pair(our->second.is_finished, our->second.next_step);
    });
    const std::set<std::uint64_t> seen(ours.seen.begin(), ours.seen.end());
    std::erase_if(theirs.seen, [&](std::uint64_t fingerprint) { return seen.contains(fingerprint); });
    return theirs;
}

/// Writes the new files, and gives the rest.
Expected<Found> add_what_is_new(Found theirs, const Found& ours, const Files& files, const Folders& folders) {
    const std::map<std::string, std::string> pieces = take_pieces_from(theirs);
    if (const Expected<void> added = add_album(theirs, files, folders); !added)
        return tl::unexpected(added.error());
    Found news = what_is_new(std::move(theirs), ours);
    return add_pieces(pieces, news, files, folders).map([&] { return std::move(news); });
}

std::string restored_text(const Found& news) {
    std::vector<std::string> parts;
    const PreferenceTexts settings = to_texts(preferences_from(news.preferences));
    const auto finished = std::ranges::count_if(
        news.finished, [](const FinishedGame& game) { return !game.record.was_abandoned; });
    const auto chosen = std::ranges::count_if(
        news.preferences, [&](const auto& each) { return settings.contains(each.first); });
    if (finished > 0) parts.push_back(tr_count("{n} finished game", "{n} finished games", finished));
    if (!news.games.empty())
        parts.push_back(tr_count("{n} unfinished game", "{n} unfinished games", news.games.size()));
    if (!news.lessons.empty())
        parts.push_back(tr_count("progress in {n} lesson", "progress in {n} lessons", news.lessons.size()));
    if (!news.pictures.empty())
        parts.push_back(tr_count("{n} picture", "{n} pictures", news.pictures.size()));
    if (news.preferences.contains(own_puzzle_preference) ||
        news.preferences.contains(last_own_puzzle_preference))
        parts.emplace_back(MyPuzzle::info.tab.text());
    if (chosen > 0) parts.push_back(tr_count("{n} setting", "{n} settings", chosen));
    // Translators: {list} is as "3 finished games and 2 settings".
    const std::string restored = tr("Restored {list}.", {{"list", listed(parts)}});
    std::string text = parts.empty() ? tr("The backup holds nothing new.") : restored;
    if (news.losses.empty()) return text;
    // Translators: {losses} is a list of what was lost, as "2 finished games".
    return sentences({text, tr("The file is damaged, which cost {losses}.", {{"losses", news.losses}})});
}

}  // namespace

bool Backups::apply(const Command& command) {
    return command.visit<command::ForBackups>([this](const auto& each) { on(each); });
}

void Backups::on(const command::SaveBackup& /*save*/) {
    const auto content = [store = world_.profile.store(), files = world_.files, folders = world_.folders] {
        Expected<Found> all = all_data(*store, *files, folders);
        if (!all) throw std::runtime_error(all.error());
        return store->encode(std::move(*all));
    };
    request(command::Save{{fmt::format("tilewise-backup-{}.db", date_text(world_.clock().day())), content}});
}

void Backups::on(const command::RestoreBackup& restore) {
    if (!world_.profile.is_read())
        return tell(tr("Nothing was restored, because your own saved data has not been read."));
    name_ = restore.file.filename().string();
    reading_.start([store = world_.profile.store(), files = world_.files, folders = world_.folders,
                    file = restore.file](auto&) -> Expected<Found> {
        Expected<Found> theirs = files->read(file, most_bytes).and_then([&](std::string bytes) {
            return store->decode(std::move(bytes));
        });
        if (!theirs) return theirs;
        const Expected<Found> ours = store->read_everything();
        if (!ours)
            return failure("your own saved data could not be read, as {cause}", {{"cause", ours.error()}});
        return add_what_is_new(std::move(*theirs), *ours, *files, folders);
    });
}

void Backups::update(double /*seconds*/) {
    std::optional<Expected<Found>> read = reading_.take();
    if (!read) return;
    if (!*read)
        return tell(
            tr("Nothing was restored from {file}: {cause}.", {{"file", name_}, {"cause", read->error()}}));
    const auto news = std::make_shared<const Found>(std::move(**read));
    for (const auto& [name, text] : news->preferences) world_.profile.remember(name, text);
    world_.profile.send();
    world_.profile.store()->save(
        {.lessons = news->lessons, .seen = news->seen, .finished = news->finished, .games = news->games});
    request(command::TakeUpRestored{news});
    tell(restored_text(*news));
}

}  // namespace tilewise
