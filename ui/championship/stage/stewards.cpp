#include "ui/championship/stage/stewards.h"

#include "core/championship/model/classes.h"
#include "core/championship/model/race_edits.h"
#include "core/championship/rules/penalties.h"
#include "core/championship/rules/remarks.h"
#include "core/common/numbers.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/fields.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"
#include "ui/common/widgets/question_dialog.h"

#include <QDialog>

namespace playbench::championship {
namespace {

const Entry& entryAt(const Scenario& season, const ResultPlace& place) {
    return season.rounds[place.round].sessions[place.session].results[place.row];
}

bool isOnResult(const Ruling& ruling, const Scenario& season, const ResultPlace& place) {
    return ruling.title == Title::Drivers && ruling.round == season.rounds[place.round].id &&
           ruling.subject == entryAt(season, place).driver;
}

struct Amount {
    QString label;
    int usual = 1;
    int most = 1;
    bool isWhole = true;

    /// Either a point or a comma marks decimals. A spin box would drop the other, and make 25 of 2.5.
    [[nodiscard]] std::optional<Fraction> read(const QString& text) const {
        const Result<Fraction> amount = parseAmount(text, 0, most);
        const bool isRight = amount && *amount > 0 && (!isWhole || amount->denominator() == 1);
        return isRight ? std::optional(*amount) : std::nullopt;
    }
    [[nodiscard]] QString complaintAbout(const QString& text) const {
        if (read(text))
            return {};
        if (parseFraction(text) == 0)
            return Ui::tr("A penalty must be more than 0.");
        return (isWhole ? notInRange(text, 1, most) : notInDecimalRange(text, 0, most)).translated();
    }
};

struct Decision {
    Fraction amount;
    QString reason;
    bool isOnTeamToo = false;
    int licencePoints = 0;
};

std::optional<Decision> askForDecision(QWidget* parent, const QString& title, const QString& driver,
                                       const std::optional<Amount>& amount, bool offersTeam = false) {
    QDialog dialog(parent);

    QLineEdit* reason = named(new QLineEdit, "reason", Ui::tr("Reason"));
    reason->setMinimumWidth(reason->fontMetrics().height() * 16);
    QLineEdit* value =
        amount ? named(new QLineEdit(QString::number(amount->usual)), "amount", amount->label) : nullptr;
    if (value)
        value->selectAll();
    QSpinBox* licence =
        makeSpinBox("licencePoints", Ui::tr("Licence points"), 0, maxLicencePoints, [](int) {});
    QCheckBox* team = makeCheckBox("teamToo", Ui::tr("The team loses them too"), [](bool) {});
    QWidget* content =
        makeColumn({makeLabel(driver, "strong"),
                    value ? makeForm({value, reason, licence}) : makeForm({reason, licence}), team});
    team->setVisible(offersTeam);
    (value ? value : reason)->setFocus();
    if (!ask(dialog, title, content,
             [&] { return value ? amount->complaintAbout(value->text()) : QString(); }))
        return std::nullopt;
    return Decision{value ? amount->read(value->text()).value_or(0) : Fraction(), reason->text().simplified(),
                    team->isChecked(), licence->value()};
}

int rowOfDriver(const Session& session, const QString& driver) {
    return static_cast<int>(std::ranges::find(session.results, driver, &Entry::driver) -
                            session.results.begin());
}

/// The row, and those of the next few cars behind it, whose times a time penalty may need.
std::vector<int> rowsInReach(const Session& session, int row) {
    constexpr size_t mostCars = 7;
    std::vector<int> rows;
    for (int other = row; other < session.results.size() && rows.size() < mostCars; ++other)
        if (session.results[other].position > 0 &&
            areRanked(session, session.results[row], session.results[other]))
            rows.push_back(other);
    return rows;
}

/// `session` has a new time penalty on `row`, yet to be applied, and no times that tell what it costs.
/// Returns it with the penalty applied, by the new place or the gaps that the user gives.
std::optional<Session> askWhatItCosts(QWidget* parent, const Scenario& season, const Session& session,
                                      int row) {
    const Entry& entry = session.results[row];
    QDialog dialog(parent);
    QSpinBox* place = makeSpinBox("newPlace", Ui::tr("New place"), entry.position - 1,
                                  nextPosition(session, entry) - 1, [](int) {});
    place->setSpecialValueText(Ui::tr("By the gaps"));
    QWidget* content =
        makeColumn({makeWrappedLabel(Ui::tr("The times do not say what this costs %1. Give the new place, or "
                                            "the gaps to the winner in seconds, before any penalty.")
                                         .arg(shortened(nameOfId(season.drivers, entry.driver)))),
                    makeForm({place})});
    std::map<int, QLineEdit*> gaps;
    for (const int other : rowsInReach(session, row)) {
        if (other == winnerOnTheRoad(session) || (session.isByClass && session.results[other].position == 1))
            continue;
        const Entry& car = session.results[other];
        gaps[other] =
            named(new QLineEdit(car.time), "gap" + QString::number(car.position),
                  QString::number(car.position) + ". " + shortened(nameOfId(season.drivers, car.driver)));
        content->layout()->addWidget(makeForm({gaps[other]}));
    }
    alignForms(*content);
    place->setFocus();
    place->selectAll();

    Session settled;
    const auto settle = [&]() -> QString {
        settled = session;
        if (place->value() >= entry.position) {
            settleTimePenalty(settled, row, place->value());
            return {};
        }
        for (const auto& [other, field] : gaps) {
            const QString text = field->text().trimmed();
            std::optional<RaceTime> gap = parseRaceTime(text);
            if (!gap && !text.isEmpty())
                return notARaceTime(text).translated();
            if (gap && field->isModified())
                gap->isGap = true;
            settled.results[other].time = gap ? formatRaceTime(*gap) : QString();
        }
        applyPenalties(settled);
        if (timePenaltyDoubt(season, settled, rowOfDriver(settled, entry.driver)))
            return Ui::tr("That does not settle it. Give each gap to the winner, as far as a car that stays "
                          "behind, or else the new place.");
        return {};
    };
    return ask(dialog, Ui::tr("Time penalty"), content, settle) ? std::optional(settled) : std::nullopt;
}

struct Stewards {
    SeasonDocument& document;
    NoticeBar& notice;
    ResultPlace place;

    [[nodiscard]] const Entry& entry() const { return entryAt(document.scenario(), place); }
    [[nodiscard]] QString driver() const { return nameOfId(document.scenario().drivers, entry().driver); }

    void changePenalties(const QString& label, const std::function<void(QList<Penalty>&)>& change) const {
        const Entry before = entry();
        const QString name = driver();
        Scenario next = document.scenario();
        Session& session = sessionOf(next, place.round, place.session);
        change(session.results[place.row].penalties);
        const Session unapplied = session;
        applyPenalties(session);
        const QList<Penalty>& penalties = unapplied.results[place.row].penalties;
        const bool isNewTime =
            penalties.size() > before.penalties.size() && penalties.last().kind == PenaltyKind::Time;
        if (isNewTime && timePenaltyDoubt(next, session, rowOfDriver(session, before.driver))) {
            const std::optional<Session> settled =
                askWhatItCosts(notice.window(), next, unapplied, place.row);
            if (!settled)
                return;
            session = *settled;
        }
        if (!document.commit(next, label))
            return;
        const auto after = std::ranges::find(session.results, before.driver, &Entry::driver);
        const std::optional<Message> doubt =
            timePenaltyDoubt(next, session, static_cast<int>(after - session.results.begin()));
        notice.mention((doubt ? *doubt
                        : after->position == before.position && after->status == before.status
                            ? Message::tr("%1 keeps the same place.").with(name)
                            : Message::tr("%1 goes from %2 to %3.")
                                  .with(name, positionCell(before), positionCell(*after)))
                           .translated());
    }

    void penalise(PenaltyKind kind) const {
        const QString title = tokenOf(penaltyKindTokens(), kind).label.translated();
        const std::optional<Amount> amount =
            kind == PenaltyKind::Time     ? Amount{Ui::tr("Seconds"), 5, maxPenaltySeconds, false}
            : kind == PenaltyKind::Places ? Amount{Ui::tr("Places"), 1, maxDrivers}
                                          : std::optional<Amount>();
        if (const std::optional<Decision> decision = askForDecision(notice.window(), title, driver(), amount))
            changePenalties(title, [&](QList<Penalty>& penalties) {
                penalties << Penalty{.kind = kind,
                                     .value = decision->amount,
                                     .reason = decision->reason,
                                     .licencePoints = decision->licencePoints};
            });
    }

    void takePoints() const {
        const QString title = Ui::tr("Points penalty");
        if (const std::optional<Decision> decision =
                askForDecision(notice.window(), title, driver(),
                               Amount{Ui::tr("Points"), 5, maxPoints, false}, !entry().team.isEmpty()))
            document.edit(title, [&](Scenario& next) {
                addPointsPenalty(next, place.round, entry(), decision->amount, decision->reason,
                                 decision->isOnTeamToo, decision->licencePoints);
            });
    }

    /// Changes the ruling and the team's share of it, if it had one.
    template <class Change>
    void changeRuling(const QString& label, const Ruling& ruling, Change change) const {
        Ruling onTeam = ruling;
        onTeam.title = Title::Teams;
        onTeam.subject = entry().team;
        onTeam.licencePoints = 0;
        document.edit(label, [&](Scenario& next) {
            for (const Ruling& each : {ruling, onTeam})
                if (const qsizetype index = next.rulings.indexOf(each); index >= 0)
                    change(next.rulings, index);
        });
    }
};

/// Fills the submenu of one penalty or ruling. `change` takes a label, and a function of a list and an index.
template <class Change>
void addReviewActions(QMenu& menu, bool isOverturned, Change change) {
    const QString overturn = Ui::tr("Overturn, and keep on record");
    const QString review = isOverturned ? Ui::tr("Reinstate") : overturn;
    menu.addAction(review, &menu, [=] {
        change(review,
               [isOverturned](auto& list, qsizetype index) { list[index].isOverturned = !isOverturned; });
    });
    menu.addAction(Ui::tr("Remove, as a mistake"), &menu, [=] {
        change(Ui::tr("Remove a penalty"), [](auto& list, qsizetype index) { list.removeAt(index); });
    });
}

} // namespace

void addStewardsActions(QMenu& menu, SeasonDocument& document, NoticeBar& notice, const ResultPlace& place) {
    const Stewards stewards{document, notice, place};
    QAction* first = menu.insertSeparator(menu.actions().value(0));
    const auto add = [&](const QString& text, const Callback& run) {
        QAction* action = makeAction(&menu, {}, plainCaption(text), {}, {}, run);
        menu.insertAction(first, action);
        return action;
    };
    const Entry& entry = stewards.entry();
    for (const PenaltyKind kind :
         {PenaltyKind::Time, PenaltyKind::Places, PenaltyKind::Retirement, PenaltyKind::Disqualification})
        add(tokenOf(penaltyKindTokens(), kind).label.translated() + "…", [=] { stewards.penalise(kind); })
            ->setEnabled(entry.position > 0 ||
                         (kind == PenaltyKind::Disqualification && entry.status != "DSQ"));
    add(Ui::tr("Points penalty") + "…", [=] { stewards.takePoints(); });
    add(Ui::tr("Warning") + "…", [=] { stewards.penalise(PenaltyKind::Warning); });
    menu.insertSeparator(first);

    const auto submenu = [&](const Message& decision) -> QMenu& {
        auto* added = new QMenu(plainCaption(decision.translated()), &menu);
        menu.insertMenu(first, added);
        return *added;
    };
    for (int index = 0; index < entry.penalties.size(); ++index)
        addReviewActions(submenu(describePenalty(entry.penalties[index])),
                         entry.penalties[index].isOverturned, [=](const QString& label, auto change) {
                             stewards.changePenalties(
                                 label, [&](QList<Penalty>& penalties) { change(penalties, index); });
                         });
    for (const Ruling& ruling : document.scenario().rulings)
        if (isOnResult(ruling, document.scenario(), place))
            addReviewActions(
                submenu(describeRuling(ruling)), ruling.isOverturned,
                [=](const QString& label, auto change) { stewards.changeRuling(label, ruling, change); });
}

QString describeDecisions(const Scenario& season, const ResultPlace& place) {
    QStringList decisions;
    for (const Penalty& penalty : entryAt(season, place).penalties)
        decisions << describePenalty(penalty).translated();
    for (const Ruling& ruling : season.rulings)
        if (isOnResult(ruling, season, place))
            decisions << describeRuling(ruling).translated();
    return decisions.join("; ");
}

} // namespace playbench::championship
