#pragma once

#include "core/classroom/kit.h"
#include "core/lawn/exercise/arguments.h"

namespace playbench::lawn {

/// Whether a definition may have the name: it is a plain one, and not the language's, the Prelude's or the
/// sheet's.
bool isFreeInHaskell(const QString& name);

/// A scenario's name becomes a definition only if it is a plain one that nothing else has.
class HaskellSource {
public:
    QString text;

    QString define(const QString& wanted, const QString& kind, const Value& value) {
        const QString plain =
            wanted == "peaShooter(1)" ? "peaShooter" : QString(wanted).remove('(').remove(')');
        QString given = plain;
        for (int count = 1; !isFreeInHaskell(given) || taken_.contains(given); ++count)
            given = kind + QString::number(count);
        taken_ << given;
        text += (given == plain ? QString() : commented(wanted, Language::Haskell)) + given + " = " +
                show(value, Language::Haskell) + '\n';
        return given;
    }

private:
    QStringList taken_;
};

} // namespace playbench::lawn
