#include "solver/search/memory_budget.h"

namespace tilewise {

std::size_t MemoryBudget::peak() const {
    const std::scoped_lock lock(mutex_);
    return peak_;
}

void MemoryBudget::set_aside(std::size_t bytes) {
    const std::scoped_lock lock(mutex_);
    set_aside_ = bytes;
}

void* MemoryBudget::do_allocate(std::size_t bytes, std::size_t alignment) {
    const std::scoped_lock lock(mutex_);
    const std::size_t unused = limit_ - used_;
    if (set_aside_ > unused || bytes > unused - set_aside_) throw MemoryLimitReached();
    void* block = std::pmr::new_delete_resource()->allocate(bytes, alignment);
    used_ += bytes;
    peak_ = std::max(peak_, used_);
    return block;
}

void MemoryBudget::do_deallocate(void* block, std::size_t bytes, std::size_t alignment) {
    std::pmr::new_delete_resource()->deallocate(block, bytes, alignment);
    const std::scoped_lock lock(mutex_);
    used_ -= bytes;
}

}  // namespace tilewise
