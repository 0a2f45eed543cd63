#include "ui/common/page/page_heading.h"

#include "core/common/cell.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/labels.h"

#include <QLabel>

namespace playbench {
namespace {

/// Makes the type smaller, down to three quarters, until the label's words fit it.
void shrinkToFit(QLabel& label, QFont font) {
    font.setBold(true);
    const double smallest = font.pointSizeF() * 0.75;
    const auto height = [&] {
        return QFontMetrics(font).boundingRect(label.rect(), Qt::TextWordWrap, label.text()).height();
    };
    while (font.pointSizeF() > smallest && height() > label.height())
        font.setPointSizeF(font.pointSizeF() - 0.5);
    label.setFont(font);
}

} // namespace

PageHeading::PageHeading() : name_(makeWrappedLabel()), verdict_(makeWrappedLabel()) {
    name_->setObjectName("scenarioName");
    verdict_->setObjectName("verdict");
    for (QLabel* label : {name_, verdict_})
        label->setParent(this);
    setFixedHeight((fontMetrics().height() * 2) + 6);
}

void PageHeading::setName(const QString& name) {
    constexpr int longest = 48;
    wholeName_ = name.simplified();
    name_->setText(wholeName_.size() > longest ? wholeName_.left(longest) + "…" : wholeName_);
    name_->setToolTip(plainToolTip(wholeName_.left(300)));
    fitWords();
}

void PageHeading::setVerdict(const QString& sentence, const char* role) {
    verdict_->setText(shortened(sentence));
    setRole(verdict_, role);
    fitWords();
}

QString PageHeading::verdict() const {
    return verdict_->text();
}

void PageHeading::resizeEvent(QResizeEvent*) {
    fitWords();
}

void PageHeading::fitWords() {
    constexpr int gap = 14;
    const int nameWidth = width() * 27 / 100;
    name_->setGeometry(0, 0, nameWidth, height());
    verdict_->setGeometry(nameWidth + gap, 0, width() - nameWidth - gap, height());
    shrinkToFit(*name_, font());
    shrinkToFit(*verdict_, font());
}

} // namespace playbench
