#include "game/host/web/browser_vault.h"

#include <algorithm>

#include <xxhash.h>

namespace tilewise {
namespace {

constexpr std::size_t bytes_a_piece = 4 << 20;

template <typename Byte>
std::span<Byte> piece_at(std::span<Byte> bytes, std::size_t first) {
    return bytes.subspan(first, std::min(bytes_a_piece, bytes.size() - first));
}

std::string checksum_of(std::span<const std::byte> piece) {
    return fmt::format("{:x}", XXH3_64bits(piece.data(), piece.size()));
}

}  // namespace

bool BrowserVault::load(const std::string& name, std::span<std::byte> bytes) {
    for (std::size_t first = 0; first < bytes.size(); first += bytes_a_piece) {
        const std::span<std::byte> piece = piece_at(bytes, first);
        const auto kept =
            redeem(page_.call<emscripten::val>("loadTablePiece", fmt::format("{} {}", name, first)));
        if (!kept || (*kept)["bytes"]["length"].as<std::size_t>() != piece.size()) return false;
        view_of(piece).call<void>("set", (*kept)["bytes"]);
        if ((*kept)["checksum"].as<std::string>() != checksum_of(piece)) return false;
    }
    return true;
}

void BrowserVault::store(const std::string& name, std::span<const std::byte> bytes) {
    for (std::size_t first = 0; first < bytes.size(); first += bytes_a_piece) {
        const std::span<const std::byte> piece = piece_at(bytes, first);
        const auto copy = view_of(piece).call<emscripten::val>("slice");
        if (!redeem(page_.call<emscripten::val>("storeTablePiece", fmt::format("{} {}", name, first), copy,
                                                checksum_of(piece))))
            return;
    }
}

}  // namespace tilewise
