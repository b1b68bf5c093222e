#pragma once

#include <map>

#include "game/model/screen/part.h"

namespace tilewise {

struct Clipboard {
    std::function<std::string()> read;
    std::function<void(const std::string&)> write;
    /// Puts a picture that is there into a file. For the background; null if the host cannot.
    std::function<std::optional<std::filesystem::path>()> fetch_picture;
};

/// What some hosts do in the game's place. Each returns whether it will, and answers later by a command.
struct Offers {
    std::function<bool()> paste = [] { return false; };
    std::function<bool(FileKind)> choose_file = [](FileKind) { return false; };
    std::function<bool(const std::string&)> share = [](const std::string&) { return false; };
    std::function<bool(const Export&)> print = [](const Export&) { return false; };
    /// Null if there is no camera.
    std::function<void()> take_photo;
    std::function<void(bool)> keep_awake = [](bool) {};
};

/// What the game takes in and gives out: the clipboard, files, photos and paper.
class Transfers final : public Part {
public:
    Transfers(World& world, Clipboard clipboard, Offers offers)
        : world_(world),
          clipboard_(std::move(clipboard)),
          offers_(std::move(offers)),
          importer_(world.solvers.executor, world.files),
          exporter_(world.solvers.executor, world.files),
          pasting_picture_(world.solvers.executor),
          saving_page_(world.solvers.executor) {}

    bool apply(const Command& command) override;
    void update(double seconds) override;

    bool has_list_of_boards() const { return last_list_ != nullptr; }
    bool has_camera() const { return offers_.take_photo != nullptr; }

private:
    void on(const command::Copy& copy);
    void on(const command::Share& share);
    void on(const command::CopyBoard& copy);
    void on(const command::Paste& paste);
    void on(const command::TakeText& pasted);
    void on(const command::ReadBoards& read) { importer_.paste(read.text, world_.puzzle_in_play().start); }
    void on(const command::ChooseFile& choose);
    void on(const command::TakePhoto& take);
    void on(const command::OpenFile& open);
    void on(const command::ReopenList& reopen);
    void on(const command::Save& save) { exporter_.save(save.file); }
    void on(const command::Print& print);
    void on(const command::KeepAwake& keep) const { offers_.keep_awake(keep.is_on); }

    GoalChoice goal_for_new_boards() const;
    void open_import(Import import);

    World& world_;
    Clipboard clipboard_;
    Offers offers_;
    Importer importer_;
    Exporter exporter_;
    std::shared_ptr<const BoardList> last_list_;
    std::map<FileKind, std::filesystem::path> picked_from_;
    Job<std::optional<std::filesystem::path>> pasting_picture_;
    Job<std::string> saving_page_;
};

}  // namespace tilewise
