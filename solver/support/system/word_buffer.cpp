#include "solver/support/system/word_buffer.h"

#include <algorithm>
#include <new>

#ifndef _WIN32
#include <sys/mman.h>
#endif

#include "solver/support/system/turns.h"

namespace tilewise {

#if defined(__EMSCRIPTEN__) || defined(_WIN32)

void WordBuffer::Unmap::operator()(void* mapping) const {
    ::operator delete(mapping);
}

/// These systems lend no huge pages. In a browser, zeroing it all at once would hold the page.
WordBuffer::WordBuffer(std::size_t words)
    : mapping_(::operator new(words * sizeof(std::uint64_t)), Unmap{0}) {
    constexpr std::size_t words_a_turn = 1 << 17;
    words_ = {static_cast<std::uint64_t*>(mapping_.get()), words};
    for (std::size_t first = 0; first < words; first += words_a_turn) {
        std::ranges::fill(words_.subspan(first, std::min(words_a_turn, words - first)), 0);
        take_turns();
    }
}

#else

void WordBuffer::Unmap::operator()(void* mapping) const {
    munmap(mapping, bytes);
}

WordBuffer::WordBuffer(std::size_t words) : mapping_(nullptr, Unmap{0}) {
    constexpr std::size_t huge_page = std::size_t{2} << 20;
    // Whole huge pages, since the system would leave a part of one on small pages.
    const std::size_t needed = words * sizeof(std::uint64_t);
    const std::size_t bytes =
        needed < huge_page / 8 ? needed : (needed + huge_page - 1) / huge_page * huge_page;
    std::size_t room = bytes + huge_page;
    void* start = mmap(nullptr, room, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED) throw std::bad_alloc();
    mapping_ = {start, Unmap{room}};
    std::align(huge_page, bytes, start, room);
    if (bytes >= huge_page) madvise(start, bytes, MADV_HUGEPAGE);
    words_ = {static_cast<std::uint64_t*>(start), words};
}

#endif

}  // namespace tilewise
