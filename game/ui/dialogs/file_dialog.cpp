#include "game/ui/dialogs/file_dialog.h"

#include "game/model/screen/commands.h"
#include "game/ui/board/picture_tiles.h"
#include "game/ui/kit/buttons.h"
#include "game/ui/kit/scrolling.h"

namespace tilewise::ui {
namespace {

std::string title_for(FileKind kind) {
    switch (kind) {
        case FileKind::picture: return "Pick a picture";
        case FileKind::backup: return "Pick a backup";
        case FileKind::boards: break;
    }
    return "Pick a file of boards";
}

Action enter_folder(FileKind kind, const std::filesystem::path& folder) {
    return command::ChangeDialog{dialog::PickFile{kind, folder}};
}

Element file_entry(FileKind kind, const FileListing& listing, const Files::Entry& entry) {
    const std::filesystem::path path = listing.folder / entry.name;
    constexpr float thumbnail_side = 56;
    const Element picture = kind == FileKind::picture && !entry.is_folder
                                ? thumbnail(path.string(), Span::exactly(thumbnail_side))
                                : Element();
    const Element content =
        row({picture, abridged(entry.name, 1, entry.is_folder ? Font::label : Font::body).grow(),
             entry.is_folder ? label("›", Font::title, Ink::muted) : Element()});
    return pressable(padded(content, {space::medium, space::tiny}), {.label = entry.name},
                     entry.is_folder ? enter_folder(kind, path) : command::OpenFile{path});
}

}  // namespace

DialogView file_dialog(FileKind kind, const FileListing* listing) {
    constexpr float width = 640;
    constexpr Span height{0, 500};
    const std::string title = title_for(kind);
    if (listing == nullptr) return {title, width, canvas({{}, height}, nullptr)};
    const Element place =
        row({button("Up", only_if(listing->folder.has_relative_path(),
                                  enter_folder(kind, listing->folder.parent_path()))),
             with_width(abridged(listing->folder.string(), 2, Font::body, Ink::muted), {}).grow()},
            {.gap = space::medium});
    const auto key = static_cast<int>(std::filesystem::hash_value(listing->folder));
    Element entries = list(
        std::ssize(listing->entries),
        [kind, listing](std::ptrdiff_t index) { return file_entry(kind, *listing, listing->entries[index]); },
        {.key = key});
    if (listing->entries.empty())
        entries = text(listing->fault.empty() ? "There are no such files or folders here." : listing->fault,
                       Font::body, Ink::muted, Align::centre)
                      .grow();
    return {title, width, at_least(column({place, entries}, {.gap = space::medium}), {}, height)};
}

}  // namespace tilewise::ui
