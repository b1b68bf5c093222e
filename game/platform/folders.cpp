#include "game/platform/folders.h"

#include <glib.h>

#include "game/platform/window.h"

namespace tilewise {

std::filesystem::path assets_folder() {
    const Owned<char, SDL_free> programs(SDL_GetBasePath());
    return (std::filesystem::path(programs ? programs.get() : ".") / "../share/tilewise").lexically_normal();
}

std::filesystem::path data_folder() {
    return std::filesystem::path(g_get_user_data_dir()) / "tilewise";
}

std::filesystem::path state_folder() {
    return std::filesystem::path(g_get_user_state_dir()) / "tilewise";
}

std::filesystem::path pictures_folder() {
    const char* const pictures = g_get_user_special_dir(G_USER_DIRECTORY_PICTURES);
    return pictures != nullptr ? pictures : g_get_home_dir();
}

std::filesystem::path exports_folder() {
    const char* const documents = g_get_user_special_dir(G_USER_DIRECTORY_DOCUMENTS);
    return (documents != nullptr ? documents : std::filesystem::path(g_get_home_dir()) / "Documents") /
           "Tilewise";
}

}  // namespace tilewise
