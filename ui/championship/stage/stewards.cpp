#include "ui/championship/stage/stewards.h"

#include "core/championship/model/race_edits.h"
#include "core/championship/rules/penalties.h"
#include "core/championship/rules/remarks.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/fields.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"

#include <QDialog>
#include <QDoubleSpinBox>

namespace playbench::championship {
namespace {

const Entry& entryAt(const Scenario& season, const ResultPlace& place) {
    return season.rounds[place.round].session(place.type)->results[place.row];
}

bool isOnResult(const Ruling& ruling, const Scenario& season, const ResultPlace& place) {
    return ruling.title == Title::Drivers && ruling.round == season.rounds[place.round].id &&
           ruling.subject == entryAt(season, place).driver;
}

struct Amount {
    QString label;
    int usual = 1;
    int most = 1;
    int decimals = 0;
};

struct Decision {
    Fraction amount;
    QString reason;
    bool isOnTeamToo = false;
};

std::optional<Decision> askForDecision(QWidget* parent, const QString& title, const QString& driver,
                                       const std::optional<Amount>& amount, bool offersTeam = false) {
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(makeLabel(driver, "strong"));
    QLineEdit* reason = named(new QLineEdit, "reason", Ui::tr("Reason"));
    reason->setMinimumWidth(reason->fontMetrics().height() * 16);
    QDoubleSpinBox* value = amount ? named(new QDoubleSpinBox, "amount", amount->label) : nullptr;
    if (value) {
        value->setDecimals(amount->decimals);
        value->setRange(amount->decimals > 0 ? 0.1 : 1, amount->most);
        value->setValue(amount->usual);
        value->selectAll();
    }
    layout->addWidget(value ? makeForm({value, reason}) : makeForm({reason}));
    QCheckBox* team = makeCheckBox("teamToo", Ui::tr("The team loses them too"), [](bool) {});
    layout->addWidget(team);
    team->setVisible(offersTeam);
    QPushButton* apply = makeButton("applyDecision", Ui::tr("Apply"), {}, [&dialog] { dialog.accept(); });
    apply->setProperty("role", "primary");
    layout->addWidget(makeRow({nullptr, apply, makeButton("cancelDecision", Ui::tr("Cancel"), {}, [&dialog] {
                                   dialog.reject();
                               })}));
    apply->setDefault(true);
    (value ? static_cast<QWidget*>(value) : reason)->setFocus();
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return Decision{value ? Fraction(qRound(value->value() * 100), 100) : Fraction(),
                    reason->text().simplified(), team->isChecked()};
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
        Session& session = sessionOf(next, place.round, place.type);
        change(session.results[place.row].penalties);
        applyPenalties(session);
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
            kind == PenaltyKind::Time     ? Amount{Ui::tr("Seconds"), 5, maxPenaltySeconds, 1}
            : kind == PenaltyKind::Places ? Amount{Ui::tr("Places"), 1, maxDrivers}
                                          : std::optional<Amount>();
        if (const std::optional<Decision> decision = askForDecision(notice.window(), title, driver(), amount))
            changePenalties(title, [&](QList<Penalty>& penalties) {
                penalties << Penalty{kind, decision->amount, decision->reason};
            });
    }

    void takePoints() const {
        const QString title = Ui::tr("Points penalty");
        if (const std::optional<Decision> decision =
                askForDecision(notice.window(), title, driver(), Amount{Ui::tr("Points"), 5, maxPoints, 1},
                               !entry().team.isEmpty()))
            document.edit(title, [&](Scenario& next) {
                addPointsPenalty(next, place.round, entry(), decision->amount, decision->reason,
                                 decision->isOnTeamToo);
            });
    }

    /// With the team's share, if it had one.
    void removeRuling(const Ruling& ruling) const {
        Ruling onTeam = ruling;
        onTeam.title = Title::Teams;
        onTeam.subject = entry().team;
        document.edit(Ui::tr("Remove a ruling"), [&](Scenario& next) {
            next.rulings.removeOne(ruling);
            next.rulings.removeOne(onTeam);
        });
    }
};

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
    menu.insertSeparator(first);
    for (int index = 0; index < entry.penalties.size(); ++index)
        add(Ui::tr("Remove %1").arg(describePenalty(entry.penalties[index]).translated()), [=] {
            stewards.changePenalties(Ui::tr("Remove a penalty"),
                                     [index](QList<Penalty>& penalties) { penalties.removeAt(index); });
        });
    for (const Ruling& ruling : document.scenario().rulings)
        if (isOnResult(ruling, document.scenario(), place))
            add(Ui::tr("Remove %1").arg(describeRuling(ruling).translated()),
                [=] { stewards.removeRuling(ruling); });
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
