#include "ui/common/widgets/question_dialog.h"

#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"

#include <QVBoxLayout>

namespace playbench {

bool ask(QDialog& dialog, const QString& title, QWidget* content, const std::function<QString()>& check) {
    dialog.setWindowTitle(title);
    QLabel* complaint = makeWrappedLabel({}, "bad");
    complaint->setObjectName("complaint");
    QPushButton* apply = makeButton("applyDecision", Ui::tr("Apply"), {}, [&dialog, complaint, check] {
        complaint->setText(check ? check() : QString());
        complaint->setVisible(!complaint->text().isEmpty());
        if (complaint->isHidden())
            dialog.accept();
    });
    apply->setProperty("role", "primary");
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(content);
    layout->addWidget(complaint);
    layout->addWidget(makeRow({nullptr, apply, makeButton("cancelDecision", Ui::tr("Cancel"), {}, [&dialog] {
                                   dialog.reject();
                               })}));
    layout->setSizeConstraint(QLayout::SetMinimumSize);
    complaint->hide();
    apply->setDefault(true);
    return dialog.exec() == QDialog::Accepted;
}

} // namespace playbench
