#include "ui/lawn/stage/plain_names.h"

#include "core/common/cell.h"
#include "ui/common/look/ui_text.h"

#include <QHash>
#include <QRegularExpression>

namespace playbench::lawn {
namespace {

/// Empty for a word that is not one of the sheets' identifiers.
QString plainName(const QString& word, const QString& argument) {
    static const QHash<QString, Message> names{{"peaShooter(1)", Message::tr("Peashooter")},
                                               {"peaShooter(2)", Message::tr("Repeater")},
                                               {"peaShooter(3)", Message::tr("Threepeater")},
                                               {"sunflower", Message::tr("Sunflower")},
                                               {"nut", Message::tr("Nut")},
                                               {"puffShroom", Message::tr("Puff-shroom")},
                                               {"cactus", Message::tr("Cactus")},
                                               {"tangleKelp", Message::tr("Tangle kelp")},
                                               {"seaShroom", Message::tr("Sea-shroom")},
                                               {"balloonZombie", Message::tr("Balloonist")},
                                               {"newspaperZombie", Message::tr("Reader")},
                                               {"gargantuar", Message::tr("Gargantuar")},
                                               {"flagZombie", Message::tr("Flag bearer")},
                                               {"footballZombie", Message::tr("Footballer")},
                                               {"dolphinRiderZombie", Message::tr("Dolphin rider")},
                                               {"snorkelZombie", Message::tr("Snorkeller")}};
    const QString whole = argument.isEmpty() ? word : word + '(' + argument + ')';
    if (names.contains(whole))
        return names[whole].translated();
    if (argument.isEmpty())
        return {};
    if (word == "peaShooter")
        return Ui::tr("Peashooter ×%1").arg(argument);
    if (word == "wallNut")
        return Ui::tr("Wall-nut %1").arg(argument);
    if (word == "lilyPad")
        return Ui::tr("%1 on a lily pad").arg(plainNames(argument));
    return word == "flowerPot" ? Ui::tr("%1 in a pot").arg(plainNames(argument)) : QString();
}

} // namespace

QString plainNames(const QString& text) {
    // A word, and perhaps an argument in brackets, which may have a number of its own.
    static const QRegularExpression term(R"((\w+)(?:\((\w+(?:\(\d+\))?)\))?)",
                                         QRegularExpression::UseUnicodePropertiesOption);
    QString plain;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : term.globalMatch(text)) {
        if (const QString name = plainName(match.captured(1), match.captured(2)); !name.isEmpty()) {
            plain += text.mid(copied, match.capturedStart() - copied) + name;
            copied = match.capturedEnd();
        }
    }
    return plain + text.mid(copied);
}

} // namespace playbench::lawn
