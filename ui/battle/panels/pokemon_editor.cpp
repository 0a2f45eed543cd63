#include "ui/battle/panels/pokemon_editor.h"

#include "core/battle/model/move_names.h"
#include "core/battle/model/pokemon.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/tables/record_table.h"
#include "ui/common/widgets/fields.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"

#include <QCheckBox>
#include <QCompleter>
#include <QGridLayout>
#include <QHeaderView>

namespace playbench::battle {
namespace {

/// The species' own moves, then all the others, each in alphabetical order.
QStringList moveNamesFor(const Species* species) {
    QStringList own;
    QStringList others;
    for (const Move& move : allMoves())
        (species && std::ranges::count(species->learned, move.number, &LearnedMove::move) > 0 ? own : others)
            << displayText(moveLabel(move.name));
    own.sort();
    others.sort();
    return own + others;
}

/// The one item that holds what is typed, or else the text as it stands.
QString soleMatch(const QComboBox& picker) {
    const QString typed = picker.currentText().trimmed();
    const QModelIndexList matches =
        picker.model()->match(picker.model()->index(0, 0), Qt::DisplayRole, typed, 2, Qt::MatchContains);
    return matches.size() == 1 ? matches.first().data().toString() : typed;
}

QString describeMove(const Move& move) {
    QStringList facts{tokenOf(typeTokens(), move.data.type).label.translated()};
    if (move.data.power > 1)
        facts << Ui::tr("power %1").arg(move.data.power);
    if (move.data.accuracy > 0)
        facts << QString::number(move.data.accuracy) + '%';
    if (move.data.effect != Effect::Plain)
        facts << tokenOf(effectTokens(), move.data.effect).label.translated();
    if (move.data.effect == Effect::SideLower)
        facts.last() += ": " + tokenOf(statTokens(), move.data.stat).label.translated();
    if (move.data.effect == Effect::SideStatus)
        facts.last() += ": " + tokenOf(statusTokens(), move.data.status).label.translated();
    if (move.data.chance > 0)
        facts.last() += QString(" (%1%)").arg(qRound(move.data.chance / 2.56));
    return facts.join(" · ");
}

} // namespace

PokemonEditor::PokemonEditor(const SetupEditor& setup)
    : setup_(setup), notice_(NoticeBar::over(this, "pokemonNotice", Qt::AlignBottom)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeScrolling(
        makeColumn({makeBasics(), under(Rules::Practice, makePracticeFields()),
                    makeLabel(Ui::tr("Moves"), "heading"), under(Rules::Practice, makePracticeMoves()),
                    under(Rules::Gen1, makeMovePickers()), under(Rules::Gen1, makeConditions()),
                    under(Rules::Gen1, new Fold("finePoints", Ui::tr("Stages, DVs and stat experience"),
                                                makeFinePoints())),
                    nullptr})));
    alignForms(*this);
    connect(&setup.document, &DocumentBase::refused, notice_, &NoticeBar::refuse);
    setup.document.follow(this, [this] { refresh(); });
}

void PokemonEditor::open(Side side, int member) {
    side_ = side;
    member_ = member;
    refresh();
}

const Pokemon& PokemonEditor::pokemon() const {
    const Team& team = setup_.scenario().teams[side_];
    return team[std::min<qsizetype>(member_, team.size() - 1)];
}

void PokemonEditor::edit(const QString& what, const Change& change) {
    setup_.edit(Ui::tr("Change “%1”").arg(what), [&](Scenario& next) { change(next.teams[side_][member_]); });
    // An edit that was refused, or put right, leaves its field showing what was typed.
    emit shownChanged();
}

void PokemonEditor::refresh() {
    member_ = std::min(member_, static_cast<int>(setup_.scenario().teams[side_].size()) - 1);
    notice_->hide();
    if (window() != this)
        window()->setWindowTitle(
            (side_ == Player ? Ui::tr("Your %1") : Ui::tr("The rival's %1")).arg(pokemon().name()));
    emit shownChanged();
}

void PokemonEditor::onShownChanged(const Callback& show) {
    connect(this, &PokemonEditor::shownChanged, this, show);
}

QWidget* PokemonEditor::under(Rules wanted, QWidget* part) {
    onShownChanged([=, this] { part->setVisible(rules() == wanted); });
    return part;
}

QWidget* PokemonEditor::makeNumber(const QString& name, const QString& label, int least, int most,
                                   const std::function<int&(Pokemon&)>& field) {
    QSpinBox* box = makeSpinBox(name, label, least, most, [=, this](int value) {
        edit(label, [&](Pokemon& next) { field(next) = value; });
    });
    onShownChanged([=, this] {
        Pokemon shown = pokemon();
        showValue(box, field(shown));
    });
    return box;
}

QComboBox* PokemonEditor::makePicker(const QString& name, const QString& label,
                                     const std::function<void(const QString&)>& onPick) {
    QComboBox* picker = makeComboBox(name, label, {}, [](int) {});
    picker->setEditable(true);
    picker->setInsertPolicy(QComboBox::NoInsert);
    picker->completer()->setCompletionMode(QCompleter::PopupCompletion);
    picker->completer()->setFilterMode(Qt::MatchContains);
    picker->lineEdit()->setPlaceholderText(Ui::tr("Type to search"));
    // Picking refills the list, which must wait until the box has finished with it.
    connect(picker, &QComboBox::textActivated, this, onPick, Qt::QueuedConnection);
    connect(
        picker->lineEdit(), &QLineEdit::editingFinished, this,
        [=] {
            if (picker->lineEdit()->isModified())
                onPick(soleMatch(*picker));
        },
        Qt::QueuedConnection);
    return picker;
}

QWidget* PokemonEditor::makeBasics() {
    QComboBox* species = makePicker("species", Ui::tr("Species"), [this](const QString& name) {
        const Result<const Species*> found = findSpecies(name);
        if (!found || (*found)->name == pokemon().species)
            return notice_->report(found.problems());
        edit(Ui::tr("Species"), [&](Pokemon& next) { next = makePokemon(**found, next.level, rules()); });
    });
    for (const Species& each : allSpecies())
        species->addItem(each.name);
    QLineEdit* name = makeLineEdit("nickname", Ui::tr("Name"), [this](const QString& text) {
        edit(Ui::tr("Name"), [&](Pokemon& next) { next.nickname = text == next.species ? QString() : text; });
    });
    QLineEdit* hp = makeLineEdit("hp", Ui::tr("Starting HP"), [this](const QString& text) {
        const int most = maxHpOf(pokemon(), rules());
        const std::optional<int> value = text.trimmed().isEmpty() ? most : parseHp(text, most);
        if (!value) {
            emit shownChanged();
            return notice_->refuse(Ui::tr("Type the HP, up to %1, or a share such as 39%.").arg(most));
        }
        edit(Ui::tr("Starting HP"), [=](Pokemon& next) { next.hp = value == most ? std::nullopt : value; });
    });
    onShownChanged([=, this] {
        species->setCurrentIndex(species->findText(pokemon().species));
        species->setEditText(pokemon().species);
        showValue(name, pokemon().nickname);
        name->setPlaceholderText(pokemon().species);
        const int most = maxHpOf(pokemon(), rules());
        hp->setPlaceholderText(Ui::tr("All %1. Or type a number, or 39%").arg(most));
        showValue(hp, pokemon().hp ? QString::number(*pokemon().hp) : QString());
    });
    return makeForm(
        {species, name, makeNumber("level", Ui::tr("Level"), 1, maxLevel(Rules::Gen1), &Pokemon::level), hp});
}

QWidget* PokemonEditor::makePracticeFields() {
    const auto typeBox = [this](int index, const QString& label) {
        QComboBox* box = makeComboBox(
            "type" + QString::number(index + 1), label, labelsOf(typeTokens()), [=, this](int type) {
                edit(label, [=](Pokemon& next) {
                    next.types[index] = static_cast<Type>(type);
                    next.types[1] = next.types[1] == next.types[0] ? Type::None : next.types[1];
                });
            });
        if (index == 1)
            box->addItem(Ui::tr("None"));
        onShownChanged([=, this] { showValue(box, static_cast<int>(pokemon().types[index])); });
        return box;
    };
    return makeForm({makeNumber("maxHp", Ui::tr("Maximum HP"), 1, maxPracticeHp, &Pokemon::maxHp),
                     typeBox(0, Ui::tr("Type")), typeBox(1, Ui::tr("Second type"))});
}

QWidget* PokemonEditor::makePracticeMoves() {
    const auto setter = [this](const std::function<void(MoveSlot&, const QVariant&)>& change) {
        return [=, this](int row, const QVariant& value) {
            edit(Ui::tr("Moves"), [&](Pokemon& next) { change(next.moves[row], value); });
        };
    };
    const auto at = [this](int row) { return pokemon().moves[row]; };
    auto* table = new RecordTable(
        "moves", Ui::tr("Moves"),
        {{Ui::tr("Name"), RecordColumn::Text, [at](int row) { return at(row).name; },
          setter([](MoveSlot& move, const QVariant& name) {
              move.name = name.toString().trimmed().isEmpty() ? move.name : name.toString().simplified();
          })},
         {.title = Ui::tr("Type"),
          .editor = RecordColumn::Choice,
          .get = [at](int row) { return static_cast<int>(at(row).type); },
          .set = setter(
              [](MoveSlot& move, const QVariant& type) { move.type = static_cast<Type>(type.toInt()); }),
          .choices = [](int) { return labelsOf(typeTokens()); }},
         {Ui::tr("Power"), RecordColumn::Number, [at](int row) { return at(row).power; },
          setter([](MoveSlot& move, const QVariant& power) { move.power = power.toInt(); }), 0,
          maxPracticePower},
         {Ui::tr("Uses"), RecordColumn::Number, [at](int row) { return at(row).pp; },
          setter([](MoveSlot& move, const QVariant& pp) { move.pp = pp.toInt(); }), 1, maxPracticePp},
         {Ui::tr("Uses left"), RecordColumn::Number,
          [at](int row) { return at(row).ppLeft.value_or(at(row).pp); },
          setter([](MoveSlot& move, const QVariant& left) { move.ppLeft = left.toInt(); }), 0,
          maxPracticePp}},
        [this] { return static_cast<int>(pokemon().moves.size()); });
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->setFixedHeight(table->verticalHeader()->defaultSectionSize() * (maxMoves + 1) + 12);
    onShownChanged([table] { table->refresh(); });
    return table->withButtons(
        Ui::tr("Add a move"),
        [this] {
            edit(Ui::tr("Moves"),
                 [](Pokemon& next) { next.moves << MoveSlot{Ui::tr("New move"), Type::Normal, 40, 10}; });
        },
        [this](int row) { edit(Ui::tr("Moves"), [row](Pokemon& next) { next.moves.removeAt(row); }); });
}

QWidget* PokemonEditor::makeMovePickers() {
    auto* panel = new QWidget;
    auto* grid = new QGridLayout(panel);
    grid->setContentsMargins({});
    grid->setColumnStretch(2, 1);
    for (int slot = 0; slot < maxMoves; ++slot) {
        QComboBox* picker =
            makePicker("move" + QString::number(slot + 1), Ui::tr("Move %1").arg(slot + 1),
                       [=, this](const QString& name) {
                           const Result<const Move*> move = findMove(englishMoveName(name));
                           if (!move && !name.isEmpty())
                               return notice_->report(move.problems());
                           if (pokemon().moves.value(slot).name == (move ? (*move)->name : QString()))
                               return;
                           edit(Ui::tr("Moves"), [&](Pokemon& next) {
                               if (slot < next.moves.size())
                                   next.moves.removeAt(slot);
                               if (move)
                                   next.moves.insert(std::min<qsizetype>(slot, next.moves.size()),
                                                     slotFor(**move, Rules::Gen1));
                           });
                       });
        picker->setMinimumWidth(150);
        QLabel* facts = makeWrappedLabel({}, "quiet");
        QSpinBox* uses = makeSpinBox(
            "uses" + QString::number(slot + 1), Ui::tr("Uses left"), 0, maxPracticePp, [=, this](int left) {
                edit(Ui::tr("Uses left"), [=](Pokemon& next) { next.moves[slot].ppLeft = left; });
            });
        uses->setPrefix(Ui::tr("PP") + ' ');
        grid->addWidget(picker, slot, 0);
        grid->addWidget(uses, slot, 1);
        grid->addWidget(facts, slot, 2);
        onShownChanged([=, this] {
            const QStringList names = moveNamesFor(speciesOf(pokemon()));
            const QString name = pokemon().moves.value(slot).name;
            showValue(picker, names, static_cast<int>(names.indexOf(displayText(moveLabel(name)))));
            picker->setEditText(displayText(moveLabel(name)));
            const Result<const Move*> move = name.isEmpty() ? Problems() : findMove(name);
            const MoveSlot own = pokemon().moves.value(slot);
            facts->setText((own.isGuess ? Ui::tr("A guess") + " · " : QString()) +
                           (move ? describeMove(**move) : QString()));
            const QSignalBlocker blocker(uses);
            uses->setEnabled(!name.isEmpty());
            uses->setMaximum(name.isEmpty() ? 0 : own.pp);
            showValue(uses, own.ppLeft.value_or(own.pp));
        });
    }
    return panel;
}

QWidget* PokemonEditor::makeConditions() {
    QComboBox* status =
        makeComboBox("status", Ui::tr("Starting status"), labelsOf(statusTokens()), [this](int index) {
            edit(Ui::tr("Starting status"), [index](Pokemon& next) {
                next.status = static_cast<Status>(index);
                next.sleepTurns.reset();
            });
        });
    QSpinBox* sleep =
        makeSpinBox("sleepTurns", Ui::tr("Turns left asleep"), 0, maxSleepTurns, [this](int turns) {
            edit(Ui::tr("Turns left asleep"), [turns](Pokemon& next) {
                next.sleepTurns = turns > 0 ? std::optional(turns) : std::nullopt;
            });
        });
    sleep->setSpecialValueText(Ui::tr("Unknown"));
    onShownChanged([=, this] {
        showValue(status, static_cast<int>(pokemon().status));
        showValue(sleep, pokemon().sleepTurns.value_or(0));
        sleep->setEnabled(pokemon().status == Status::Sleep);
    });

    auto* effects = new QWidget;
    auto* grid = new QGridLayout(effects);
    grid->setContentsMargins({});
    for (int effect = 0; effect < std::ssize(conditionTokens()); ++effect) {
        const Token& token = conditionTokens()[effect];
        QCheckBox* box = makeCheckBox(token.id, token.label.translated(), [=, this](bool holds) {
            edit(token.label.translated(), [=](Pokemon& next) { next.effects[effect] = holds; });
        });
        box->setToolTip(Ui::tr("Only the one that leads can start with this."));
        grid->addWidget(box, effect / 3, effect % 3);
        onShownChanged([=, this] {
            showValue(box, pokemon().effects[effect]);
            box->setEnabled(member_ == 0 || box->isChecked());
        });
    }
    return makeColumn({makeForm({status, sleep}), effects});
}

QWidget* PokemonEditor::makeFinePoints() {
    auto* table = new QWidget;
    auto* grid = new QGridLayout(table);
    grid->setContentsMargins({});
    const QStringList headings{Ui::tr("DV"), Ui::tr("Stat experience"), Ui::tr("Stage"), Ui::tr("Stat")};
    for (int column = 0; column < headings.size(); ++column)
        grid->addWidget(makeLabel(headings[column], "quiet"), 0, column + 1);
    const auto add = [&](int row, int column, const QString& stat, int least, int most,
                         const std::function<int&(Pokemon&)>& field) {
        grid->addWidget(makeNumber(QString("fine-%1-%2").arg(row).arg(column),
                                   Ui::tr("%1: %2").arg(stat, headings[column - 1]), least, most, field),
                        row, column);
    };
    grid->addWidget(makeLabel(Ui::tr("HP")), 1, 0);
    add(1, 2, Ui::tr("HP"), 0, maxStatExp, [](Pokemon& next) -> int& { return next.statExp.back(); });
    for (int stat = 0; stat < std::ssize(statTokens()); ++stat) {
        const QString label = statTokens()[stat].label.translated();
        const bool isReal = stat <= static_cast<int>(Stat::Special);
        grid->addWidget(makeLabel(label), stat + 2, 0);
        if (isReal) {
            add(stat + 2, 1, label, 0, maxDv, [stat](Pokemon& next) -> int& { return next.dvs[stat]; });
            add(stat + 2, 2, label, 0, maxStatExp,
                [stat](Pokemon& next) -> int& { return next.statExp[stat]; });
            QLabel* value = makeLabel();
            grid->addWidget(value, stat + 2, 4);
            onShownChanged([=, this] { value->setNum(statOf(pokemon(), static_cast<Stat>(stat))); });
        }
        add(stat + 2, 3, label, -maxStage, maxStage,
            [stat](Pokemon& next) -> int& { return next.stages[stat]; });
    }
    return table;
}

} // namespace playbench::battle
