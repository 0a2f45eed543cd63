#pragma once

#include "core/classroom/answer.h"
#include "core/classroom/check/verdict.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace playbench {

class ValueView;

/// Why a verdict is what it is: the smallest case that went wrong, with the difference marked.
class CaseView : public QWidget {
    Q_OBJECT

public:
    CaseView();

    void showVerdict(const classroom::Verdict& verdict, const classroom::Report& report);
    void showSentence(const QString& sentence);

signals:
    /// The user has said what a program calls the function. `name` is empty to go back to the usual one.
    void renamed(const QString& function, const QString& name);

private:
    QLabel* call_;
    QLineEdit* name_;
    ValueView* expected_;
    ValueView* got_;
    QWidget* nameRow_;
    QWidget* expectedColumn_;
    QWidget* gotColumn_;
    QString function_;
};

/// Adds a name to those that a function may go by. Each student's is kept, since the next may have another.
void addFunctionName(QMap<QString, QString>& names, const QString& function, const QString& name);

/// The colour of a verdict, and its sign in a grid.
QColor colourOf(classroom::Status status);
QString signOf(classroom::Status status);

/// Whether programs can be sandboxed. None if they cannot, and the user will not run them without.
std::optional<bool> askAboutSandbox(QWidget* parent);

} // namespace playbench
