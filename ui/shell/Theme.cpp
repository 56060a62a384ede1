#include "ui/shell/Theme.h"

#include "ui/shell/FlatStyle.h"

#include <QApplication>
#include <QFile>

namespace rainbow {
namespace {

struct ThemeColors {
    QColor window;
    QColor base;
    QColor button;
    QColor line;
    QColor text;
    QColor muted;
    QColor disabled;
    QColor accent;
    QColor problem;
};

} // namespace

void applyTheme(Theme theme)
{
    // The first call sees the palette that the desktop gave us.
    static const bool isSystemLight = QApplication::palette().window().color().lightness() >= 128;
    const bool isLight = theme == Theme::System ? isSystemLight : theme == Theme::Light;
    const ThemeColors colors = isLight ? ThemeColors{0xf3f4f8, 0xffffff, 0xe6e8f0, 0xd0d4e0, 0x1c2030,
                                                     0x5f667c, 0xa5aaba, 0x5b4fe0, 0xb3261e}
                                       : ThemeColors{0x1b1d26, 0x12131a, 0x2a2d3b, 0x343849, 0xe6e8f2,
                                                     0x9aa0b8, 0x5a5f73, 0x6f63f5, 0xff8f87};
    QPalette palette(colors.button, colors.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, colors.disabled);
    }
    palette.setColor(QPalette::Base, colors.base);
    palette.setColor(QPalette::AlternateBase, colors.window);
    palette.setColor(QPalette::Mid, colors.line);
    palette.setColor(QPalette::PlaceholderText, colors.muted);
    palette.setColor(QPalette::Highlight, colors.accent);
    palette.setColor(QPalette::Link, isLight ? colors.accent : colors.accent.lighter(135));
    palette.setColor(QPalette::HighlightedText, Qt::white);

    QFile sheet(":/style.qss");
    QString rules = sheet.open(QIODevice::ReadOnly) ? QString::fromUtf8(sheet.readAll()) : QString();
    qApp->setStyleSheet({});
    QApplication::setStyle(new FlatStyle);
    QApplication::setPalette(palette);
    qApp->setStyleSheet(
        rules.replace("@muted", colors.muted.name()).replace("@problem", colors.problem.name()));
}

} // namespace rainbow
