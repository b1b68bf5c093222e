#pragma once

#include <cstdint>
#include <memory>
#include <span>

namespace tilewise {

/// Zeroed memory on huge pages where the system has them: with small ones, nearly every look-up in a large
/// table would miss the TLB as well as the cache. Throws std::bad_alloc.
class WordBuffer {
public:
    explicit WordBuffer(std::size_t words);

    std::span<std::uint64_t> words() { return words_; }
    std::span<const std::uint64_t> words() const { return words_; }

private:
    struct Unmap {
        std::size_t bytes;
        void operator()(void* mapping) const;
    };

    std::unique_ptr<void, Unmap> mapping_;
    std::span<std::uint64_t> words_;
};

}  // namespace tilewise
