#include "ui/classroom/check/case_view.h"

#include "core/classroom/check/sandbox.h"
#include "ui/classroom/value_view.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/fields.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>

namespace playbench {
namespace {

using classroom::Status;

bool mayBeRenamed(const classroom::Verdict& verdict) {
    return verdict.status == Status::Missing && (verdict.got.isEmpty() || verdict.mayHaveAnotherName());
}

QString sentenceOf(const classroom::Verdict& verdict) {
    if (verdict.status == Status::Pass)
        return Ui::tr("%1 passes all %2 cases.").arg(verdict.name).arg(verdict.cases);
    if (verdict.status == Status::Unchecked && verdict.got.isEmpty())
        return Ui::tr("The student chooses this item's form, so it is not checked.");
    if (mayBeRenamed(verdict))
        return Ui::tr("The program has no %1. If it goes by another name, type that below.")
            .arg(verdict.name);
    if (!verdict.call.isEmpty())
        return verdict.call;
    return verdict.status == Status::Review ? Ui::tr("Playbench cannot judge %1.").arg(verdict.name)
                                            : Ui::tr("%1 could not be run.").arg(verdict.name);
}

/// A long remark would be cut by displayText, and a compiler's last line is often the one that helps.
QString wholeText(const Cell& cell) {
    return cell.as<QString>() ? *cell.as<QString>() : displayText(cell);
}

} // namespace

CaseView::CaseView()
    : call_(makeWrappedLabel()),
      name_(makeLineEdit("functionName", Ui::tr("Its name in the program"),
                         [this](const QString& name) { emit renamed(function_, name.trimmed()); })),
      expected_(new ValueView("expected", Ui::tr("Expected"), 1.4)),
      got_(new ValueView("got", Ui::tr("Got"), 1.4)), nameRow_(makeForm({name_})),
      expectedColumn_(makeColumn({makeLabel(Ui::tr("Expected"), "quiet"), expected_})),
      gotColumn_(makeColumn({makeLabel(Ui::tr("Got"), "quiet"), got_})) {
    call_->setObjectName("failedCall");
    call_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(call_);
    layout->addWidget(nameRow_);
    layout->addWidget(makeRow({expectedColumn_, gotColumn_}), 1);
    showSentence({});
}

void CaseView::showSentence(const QString& sentence) {
    constexpr qsizetype longest = 130;
    call_->setText(sentence.size() > longest ? sentence.left(longest) + "…" : sentence);
    call_->setToolTip(sentence.size() > longest ? plainToolTip(sentence.left(3'000)) : QString());
    call_->setFont(font());
    for (QWidget* part : {nameRow_, expectedColumn_, gotColumn_})
        part->hide();
}

void CaseView::showVerdict(const classroom::Verdict& verdict, const classroom::Report& report) {
    showSentence(sentenceOf(verdict));
    function_ = verdict.function;
    name_->setPlaceholderText(verdict.function);
    showValue(name_, verdict.name == verdict.function ? QString() : verdict.name);
    nameRow_->setVisible(mayBeRenamed(verdict) || verdict.name != verdict.function);

    const Cell got = classroom::describeGot(verdict);
    QStringList lines{wholeText(got)};
    for (const Cell& remark : classroom::remarksOn(verdict, report))
        lines << wholeText(remark);
    if (verdict.leftOut > 0 && verdict.status != Status::Unchecked)
        lines << Message::tr("The model solution cannot answer %n more case(s).", nullptr, verdict.leftOut)
                     .translated();
    lines.removeAll(QString());

    const bool isWrongValue = verdict.status == Status::Fail && !verdict.isProperty && got.as<QString>();
    if (!verdict.call.isEmpty())
        call_->setFont(codeFont(font()));
    expectedColumn_->setVisible(!verdict.call.isEmpty() && verdict.status != Status::Review);
    gotColumn_->setVisible(!lines.isEmpty());
    gotColumn_->findChild<QLabel*>()->setVisible(!expectedColumn_->isHidden());
    expected_->showText(classroom::describeExpected(verdict));
    if (isWrongValue) {
        got_->showText(lines.join("\n\n"));
        expected_->markDifferenceFrom(verdict.got, verdict.expected, theme().good);
        got_->markDifferenceFrom(verdict.expected, verdict.got, theme().bad);
    } else {
        got_->showProse(lines.join("\n\n"));
    }
}

void addFunctionName(QMap<QString, QString>& names, const QString& function, const QString& name) {
    QStringList known = names.take(function).split(',', Qt::SkipEmptyParts);
    if (!name.isEmpty())
        names[function] = (known << name).join(',');
}

QColor colourOf(Status status) {
    switch (status) {
    case Status::Pass: return theme().good;
    case Status::Review: return theme().caution;
    case Status::Unchecked:
    case Status::Missing: return theme().quietText;
    default: return theme().bad;
    }
}

QString signOf(Status status) {
    static const QStringList signs{"✓", "✗", "!", "∞", "–", "", "?"};
    return signs[static_cast<int>(status)];
}

std::optional<bool> askAboutSandbox(QWidget* parent) {
    const std::optional<Problem> obstacle = classroom::sandboxObstacle();
    if (!obstacle)
        return true;
    QMessageBox box(
        QMessageBox::Warning, Ui::tr("Check"),
        describe(*obstacle).translated() + "\n\n" +
            Ui::tr("Run them anyway? A program could then read, change or send any file of yours."),
        QMessageBox::Yes | QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.setTextInteractionFlags(Qt::TextSelectableByMouse);
    box.setDefaultButton(QMessageBox::Cancel);
    return box.exec() == QMessageBox::Yes ? std::optional(false) : std::nullopt;
}

} // namespace playbench
