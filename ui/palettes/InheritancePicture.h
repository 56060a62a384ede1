#pragma once

#include "core/model/Inheritance.h"
#include "ui/jobs/Jobs.h"

#include <QImage>

namespace rainbow {

inline constexpr QSize inheritancePictureSize(88, 48);

QString titleOf(Inheritance inheritance);
/// One and the same soup, after a while under that inheritance. A script's may fail, and its picture is then
/// null.
void requestPictureOf(Inheritance inheritance, Jobs &jobs, const std::function<void(const QImage &)> &use);

} // namespace rainbow
