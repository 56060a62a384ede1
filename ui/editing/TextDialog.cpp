#include "ui/editing/TextDialog.h"

#include "core/editing/TextCells.h"
#include "core/model/Keywords.h"
#include "core/render/Shot.h"
#include "ui/widgets/Prompts.h"
#include "ui/widgets/SoupChoices.h"

#include <QKeyEvent>
#include <QPushButton>
#include <QSettings>

namespace rainbow {

TextDialog::TextDialog(Use use, Palette palette, Color ink, const Look &look, QWidget *parent)
    : QDialog(parent), m_settingsGroup(use == Use::Chaos ? "chaosText" : "text"),
      m_palette(std::move(palette)), m_ink(ink), m_look(look.forPreview()),
      m_bold(new QCheckBox(Tr::tr("Bold"))), m_italic(new QCheckBox(Tr::tr("Italic"))),
      m_height(spinBox("textHeight", leastTextHeight, mostTextHeight)),
      m_painting(new ChoiceBox("textPainting", paintingChoices()))
{
    m_text->setObjectName("words");
    m_text->setPlaceholderText(Tr::tr("Shift+Enter starts a new line."));
    m_text->setTabChangesFocus(true);
    m_text->setFixedHeight(4 * fontMetrics().lineSpacing());
    m_text->installEventFilter(this);
    prepareComboBox(*m_font, "font");
    m_font->setFontFilters(QFontComboBox::ScalableFonts);
    m_height->setKeyboardTracking(true);
    m_summary->setFixedSize(280, 3 * fontMetrics().lineSpacing());
    m_summary->setAlignment(Qt::AlignTop);

    // Low letters have the most ancestors.
    const bool isChaos = use == Use::Chaos;
    constexpr int chaosHeight = 12;
    QSettings settings;
    settings.beginGroup(m_settingsGroup);
    m_font->setCurrentFont(settings.value("font", usualTextFont().family()).toString());
    m_bold->setChecked(settings.value("bold", usualTextFont().bold()).toBool());
    m_italic->setChecked(settings.value("italic").toBool());
    m_height->setValue(settings.value("height", isChaos ? chaosHeight : usualTextHeight).toInt());
    m_painting->setValue(
        fromWord<Painting>(settings.value("painting").toString()).value_or(Painting::Gradient));

    QFormLayout *form = formLayout();
    if (isChaos)
        form->addRow(plainLabel("hint", Tr::tr("Finds a scatter of cells that turns into your word under "
                                               "Life. It takes about ten seconds.")));
    form->addRow(Tr::tr("Words"), m_text);
    form->addRow(Tr::tr("Font"), m_font);
    QHBoxLayout *styles = rowOf({m_bold, m_italic});
    styles->setStretch(0, 0);
    styles->addStretch();
    form->addRow(QString(), styles);
    form->addRow(Tr::tr("Height in cells"), m_height);
    form->addRow(Tr::tr("Painting"), m_painting);
    form->addRow(m_summary);
    m_place = layOutDialog(this, isChaos ? Tr::tr("Text out of Chaos") : Tr::tr("Text"), form,
                           isChaos ? Tr::tr("Find") : Tr::tr("Place"), m_preview)
                  ->button(QDialogButtonBox::Ok);
    m_text->setFocus();

    connect(m_text, &QPlainTextEdit::textChanged, this, &TextDialog::refresh);
    connect(m_font, &QFontComboBox::currentFontChanged, this, &TextDialog::refresh);
    for (const QCheckBox *box : {m_bold, m_italic})
        connect(box, &QCheckBox::toggled, this, &TextDialog::refresh);
    connect(m_height, &QSpinBox::valueChanged, this, &TextDialog::refresh);
    connect(m_painting, &QComboBox::currentIndexChanged, this, &TextDialog::refresh);
    connect(this, &QDialog::accepted, this, &TextDialog::saveSettings);
    refresh();
}

bool TextDialog::eventFilter(QObject *watched, QEvent *event)
{
    const auto *key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event) : nullptr;
    const bool isEnter = key && (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter);
    if (!isEnter || key->modifiers() & Qt::ShiftModifier)
        return QDialog::eventFilter(watched, event);
    m_place->click();
    return true;
}

std::function<Pattern()> TextDialog::lettering() const
{
    const Painting painting = m_painting->value();
    return [text = m_text->toPlainText(), family = m_font->currentFont().family(),
            weight = m_bold->isChecked() ? QFont::Bold : QFont::Normal, isItalic = m_italic->isChecked(),
            height = m_height->value(), painting,
            palette = painting == Painting::Single ? Palette{{}, {{m_ink}}} : m_palette] {
        return painted(cellsOfText(text, QFont(family, -1, weight, isItalic), height), painting, palette, 1);
    };
}

void TextDialog::refresh()
{
    const bool hasWords = !m_text->toPlainText().trimmed().isEmpty();
    m_place->setEnabled(hasWords);
    m_jobs.abandonAll();
    m_jobs.run(
        {}, [make = lettering()](Task *) { return make(); },
        [this, hasWords](const Result<Pattern> &cells) {
            m_place->setEnabled(cells.has_value());
            if (cells)
                m_summary->setText(
                    Tr::tr("%1 × %2 cells").arg(cells->bounds().width).arg(cells->bounds().height));
            else
                m_summary->setText(hasWords ? capitalized(cells.error().message) : QString());
            m_preview->request([shown = cells.value_or(Pattern()), look = m_look,
                                size = m_preview->size() * devicePixelRatio()] {
                return thumbnail({shown, Rule()}, size, look);
            });
        });
}

void TextDialog::saveSettings() const
{
    QSettings settings;
    settings.beginGroup(m_settingsGroup);
    settings.setValue("font", m_font->currentFont().family());
    settings.setValue("bold", m_bold->isChecked());
    settings.setValue("italic", m_italic->isChecked());
    settings.setValue("height", m_height->value());
    settings.setValue("painting", wordOf(m_painting->value()));
}

} // namespace rainbow
