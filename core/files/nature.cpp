#include "core/files/nature.h"

#include <QRegularExpression>

namespace playbench {
namespace {

using Pattern = QRegularExpression;

/// Whether at least one in `oneIn` of the lines match.
bool isCommon(const QStringList& lines, const Pattern& pattern, int oneIn) {
    return std::ranges::count_if(lines, [&](const QString& line) { return line.contains(pattern); }) *
               oneIn >=
           lines.size();
}

} // namespace

Nature natureOf(const TextFile& file) {
    static const Pattern json(R"(\A(?:\[\s*)*\{\s*["'}])");
    static const Pattern html(R"(<(?:!doctype\s+html|html|head|body|table\b[^:]|div|meta)\b)",
                              Pattern::CaseInsensitiveOption);
    static const Pattern xml(R"(\A<(?:[?!]|[\w:]+(?:\s[^<>]*)?>\s*<))");
    static const Pattern replay(R"(\A\|[-\w:]*(?:\||\z))");
    static const Pattern code(
        R"(\A\s*(?:(?:import|from|def|class|module|function|package|using|return|const|let|var|for|while|if|data|type|fn|public|static|void|int)\s.*[a-z_:;{)]\s*\z)"
        R"(|#include|#!/|(?!sep=)[\w.\[\]]+\s*(?:=|::|:=|<-)\s*\S|[a-z][\w.]*\(.*(?:\)[.;]?|:-.*)\s*\z|[{}]\s*\z|.*\)\s*[;{]\s*\z))");
    const QString top = QStringView(file.text).trimmed().left(8'000).toString();
    if (file.rows || top.isEmpty())
        return Nature::Plain;
    if (top.contains(json))
        return Nature::Json;
    if (top.startsWith('<') && (top.contains(html) || top.contains(xml)))
        return top.contains(html) ? Nature::Html : Nature::Xml;
    const QStringList lines = top.split('\n', Qt::SkipEmptyParts).mid(0, 60);
    if (isCommon(lines, replay, 2) &&
        (top.contains("|player|") || top.contains("|turn|") || top.contains("|switch|")))
        return Nature::ReplayLog;
    return isCommon(lines, code, 3) ? Nature::Code : Nature::Plain;
}

Message describe(Nature nature) {
    switch (nature) {
    case Nature::Json: return Message::tr("This seems to be JSON, in a shape that is not known here.");
    case Nature::Xml: return Message::tr("This seems to be XML, of a kind that is not known here.");
    case Nature::Html:
        return Message::tr(
            "This seems to be a web page (HTML). Copy its table from the browser, and paste that.");
    case Nature::Code: return Message::tr("This seems to be source code, with no data that is known here.");
    case Nature::ReplayLog:
        return Message::tr("This is a Showdown replay log, which does not hold whole teams. Export them from "
                           "the teambuilder.");
    case Nature::Plain: break;
    }
    return {};
}

} // namespace playbench
