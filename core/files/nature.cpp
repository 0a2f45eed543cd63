#include "core/files/nature.h"

#include <QRegularExpression>

namespace playbench {
namespace {

using Pattern = QRegularExpression;

} // namespace

Nature natureOf(const TextFile& file) {
    static const Pattern json(R"(\A(?:\[\s*)*\{\s*["'}])");
    static const Pattern html(R"(<(?:!doctype\s+html|html|head|body|table\b[^:]|div|meta)\b)",
                              Pattern::CaseInsensitiveOption);
    static const Pattern xml(R"(\A<(?:[?!]|[\w:]+(?:\s[^<>]*)?>\s*<))");
    static const Pattern replay(R"(^\|(?:player|turn|switch)\|)", Pattern::MultilineOption);
    const QString top = QStringView(file.text).trimmed().left(8'000).toString();
    if (file.rows || top.isEmpty())
        return Nature::Plain;
    if (top.contains(json))
        return Nature::Json;
    if (top.startsWith('<') && (top.contains(html) || top.contains(xml)))
        return top.contains(html) ? Nature::Html : Nature::Xml;
    return top.contains(replay) ? Nature::ReplayLog : Nature::Plain;
}

Message describe(Nature nature) {
    switch (nature) {
    case Nature::Json: return Message::tr("This seems to be JSON, in a shape that is not known here.");
    case Nature::Xml: return Message::tr("This seems to be XML, of a kind that is not known here.");
    case Nature::Html:
        return Message::tr(
            "This seems to be a web page (HTML). Copy its table from the browser, and paste that.");
    case Nature::ReplayLog:
        return Message::tr("This is a Showdown replay log, which opens as a Pokémon battle.");
    case Nature::Plain: break;
    }
    return {};
}

} // namespace playbench
