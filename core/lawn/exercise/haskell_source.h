#pragma once

#include "core/classroom/kit.h"
#include "core/lawn/exercise/arguments.h"

namespace playbench::lawn {

/// A scenario's name becomes a definition only if it is a plain one that nothing else has.
class HaskellSource {
public:
    QString text;

    QString define(const QString& wanted, const QString& kind, const Value& value) {
        const QString plain =
            wanted == "peaShooter(1)" ? "peaShooter" : QString(wanted).remove('(').remove(')');
        QString given = plain;
        for (int count = 1; !isIdentifier(given, Language::Haskell) || taken_.contains(given); ++count)
            given = kind + QString::number(count);
        taken_ << given;
        text += (given == plain ? QString() : commented(wanted, Language::Haskell)) + given + " = " +
                show(value, Language::Haskell) + '\n';
        return given;
    }

private:
    QStringList taken_ =
        QString("case class data default deriving do else foreign if import in infix infixl infixr instance "
                "let main module "
                "newtype of then type where especialidad potencia potenciaTotal defensa frecuencia")
            .split(' ');
};

} // namespace playbench::lawn
