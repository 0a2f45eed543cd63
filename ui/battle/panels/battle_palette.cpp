#include "ui/battle/panels/battle_palette.h"

#include "core/battle/model/edits.h"
#include "ui/battle/panels/pokemon_editor.h"
#include "ui/battle/panels/team_list.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/fields.h"
#include "ui/common/widgets/layouts.h"
#include "ui/common/widgets/tool_window.h"

namespace playbench::battle {
namespace {

QWidget* makeSettings(const SetupEditor& setup) {
    QLineEdit* seed = makeLineEdit("seed", Ui::tr("Seed"), [setup](const QString& text) {
        SettingsReader settings({{"seed", text}});
        const qint64 value =
            settings.wideInteger("seed", 0, std::numeric_limits<quint32>::max(), setup.scenario().seed);
        setup.edit(Ui::tr("Change the seed"),
                   [value](Scenario& next) { next.seed = static_cast<quint32>(value); });
        setup.notice.report(settings.problems());
    });
    QSpinBox* thinking = makeSpinBox("thinking", Ui::tr("Thinking"), 1, maxThinking, [setup](int count) {
        setup.document.edit(Ui::tr("Change “%1”").arg(Ui::tr("Thinking")),
                            [count](Scenario& next) { next.thinking = count; });
    });
    thinking->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    thinking->setToolTip(
        Ui::tr("The search's iterations for each decision, for the advice and for an expert rival."));
    setup.document.follow(seed, [=] {
        showValue(thinking, setup.scenario().thinking);
        showValue(seed, QString::number(setup.scenario().seed));
    });
    return makeForm({seed, thinking});
}

QWidget* makeClauses(const SetupEditor& setup) {
    QWidget* column = makeColumn({});
    const QStringList help{Ui::tr("A foe can put only one of a team to sleep at a time."),
                           Ui::tr("Only one of a team can be frozen at a time.")};
    for (const Clause clause : {SleepClause, FreezeClause}) {
        const Token& token = tokenOf(clauseTokens(), clause);
        QCheckBox* box = makeCheckBox(QString(token.id) + "Clause", token.label.translated(), [=](bool isOn) {
            setup.edit(Ui::tr("Change the rules"), [=](Scenario& next) { next.clauses[clause] = isOn; });
        });
        box->setToolTip(help[clause]);
        setup.document.follow(box, [=] {
            showValue(box, setup.scenario().clauses[clause]);
            box->setEnabled(setup.scenario().rules == Rules::Gen1);
        });
        column->layout()->addWidget(box);
    }
    return column;
}

QWidget* makeRules(const SetupEditor& setup) {
    QComboBox* rules = makeComboBox("rules", Ui::tr("Rules"), labelsOf(rulesTokens()), [setup](int index) {
        setup.edit(Ui::tr("Change the rules"),
                   [index](Scenario& next) { changeRules(next, static_cast<Rules>(index)); });
    });
    QComboBox* rival =
        makeComboBox("rivalPlays", Ui::tr("Rival"), labelsOf(policyTokens()), [setup](int index) {
            setup.document.edit(Ui::tr("Change how the rival plays"), [index](Scenario& next) {
                setRivalPolicy(next, static_cast<Policy>(index));
            });
        });
    setup.document.follow(rules, [=] {
        showValue(rules, static_cast<int>(setup.scenario().rules));
        showValue(rival, static_cast<int>(setup.scenario().plays[Rival]));
    });
    return makeForm({rules, rival});
}

} // namespace

QWidget* makeBattlePalette(const SetupEditor& setup, const Replay& replay, const Playback& playback) {
    QWidget* palette = makeColumn({});
    const auto editor = std::make_shared<PokemonEditor*>();
    const Callback showEditor =
        lazyToolWindow(palette, {}, {580, 540}, [=] { return *editor = new PokemonEditor(setup); });
    QObject::connect(&setup.document, &DocumentBase::replaced, palette, [editor] {
        if (*editor)
            (*editor)->window()->hide();
    });
    const auto team = [&](Side side) {
        return makeTeamList(setup, replay, playback, side, [=](int member) {
            showEditor();
            (*editor)->open(side, member);
        });
    };
    QPushButton* chart = makeButton("editChart", Ui::tr("Type chart…"), {},
                                    lazyToolWindow(palette, Ui::tr("Type chart"), {720, 560},
                                                   [setup] { return makeChartEditor(setup); }));
    QWidget* options =
        makeRulesAndTools(makeColumn({makeRules(setup), makeClauses(setup), chart}), makeSettings(setup));

    palette->layout()->addWidget(makeColumn({team(Player), team(Rival), options}));
    return palette;
}

} // namespace playbench::battle
