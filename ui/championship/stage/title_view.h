#pragma once

#include "core/championship/tables/title_report.h"
#include "ui/championship/stage/season_clock.h"
#include "ui/common/document/derived.h"
#include "ui/common/tables/table_model.h"
#include "ui/common/tables/table_view.h"

class QLabel;

namespace playbench::championship {

/// Who can still win the titles, with what chance, and what each needs.
class TitleView : public QWidget {
public:
    TitleView(const SeasonDocument& document, const SeasonClock& clock);

private:
    void present(const TitleReport& report);

    QLabel* heading_;
    QLabel* sentences_;
    QLabel* assumptions_;
    TableView* contenders_;
    TableModel model_;
    Derived<TitleReport> report_;
};

} // namespace playbench::championship
