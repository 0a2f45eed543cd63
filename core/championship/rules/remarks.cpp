#include "core/championship/rules/remarks.h"

#include "core/championship/model/placing.h"
#include "core/championship/rules/session_score.h"

namespace playbench::championship {
namespace {

Message describeAction(const Ruling& ruling) {
    switch (ruling.action) {
    case RulingAction::Adjust:
        return (ruling.value > 0 ? Message::tr("%1 points added") : Message::tr("%1-point penalty"))
            .with(boost::abs(ruling.value));
    case RulingAction::Exclude: return Message::tr("excluded");
    case RulingAction::Unrank: return Message::tr("not ranked");
    case RulingAction::Reset: return Message::tr("earlier points forfeited");
    case RulingAction::Void: break;
    }
    return Message::tr("no points");
}

} // namespace

Message describeRuling(const Ruling& ruling) {
    Message what = describeAction(ruling);
    if (!ruling.reason.isEmpty())
        what = Message::tr("%1 (%2)").with(what, ruling.reason);
    return ruling.isOverturned ? Message::tr("overturned: %1").with(what) : what;
}

QHash<QString, CellList> remarksOn(const Scenario& season, Title title, int afterRound) {
    QHash<QString, CellList> remarks;
    const auto inRound = [&season](const Message& what, int round) {
        return round < 0 ? what : Message::tr("%1, %2").with(what, season.rounds[round].name);
    };
    forEachSession(season, [&](int round, int, const Session& session) {
        for (const Entry& entry : session.results)
            if (bonusFor(entry, title).numerator() < 0 && round < afterRound)
                remarks[title == Title::Drivers ? entry.driver : entry.team].emplace_back(
                    inRound(describeAction({.value = entry.bonus}), round));
    });
    for (const Ruling& ruling : season.rulings) {
        const int round = indexOfId(season.rounds, ruling.round);
        if (ruling.title != title || ruling.isOverturned || round >= afterRound ||
            (ruling.action == RulingAction::Adjust && ruling.value == 0))
            continue;
        Message remark = inRound(describeRuling(ruling), round);
        if (!isInForce(season, ruling, afterRound))
            remark =
                (round < 0 ? Message::tr("pending until the season's end: %1") : Message::tr("pending: %1"))
                    .with(remark);
        remarks[ruling.subject].emplace_back(remark);
    }
    remarks.remove({});
    return remarks;
}

} // namespace playbench::championship
