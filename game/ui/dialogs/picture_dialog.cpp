#include "game/ui/dialogs/picture_dialog.h"

#include "game/ui/kit/board_art.h"
#include "game/ui/kit/widgets.h"

namespace tilewise::ui {

void PictureDialog::draw(Frame& frame, Rect content) {
    constexpr int count = own_pictures.size() + 1;
    Settings settings = frame.settings;
    const Rect row = content.cut_top(content.column(0, count, gap).w + 30, 20);
    for (int index = 0; index < count; ++index) {
        const auto [name, label] =
            index == 0 ? decltype(own_pictures)::value_type{"", "No picture"} : own_pictures.at(index - 1);
        Rect cell = row.column(index, count, gap);
        if (button(frame, cell, "", {.id = label})) {
            settings.picture = name;
            frame.close_dialog = true;
        }
        if (frame.settings.picture == name)
            frame.paint.outline(cell.inset(1), frame.theme.accent, control_radius, 2);
        frame.paint.text(cell.cut_bottom(30).moved({0, -4}), label, Font::label, frame.theme.text,
                         Align::centre);
        cell = cell.inset(8);
        if (index == 0) {
            draw_still_board(frame, cell, standard_goal({3, 3}), standard_goal({3, 3}));
        } else if (const auto picture =
                       frame.gallery.find(std::string(name), frame.paint.to_pixels({cell.w, cell.h}))) {
            const SDL_FRect crop = picture->crop;
            frame.paint.image(cell, picture->texture, {crop.x, crop.y, crop.w, crop.h}, 6);
        }
    }
    const Rect numbers = field(frame, content, "Numbers on a picture", 44);
    switch_between(frame, numbers.column(0, 2, 24), {"Off", "On"}, settings.numbers_on_picture);
    if (button(frame, numbers.column(1, 2, 24), "Your own picture…"))
        frame.open<PictureFileDialog>(executor_, frame.gallery.players_folder());
    frame.paint.text(content.column(1, 2, 24).moved({0, -8}), "Or drop a PNG or JPEG on the window.",
                     Font::caption, frame.theme.muted, Align::centre);
    if (settings != frame.settings) frame.send(command::SetSettings{settings});
}

PictureFileDialog::PictureFileDialog(Executor& executor, const std::filesystem::path& folder)
    : reading_(executor) {
    enter(folder);
}

void PictureFileDialog::enter(const std::filesystem::path& folder) {
    reading_.start([folder](auto& link) { return list_folder(folder, is_named_as_picture, link.stop()); });
}

void PictureFileDialog::draw_entry(Frame& frame, Rect row, const FolderListing::Entry& entry) {
    if (button(frame, row, "", {.id = "entry"})) {
        if (entry.is_folder) {
            enter(listing_.folder / entry.name);
        } else {
            frame.picture_to_open = listing_.folder / entry.name;
        }
    }
    row = row.inset(14, 0);
    if (entry.is_folder) frame.paint.chevron(row.cut_right(12, 8).centre(), {1, 0}, 5, frame.theme.muted, 2);
    frame.paint.text(row, entry.name, entry.is_folder ? Font::label : Font::body, frame.theme.text);
}

void PictureFileDialog::draw(Frame& frame, Rect content) {
    if (auto read = reading_.take()) {
        listing_ = *read ? std::move(**read)
                         : FolderListing{.folder = listing_.folder, .fault = as_sentence(read->error())};
        scroller_ = {};
    }
    Rect top = content.cut_top(40, gap);
    if (button(frame, top.cut_left(64, gap), "Up", {.enabled = listing_.folder.has_relative_path()}))
        enter(listing_.folder.parent_path());
    frame.paint.text(top, listing_.folder.string(), Font::body, frame.theme.muted);
    if (listing_.entries.empty() && !reading_.is_running()) {
        frame.paint.text(content,
                         listing_.fault.empty() ? "There are no pictures or folders here." : listing_.fault,
                         Font::body, frame.theme.muted, Align::centre);
    }
    scroller_.draw(frame, content, std::ssize(listing_.entries), 48, [&](Rect row, std::int64_t index) {
        draw_entry(frame, row.inset(0, 2), listing_.entries[index]);
    });
}

}  // namespace tilewise::ui
