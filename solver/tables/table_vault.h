#pragma once

#include <cstddef>
#include <span>
#include <string>

namespace tilewise {

/// Where tables are kept between runs on a host that has no lasting folder. Both calls may take long.
class TableVault {
public:
    virtual ~TableVault() = default;

    /// Returns false unless exactly that many bytes were kept under the name, and are as they were.
    virtual bool load(const std::string& name, std::span<std::byte> bytes) = 0;
    virtual void store(const std::string& name, std::span<const std::byte> bytes) = 0;
};

}  // namespace tilewise
