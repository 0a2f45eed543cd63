#include "ui/common/widgets/layouts.h"

#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/control.h"
#include "ui/common/widgets/labels.h"

#include <QCheckBox>
#include <QScrollArea>
#include <QToolButton>

namespace playbench {
namespace {

QWidget* makeBox(QBoxLayout::Direction direction, std::initializer_list<QWidget*> items) {
    auto* box = new QWidget;
    auto* layout = new QBoxLayout(direction, box);
    layout->setContentsMargins({});
    layout->setSpacing(5);
    for (QWidget* item : items) {
        if (item)
            layout->addWidget(item);
        else
            layout->addStretch(1);
    }
    return box;
}

} // namespace

QWidget* makeRow(std::initializer_list<QWidget*> items) {
    return makeBox(QBoxLayout::LeftToRight, items);
}

QWidget* makeColumn(std::initializer_list<QWidget*> items) {
    return makeBox(QBoxLayout::TopToBottom, items);
}

QWidget* makeForm(std::initializer_list<QWidget*> fields) {
    auto* form = new QWidget;
    auto* layout = new QFormLayout(form);
    layout->setContentsMargins({});
    layout->setVerticalSpacing(4);
    layout->setRowWrapPolicy(QFormLayout::WrapLongRows);
    layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    for (QWidget* field : fields) {
        if (qobject_cast<QCheckBox*>(field)) {
            layout->addRow(field);
            continue;
        }
        QLabel* label = makeLabel(field->accessibleName());
        label->setToolTip(field->toolTip());
        layout->addRow(label, field);
    }
    return form;
}

void alignForms(const QWidget& panel) {
    QWidgetList labels;
    for (const QFormLayout* form : panel.findChildren<QFormLayout*>())
        for (int row = 0; row < form->rowCount(); ++row)
            if (const QLayoutItem* label = form->itemAt(row, QFormLayout::LabelRole))
                labels << label->widget();
    int widest = 0;
    for (const QWidget* label : std::as_const(labels))
        widest = std::max(widest, label->sizeHint().width());
    for (QWidget* label : std::as_const(labels))
        label->setMinimumWidth(widest);
}

QWidget* makeScrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

Fold::Fold(const QString& name, const QString& title, QWidget* content)
    : heading_(named(new QToolButton, name, title)), content_(content) {
    heading_->setProperty("role", "fold");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(heading_);
    layout->addWidget(content);
    connect(heading_, &QToolButton::clicked, this, [this] { setOpen(content_->isHidden()); });
    setOpen(false);
}

void Fold::setOpen(bool isOpen) {
    content_->setVisible(isOpen);
    heading_->setText((isOpen ? "▾ " : "▸ ") + heading_->accessibleName());
}

QWidget* makeRulesAndTools(QWidget* rules, QWidget* tools) {
    return makeColumn(
        {new Fold("foldRules", Ui::tr("Rules"), rules), new Fold("foldTools", Ui::tr("Tools"), tools)});
}

QWidget* asTray(QWidget* buttons) {
    buttons->setProperty("isTray", true);
    return buttons;
}

} // namespace playbench
