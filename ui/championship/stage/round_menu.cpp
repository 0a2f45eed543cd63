#include "ui/championship/stage/round_menu.h"

#include "core/championship/model/calendar.h"
#include "core/championship/model/classes.h"
#include "core/championship/model/sessions.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/fields.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"
#include "ui/common/widgets/question_dialog.h"

#include <QLineEdit>
#include <QMenu>

namespace playbench::championship {
namespace {

void askForNameAndPoints(QWidget* parent, SeasonDocument& document, int round, int index) {
    const Round whole = document.scenario().rounds[round];
    const Session& session = whole.sessions[index];
    QDialog dialog(parent);
    QLineEdit* name = named(new QLineEdit(session.name), "sessionName", Ui::tr("Name"));
    name->setPlaceholderText(sessionName(whole, index).translated());
    QLineEdit* points = named(new QLineEdit, "sessionPoints", Ui::tr("Points"));
    points->setText(formatPoints(session.points.value_or(PointsByPlace())));
    points->setPlaceholderText(Ui::tr("The season's. Or its own: 10 8 6"));
    points->setMinimumWidth(points->fontMetrics().height() * 16);
    const auto check = [points] {
        const Result<PointsByPlace> typed = parsePoints(points->text());
        return typed ? QString() : typed.problems().front().message.translated();
    };
    if (!ask(dialog, Ui::tr("Session"), makeForm({name, points}), check))
        return;
    document.edit(Ui::tr("Change “%1”").arg(Ui::tr("Session")), [&](Scenario& next) {
        Session& changed = sessionOf(next, round, index);
        changed.name = name->text().simplified();
        const PointsByPlace own = *parsePoints(points->text());
        changed.points = own.isEmpty() ? std::nullopt : std::optional(own);
    });
}

} // namespace

void fillRoundMenu(QMenu& menu, SeasonDocument& document, int round, int session,
                   const std::function<void(int)>& open) {
    const Round whole = document.scenario().rounds[round];
    const Session& current = whole.sessions[session];
    // `change` returns the session to show.
    const auto add = [&](const QString& text, const std::function<int(Round&)>& change) {
        return menu.addAction(text, &document, [=, &document] {
            int shown = session;
            if (document.edit(text, [&](Scenario& next) { shown = change(next.rounds[round]); }))
                open(shown);
        });
    };
    const auto addTick = [&](const QString& text, bool isOn, const std::function<void(Round&)>& change) {
        QAction* action = add(text, [=](Round& next) {
            change(next);
            return session;
        });
        action->setCheckable(true);
        action->setChecked(isOn);
        return action;
    };

    add(Ui::tr("Add a race"), [](Round& next) { return addSession(next, SessionType::Race); });
    add(Ui::tr("Add a sprint"), [](Round& next) { return addSession(next, SessionType::Sprint); });
    add(Ui::tr("Add a qualifying"), [](Round& next) { return addSession(next, SessionType::Qualifying); });
    menu.addSeparator();
    menu.addAction(Ui::tr("This session's name and points…"), &document,
                   [=, &document, parent = menu.parentWidget()] {
                       askForNameAndPoints(parent, document, round, session);
                   });
    if (hasClasses(document.scenario()))
        addTick(Ui::tr("Its positions are by class"), current.isByClass, [session](Round& next) {
            Session& changed = next.sessions[session];
            if (changed.isByClass)
                changed.isByClass = false;
            else
                numberByClass(changed);
        })->setEnabled(!current.isByClass || classesIn(current).size() < 2); // An overall order cannot be
                                                                             // made up.
    if (session > 0)
        add(Ui::tr("Run it earlier"), [session](Round& next) {
            next.sessions.swapItemsAt(session, session - 1);
            return session - 1;
        });
    if (current.type != SessionType::Race || countSessions(whole, SessionType::Race) > 1)
        add(Ui::tr("Remove this session"), [session](Round& next) {
            next.sessions.removeAt(session);
            return std::max(0, session - 1);
        });
    menu.addSeparator();
    addTick(Ui::tr("This round is never dropped"), whole.isNeverDropped,
            [](Round& next) { next.isNeverDropped = !next.isNeverDropped; });
    menu.addAction(Ui::tr("Give these sessions to every round still to run"), &document, [whole, &document] {
        Round empty = whole;
        clearResults(empty);
        document.edit(Ui::tr("Give these sessions to every round still to run"), [&empty](Scenario& next) {
            for (Round& other : next.rounds)
                if (!other.hasResults())
                    other.sessions = empty.sessions;
        });
    });
    add(Ui::tr("Clear the round's results"), [session](Round& next) {
        clearResults(next);
        return session;
    })->setEnabled(whole.hasResults());
}

void addSeatMenu(QMenu& menu, SeasonDocument& document, NoticeBar& notice, int round, const QString& driver) {
    const Scenario& season = document.scenario();
    if (season.teams.isEmpty())
        return;
    menu.addSeparator();
    QMenu* teams = menu.addMenu(Ui::tr("Reserve in this round for"));
    for (const Team& team : season.teams) {
        const bool isTaken = season.rounds[round].seats.value(driver) == team.id;
        QAction* action = teams->addAction(plainCaption(team.name), &document, [=, &document, &notice] {
            document.edit(Ui::tr("Change a reserve's seat"), [&](Scenario& next) {
                takeSeat(next, round, driver, isTaken ? QString() : team.id);
            });
            if (!isTaken)
                notice.mention(Ui::tr("In this round, %1 scores for %2 only. Eligible can change that.")
                                   .arg(nameOfId(document.scenario().drivers, driver), team.name));
        });
        action->setCheckable(true);
        action->setChecked(isTaken);
    }
}

} // namespace playbench::championship
