#pragma once

#include "ui/lawn/stage/lawn_view.h"

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace playbench::lawn {

/// Edits one of the scenario's queries, and lights its plants on the garden while it is in view.
class QueryBuilder : public QWidget {
public:
    QueryBuilder(Document<Scenario>& document, LawnView& garden);

    void open(int query);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();
    void fillNewMenu(QMenu& menu);
    void add(Query query);
    void edit(const std::function<void(Query&)>& change);
    QWidget* makeConditionRow(int index);

    Document<Scenario>& document_;
    LawnView& garden_;
    int query_ = 0;
    QLineEdit* name_;
    QSpinBox* lane_;
    QWidget* details_ = nullptr;
    QWidget* conditions_;
    /// Rows are kept and refilled, so that the control in use is never deleted under the user.
    std::vector<std::function<void(const Query&)>> rows_;
};

} // namespace playbench::lawn
