#include "ui/common/widgets/notice_bar.h"

#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/floating.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"

namespace playbench {

NoticeBar::NoticeBar(const QString& name)
    : heading_(makeWrappedLabel({}, "strong")), text_(makeWrappedLabel()), offers_(makeRow({})) {
    setObjectName(name);
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 0, 1, 0);
    QWidget* words = makeColumn({heading_, text_});
    words->layout()->setSpacing(1);
    words->setContentsMargins(0, 4, 0, 4);
    layout->addWidget(words, 1);
    layout->addWidget(offers_);
    layout->addWidget(makeIconButton("dismiss", Ui::tr("Dismiss"), "close",
                                     [this] {
                                         hide();
                                         emit dismissed();
                                     }),
                      0, Qt::AlignTop);
    hide();
}

NoticeBar* NoticeBar::over(QWidget* host, const QString& name, Qt::Alignment edge) {
    auto* bar = new NoticeBar(name);
    floatOver(host, bar, edge | Qt::AlignJustify);
    return bar;
}

void NoticeBar::inform(const QString& heading, const QString& text) {
    display(heading, text, false);
}

void NoticeBar::refuse(const QString& text) {
    display({}, text, true);
    isPassing_ = true;
}

void NoticeBar::mention(const QString& text) {
    display({}, text, false);
    isPassing_ = true;
}

void NoticeBar::report(const Problems& problems) {
    constexpr int mostLines = 3;
    const bool isError = hasErrors(problems);
    QStringList lines;
    int unlisted = 0;
    for (const Problem& problem : problems) {
        if (isError && problem.severity != Severity::Error)
            continue;
        if (lines.size() < mostLines)
            lines << describe(problem).translated();
        else
            ++unlisted;
    }
    if (unlisted > 0)
        lines << Message::tr("And %n more.", nullptr, unlisted).translated();
    display({}, lines.join('\n'), isError);
}

void NoticeBar::offer(const QString& name, const QString& text, const std::function<void()>& onClick) {
    offers_->layout()->addWidget(makeButton(name, text, {}, [this, onClick] {
        hide();
        onClick();
    }));
}

QString NoticeBar::text() const {
    return isHidden() ? QString() : text_->text();
}

void NoticeBar::display(const QString& heading, const QString& text, bool isError) {
    for (QPushButton* button : offers_->findChildren<QPushButton*>()) {
        button->hide();
        button->deleteLater();
    }
    isPassing_ = false;
    setRole(this, isError ? "alarm" : "notice");
    heading_->setText(heading);
    heading_->setVisible(!heading.isEmpty());
    text_->setText(text);
    setAccessibleName(text);
    setVisible(!text.isEmpty());
}

} // namespace playbench
