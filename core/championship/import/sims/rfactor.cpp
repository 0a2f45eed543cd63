#include "core/championship/import/sims/sim_event.h"
#include "core/common/cell.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

// The XML of rFactor 2, which Le Mans Ultimate, rFactor and Automobilista also write.
namespace playbench::championship {
namespace {

/// The games copy names and chat into the file as they are, so it is often not valid XML. The lines keep
/// their numbers.
QString mendedXml(const QString& text) {
    static const QRegularExpression bareAmpersand(R"(&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);))");
    static const QRegularExpression control(R"([\x01-\x08\x0B\x0C\x0E-\x1F\x{FFFE}\x{FFFF}])");
    QString mended;
    qsizetype done = 0;
    for (qsizetype start = 0; (start = text.indexOf("<Stream>", done)) >= 0;) {
        const qsizetype end = text.indexOf("</Stream>", start);
        if (end < 0)
            break;
        mended += text.mid(done, start - done) + "<Stream>" +
                  QString(QStringView(text).mid(start, end - start).count('\n'), '\n');
        done = end;
    }
    mended += text.mid(done);
    // Some end in a stray byte.
    if (const qsizetype end = mended.lastIndexOf("</rFactorXML>"); end >= 0)
        mended.truncate(mended.indexOf('>', end) + 1);
    return mended.replace(bareAmpersand, "&amp;").remove(control);
}

struct PlacedCar {
    int position = 0;
    SimCar car;
};

PlacedCar readRFactorDriver(QXmlStreamReader& xml) {
    QHash<QString, QString> fields;
    QStringList crew;
    while (xml.readNextStartElement()) {
        const QString name = xml.name().toString();
        const QString text = fields[name] =
            xml.readElementText(QXmlStreamReader::SkipChildElements).trimmed();
        if (name == "Swap" && crew.size() < 20 && !crew.contains(text))
            crew << text;
    }
    const auto count = [&fields](const QString& name) {
        return fields.contains(name) ? countIn(fields[name]) : -1;
    };
    SimCar car{.driver = {fields["Name"], fields["SteamID"]},
               .number = fields["CarNumber"],
               .team = fields["TeamName"],
               .carClass = fields["CarClass"],
               .laps = count("Laps"),
               .grid = count("GridPos"),
               .bestLap = lapMillis(numberIn(fields["BestLapTime"]) * 1'000),
               .time = totalTime(numberIn(fields["FinishTime"]) * 1'000)};
    for (const QString& name : std::as_const(crew))
        car.crew << SimDriver{name};
    // "None" is a car that was still out when the session was closed.
    if (const QString status = fields["FinishStatus"]; status == "DQ" || status == "DNF")
        car.status = status == "DQ" ? "DSQ" : "DNF";
    else if (status != "Finished Normally")
        car.statusIfShort = "NC";
    return {count("Position"), car};
}

SimSession readRFactorSession(QXmlStreamReader& xml, const Cancelled& cancelled) {
    SimSession session{.name = xml.name().toString()};
    if (session.name.startsWith("Race") || session.name.startsWith("Qualify"))
        session.type = session.name.startsWith("Race") ? SessionType::Race : SessionType::Qualifying;
    std::vector<PlacedCar> cars;
    while (xml.readNextStartElement()) {
        if (xml.name() == u"Driver" && std::ssize(cars) <= maxDrivers && !isCancelled(cancelled))
            cars.push_back(readRFactorDriver(xml));
        else
            xml.skipCurrentElement();
    }
    // After a disconnection the game's positions can put a car ahead of one that went farther, or was
    // quicker.
    std::ranges::stable_sort(cars, {}, [isRace = session.type == SessionType::Race](const PlacedCar& placed) {
        const SimCar& car = placed.car;
        if (!isRace)
            return std::tuple(qint64{car.bestLap == 0}, car.bestLap, placed.position);
        return std::tuple(qint64{-car.laps}, car.time ? car.time->millis : std::numeric_limits<qint64>::max(),
                          placed.position);
    });
    for (const PlacedCar& placed : cars)
        session.cars.push_back(placed.car);
    return session;
}

void readRFactor(const TextFiles& files, const ImportOptions& options, Source& source) {
    static const QRegularExpression sessionName(R"(\A(?:Race|Qualify|Practice|Warmup|TestDay)\d*\z)");
    const TextFile& file = files.front();
    QXmlStreamReader xml(mendedXml(file.text));
    SimEvent event{"steam"};
    while (!xml.atEnd() && !isCancelled(options.cancelled) && std::ssize(event.sessions) <= maxSessions) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"TrackVenue")
            event.track = xml.readElementText().simplified();
        else if (xml.name().toString().contains(sessionName))
            event.sessions.push_back(readRFactorSession(xml, options.cancelled));
    }
    if (xml.hasError())
        event.problems.push_back(error("bad-xml", atLine(file.name, xml.lineNumber()),
                                       Message::tr("This is not valid XML: %1").with(xml.errorString())));
    readEvent(file, event, options, source);
}

} // namespace

SeasonFormat rFactorFormat() {
    const auto recognise = [](const TextFile& file, const ImportOptions&) {
        return QStringView(file.text).left(2'000).contains(u"<rFactorXML") ? Claim::Sure : Claim::None;
    };
    return {
        {"rfactor", Message::tr("rFactor 2's or Le Mans Ultimate's XML"), {"xml"}, {Nature::Xml}, recognise},
        readRFactor};
}

} // namespace playbench::championship
