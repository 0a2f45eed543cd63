#pragma once

#include "core/battle/model/scenario.h"
#include "ui/common/document/document.h"
#include "ui/common/widgets/notice_bar.h"

namespace playbench::battle {

/// How the panels change the teams and the rules.
struct SetupEditor {
    Document<Scenario>& document;
    NoticeBar& notice;

    [[nodiscard]] const Scenario& scenario() const { return document.scenario(); }
    /// Commits the change, which restarts the battle in the same undo step, and says so.
    void edit(const QString& label, const std::function<void(Scenario&)>& change) const;
    /// A full team under Red and Blue's rules turns the clauses on.
    void setTeam(const QString& label, Side side, const Team& team) const;
    /// Replaces a side with Showdown text.
    void pasteTeam(Side side, const QString& text) const;
};

} // namespace playbench::battle
