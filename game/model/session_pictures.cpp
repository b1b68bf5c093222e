#include "game/model/session.h"

/// How a session takes up a picture.
namespace tilewise {

void Session::carry_out(const command::TryPicture& request) {
    picture_on_trial_ = request.name;
    is_picture_to_be_cut_ = false;
}

void Session::carry_out(const command::PictureTried& request) {
    const std::string name = std::exchange(picture_on_trial_, "");
    if (!request.fault.empty()) return notices_.push_back(request.fault + ".");
    notices_.emplace_back();  // takes down any refusal of an earlier picture
    if (!is_picture_to_be_cut_) return use_picture(name);
    if (dialogs_.is_on_top<dialog::CutPicture>()) dialogs_.close();
    dialogs_.open(dialog::CutPicture{name});
}

void Session::carry_out(const command::KeepPicture& request) {
    album_.keep(request.make_jpeg, clock_().seconds);
}

void Session::carry_out(const command::RemovePicture& request) {
    album_.remove(request.file);
    Settings settings = play_.settings();
    if (settings.picture == request.file.string()) settings.picture.clear();
    apply(command::SetSettings{settings});
}

void Session::use_picture(std::string name) {
    Settings settings = play_.settings();
    settings.picture = std::move(name);
    apply(command::SetSettings{settings});
    while (dialogs_.is_on_top<dialog::CutPicture>() || dialogs_.is_on_top<dialog::PickFile>() ||
           dialogs_.is_on_top<dialog::Picture>())
        dialogs_.close();
}

void Session::update_pictures() {
    if (const auto pasted = pasting_picture_.take())
        apply(*pasted && **pasted ? Command(command::OpenFile{***pasted}) : command::TakeText{""});
    const std::optional<Expected<std::filesystem::path>> kept = album_.update();
    if (kept && *kept) use_picture((*kept)->string());
    if (kept && !*kept) notices_.push_back(fmt::format("The picture could not be kept: {}.", kept->error()));
}

}  // namespace tilewise
