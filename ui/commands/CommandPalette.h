#pragma once

#include "ui/widgets/FlatModel.h"

#include <QFrame>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPointer>

namespace rainbow {

/// Over the top of the window: a field that finds anything by its name, and Enter to do it.
class CommandPalette : public QFrame
{
public:
    struct Entry {
        QString title;
        QString kind;
        std::function<void()> run;
        QString keys{};
        QString otherWords{};          ///< By which it is found too.
        std::function<void()> stamp{}; ///< For Shift+Enter.
        bool isEnabled = true;
        bool isMinor = false; ///< It comes after the others that match.
    };
    using Entries = std::vector<Entry>;
    /// For what is made from the typed text itself.
    using Interpret = std::function<Entries(const QString &typed)>;

    /// It deletes itself when it closes.
    CommandPalette(Entries entries, Interpret interpret, QWidget &window);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    class Model : public FlatModel
    {
    public:
        void setEntries(Entries entries);
        const Entry &at(int row) const { return m_entries.at(row); }

    private:
        int rows() const override { return static_cast<int>(m_entries.size()); }
        QVariant value(int row, int column, int role) const override;

        Entries m_entries;
    };

    void search();
    void showHint();
    bool handleKey(QKeyEvent &key);
    void choose(const QModelIndex &index, bool stamps);
    void dismiss();

    Entries m_entries;
    Interpret m_interpret;
    Model m_found;
    QPointer<QWidget> m_focusBefore;
    QLineEdit *m_field = new QLineEdit;
    QListView *m_list = new QListView;
    QLabel *m_hint;
};

} // namespace rainbow
