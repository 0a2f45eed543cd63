#include "ui/shell/pages.h"

#include "ui/battle/battle_page.h"
#include "ui/championship/championship_page.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/labels.h"
#include "ui/lawn/lawn_page.h"
#include "ui/maze/maze_page.h"

namespace playbench {
namespace {

class MissingPage : public Page {
public:
    explicit MissingPage(const Kind& kind)
        : Page(std::make_unique<DocumentBase>(kind), tableNames(tablesOf({&kind, kind.blank()}))) {
        QLabel* complaint = makeWrappedLabel(
            Ui::tr("The game “%1” has no page. Add one to makePage, in ui/shell/pages.cpp.").arg(kind.name),
            "bad");
        complaint->setObjectName("missingPage");
        complaint->setAlignment(Qt::AlignCenter);
        assemble({}, new QWidget, complaint, Qt::Vertical, 60);
    }
};

} // namespace

Page* makePage(const Kind& kind) {
    if (kind.name == "lawn")
        return new lawn::LawnPage;
    if (kind.name == "maze")
        return new maze::MazePage;
    if (kind.name == "championship")
        return new championship::ChampionshipPage;
    if (kind.name == "battle")
        return new battle::BattlePage;
    return new MissingPage(kind);
}

} // namespace playbench
