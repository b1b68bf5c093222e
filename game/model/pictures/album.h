#pragma once

#include "game/model/screen/part.h"

namespace tilewise {

/// The player's own pictures, as they cut them: copies, in a folder of the game's. It also takes up a picture
/// once the window has been able to read it.
class Album final : public Part {
public:
    static constexpr std::size_t most_pictures = 40;

    explicit Album(World& world)
        : world_(world), listing_(world.solvers.executor), keeping_(world.solvers.executor) {}

    static std::filesystem::path folder_in(const Folders& folders) { return folders.data / "pictures"; }
    /// The newest first. A folder that has yet to be made has none.
    static Expected<std::vector<std::filesystem::path>> list(const Files& files,
                                                             const std::filesystem::path& folder);

    bool apply(const Command& command) override;
    void update(double seconds) override;

    const std::vector<std::filesystem::path>& pictures() const { return pictures_; }
    bool is_keeping() const { return keeping_.is_running(); }
    /// The picture that is to be taken up if it can be read; empty if none.
    const std::string& picture_on_trial() const { return trial_.name; }

private:
    void on(const command::TryPicture& trial) { trial_ = trial; }
    void on(const command::PictureTried& outcome);
    void on(const command::KeepPicture& keep);
    void on(const command::RemovePicture& remove);

    /// `unwanted` is removed first, unless it is empty.
    void read_folder(const std::filesystem::path& unwanted);
    void use(std::string name);

    World& world_;
    command::TryPicture trial_;
    bool is_on_show_ = false;
    Job<std::vector<std::filesystem::path>> listing_;
    Job<std::filesystem::path> keeping_;
    std::vector<std::filesystem::path> pictures_;
};

}  // namespace tilewise
