#pragma once

#include <cstddef>
#include <memory>

namespace rainbow {

/// Uninitialised memory, aligned to a cache line. A large buffer asks the system for huge pages: engines
/// read at random, and with small pages most reads would first have to look up their page.
class PageBuffer
{
public:
    static constexpr std::size_t hugePageBytes = std::size_t{2} << 20;

    /// Throws std::bad_alloc.
    explicit PageBuffer(std::size_t bytes);

    template <class T>
    T *as() const
    {
        return static_cast<T *>(m_memory.get());
    }
    std::size_t size() const { return m_memory.get_deleter().size; }
    /// Keeps the contents. A large buffer's pages are moved, so that the old and the new are never both held.
    void growTo(std::size_t bytes);

private:
    struct Release {
        std::size_t size;
        void operator()(void *memory) const;
    };

    std::unique_ptr<void, Release> m_memory;
};

} // namespace rainbow
