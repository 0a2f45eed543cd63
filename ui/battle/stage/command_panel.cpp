#include "ui/battle/stage/command_panel.h"

#include "core/battle/model/move_names.h"
#include "core/battle/rules/explanation.h"
#include "core/battle/rules/forecast.h"
#include "core/battle/rules/outlook.h"
#include "ui/battle/stage/adviser.h"
#include "ui/battle/stage/creature_art.h"
#include "ui/common/look/drawing.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/layouts.h"

#include <QGridLayout>

namespace playbench::battle {
namespace {

bool sideEffectWouldFail(const Setup& setup, const SideState& foe, const MoveData& move) {
    return move.effect == Effect::SideStatus &&
           (foe.member().status != Status::None || hasType(foe.fighter.types, move.type) ||
            foe.fighter.substituteHp > 0 || isShieldedByClause(setup, foe, move.status));
}

QString helpFor(const Setup& setup, const State& state, MoveId id) {
    const MoveData& move = setup.moves[id];
    const QString type =
        move.type == Type::None ? Ui::tr("No type") : tokenOf(typeTokens(), move.type).label.translated();
    const QString effect = usesFormula(move) && move.effect != Effect::Plain
                               ? ". " + tokenOf(effectTokens(), move.effect).label.translated()
                               : "";
    return Ui::tr("%1: %2").arg(displayText(moveLabel(setup.moveNames[id])), type) + effect +
           (sideEffectWouldFail(setup, state.sides[Rival], move)
                ? ". " + Ui::tr("That cannot happen to this foe now.")
                : "") +
           '\n' +
           joinSteps(explainDamage(setup, state, Player, id, isUsuallyCritical(setup, state, Player, id)))
               .translated();
}

} // namespace

class CommandPanel::Button : public QAbstractButton {
public:
    struct Face {
        Choice choice;
        QString title;
        QString count;
        QString detail;
        QColor colour;
        QString help;
        bool isUsable = true;
        QString chance;
        bool isTaken = false;
    };

    explicit Button(int number) : number_(number) {
        setObjectName("command" + QString::number(number));
        setAttribute(Qt::WA_Hover);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

    [[nodiscard]] const Face& face() const { return face_; }
    void setFace(const Face& face) {
        face_ = face;
        face_.title = shortened(face.title);
        setAccessibleName(
            face.title.isEmpty()
                ? Ui::tr("Choice %1").arg(number_)
                : QStringList{face.title, face.count, face.detail, face.chance}.join(' ').simplified());
        setToolTip(plainToolTip(face.help));
        setEnabled(face.isUsable);
        setVisible(!face.title.isEmpty());
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        const QColor fill = face_.isTaken  ? face_.colour
                            : !isEnabled() ? blend(face_.colour, theme().window, 0.8)
                            : isDown()     ? face_.colour.darker(112)
                            : underMouse() ? face_.colour.lighter(108)
                                           : face_.colour;
        const QColor ink = isEnabled() || face_.isTaken ? textColourOn(face_.colour) : theme().quietText;
        const QRectF box = QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5);
        fillRounded(painter, box, 9, fill,
                    QPen(hasFocus() ? theme().accent : fill.darker(140), hasFocus() ? 2.5 : 1.5));
        const double keySide = fontMetrics().height() + 1;
        const QRectF key(box.left() + 7, box.center().y() - keySide / 2, keySide, keySide);
        fillRounded(painter, key, 4, withAlpha(ink, 0.16));
        drawFitted(painter, key, face_.isTaken ? "✓" : QString::number(number_), ink, Qt::AlignHCenter);

        const int lineHeight = fontMetrics().height() + 1;
        const QRectF upper(key.right() + 6, box.center().y() - (lineHeight * 1.5),
                           box.right() - key.right() - 13, lineHeight);
        paintLine(painter, upper, face_.title, face_.count, boldFont(fontInfo().pixelSize() * 1.22), ink);
        const auto [first, second] = inTwoLines(face_.detail, upper.width());
        paintLine(painter, upper.translated(0, lineHeight), first, {}, font(), ink);
        paintLine(painter, upper.translated(0, lineHeight * 2), second, face_.chance, font(), ink);
    }

    /// Breaks "54–64 damage · ×2 · KO" between its facts.
    [[nodiscard]] std::pair<QString, QString> inTwoLines(const QString& facts, double width) const {
        const QString dot = " · ";
        int last = static_cast<int>(facts.count(dot));
        while (last > 0 && fontMetrics().horizontalAdvance(facts.section(dot, 0, last)) > width * 1.1)
            --last;
        return {facts.section(dot, 0, last), facts.section(dot, last + 1)};
    }

    /// The type shrinks, by up to two fifths, until both texts fit whole.
    void paintLine(QPainter& painter, const QRectF& line, const QString& left, const QString& right,
                   QFont leftFont, const QColor& ink) const {
        QFont rightFont = font();
        const auto widthOf = [](const QFont& type, const QString& text) {
            return QFontMetricsF(type).horizontalAdvance(text) + 3;
        };
        const double scale =
            std::max(0.6, line.width() / (widthOf(leftFont, left) + widthOf(rightFont, right)));
        for (QFont* type : {&leftFont, &rightFont})
            if (scale < 1)
                type->setPixelSize(qFloor(QFontInfo(*type).pixelSize() * scale));
        painter.setFont(rightFont);
        drawFitted(painter, line, right, ink, Qt::AlignRight);
        painter.setFont(leftFont);
        drawFitted(painter, line.adjusted(0, 0, -widthOf(rightFont, right), 0), left, ink);
    }

private:
    int number_;
    Face face_;
};

CommandPanel::CommandPanel()
    : realBattle_(makeButton("realBattle", Ui::tr("On to a real battle"), "battle",
                             [this] { emit realBattleRequested(); })) {
    asTray(this);
    setFixedHeight((fontMetrics().height() * 6) + 26);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    for (int index = 0; index < maxTeam - 1; ++index) {
        auto* button = new Button(index + 1);
        grid->addWidget(button, index / 2, index % 2);
        connect(button, &QAbstractButton::clicked, this,
                [this, button] { emit chosen(button->face().choice); });
        buttons_ << button;
    }
    QPushButton* rematch = makeButton("rematch", Ui::tr("Rematch"), {}, [this] { emit rematchRequested(); });
    rematch->setProperty("role", "primary");
    realBattle_->setToolTip(Ui::tr("Red and Blue's rules, against a rival that fights back."));

    QPushButton* review =
        makeButton("reviewBattle", Ui::tr("Review"), "chart", [this] { emit reviewRequested(); });
    nextRival_ = makeButton("nextRival", Ui::tr("Next rival"), {}, [this] { emit nextRivalRequested(); });
    for (QPushButton* button : {rematch, review, realBattle_, nextRival_})
        button->setMinimumHeight(46);
    ending_ = makeRow({rematch, review, realBattle_, nextRival_});
    grid->addWidget(ending_, 0, 0, 2, 2, Qt::AlignCenter);
}

void CommandPanel::offer(const Replay& replay, std::optional<Choice> taken) {
    const bool isOver = outcomeOf(replay.state) != Outcome::Ongoing;
    ending_->setVisible(isOver);
    realBattle_->setVisible(replay.setup.rules == Rules::Practice);
    nextRival_->hide();
    const bool hasFullBench =
        awaitsReplacement(replay.state) && switchChoices(replay.state, Player).count > maxMoves;
    const int columns = hasFullBench ? 3 : 2;
    auto* grid = static_cast<QGridLayout*>(layout());
    for (int index = 0; index < buttons_.size(); ++index) {
        grid->removeWidget(buttons_[index]);
        grid->addWidget(buttons_[index], index / columns, index % columns);
    }
    if (isOver)
        for (Button* button : std::as_const(buttons_))
            button->setFace({});
    else if (awaitsReplacement(replay.state))
        offerMembers(replay);
    else
        offerMoves(replay);
    for (Button* button : taken ? buttons_ : QList<Button*>()) {
        Button::Face face = button->face();
        face.isUsable = false;
        // Any move that was picked for one that could not act came to staying.
        const bool hasStayed =
            taken->kind != Choice::Switch && !whyItMustStay(replay.state, Player).isEmpty();
        face.isTaken = face.choice == taken || hasStayed;
        button->setFace(face);
    }
}

void CommandPanel::offerMoves(const Replay& replay) {
    const Setup& setup = replay.setup;
    const SideState& own = replay.state.sides[Player];
    const Choices usable = moveChoices(replay.state, Player);
    const Choice first = usable.items[0];
    if (const Message reason = whyItMustStay(replay.state, Player); !reason.isEmpty()) {
        for (Button* button : std::as_const(buttons_))
            button->setFace({});
        buttons_.first()->setFace({distinctChoices(replay.state, Player).items[0],
                                   Ui::tr("Stay"),
                                   {},
                                   reason.translated(),
                                   typeColour(Type::Normal),
                                   Ui::tr("It cannot use a move this turn.")});
        return;
    }
    for (int slot = 0; slot < buttons_.size(); ++slot) {
        const bool isForced = first.kind != Choice::Move;
        const Choice choice = isForced ? first : Choice{Choice::Move, static_cast<quint8>(slot)};
        const MoveId id = slot < (isForced ? 1 : maxMoves) ? chosenMove(setup, own, choice) : 0;
        if (id == 0) {
            buttons_[slot]->setFace({});
            continue;
        }
        Button::Face face{
            choice,
            displayText(moveLabel(setup.moveNames[id])),
            {},
            outlookOf(setup, replay.state, Player, id, isForced ? std::nullopt : std::optional(slot))
                .translated(),
            typeColour(setup.moves[id].type),
            helpFor(setup, replay.state, id),
            std::ranges::count(usable, choice) > 0};
        if (choice.kind == Choice::Move)
            face.count =
                QString("%1/%2")
                    .arg(own.pp(slot))
                    .arg(own.fighter.transformed ? 5 : activeBuild(setup, replay.state, Player).maxPp[slot]);
        if (!face.isUsable)
            face.detail = own.pp(slot) == 0 ? Ui::tr("No uses left") : Ui::tr("Disabled");
        if (choice.kind == Choice::Continue)
            face.detail = Ui::tr("It must go on with this");
        buttons_[slot]->setFace(face);
    }
}

void CommandPanel::offerMembers(const Replay& replay) {
    const Choices bench =
        replay.state.sides[Player].member().hp == 0 ? switchChoices(replay.state, Player) : Choices();
    for (int index = 0; index < buttons_.size(); ++index) {
        Button::Face face;
        if (index < bench.count) {
            const Choice choice = bench.items[index];
            const Build& build = replay.setup.teams[Player][choice.index];
            const Member& member = replay.state.sides[Player].members[choice.index];
            face = {choice,
                    build.name,
                    Ui::tr("%1 HP").arg(member.hp),
                    member.status == Status::None ? QString()
                                                  : tokenOf(statusTokens(), member.status).label.translated(),
                    typeColour(build.types[0]),
                    Ui::tr("Send out %1").arg(build.name)};
        }
        buttons_[index]->setFace(face);
    }
}

void CommandPanel::markGuesses(const Replay& replay, const Team& team) {
    for (Button* button : std::as_const(buttons_)) {
        Button::Face face = button->face();
        if (!face.title.isEmpty() && isGuess(team, replay.state.sides[Player], face.choice))
            face.title += '?';
        button->setFace(face);
    }
}

void CommandPanel::showAdvice(const Advice& advice) {
    for (Button* button : std::as_const(buttons_)) {
        Button::Face face = button->face();
        const auto option = std::ranges::find(advice.options, face.choice, &Option::choice);
        face.chance = option == advice.options.end() ? QString() : describeChance(*option);
        button->setFace(face);
    }
}

void CommandPanel::offerNextRival() {
    nextRival_->show();
}

void CommandPanel::press(int button) {
    if (!buttons_[button]->isHidden())
        buttons_[button]->click();
}

} // namespace playbench::battle
