#include "ui/classroom/gradebook/work_view.h"

#include "core/common/numbers.h"
#include "ui/classroom/check/case_view.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/control.h"
#include "ui/common/widgets/fields.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"
#include "ui/common/widgets/notice_bar.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTextBlock>

namespace playbench {
namespace {

QString withLineNumbers(const QString& source) {
    constexpr qsizetype longestLine = 500;
    QStringList lines = source.split('\n');
    for (qsizetype line = 0; line < lines.size(); ++line)
        lines[line] = QString::number(line + 1).rightJustified(3) + "  " +
                      lines[line].left(longestLine).replace('\t', "    ");
    return lines.join('\n');
}

} // namespace

WorkView::WorkView(Document<classroom::Gradebook>& document, NoticeBar& notice)
    : document_(document), notice_(notice), heading_(makeLabel({}, "strong")), case_(new CaseView),
      file_(makeLabel({}, "quiet")),
      source_(named(new QPlainTextEdit, "source", Ui::tr("The student's program"))),
      mark_(makeLineEdit("mark", Ui::tr("Mark"), [this](const QString& text) { enterMark(text.trimmed()); })),
      outOf_(makeLabel()), comment_(makeLineEdit("comment", Ui::tr("Comment"), [this](const QString& text) {
          if (hasWork())
              document_.edit(Ui::tr("Change “%1”").arg(Ui::tr("Comment")), [&](classroom::Gradebook& next) {
                  next.students[student_].markings[next.items[item_].function].comment = text.trimmed();
              });
      })) {
    heading_->setObjectName("whoseWork");
    for (QWidget* part : QWidgetList{heading_, file_, source_, case_})
        part->setSizePolicy(QSizePolicy::Ignored,
                            part->inherits("QLabel") ? QSizePolicy::Fixed : QSizePolicy::Ignored);
    source_->setReadOnly(true);
    source_->setTabChangesFocus(true);
    source_->setLineWrapMode(QPlainTextEdit::NoWrap);
    source_->setFont(codeFont(font()));
    mark_->setFixedWidth(fontMetrics().height() * 3);
    mark_->setToolTip(Ui::tr("Your own mark. Empty it to go by the verdict."));
    comment_->setPlaceholderText(Ui::tr("A comment for the student"));

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 4);
    grid->setVerticalSpacing(3);
    grid->addWidget(heading_, 0, 0);
    grid->addWidget(file_, 0, 1);
    grid->addWidget(case_, 1, 0);
    grid->addWidget(source_, 1, 1, 2, 1);
    grid->addWidget(makeRow({makeLabel(Ui::tr("Mark")), mark_, outOf_, comment_}), 2, 0);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(1, 1);
    setMinimumHeight(fontMetrics().height() * 11);

    connect(case_, &CaseView::renamed, this, &WorkView::renamed);
    connect(&document, &DocumentBase::replaced, this, [this] { student_ = item_ = 0; });
    document.follow(this, [this] { refresh(); });
}

bool WorkView::hasWork() const {
    return student_ < document_.scenario().students.size() && item_ < document_.scenario().items.size();
}

void WorkView::showWork(int student, int item) {
    const classroom::Gradebook& book = document_.scenario();
    student_ = student;
    item_ = std::max(0, item);
    if (item < 0 && hasWork()) {
        const auto fault = std::ranges::find_if(book.items, [&](const classroom::GradedItem& each) {
            return classroom::verdictOf(book.students[student], each).isFault();
        });
        item_ = fault == book.items.end() ? 0 : static_cast<int>(fault - book.items.begin());
    }
    refresh();
}

void WorkView::refresh() {
    setEnabled(hasWork());
    if (!hasWork()) {
        heading_->clear();
        case_->showSentence({});
        return showSource({}, {});
    }
    const classroom::Student& student = document_.scenario().students[student_];
    const classroom::GradedItem& item = document_.scenario().items[item_];
    const classroom::Verdict verdict = classroom::verdictOf(student, item);
    const classroom::Marking marking = student.markings.value(item.function);
    heading_->setText(shortened(student.report.student) + " · " + item.label + ": " +
                      tokenOf(classroom::statusTokens(), verdict.status).label.translated());
    case_->showVerdict(verdict, student.report);
    showSource(student.report, verdict);

    const Fraction outOf = item.weight == 0 ? Fraction(1) : item.weight;
    const std::optional<Fraction> share = classroom::shareOf(student, item);
    showValue(mark_, marking.share ? displayText(*marking.share * outOf) : QString());
    mark_->setPlaceholderText(share ? displayText(*share * outOf) : "?");
    outOf_->setText(Ui::tr("of %1").arg(displayText(outOf)));
    showValue(comment_, marking.comment);
}

void WorkView::showSource(const classroom::Report& report, const classroom::Verdict& verdict) {
    const QString file = report.sources.contains(verdict.program) || report.sources.isEmpty()
                             ? verdict.program
                             : report.sources.firstKey();
    QString text = withLineNumbers(report.sources.value(file));
    for (const auto& [other, source] : report.sources.asKeyValueRange())
        if (other != file)
            text += "\n\n── " + other.section('/', -1) + " ──\n" + withLineNumbers(source);
    if (source_->toPlainText() != text)
        source_->setPlainText(report.sources.isEmpty() ? QString() : text);
    file_->setText(file.section('/', -1));
    file_->setToolTip(plainToolTip(file));

    QTextEdit::ExtraSelection start{QTextCursor(source_->document()->findBlockByNumber(verdict.line - 1))};
    start.format.setBackground(withAlpha(theme().accent, 0.15));
    start.format.setProperty(QTextFormat::FullWidthSelection, true);
    source_->setExtraSelections(verdict.line > 0 ? QList{start} : QList<QTextEdit::ExtraSelection>());
    // Giving a mark must not scroll the source from under the teacher's eyes.
    if (const std::pair place(file, verdict.line); std::exchange(shownPlace_, place) != place)
        source_->verticalScrollBar()->setValue(verdict.line - 2);
}

void WorkView::enterMark(const QString& text) {
    if (!hasWork())
        return;
    const Fraction weight = document_.scenario().items[item_].weight;
    const Fraction most = weight == 0 ? Fraction(1) : weight;
    const std::optional<Fraction> points = parseFraction(text);
    if (!text.isEmpty() && (!points || *points < 0 || *points > most)) {
        notice_.refuse(Ui::tr("A mark for this item is from 0 to %1. Its weight is on the left.")
                           .arg(displayText(most)));
        return refresh();
    }
    document_.edit(Ui::tr("Change “%1”").arg(Ui::tr("Mark")),
                   [&](classroom::Gradebook& next) { classroom::setMark(next, student_, item_, points); });
    if (points && weight == 0)
        notice_.mention(Ui::tr("This item now counts, for every student, with a weight of 1."));
}

} // namespace playbench
