#pragma once

#include "core/base/Task.h"
#include "core/formats/PatternFile.h"

#include <mutex>

namespace rainbow {

/// Where the tabs are kept from one run of the program to the next.
QString autosaveFolder();

/// A saved world in that folder. It never changes, so it is written once, and until then it is held in
/// memory. Any thread may use it.
class StoredFile
{
public:
    static constexpr auto namePattern = "*.world";

    /// A new one.
    explicit StoredFile(PatternFile contents);
    /// One that is there already.
    explicit StoredFile(const QString &name);

    const QString &name() const { return m_name; }
    /// With its timeline unpacked.
    PatternFile read(Task *task) const noexcept(false);
    /// Does nothing the second time.
    void write(Task *task) noexcept(false);

private:
    std::optional<PatternFile> unwritten() const;

    QString m_name;
    mutable std::mutex m_mutex;
    std::optional<PatternFile> m_unwritten;
};

using StoredFilePtr = std::shared_ptr<StoredFile>;

} // namespace rainbow
