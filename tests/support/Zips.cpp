#include "tests/support/Zips.h"

#include "tests/support/Worlds.h"
#include <QTemporaryDir>
#include <zip.h>

namespace rainbow::test {

QByteArray zipOf(const QMap<QString, QByteArray> &files)
{
    const QTemporaryDir folder;
    zip_t *archive = zip_open(qPrintable(folder.filePath("a.zip")), ZIP_CREATE, nullptr);
    for (auto file = files.begin(); file != files.end(); ++file)
        zip_file_add(archive, qUtf8Printable(file.key()),
                     zip_source_buffer(archive, file->constData(), file->size(), 0), ZIP_FL_ENC_UTF_8);
    zip_close(archive);
    return contentsOf(folder.filePath("a.zip"));
}

} // namespace rainbow::test
