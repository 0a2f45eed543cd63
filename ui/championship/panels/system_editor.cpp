#include "ui/championship/panels/system_editor.h"

#include "core/championship/model/what_if.h"
#include "core/common/numbers.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/fields.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"
#include "ui/common/widgets/tool_window.h"

#include <QAbstractItemView>
#include <QDialog>
#include <QStyledItemDelegate>

namespace playbench::championship {
namespace {

/// The first round after which more rounds count than are dropped.
int usualDropFrom(int dropWorst) {
    return dropWorst == 0 ? 0 : std::min(maxRounds, (2 * dropWorst) + 1);
}

/// What is typed for a league is its own system. For a real season, or on a scratch copy, it is only tried.
bool editsOwnSystem(const SeasonDocument& document) {
    return !document.isOnScratch() && !isReal(document.scenario());
}

/// A league with no typed points yet starts from the year that is in view.
const PointsSystem& editedSystem(const SeasonDocument& document) {
    const Scenario& season = document.scenario();
    return editsOwnSystem(document) && isTyped(season.ownSystem) ? season.ownSystem : season.system;
}

/// Builds the editor's controls, each bound to one member of `editedSystem`.
struct SystemForm {
    SeasonDocument& document;
    QWidget* form = makeColumn({});
    NoticeBar* notice = new NoticeBar("systemNotice");

    template <class Value>
    static void commit(SeasonDocument& document, Value PointsSystem::* member, const Value& value) {
        const PointsSystem old = editedSystem(document);
        if (old.*member == value)
            return;
        PointsSystem edited = old;
        edited.*member = value;
        // Teams that scored as their drivers do go on doing so.
        if (old.teamPoints == old.racePoints && edited.racePoints != old.racePoints)
            edited.teamPoints = edited.racePoints;
        // A league would otherwise have nobody on any points after its first round.
        if (edited.dropWorst != old.dropWorst && old.dropFrom == usualDropFrom(old.dropWorst))
            edited.dropFrom = usualDropFrom(edited.dropWorst);
        edited.name.clear();
        document.edit(Ui::tr("Edit the points system"), [&](Scenario& next) {
            trySystem(next, old);
            next.system = edited;
            if (editsOwnSystem(document))
                next.ownSystem = edited;
        });
    }

    template <class Control, class Show>
    Control* bound(Control* control, const QString& help, Show show) const {
        control->setToolTip(help);
        document.follow(control, [control, show, &document = document] {
            showValue(control, show(editedSystem(document)));
        });
        return control;
    }

    template <class Value, class Parse, class Format>
    QWidget* text(const QString& name, const QString& label, const QString& help,
                  Value PointsSystem::* member, Parse parse, Format format) const {
        QLineEdit* edit =
            makeLineEdit(name, label, [=, &document = document, notice = notice](const QString& typed) {
                const Result<Value> value = parse(typed);
                notice->report(value.problems());
                if (value)
                    commit(document, member, *value);
            });
        edit->setPlaceholderText(help);
        return bound(edit, help, [=](const PointsSystem& system) { return format(system.*member); });
    }

    [[nodiscard]] QWidget* points(const QString& name, const QString& label, const QString& help,
                                  PointsByPlace PointsSystem::* member) const {
        return text(name, label, help, member, parsePoints, formatPoints);
    }

    [[nodiscard]] QWidget* amount(const QString& name, const QString& label,
                                  Fraction PointsSystem::* member) const {
        return text(
            name, label, {}, member,
            [](const QString& typed) { return parseAmount(typed.isEmpty() ? "0" : typed, 0, maxPoints); },
            formatFraction);
    }

    [[nodiscard]] QWidget* best(const QString& name, const QString& label,
                                BestResults PointsSystem::* member) const {
        return text(name, label, Ui::tr("All. Or 11, or 5/6 4/5 for blocks of rounds"), member,
                    parseBestResults, formatBestResults);
    }

    [[nodiscard]] QWidget* count(const QString& name, const QString& label, const QString& zero, int most,
                                 int PointsSystem::* member) const {
        QSpinBox* box = makeSpinBox(
            name, label, 0, most, [=, &document = document](int value) { commit(document, member, value); });
        box->setSpecialValueText(zero);
        return bound(box, {}, [=](const PointsSystem& system) { return system.*member; });
    }

    template <class Enum>
    QWidget* choice(const QString& name, const QString& label, const Tokens& tokens,
                    Enum PointsSystem::* member) const {
        return bound(makeComboBox(name, label, labelsOf(tokens),
                                  [=, &document = document](int index) {
                                      commit(document, member, static_cast<Enum>(index));
                                  }),
                     {}, [=](const PointsSystem& system) { return static_cast<int>(system.*member); });
    }

    [[nodiscard]] QWidget* build() const {
        using S = PointsSystem;
        QCheckBox* teamLap =
            makeCheckBox("teamFastestLap", Ui::tr("Teams score the fastest lap too"),
                         [&document = document](bool isOn) { commit(document, &S::teamFastestLap, isOn); });
        form->layout()->addWidget(makeColumn(
            {makeForm(
                 {points("racePoints", Ui::tr("Race"), Ui::tr("Points by place: 25 18 15"), &S::racePoints),
                  points("sprintPoints", Ui::tr("Sprint"), Ui::tr("None"), &S::sprintPoints),
                  points("teamPoints", Ui::tr("Teams"), Ui::tr("No teams' title"), &S::teamPoints),
                  amount("fastestLapPoints", Ui::tr("Fastest lap"), &S::fastestLapPoints),
                  count("fastestLapMaxPosition", Ui::tr("…only within the top"), Ui::tr("Anyone"), maxDrivers,
                        &S::fastestLapMaxPosition),
                  amount("polePoints", Ui::tr("Pole"), &S::polePoints),
                  count("dropWorst", Ui::tr("Worst rounds dropped"), Ui::tr("None"), maxRounds,
                        &S::dropWorst),
                  count("dropFrom", Ui::tr("…from round"), Ui::tr("The start"), maxRounds, &S::dropFrom)}),
             new Fold(
                 "rareRules", Ui::tr("Rarer rules"),
                 makeForm(
                     {best("bestResults", Ui::tr("Best results that count"), &S::bestResults),
                      best("teamBestResults", Ui::tr("…for teams"), &S::teamBestResults),
                      choice("sharedDrive", Ui::tr("A shared car"), sharedDriveTokens(), &S::sharedDrive),
                      choice("teamCars", Ui::tr("A team scores with"), teamCarsTokens(), &S::teamCars),
                      choice("tieBreak", Ui::tr("Ties"), tieBreakTokens(), &S::tieBreak),
                      choice("teamTieBreak", Ui::tr("…for teams"), tieBreakTokens(), &S::teamTieBreak),
                      bound(teamLap, {}, [](const S& system) { return system.teamFastestLap; })})),
             nullptr, notice}));
        return form;
    }
};

QString nameOf(const PointsSystem& system) {
    return system.name == "exercise" ? Ui::tr("The exam's")
           : system.name.isEmpty()   ? Ui::tr("Edited")
                                     : system.name;
}

/// The season's own, the exam's, the years from the newest, and any others that were typed.
std::vector<PointsSystem> offeredSystems(const Scenario& season) {
    std::vector<PointsSystem> systems{season.ownSystem, exerciseSystem()};
    systems.insert(systems.end(), presets().rbegin(), presets().rend());
    for (const PointsSystem& typed : {season.system, season.spareSystem.value_or(season.system)})
        if (std::ranges::count(systems, typed) == 0)
            systems.push_back(typed);
    return systems;
}

QString summaryOf(const PointsSystem& system) {
    QStringList parts{formatPoints(system.racePoints)};
    if (!system.sprintPoints.isEmpty())
        parts << Ui::tr("sprints");
    if (system.fastestLapPoints != 0)
        parts << Ui::tr("fastest lap");
    if (system.polePoints != 0)
        parts << Ui::tr("pole");
    if (!system.bestResults.isEmpty())
        parts << Ui::tr("best %1").arg(formatBestResults(system.bestResults));
    if (system.dropWorst > 0)
        parts << (system.dropFrom > 1
                      ? Ui::tr("worst %1 dropped from round %2").arg(system.dropWorst).arg(system.dropFrom)
                      : Ui::tr("worst %1 dropped").arg(system.dropWorst));
    return parts.join(", ");
}

/// The open list has room to say what each system pays, which the closed box has not.
class SummaryDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->text += "   ·   " + index.data(Qt::AccessibleDescriptionRole).toString();
    }
};

} // namespace

QWidget* makeSystemPicker(SeasonDocument& document) {
    QComboBox* picker = makeComboBox("system", Ui::tr("Points system"), {}, [&document](int index) {
        document.edit(Ui::tr("Change the points system"),
                      [&](Scenario& next) { trySystem(next, offeredSystems(next)[index]); });
    });
    QPushButton* adopt = makeButton("adoptSystem", Ui::tr("Make it our own"), {}, [&document] {
        document.edit(Ui::tr("Change the season's own system"), adoptSystem);
    });
    adopt->setToolTip(Ui::tr("Make this the season's own system"));
    QPushButton* disown = makeButton("ownLeague", Ui::tr("This is a league"), {}, [&document] {
        document.edit(Ui::tr("This is a league"), [](Scenario& next) { next.realFingerprint.clear(); });
    });
    disown->setToolTip(Ui::tr(
        "It was read as a real Formula 1 season, so changes to it are labelled “what if”. This ends that."));
    picker->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    picker->setItemDelegate(new SummaryDelegate(picker));
    picker->view()->setMinimumWidth(picker->fontMetrics().horizontalAdvance('0') * 66);
    picker->view()->setTextElideMode(Qt::ElideRight);
    QLabel* summary = makeWrappedLabel({}, "quiet");
    adopt->hide();
    disown->hide();
    document.follow(picker, [=, &document] {
        const std::vector<PointsSystem> systems = offeredSystems(document.scenario());
        QStringList names;
        for (const PointsSystem& system : systems)
            names << (!names.isEmpty()        ? nameOf(system)
                      : system.name.isEmpty() ? Ui::tr("The season's own")
                                              : Ui::tr("Its own: %1").arg(nameOf(system)));
        showValue(picker, names,
                  static_cast<int>(std::ranges::find(systems, document.scenario().system) - systems.begin()));
        for (int index = 0; index < picker->count(); ++index)
            picker->setItemData(index, summaryOf(systems[index]), Qt::AccessibleDescriptionRole);
        const Scenario& season = document.scenario();
        summary->setText(summaryOf(season.system));
        adopt->setVisible(editsOwnSystem(document) && season.system != season.ownSystem);
        disown->setVisible(!document.isOnScratch() && isReal(season) &&
                           (isTyped(season.system) || isAltered(season)));
    });
    QWidget* row = makeRow({picker});
    QWidget* panel = makeColumn({row, summary, adopt, disown});
    row->layout()->addWidget(
        makeIconButton("editSystem", Ui::tr("Edit the points system"), "edit",
                       lazyToolWindow(panel, Ui::tr("Points system"), {480, 360},
                                      [&document] { return SystemForm{document}.build(); })));
    return panel;
}

} // namespace playbench::championship
