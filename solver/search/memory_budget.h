#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory_resource>
#include <new>

namespace tilewise {

/// As many bytes as can be counted, if that is fewer: 4,096 MB is too many for 32 bits.
template <typename Count = std::size_t>
constexpr Count bytes_in_megabytes(int megabytes) {
    const std::uint64_t bytes = static_cast<std::uint64_t>(std::max(megabytes, 0)) << 20;
    return static_cast<Count>(std::min<std::uint64_t>(bytes, std::numeric_limits<Count>::max()));
}

/// A search asked for more than its own limit. A plain std::bad_alloc means that the machine has no more.
struct MemoryLimitReached : std::bad_alloc {};

/// Counts what one search allocates, and refuses to pass a limit.
class MemoryBudget final : public std::pmr::memory_resource {
public:
    explicit MemoryBudget(std::size_t limit) : limit_(limit) {}

    std::size_t limit() const { return limit_; }
    std::size_t peak() const { return peak_; }

    /// Says how much of the limit is now taken by something other than the search. It is no part of peak().
    void set_aside(std::size_t bytes) { set_aside_ = bytes; }

private:
    void* do_allocate(std::size_t bytes, std::size_t alignment) override {
        const std::size_t unused = limit_ - used_;
        if (set_aside_ > unused || bytes > unused - set_aside_) throw MemoryLimitReached();
        void* block = std::pmr::new_delete_resource()->allocate(bytes, alignment);
        used_ += bytes;
        peak_ = std::max(peak_, used_);
        return block;
    }

    void do_deallocate(void* block, std::size_t bytes, std::size_t alignment) override {
        std::pmr::new_delete_resource()->deallocate(block, bytes, alignment);
        assert(bytes <= used_);
        used_ -= bytes;
    }

    bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }

    std::size_t limit_;
    std::size_t set_aside_ = 0;
    std::size_t used_ = 0;
    std::size_t peak_ = 0;
};

}  // namespace tilewise
