#include "ui/lawn/stage/garden_export.h"

#include "core/lawn/exercise/notation.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/page/page.h"
#include "ui/lawn/stage/lawn_painter.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QPainter>

namespace playbench::lawn {

QImage gardenImage(const Scenario& scenario) {
    constexpr int tile = 120;
    constexpr int widest = 8'000;
    constexpr int mostNamedZombies = 8;
    QFont font;
    font.setPixelSize(24);
    const int lanes = std::max(1, static_cast<int>(scenario.lanes.size()));
    LawnLayout layout = LawnLayout::fit(scenario, {widest, lanes * tile}, QFontMetrics(font).height());
    // Zombies that stand apart get their names.
    qsizetype longest = 0;
    for (const Lane& lane : scenario.lanes)
        longest = std::max(longest, lane.horde.size());
    if (longest <= mostNamedZombies) {
        layout.hordeGap = 1;
        layout.width =
            std::max(layout.width, qRound(layout.rectOf({0, static_cast<int>(longest), true}).left()));
    }
    layout.width = std::min(layout.width, widest);
    QImage image(layout.width, lanes * layout.tile, QImage::Format_RGB32);
    image.fill(theme().window);
    QPainter painter(&image);
    painter.setFont(font);
    paintLawn(painter, image.rect(), scenario, simulate(scenario), layout, 0,
              {.isPicture = true, .hidesOutcomes = true, .usesPlainNames = true});
    return image;
}

void addNotationActions(QMenu& menu, Page& page) {
    using playbench::classroom::Language;
    const auto garden = [&page] { return page.baseDocument().current().as<Scenario>(); };
    const auto copy = [garden, &page](Language language) {
        QApplication::clipboard()->setText(inNotation(garden(), language));
        const bool losesRules = language == Language::Haskell && (garden().reach || garden().volley);
        emit page.statusChanged(losesRules
                                    ? Ui::tr("Copied, without reach and volley: the sheet has neither.")
                                    : Ui::tr("Copied."));
    };
    menu.addAction(Ui::tr("Copy as Haskell, for the combat sheet"), &page,
                   [copy] { copy(Language::Haskell); });
    menu.addAction(Ui::tr("Copy as Prolog, for the terrain sheet"), &page,
                   [copy] { copy(Language::Prolog); });
}

} // namespace playbench::lawn
