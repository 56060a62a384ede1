#pragma once

#include "core/model/Painting.h"
#include "core/render/Look.h"
#include "ui/widgets/ChoiceBox.h"
#include "ui/widgets/Preview.h"

#include <QCheckBox>
#include <QDialog>
#include <QFontComboBox>
#include <QPlainTextEdit>

namespace rainbow {

/// Words to be made of cells, with a preview. It remembers all but the words.
class TextDialog : public QDialog
{
public:
    enum class Use { Place, Chaos };

    /// Painting::Single takes `ink`.
    TextDialog(Use use, Palette palette, Color ink, const Look &look, QWidget *parent);

    /// Gives the cells when it is called, on any thread. That may throw Failure.
    std::function<Pattern()> lettering() const;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void refresh();
    void saveSettings() const;

    QString m_settingsGroup;
    Palette m_palette;
    Color m_ink;
    Look m_look;
    QPlainTextEdit *m_text = new QPlainTextEdit;
    QFontComboBox *m_font = new QFontComboBox;
    QCheckBox *m_bold;
    QCheckBox *m_italic;
    QSpinBox *m_height;
    ChoiceBox<Painting> *m_painting;
    QLabel *m_summary = plainLabel("hint");
    Preview *m_preview = new Preview;
    QPushButton *m_place;
    Jobs m_jobs;
};

} // namespace rainbow
