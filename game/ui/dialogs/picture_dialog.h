#pragma once

#include "game/model/core/folder_listing.h"
#include "game/model/core/job.h"
#include "game/ui/kit/frame.h"
#include "game/ui/kit/scroller.h"

namespace tilewise::ui {

/// Plain tiles, our pictures, and a way to the player's own.
class PictureDialog final : public Dialog {
public:
    explicit PictureDialog(Executor& executor) : executor_(executor) {}

    std::string title() const override { return "Picture"; }
    Point size() const override { return {800, 300}; }
    void draw(Frame& frame, Rect content) override;

private:
    Executor& executor_;
};

/// The folders and the pictures in one folder, to pick from.
class PictureFileDialog final : public Dialog {
public:
    PictureFileDialog(Executor& executor, const std::filesystem::path& folder);

    std::string title() const override { return "Pick a PNG or JPEG"; }
    Point size() const override { return {640, 500}; }
    void draw(Frame& frame, Rect content) override;

private:
    void enter(const std::filesystem::path& folder);
    void draw_entry(Frame& frame, Rect row, const FolderListing::Entry& entry);

    Job<FolderListing> reading_;
    FolderListing listing_;
    Scroller scroller_;
};

}  // namespace tilewise::ui
