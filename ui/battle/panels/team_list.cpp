#include "ui/battle/panels/team_list.h"

#include "core/battle/import/showdown.h"
#include "core/battle/model/move_names.h"
#include "core/battle/model/pokemon.h"
#include "ui/battle/panels/team_builder.h"
#include "ui/battle/panels/team_picker.h"
#include "ui/battle/stage/creature_art.h"
#include "ui/common/look/drawing.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QListWidget>
#include <QRandomGenerator>
#include <QStyledItemDelegate>

#include <span>

namespace playbench::battle {
namespace {

const State& stateAt(const Replay& replay, const Playback& playback) {
    const auto events =
        std::min(static_cast<qint64>(playback.time()), static_cast<qint64>(replay.events.size()));
    return events == 0 ? replay.start : replay.events[events - 1].after;
}

constexpr int unseenRole = Qt::UserRole;
constexpr int guessRole = Qt::UserRole + 1;

bool hasComeOut(const Replay& replay, const Playback& playback, Side side, int member) {
    const auto shown = std::min<qsizetype>(qCeil(playback.time()), std::ssize(replay.events));
    return replay.start.sides[side].active == member ||
           std::any_of(replay.events.begin(), replay.events.begin() + shown,
                       [=](const Event& event) { return event.after.sides[side].active == member; });
}

QString describeMovesSeen(const Replay& replay, const Playback& playback) {
    const int foe = stateAt(replay, playback).sides[Rival].active;
    QStringList moves;
    for (const Event& event :
         std::span(replay.events).first(std::min<size_t>(qCeil(playback.time()), replay.events.size())))
        if (event.opensMove && event.user == Rival && event.after.sides[Rival].active == foe)
            moves << displayText(moveLabel(replay.setup.moveNames[event.move]));
    moves.removeDuplicates();
    return moves.isEmpty() ? QString()
                           : Ui::tr("%1 has used: %2.")
                                 .arg(shortened(replay.setup.teams[Rival][foe].name), moves.join(", "));
}

class MemberDelegate : public QStyledItemDelegate {
public:
    MemberDelegate(QObject* parent, const Replay& replay, const Playback& playback, Side side)
        : QStyledItemDelegate(parent), replay_(replay), playback_(playback), side_(side) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        if (index.row() >= std::ssize(replay_.setup.teams[side_]))
            return;
        if (index.data(unseenRole).toBool())
            return drawFitted(*painter, QRectF(option.rect).adjusted(option.rect.height() + 7, 0, 0, 0),
                              index.data().toString(), theme().quietText);
        const Build& build = replay_.setup.teams[side_][index.row()];
        const SideState& own = stateAt(replay_, playback_).sides[side_];
        const Member& member = own.members[index.row()];
        const bool isOut = index.row() == own.active && member.hp > 0;
        const QRectF box = option.rect;
        painter->save();
        if (isOut) {
            painter->fillRect(box, withAlpha(theme().accent, 0.13));
            painter->fillRect(QRectF(box.topLeft(), QSizeF(3, box.height())), theme().accent);
        }
        if (option.state.testFlag(QStyle::State_HasFocus))
            fillRounded(*painter, box.adjusted(0.5, 0.5, -0.5, -0.5), 3, Qt::NoBrush, QPen(theme().accent));
        painter->setOpacity(member.hp > 0 ? 1 : 0.35);
        const QRect picture(option.rect.topLeft() + QPoint(4, 0), QSize(1, 1) * option.rect.height());
        creatureIcon(build.species, build.types[0]).paint(painter, picture);
        painter->setOpacity(1);

        const QRectF line(picture.right() + 4, box.top() + 1, box.right() - picture.right() - 9,
                          box.height() - 8);
        const bool isAiling = member.hp > 0 && member.status != Status::None;
        const QString remark = member.hp == 0 ? Ui::tr("Fainted")
                               : isAiling     ? tokenOf(statusTokens(), member.status).label.translated()
                                              : Ui::tr("Lv %1").arg(build.level);
        painter->setFont(option.font);
        drawFitted(*painter, line, remark, isAiling ? theme().bad : theme().quietText, Qt::AlignRight);
        QFont font = option.font;
        const bool isGuess = index.data(guessRole).toBool();
        font.setBold(isOut);
        font.setItalic(isGuess);
        painter->setFont(font);
        drawFitted(*painter, line.adjusted(0, 0, -option.fontMetrics.horizontalAdvance(remark) - 4, 0),
                   isGuess ? build.name + '?' : build.name,
                   member.hp > 0 && !isGuess ? theme().text : theme().quietText);
        if (member.hp > 0)
            drawHealthBar(*painter, {line.bottomLeft(), QSizeF(line.width(), 5)},
                          static_cast<double>(member.hp) / build.maxHp);
        painter->restore();
    }

private:
    const Replay& replay_;
    const Playback& playback_;
    Side side_;
};

void showTeam(QListWidget& list, const std::vector<Build>& team, const SideState& side) {
    const int rowHeight = list.fontMetrics().height() + 13;
    while (list.count() > std::ssize(team))
        delete list.takeItem(list.count() - 1);
    for (int member = 0; member < std::ssize(team); ++member) {
        QListWidgetItem* item = member < list.count() ? list.item(member) : new QListWidgetItem(&list);
        item->setText(Ui::tr("%1: %2").arg(shortened(team[member].name),
                                           describeCondition(team[member], side.members[member])));
        item->setToolTip(plainToolTip(item->text()));
        item->setSizeHint({0, rowHeight});
    }
    list.setFixedHeight(static_cast<int>(team.size()) * rowHeight + 4);
    list.viewport()->update();
}

QString teamTitle(Side side) {
    return side == Player ? Ui::tr("Your team") : Ui::tr("Rival's team");
}

/// The side's members at the playback's time.
QListWidget* makeMemberList(const QString& name, const Replay& replay, const Playback& playback, Side side,
                            bool hidesUnseen) {
    auto* list = named(new QListWidget, name, teamTitle(side));
    list->setItemDelegate(new MemberDelegate(list, replay, playback, side));
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const auto show = [=, &replay, &playback] {
        showTeam(*list, replay.setup.teams[side], stateAt(replay, playback).sides[side]);
        for (int member = 0; member < list->count() && hidesUnseen; ++member) {
            QListWidgetItem* item = list->item(member);
            item->setData(unseenRole, !hasComeOut(replay, playback, side, member));
            if (item->data(unseenRole).toBool()) {
                item->setText(Ui::tr("Not seen yet"));
                item->setToolTip({});
            }
        }
    };
    QObject::connect(&playback, &Playback::timeChanged, list, [show, shown = -1](double time) mutable {
        // A whole time may also mean another battle.
        if (std::exchange(shown, static_cast<int>(time)) != static_cast<int>(time) || time == shown)
            show();
    });
    show();
    return list;
}

void fillMenu(QMenu& menu, const SetupEditor& setup, Side side, int member,
              const std::function<void(int)>& openEditor) {
    const Team team = setup.scenario().teams[side];
    menu.addAction(lineIcon("edit"), Ui::tr("Type a team…"), &setup.document,
                   [=, window = menu.parentWidget()->window()] { askForTeam(window, setup, side); });
    menu.addAction(lineIcon("image"), Ui::tr("Pick by picture…"), &setup.document,
                   [=, window = menu.parentWidget()->window()] {
                       Team picked;
                       for (const QString& species : pickSpecies(window, {}, 1, maxTeam))
                           picked << makePokemon(**findSpecies(species), team.first().level,
                                                 setup.scenario().rules);
                       if (!picked.isEmpty())
                           setup.setTeam(Ui::tr("Change the team"), side, picked);
                   });
    menu.addAction(lineIcon("dice"), Ui::tr("Random team"), &setup.document, [=] {
        Random random(QRandomGenerator::global()->generate64());
        setup.setTeam(Ui::tr("Random team"), side,
                      randomTeam(random, maxTeam, team.first().level, setup.scenario().rules));
    });
    menu.addSeparator();
    menu.addAction(lineIcon("add"), Ui::tr("Add a Pokémon"), &setup.document,
                   [=] {
                       setup.edit(Ui::tr("Add a Pokémon"), [&](Scenario& next) {
                           next.teams[side]
                               << makePokemon(**findSpecies("Pikachu"), team.last().level, next.rules);
                       });
                       openEditor(static_cast<int>(team.size()));
                   })
        ->setEnabled(team.size() < maxTeam);
    const auto addEdit = [&](const QString& text, bool isPossible, const std::function<void(Team&)>& change) {
        menu.addAction(plainCaption(text), &setup.document,
                       [=] { setup.edit(text, [&](Scenario& next) { change(next.teams[side]); }); })
            ->setEnabled(isPossible);
    };
    addEdit(Ui::tr("Lead with %1").arg(team[member].name()), member > 0,
            [member](Team& next) { next.move(member, 0); });
    addEdit(Ui::tr("Remove %1").arg(team[member].name()), team.size() > 1,
            [member](Team& next) { next.removeAt(member); });
    menu.addSeparator();

    menu.addAction(lineIcon("paste"), Ui::tr("Paste Showdown text"), &setup.document,
                   [setup, side] { setup.pasteTeam(side, QApplication::clipboard()->text()); });
}

} // namespace

QString describeCondition(const Build& build, const Member& member) {
    const QString hp = Ui::tr("%1 of %2 HP").arg(member.hp).arg(build.maxHp);
    return member.hp == 0 ? Ui::tr("Fainted")
           : member.status == Status::None
               ? hp
               : hp + " · " + tokenOf(statusTokens(), member.status).label.translated();
}

QWidget* makeTeamList(const SetupEditor& setup, const Replay& replay, const Playback& playback, Side side,
                      const std::function<void(int)>& openEditor) {
    const QString name = tokenOf(sideTokens(), side).id;
    QListWidget* list = makeMemberList(name + "Team", replay, playback, side, false);
    const auto markGuesses = [list, setup, side] {
        const Team& team = setup.scenario().teams[side];
        for (int member = 0; member < std::min<qsizetype>(list->count(), team.size()); ++member) {
            list->item(member)->setData(guessRole, team[member].isGuess);
            if (team[member].isGuess)
                list->item(member)->setToolTip(
                    Ui::tr("A guess: the replay never shows it. Click to correct it."));
        }
    };
    QObject::connect(&playback, &Playback::timeChanged, list, markGuesses);
    list->viewport()->setCursor(Qt::PointingHandCursor);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        QObject::connect(list, signal, list, [=](QListWidgetItem* item) { openEditor(list->row(item)); });

    QToolButton* more = makeMenuButton(name + "Menu", Ui::tr("Change"), {}, [=](QMenu& menu) {
        fillMenu(menu, setup, side,
                 std::clamp(list->currentRow(), 0, static_cast<int>(setup.scenario().teams[side].size()) - 1),
                 openEditor);
    });
    list->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(list, &QWidget::customContextMenuRequested, list,
                     [=](QPoint position) { more->menu()->popup(list->mapToGlobal(position)); });
    QWidget* panel = makeColumn({makeRow({makeLabel(teamTitle(side), "heading"), nullptr, more}), list});
    panel->layout()->setSpacing(2);
    return panel;
}

QWidget* makeFairTeamLists(const Replay& replay, const Playback& playback) {
    QWidget* panel = makeColumn({});
    for (const Side side : bothSides) {
        QListWidget* list = makeMemberList(QString(tokenOf(sideTokens(), side).id) + "Seen", replay, playback,
                                           side, side == Rival);
        list->setSelectionMode(QAbstractItemView::NoSelection);
        panel->layout()->addWidget(makeLabel(teamTitle(side), "heading"));
        panel->layout()->addWidget(list);
    }
    QLabel* seen = makeWrappedLabel({}, "quiet");
    seen->setObjectName("movesSeen");
    seen->setAlignment(Qt::AlignTop);
    seen->setFixedHeight(seen->fontMetrics().height() * 3);
    panel->layout()->addWidget(seen);
    QObject::connect(&playback, &Playback::timeChanged, seen,
                     [seen, &replay, &playback] { seen->setText(describeMovesSeen(replay, playback)); });
    return panel;
}

} // namespace playbench::battle
