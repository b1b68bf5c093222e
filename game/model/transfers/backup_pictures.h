#pragma once

#include "game/model/screen/part.h"

/// The files that go in a backup beside the saved data: the album's pictures, and My puzzle's pieces.
namespace tilewise {

/// It fails rather than leave out what cannot be read.
Expected<void> gather_pictures(Found& all, const Files& files, const Folders& folders);

/// Leaves the album's pictures, and gives the pieces by their files' names.
std::map<std::string, std::string> take_pieces_from(Found& theirs);

/// Puts their pictures among ours, and has their setting name the copy. Those that were new stay listed.
Expected<void> add_album(Found& theirs, const Files& files, const Folders& folders);

/// Writes those that belong to the puzzles in `news`.
Expected<void> add_pieces(const std::map<std::string, std::string>& pieces, const Found& news,
                          const Files& files, const Folders& folders);

}  // namespace tilewise
