#pragma once

#include "ui/export/ExportForm.h"
#include "ui/export/Viewfinder.h"

#include <QDialog>
#include <QTimer>

namespace rainbow {

/// Asks what an export is for, and what to put in it, with a preview and an estimate of the file. It
/// remembers its settings for each use.
class ExportDialog : public QDialog
{
public:
    ExportDialog(ExportSubject subject, ExportUse first, QWidget *parent);
    /// Hiding makes a field report a half-typed number, which must not come after the members have gone.
    ~ExportDialog() override { hide(); }

    const ExportSubject &subject() const { return m_subject; }
    const ExportChoices &choices() const { return m_form->choices(); }
    /// A move belongs to one world, so the settings do not keep it.
    void resumeCamera(const ExportChoices &earlier);

private:
    void layOut(ExportUse first);
    void takeAim(int end, const CameraAim &aim);
    void refresh();
    void estimate();
    void showSummary(const QString &text, bool isProblem);

    ExportSubject m_subject;
    std::vector<ExportChoices> m_choices; ///< For each use.
    ExportForm *m_form;
    Viewfinder *m_viewfinder = new Viewfinder(m_subject);
    QLabel *m_summary = plainLabel("estimate");
    QLabel *m_problem = plainLabel("problem");
    QPushButton *m_export = nullptr;
    QTimer m_calm;
    Jobs m_jobs;
};

} // namespace rainbow
