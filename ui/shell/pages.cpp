#include "ui/shell/pages.h"

#include "ui/battle/battle_page.h"
#include "ui/battle/panels/ladder_entries.h"
#include "ui/championship/championship_page.h"
#include "ui/classroom/gradebook/class_page.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/labels.h"
#include "ui/lawn/lawn_page.h"
#include "ui/lawn/panels/puzzle_panel.h"
#include "ui/maze/maze_page.h"
#include "ui/maze/panels/puzzles.h"

namespace playbench {
namespace {

class MissingPage : public Page {
public:
    explicit MissingPage(const Kind& kind) : Page(std::make_unique<DocumentBase>(kind)) {
        QLabel* complaint = makeWrappedLabel(
            Ui::tr("The game “%1” has no page. Add one to viewOf, in ui/shell/pages.cpp.").arg(kind.name),
            "bad");
        complaint->setObjectName("missingPage");
        complaint->setAlignment(Qt::AlignCenter);
        assemble({.side = new QWidget, .stage = complaint});
    }

    [[nodiscard]] QImage picture() const override { return {}; }

protected:
    [[nodiscard]] QList<TableEntry> tablesIn(Mode) const override {
        QList<TableEntry> entries;
        for (const QString& name :
             tableNames(baseDocument().kind().tables(baseDocument().current().value, {})))
            entries.append({name, {}});
        return entries;
    }
};

} // namespace

GameView viewOf(const Kind& kind) {
    static const QHash<QString, GameView> views{
        {"lawn", {[] { return new lawn::LawnPage; }, lawn::paintPicture, {}, lawn::puzzleGame}},
        {"maze", {[] { return new maze::MazePage; }, maze::paintPicture, {}, maze::puzzleGame}},
        {"championship",
         {[] { return new championship::ChampionshipPage; }, championship::paintPicture,
          championship::realSeasonEntries}},
        {"class", {[] { return new ClassPage; }}},
        {"battle", {[] { return new battle::BattlePage; }, battle::paintPicture, battle::ladderEntries}}};
    return views.value(kind.name, {[&kind] { return new MissingPage(kind); }});
}

} // namespace playbench
