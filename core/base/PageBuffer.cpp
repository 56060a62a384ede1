#include "core/base/PageBuffer.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace rainbow {
namespace {

/// free() alone may keep the pages for the process.
void giveBackPages([[maybe_unused]] void *start, [[maybe_unused]] std::size_t bytes)
{
#ifdef __linux__
    if (bytes >= PageBuffer::hugePageBytes)
        madvise(start, bytes, MADV_DONTNEED);
#endif
}

} // namespace

PageBuffer::PageBuffer(std::size_t bytes) : m_memory(nullptr, {0})
{
    const std::size_t unit = bytes + 64 <= hugePageBytes ? 64 : hugePageBytes;
    const std::size_t whole = (bytes + unit - 1) / unit * unit;
    m_memory = {std::aligned_alloc(unit, whole), Release{whole}};
    if (!m_memory)
        throw std::bad_alloc();
#ifdef __linux__
    if (unit == hugePageBytes)
        madvise(m_memory.get(), whole, MADV_HUGEPAGE);
#endif
}

void PageBuffer::Release::operator()(void *memory) const
{
    giveBackPages(memory, size);
    std::free(memory);
}

void PageBuffer::growTo(std::size_t bytes)
{
    PageBuffer larger(bytes);
    for (std::size_t done = 0; done < size(); done += hugePageBytes) {
        const std::size_t part = std::min(hugePageBytes, size() - done);
        std::memcpy(larger.as<char>() + done, as<char>() + done, part);
        giveBackPages(as<char>() + done, part);
    }
    *this = std::move(larger);
}

} // namespace rainbow
