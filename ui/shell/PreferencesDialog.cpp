#include "ui/shell/PreferencesDialog.h"

#include "ui/shell/Language.h"

#include <QThread>

namespace rainbow {
namespace {

int defaultMegabytes()
{
    return static_cast<int>(Resources().withDefaults().memoryBytes >> 20);
}

} // namespace

PreferencesDialog::PreferencesDialog(const Preferences &preferences, QWidget *parent)
    : QDialog(parent), m_theme(new ChoiceBox<Theme>("theme", {{Theme::System, Tr::tr("As the System")},
                                                              {Theme::Light, Tr::tr("Light")},
                                                              {Theme::Dark, Tr::tr("Dark")}})),
      m_start(new ChoiceBox<Preferences::Start>(
          "start", {{Preferences::Start::LastFiles, Tr::tr("The tabs from last time")},
                    {Preferences::Start::Soup, Tr::tr("A running soup")},
                    {Preferences::Start::Empty, Tr::tr("An empty world")}})),
      m_megabytes(spinBox("memory", Preferences::leastMegabytes, 1 << 20,
                          preferences.megabytes ? preferences.megabytes : defaultMegabytes())),
      m_threads(spinBox("threads", 0, QThread::idealThreadCount(), preferences.threads))
{
    m_language->add({}, Tr::tr("As the System"));
    for (const auto &[code, name] : Language::available())
        m_language->add(code, name);
    m_language->setValue(preferences.language);
    m_language->setCurrentIndex(std::max(m_language->currentIndex(), 0));
    m_theme->setValue(preferences.theme);
    m_start->setValue(preferences.start);
    m_megabytes->setSingleStep(256);
    m_megabytes->setSuffix(" MB");
    m_threads->setSpecialValueText(Tr::tr("All cores"));

    QFormLayout *form = formLayout();
    form->addRow(Tr::tr("Language"), m_language);
    form->addRow(Tr::tr("Theme"), m_theme);
    form->addRow(Tr::tr("Start with"), m_start);
    form->addRow(Tr::tr("Memory"), m_megabytes);
    form->addRow(Tr::tr("Threads"), m_threads);
    form->addRow(plainLabel("hint", Tr::tr("All tabs and windows share the memory and the threads.")));
    layOutDialog(this, Tr::tr("Preferences"), form, Tr::tr("OK"));
    setMinimumWidth(420);
}

Preferences PreferencesDialog::preferences() const
{
    return {m_language->value(), m_theme->value(), m_start->value(),
            m_megabytes->value() == defaultMegabytes() ? 0 : m_megabytes->value(), m_threads->value()};
}

} // namespace rainbow
