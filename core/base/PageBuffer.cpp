#include "core/base/PageBuffer.h"

#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <new>
#include <tuple>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace rainbow {
namespace {

constexpr std::size_t hugePage = PageBuffer::hugePageBytes;

#ifdef __linux__
// Large buffers come straight from the system, so that they can move without a copy, and go back when freed.

void *mapPages(std::size_t bytes)
{
    void *mapped =
        mmap(nullptr, bytes + hugePage, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapped == MAP_FAILED)
        return nullptr;
    const std::size_t skipped = -reinterpret_cast<std::uintptr_t>(mapped) % hugePage;
    char *start = static_cast<char *>(mapped) + skipped;
    if (skipped > 0)
        munmap(mapped, skipped);
    munmap(start + bytes, hugePage - skipped);
    madvise(start, bytes, MADV_HUGEPAGE);
    return start;
}

void unmapPages(void *start, std::size_t bytes)
{
    munmap(start, bytes);
}

bool movePages(void *from, std::size_t bytes, void *to, std::size_t newBytes)
{
    return mremap(from, bytes, newBytes, MREMAP_MAYMOVE | MREMAP_FIXED, to) != MAP_FAILED;
}
#else
void *mapPages(std::size_t bytes)
{
    return std::aligned_alloc(hugePage, bytes);
}

void unmapPages(void *start, std::size_t)
{
    std::free(start);
}

bool movePages(void *from, std::size_t bytes, void *to, std::size_t)
{
    std::memcpy(to, from, bytes);
    std::free(from);
    return true;
}
#endif

} // namespace

PageBuffer::PageBuffer(std::size_t bytes) : m_memory(nullptr, {0})
{
    const std::size_t unit = bytes + 64 <= hugePage ? 64 : hugePage;
    const std::size_t whole = (bytes + unit - 1) / unit * unit;
    m_memory = {whole < hugePage ? std::aligned_alloc(unit, whole) : mapPages(whole), Release{whole}};
    if (!m_memory)
        throw std::bad_alloc();
}

void PageBuffer::Release::operator()(void *memory) const
{
    if (size < hugePage)
        std::free(memory);
    else
        unmapPages(memory, size);
}

void PageBuffer::growTo(std::size_t bytes)
{
    PageBuffer larger(bytes);
    if (size() < hugePage)
        std::memcpy(larger.as<char>(), as<char>(), size());
    else if (movePages(as<void>(), size(), larger.as<void>(), larger.size()))
        std::ignore = m_memory.release();
    else
        throw std::bad_alloc();
    *this = std::move(larger);
}

} // namespace rainbow
