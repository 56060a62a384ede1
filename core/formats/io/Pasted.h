#pragma once

#include "core/formats/io/Text.h"

namespace rainbow {

bool isRleHeader(std::string_view line);
bool isFence(std::string_view line);

/// The first passage of a post that is in a Markdown fence, or quoted with `>`.
struct Quotation {
    QByteArray inside; ///< Without its marks, and with its lines where they were in the post.
    std::vector<std::string_view> outside;
};

std::optional<Quotation> quotationIn(std::string_view text) noexcept(false);

} // namespace rainbow
