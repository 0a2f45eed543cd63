#include "ui/common/puzzle/result_card.h"

#include "ui/common/look/ui_text.h"
#include "ui/common/puzzle/stars.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/floating.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"

namespace playbench {

ResultCard::ResultCard(QWidget* stage, const std::function<int()>& rightLimit)
    : stars_(makeLabel({})),
      next_(makeButton("nextPuzzle", Ui::tr("Next"), {}, [this] { emit nextWanted(); })) {
    named(this, "resultCard", Ui::tr("The result"));
    setRole(this, "card");
    setRole(next_, "primary");
    stars_->setObjectName("starsWon");
    stars_->setAlignment(Qt::AlignCenter);
    QFont font = stars_->font();
    font.setPointSizeF(font.pointSizeF() * 2);
    stars_->setFont(font);
    (new QVBoxLayout(this))
        ->addWidget(makeColumn(
            {stars_, makeRow({makeButton("retry", Ui::tr("Retry"), "rewind", [this] { emit retryWanted(); }),
                              makeButton("replayRun", Ui::tr("Replay", "a finished try"), "play",
                                         [this] { emit replayWanted(); }),
                              next_})}));
    floatOver(stage, this, Qt::AlignBottom | Qt::AlignHCenter, rightLimit);
}

void ResultCard::showResult(int stars, bool hasNext) {
    stars_->setText(stars > 0 ? starsText(stars) : Ui::tr("Not won"));
    setRole(stars_, stars > 0 ? "good" : "bad");
    next_->setVisible(stars > 0 && hasNext);
    show();
}

} // namespace playbench
