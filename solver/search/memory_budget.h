#pragma once

#include <algorithm>
#include <cstddef>
#include <memory_resource>
#include <new>

namespace tilewise {

/// Counts what one search allocates, and refuses to pass a limit.
class MemoryBudget final : public std::pmr::memory_resource {
public:
    explicit MemoryBudget(std::size_t limit) : limit_(limit) {}

    std::size_t peak() const { return peak_; }

private:
    void* do_allocate(std::size_t bytes, std::size_t alignment) override {
        if (bytes > limit_ - used_) throw std::bad_alloc();
        void* block = std::pmr::new_delete_resource()->allocate(bytes, alignment);
        used_ += bytes;
        peak_ = std::max(peak_, used_);
        return block;
    }

    void do_deallocate(void* block, std::size_t bytes, std::size_t alignment) override {
        std::pmr::new_delete_resource()->deallocate(block, bytes, alignment);
        used_ -= bytes;
    }

    bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }

    std::size_t limit_;
    std::size_t used_ = 0;
    std::size_t peak_ = 0;
};

}  // namespace tilewise
