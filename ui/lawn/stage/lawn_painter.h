#pragma once

#include "core/lawn/rules/combat.h"
#include "ui/lawn/stage/lawn_art.h"
#include "ui/lawn/stage/lawn_layout.h"

namespace playbench::lawn {

/// All that is drawn over the garden for the user's hand and eye.
struct LawnMarks {
    std::optional<Spot> cursor;
    std::optional<Spot> lifted; ///< What is being moved, drawn faint.
    std::optional<Spot> target; ///< Where `held` would go.
    std::optional<Piece> held;
    std::vector<Spot> lit; ///< What a query or a result points at.
    int currentLane = -1;
    bool showsVerdicts = true;   ///< Without them, a lane goes by the name that a call gives it.
    bool isPicture = false;      ///< It cannot be edited or hovered, so each piece says its name.
    bool hidesOutcomes = false;  ///< Until each lane has been played to its end.
    bool usesPlainNames = false; ///< In a picture, rather than the sheets' identifiers.
};

/// Paints the lanes that `exposed` touches. `exposed` is the view's whole width, so that badges stay in
/// sight.
void paintLawn(QPainter& painter, const QRect& exposed, const Scenario& scenario,
               const std::vector<Attack>& attacks, const LawnLayout& layout, double time,
               const LawnMarks& marks);

} // namespace playbench::lawn
