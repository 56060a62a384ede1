#include "ui/support/Widgets.h"

#include "core/base/DataFile.h"
#include "core/base/Tr.h"
#include "ui/support/Icons.h"

#include <QDialog>
#include <QJsonObject>
#include <QPainter>
#include <QPushButton>

namespace rainbow {

QLabel *plainLabel(const char *name, const QString &text)
{
    auto *label = new QLabel(text);
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

QComboBox *comboBox(const char *name, const QStringList &items)
{
    auto *box = new QComboBox;
    box->setObjectName(name);
    box->addItems(items);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(8);
    box->setMaxVisibleItems(20);
    return box;
}

QSpinBox *spinBox(const char *name, int least, int most, int value)
{
    auto *box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(least, most);
    box->setValue(value);
    box->setKeyboardTracking(false);
    return box;
}

QToolButton *iconButton(const char *icon, const QString &text)
{
    auto *button = described(new QToolButton, text);
    button->setObjectName(icon);
    button->setIcon(themedIcon(icon));
    button->setIconSize({18, 18});
    return button;
}

QFormLayout *formLayout(QWidget *parent)
{
    auto *form = new QFormLayout(parent);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->setVerticalSpacing(6);
    return form;
}

void alignForms(QWidget *parent)
{
    QList<QWidget *> labels;
    for (const QFormLayout *form : parent->findChildren<QFormLayout *>()) {
        for (int row = 0; row < form->rowCount(); ++row) {
            if (QLayoutItem *label = form->itemAt(row, QFormLayout::LabelRole))
                labels << label->widget();
        }
    }
    int widest = 0;
    for (const QWidget *label : labels)
        widest = std::max(widest, label->sizeHint().width());
    for (QWidget *label : labels)
        label->setMinimumWidth(widest);
}

QHBoxLayout *rowOf(std::initializer_list<QWidget *> widgets)
{
    auto *layout = new QHBoxLayout;
    layout->setSpacing(4);
    for (QWidget *widget : widgets)
        layout->addWidget(widget, layout->count() == 0 ? 1 : 0);
    return layout;
}

QDialogButtonBox *layOutDialog(QDialog *dialog, const QString &title, QFormLayout *form,
                               const QString &okText, QWidget *preview)
{
    dialog->setWindowTitle(title);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(okText);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto *body = new QHBoxLayout;
    body->setSpacing(16);
    if (preview)
        body->addWidget(preview, 1);
    body->addLayout(form);
    auto *layout = new QVBoxLayout(dialog);
    layout->setContentsMargins(16, 16, 16, 12);
    layout->addLayout(body);
    layout->addSpacing(8);
    layout->addWidget(buttons);
    for (QComboBox *box : dialog->findChildren<QComboBox *>())
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    return buttons;
}

QIcon swatchIcon(const std::vector<Swatch> &swatches, QSize size)
{
    QPixmap pixmap(size * 2);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    QLinearGradient bands(0, 0, pixmap.width(), 0);
    for (std::size_t i = 0; i < swatches.size(); ++i) {
        for (const double edge : {0.001, 0.999})
            bands.setColorAt((i + edge) / swatches.size(), swatches[i].color);
    }
    painter.setBrush(bands);
    painter.setPen(QPen(QColor(128, 128, 128, 110), 2));
    painter.drawRoundedRect(pixmap.rect().adjusted(1, 1, -1, -1), 7, 7);
    painter.end();
    return untintedIcon(pixmap);
}

QStringList paintingNames()
{
    return {Tr::tr("Single colour"), Tr::tr("Scatter"), Tr::tr("Patches"), Tr::tr("Gradient"),
            Tr::tr("By object")};
}

QStringList symmetryNames()
{
    return {Tr::tr("No symmetry"), Tr::tr("Mirror"), Tr::tr("Two-fold"), Tr::tr("Four-fold"),
            Tr::tr("Eight-fold")};
}

QString paletteTitle(const Palette &palette)
{
    static const QJsonArray builtIn = bundledArray("palettes.json");
    for (const auto entry : builtIn) {
        if (entry.toObject()["id"].toString() == palette.name)
            return Tr::data(entry.toObject()["name"].toString());
    }
    return palette.name;
}

} // namespace rainbow
