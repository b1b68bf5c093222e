#include "game/model/kiosk/key_file.h"

#include <glib.h>

#include "solver/support/owned.h"
#include "solver/support/words.h"

namespace tilewise {
namespace {

Expected<std::string> text_of(const std::filesystem::path& file) {
    constexpr std::uintmax_t most_bytes = 256'000;
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (error) return failure("it cannot be read: {}", error.message());
    if (size > most_bytes) return failure("it is larger than {}", bytes_text(most_bytes));
    gchar* bytes = nullptr;
    gsize length = 0;
    if (g_file_get_contents(file.c_str(), &bytes, &length, nullptr) == 0) return failure("it cannot be read");
    const Owned<gchar, g_free> owner(bytes);
    if (g_utf8_validate_len(bytes, length, nullptr) == 0)
        return failure("it is not UTF-8 text; save it as UTF-8");
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    return std::string(bytes +
                       (std::string_view(bytes).starts_with(byte_order_mark) ? byte_order_mark.size() : 0));
}

std::string unquoted(std::string_view value) {
    value = trimmed(value);
    const bool is_quoted = value.size() > 1 && (value[0] == '"' || value[0] == '\'') &&
                           value.find(value[0], 1) == value.size() - 1;
    return std::string(is_quoted ? value.substr(1, value.size() - 2) : value);
}

Expected<void> take_keys(const std::string& text, const KeyTaker& take) {
    const Owned<GKeyFile, g_key_file_free> keys(g_key_file_new());
    // GLib wants a heading before any key. Ours need none, and any that they have mean nothing.
    const std::string headed = "[kiosk]\n" + text;
    GError* fault = nullptr;
    g_key_file_load_from_data(keys.get(), headed.data(), headed.size(), G_KEY_FILE_KEEP_TRANSLATIONS, &fault);
    if (const Owned<GError, g_error_free> error{fault}) return failure("{}", error->message);

    const Owned<gchar*, g_strfreev> groups(g_key_file_get_groups(keys.get(), nullptr));
    for (gchar** group = groups.get(); *group != nullptr; ++group) {
        const Owned<gchar*, g_strfreev> names(g_key_file_get_keys(keys.get(), *group, nullptr, nullptr));
        for (gchar** name = names.get(); *name != nullptr; ++name) {
            const Owned<gchar, g_free> value(g_key_file_get_value(keys.get(), *group, *name, nullptr));
            if (const Expected<void> taken = take(*name, unquoted(value.get())); !taken)
                return failure("{}: {}", *name, taken.error());
        }
    }
    return {};
}

}  // namespace

Expected<void> read_key_file(const std::filesystem::path& file, const KeyTaker& take) {
    return text_of(file)
        .and_then([&](const std::string& text) { return take_keys(text, take); })
        .map_error([&](const std::string& cause) { return file.string() + ": " + cause; });
}

}  // namespace tilewise
