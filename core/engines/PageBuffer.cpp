#include "core/engines/PageBuffer.h"

#include <algorithm>
#include <cstring>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace rainbow {

PageBuffer::PageBuffer(std::size_t bytes)
{
    const std::size_t unit = bytes < hugePageBytes ? 64 : hugePageBytes;
    m_size = (bytes + unit - 1) / unit * unit;
    m_memory.reset(std::aligned_alloc(unit, m_size));
    if (!m_memory)
        throw std::bad_alloc();
#ifdef __linux__
    if (unit == hugePageBytes)
        madvise(m_memory.get(), m_size, MADV_HUGEPAGE);
#endif
}

void PageBuffer::growTo(std::size_t bytes)
{
    PageBuffer larger(bytes);
    for (std::size_t done = 0; done < m_size; done += hugePageBytes) {
        std::memcpy(larger.as<char>() + done, as<char>() + done, std::min(hugePageBytes, m_size - done));
#ifdef __linux__
        if (m_size > hugePageBytes)
            madvise(as<char>() + done, hugePageBytes, MADV_DONTNEED);
#endif
    }
    *this = std::move(larger);
}

} // namespace rainbow
