#pragma once

#include "core/lawn/import/stats.h"

namespace playbench::lawn {

/// A list of plants or zombies, or a record that holds some.
struct Lists {
    QString terrain;
    std::vector<std::pair<QString, QStringList>> lists; ///< Each with its field's name, if it has one.
};

/// Works out what a source file's phrases stand for. It follows names, `++` and `replicate`, and runs no
/// functions.
class Definitions {
public:
    /// The statements must outlive it.
    Definitions(const std::vector<Statement>& statements, Source& source);

    /// Each item as parsePlant or parseZombie would take it. Nothing when the phrase is not a list.
    std::optional<QStringList> list(const Phrase& phrase, int depth = 0);
    /// `Fila { plantas = […], zombies = […] }`, `Fila […] […]`, `([…], […])` or `linea(techo, […])`.
    Lists record(const Phrase& phrase);
    /// Whether some record has the list of this name as a field.
    [[nodiscard]] bool isField(const QString& name) const { return fields_.contains(name); }
    [[nodiscard]] bool defines(const QString& name) const { return bodies_.contains(name); }
    [[nodiscard]] Figures figures(const Phrase& phrase) const { return figuresOf(phrase, constructors_); }

private:
    std::optional<QStringList> part(const Phrase& phrase, int depth);
    QString item(const Phrase& phrase, int depth);
    /// False when no more may be taken.
    bool takeStep();
    [[nodiscard]] const Phrase* bodyOf(const Phrase& phrase) const;

    Source& source_;
    Constructors constructors_;
    QHash<QString, const Phrase*> bodies_;
    QSet<QString> fields_;
    QHash<QString, QString> literals_; ///< The catalogue's name for each tuple that stands in a list.
    int stepsLeft_ = 200'000;          ///< Definitions that double each other would otherwise take for ever.
};

} // namespace playbench::lawn
