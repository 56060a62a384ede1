#pragma once

#include "ui/widgets/Forms.h"

namespace rainbow {

template <class Value>
using Choices = std::vector<std::pair<Value, QString>>;

/// A combo box whose rows stand for values, in whatever order reads best.
template <class Value>
class ChoiceBox : public QComboBox
{
public:
    explicit ChoiceBox(const char *name, const Choices<Value> &choices = {})
    {
        prepareComboBox(*this, name);
        for (const auto &[value, text] : choices)
            add(value, text);
    }

    void add(const Value &value, const QString &text)
    {
        m_values.push_back(value);
        addItem(text);
    }
    /// A row must be chosen.
    Value value() const { return m_values.at(currentIndex()); }
    void setValue(const Value &value)
    {
        const auto found = std::ranges::find(m_values, value);
        const int row = found == m_values.end() ? -1 : static_cast<int>(found - m_values.begin());
        if (row != currentIndex())
            setCurrentIndex(row);
    }

    /// A value that has no row is given one, at the top, for as long as it is the value.
    void setAnyValue(const Value &value, const QString &text)
    {
        if (m_hasExtraRow && m_values.front() != value) {
            m_hasExtraRow = false;
            m_values.erase(m_values.begin());
            removeItem(0);
        }
        if (std::ranges::count(m_values, value) == 0) {
            m_hasExtraRow = true;
            m_values.insert(m_values.begin(), value);
            insertItem(0, text);
        }
        setValue(value);
    }

private:
    std::vector<Value> m_values;
    bool m_hasExtraRow = false;
};

} // namespace rainbow
