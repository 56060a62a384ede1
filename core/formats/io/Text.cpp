#include "core/formats/io/Text.h"

#include "core/formats/io/Disk.h"
#include "core/model/ValueText.h"

#include <QStringDecoder>

#include <charconv>

namespace rainbow {
namespace {

void refuseBinary(const QByteArray &bytes)
{
    if (bytes.startsWith("PK\x03\x04"))
        throw Failure(Tr::tr("this is a zip archive inside another archive; unpack the outer one"));
    if (bytes.startsWith("\xff\xd8\xff") || bytes.startsWith("GIF8"))
        throw Failure(Tr::tr(
            "this is an image that holds no saved world; import it as a picture to turn it into cells"));
    if (bytes.contains('\0'))
        throw Failure(Tr::tr("this is binary data, not a pattern"));
}

void unifyLineEnds(QByteArray &bytes)
{
    if (!bytes.contains('\r'))
        return;
    char *out = bytes.data();
    // CR CR LF is a CRLF that was converted twice.
    const std::string_view text = viewOf(bytes);
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] != '\r')
            *out++ = text[i];
        else if (!text.substr(i).starts_with("\r\n") && !text.substr(i).starts_with("\r\r\n"))
            *out++ = '\n';
    }
    bytes.truncate(out - bytes.constData());
}

/// Leaves comments alone, where such a tag is just text.
void removeForumTags(QByteArray &bytes)
{
    if (!bytes.contains('['))
        return;
    QByteArray kept;
    for (Lines lines(viewOf(bytes)); lines.next();) {
        std::string_view line = lines.text();
        const bool isComment = trimmed(line).starts_with('#') || trimmed(line).starts_with('!');
        std::size_t at = isComment ? std::string_view::npos : line.find('[');
        while (at != std::string_view::npos) {
            if (startsWithWord(line.substr(at), "[code]") || startsWithWord(line.substr(at), "[/code]")) {
                kept.append(line.data(), at);
                line.remove_prefix(line.find(']', at) + 1);
                at = line.find('[');
            } else {
                at = line.find('[', at + 1);
            }
        }
        kept.append(line.data(), line.size()).append('\n');
    }
    bytes = std::move(kept);
}

} // namespace

QByteArray decodeText(QByteArray bytes)
{
    // Readers work on UTF-8, which is what text with no byte-order mark is taken to be.
    if (const auto marked = QStringConverter::encodingForData(bytes))
        bytes = QString(QStringDecoder(*marked).decode(bytes)).toUtf8();
    if (bytes.endsWith('\x1a')) // How DOS ended a file.
        bytes.chop(1);
    refuseBinary(bytes);
    unifyLineEnds(bytes);
    removeForumTags(bytes);
    return bytes;
}

QString stringOf(std::string_view text)
{
    return QString::fromUtf8(text.data(), std::ssize(text));
}

std::size_t blankLength(std::string_view text)
{
    if (text.empty() || (text[0] > 0x20 && text[0] < 0x7f))
        return 0;
    for (const std::string_view blank : {" ", "\t", "\xc2\xa0", "\xe2\x80\x8b", "\xef\xbb\xbf", "\f"}) {
        if (text.starts_with(blank))
            return blank.size();
    }
    return 0;
}

std::string_view trimmed(std::string_view text)
{
    while (const std::size_t length = blankLength(text))
        text.remove_prefix(length);
    while (text.ends_with(' ') || text.ends_with('\t') || text.ends_with("\xc2\xa0"))
        text.remove_suffix(text.back() == '\xa0' ? 2 : 1);
    return text;
}

bool startsWithWord(std::string_view text, std::string_view word)
{
    return text.size() >= word.size() && qstrnicmp(text.data(), word.data(), word.size()) == 0;
}

std::vector<std::string_view> wordsOf(std::string_view text, std::size_t most)
{
    std::vector<std::string_view> words;
    text = trimmed(text);
    while (words.size() < most && !text.empty()) {
        std::size_t length = 1;
        while (length < text.size() && !blankLength(text.substr(length)))
            ++length;
        words.push_back(text.substr(0, length));
        text = trimmed(text.substr(length));
    }
    return words;
}

std::optional<Coord> parseCoord(std::string_view text, qint64 line)
{
    const std::string_view typographicMinus = "\xe2\x88\x92";
    const bool isNegative = text.starts_with('-') || text.starts_with(typographicMinus);
    std::string_view digits = text;
    if (isNegative || text.starts_with('+'))
        digits.remove_prefix(text.starts_with(typographicMinus) ? typographicMinus.size() : 1);
    std::uint64_t size = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), size);
    if (digits.empty() || end != digits.data() + digits.size())
        return {};
    if (error != std::errc() || size > maxCoord)
        throw Failure(Tr::tr("the number %1 is too large: the limit is 2^62").arg(excerpt(stringOf(text))),
                      line);
    return isNegative ? -static_cast<Coord>(size) : static_cast<Coord>(size);
}

bool Lines::next()
{
    if (m_rest.empty())
        return false;
    const std::size_t end = m_rest.front() == '\n' ? 0 : std::min(m_rest.find('\n'), m_rest.size());
    m_line = m_rest.substr(0, end);
    m_rest.remove_prefix(std::min(end + 1, m_rest.size()));
    if (++m_number % 1024 == 0)
        Task::report(m_task, m_size - m_rest.size(), m_size);
    return true;
}

TextOutput &TextOutput::operator<<(std::string_view text)
{
    if (m_text.size() + static_cast<qsizetype>(text.size()) > m_mostBytes)
        throwFileTooLarge();
    m_text.append(text.data(), text.size());
    return *this;
}

TextOutput &TextOutput::operator<<(Coord number)
{
    std::array<char, 24> digits{};
    return *this << std::string_view(digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr);
}

void TextOutput::repeat(char letter, Coord count)
{
    if (count > m_mostBytes - m_text.size())
        throwFileTooLarge();
    m_text.append(count, letter);
}

} // namespace rainbow
