#pragma once

#include "core/championship/search/clinch.h"
#include "ui/championship/stage/season_clock.h"
#include "ui/common/document/derived.h"
#include "ui/common/tables/table_model.h"
#include "ui/common/tables/table_view.h"

class QComboBox;

namespace playbench::championship {

/// What decides the titles in the next race: in sentences, and as a grid of two contenders' places.
class TitleView : public QWidget {
public:
    TitleView(const SeasonDocument& document, const SeasonClock& clock);

private:
    struct Findings {
        Scenario season;
        TitleOutlook outlook;
        std::vector<int> contenders;
        QString assumptions;
    };

    static Findings find(const Scenario& season, int afterRound);
    void present(Findings findings);
    void showPair();
    void showSentences();

    Findings findings_;
    QLabel* heading_;
    QLabel* sentences_;
    QLabel* assumptions_;
    std::array<QComboBox*, 2> pickers_{};
    TableView* grid_;
    QWidget* pickerRow_;
    QWidget* gridPart_;
    TableModel model_;
    Derived<Findings> derived_;
};

} // namespace playbench::championship
