#include "ui/battle/panels/team_builder.h"

#include "core/battle/model/move_names.h"
#include "core/battle/model/pokemon.h"
#include "core/common/names.h"
#include "ui/battle/stage/creature_art.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/fields.h"
#include "ui/common/widgets/labels.h"
#include "ui/common/widgets/layouts.h"

#include <QDialog>

namespace playbench::battle {
namespace {

/// By its name, or by a start that no other has, or else an end, as in "zam" and "lax".
Result<const Species*> speciesTyped(const QString& text) {
    const Result<const Species*> exact = findSpecies(text);
    std::vector<const Species*> matches;
    QStringList names;
    const auto collect = [&](bool byStart) {
        for (const Species& species : allSpecies()) {
            const QString name = foldName(species.name);
            if (byStart ? name.startsWith(foldName(text)) : name.endsWith(foldName(text))) {
                matches.push_back(&species);
                names << species.name;
            }
        }
    };
    collect(true);
    if (matches.empty())
        collect(false);
    if (exact || matches.empty() || foldName(text).isEmpty())
        return exact;
    if (matches.size() == 1)
        return matches.front();
    return error("ambiguous", {}, Message::tr("“%1” could be: %2.").with(excerpt(text), names.mid(0, 8)));
}

class TeamBuilder : public QDialog {
public:
    TeamBuilder(QWidget* parent, const SetupEditor& setup, Side side)
        : QDialog(parent), setup_(setup), side_(side), old_(setup.scenario().teams[side]),
          level_(makeSpinBox("teamLevel", Ui::tr("Level"), 1, maxLevel(setup.scenario().rules),
                             [this](int) { showSets(); })) {
        setWindowTitle(side == Player ? Ui::tr("Your team") : Ui::tr("Rival's team"));
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(makeWrappedLabel(
            Ui::tr("Type each species, or the start of it, and press Enter. An empty line ends the team."),
            "quiet"));
        for (int member = 0; member < maxTeam; ++member) {
            fields_ << named(new QLineEdit(member < old_.size() ? old_[member].species : QString()),
                             "member" + QString::number(member + 1), Ui::tr("Pokémon %1").arg(member + 1));
            fields_.last()->setFixedWidth(fontMetrics().height() * 8);
            fields_.last()->setPlaceholderText(member < old_.size() ? old_[member].nickname : QString());
            pictures_ << makeLabel();
            pictures_.last()->setFixedSize(32, 32);
            sets_ << makeWrappedLabel({}, "quiet");
            sets_.last()->setObjectName("set" + QString::number(member + 1));
            sets_.last()->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
            layout->addWidget(makeRow({fields_.last(), pictures_.last(), sets_.last()}));
            connect(fields_.last(), &QLineEdit::textChanged, this, [this] { showSets(); });
            connect(fields_.last(), &QLineEdit::returnPressed, this, [this, member] { goOnFrom(member); });
        }
        showValue(level_, old_.first().level);
        QPushButton* use = makeButton("useTeam", Ui::tr("Use this team"), {}, [this] { apply(maxTeam); });
        use->setProperty("role", "primary");
        layout->addWidget(makeRow({makeForm({level_}), nullptr, use,
                                   makeButton("cancelTeam", Ui::tr("Cancel"), {}, [this] { reject(); })}));
        resize(fontMetrics().height() * 36, 0);
        showSets();
        focusOn(0);
    }

private:
    [[nodiscard]] bool isEmpty(int member) const { return fields_[member]->text().trimmed().isEmpty(); }

    [[nodiscard]] Result<Pokemon> pokemonAt(int member) const {
        const Result<const Species*> species = speciesTyped(fields_[member]->text().trimmed());
        if (!species)
            return species.problems();
        const auto kept = std::ranges::find(old_, (*species)->name, &Pokemon::species);
        return kept != old_.end() && level_->value() == old_.first().level
                   ? *kept
                   : makePokemon(**species, level_->value(), setup_.scenario().rules);
    }

    void showSets() {
        for (int member = 0; member < fields_.size(); ++member) {
            const Result<Pokemon> pokemon = pokemonAt(member);
            QStringList moves;
            for (const MoveSlot& move : pokemon ? pokemon->moves : QList<MoveSlot>())
                moves << displayText(moveLabel(move.name));
            setRole(sets_[member], "quiet");
            sets_[member]->setText(pokemon ? Ui::tr("%1: %2").arg(pokemon->species, moves.join(", "))
                                           : QString());
            pictures_[member]->setPixmap(
                pokemon ? creatureIcon(speciesOf(*pokemon)->number, Type::Normal).pixmap(32) : QPixmap());
        }
    }

    void focusOn(int member) {
        fields_[member]->setFocus();
        fields_[member]->selectAll();
    }

    /// Otherwise says why not, beside the name.
    bool isKnown(int member) {
        const Result<Pokemon> pokemon = pokemonAt(member);
        if (pokemon)
            return true;
        setRole(sets_[member], "bad");
        sets_[member]->setText(
            isEmpty(member) ? Message::tr("A side needs at least one Pokémon that can fight.").translated()
                            : pokemon.problems().front().message.translated());
        focusOn(member);
        // The start of several names is typed on, and anything else is typed over.
        if (pokemon.problems().front().code == "ambiguous")
            fields_[member]->end(false);
        return false;
    }

    void goOnFrom(int member) {
        // Names between commas fill the lines from here.
        const QStringList names = fields_[member]->text().split(',', Qt::SkipEmptyParts);
        if (names.size() > 1 && member + names.size() <= maxTeam) {
            for (const QString& name : names)
                fields_[member++]->setText(name.trimmed());
            --member;
        }
        if (isEmpty(member) || member == maxTeam - 1)
            apply(member + 1);
        else if (isKnown(member))
            focusOn(member + 1);
    }

    void apply(int count) {
        Team team;
        for (int member = 0; member < count; ++member) {
            if (isEmpty(member))
                continue;
            if (!isKnown(member))
                return;
            team << *pokemonAt(member);
        }
        if (team.isEmpty() && !isKnown(0))
            return;
        setup_.setTeam(Ui::tr("Change the team"), side_, team);
        accept();
    }

    SetupEditor setup_;
    Side side_;
    Team old_;
    QSpinBox* level_;
    QList<QLineEdit*> fields_;
    QList<QLabel*> pictures_;
    QList<QLabel*> sets_;
};

} // namespace

void askForTeam(QWidget* parent, const SetupEditor& setup, Side side) {
    TeamBuilder(parent, setup, side).exec();
}

} // namespace playbench::battle
