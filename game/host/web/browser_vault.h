#pragma once

#include "game/host/web/page.h"
#include "solver/tables/table_vault.h"

namespace tilewise {

/// Keeps tables in the browser's storage. They go in pieces, each with a checksum, so that none holds the
/// page for long or is ever in memory twice.
class BrowserVault final : public TableVault {
public:
    explicit BrowserVault(Page page) : page_(std::move(page)) {}

    bool load(const std::string& name, std::span<std::byte> bytes) override;
    void store(const std::string& name, std::span<const std::byte> bytes) override;

private:
    Page page_;
};

}  // namespace tilewise
