#include "core/lawn/import/formats.h"

#include "core/common/names.h"
#include "core/files/aliases.h"

#include <QRegularExpression>

namespace playbench::lawn {
namespace {

/// Parses `text`, with `name` in it replaced by what it stands for if need be.
template <class Parse>
auto parseKnowingAliases(Source& source, const QString& text, const QString& name,
                         const std::function<QStringList()>& known, Parse parse, Suggest suggest) {
    auto parsed = parse(source.scenario.catalogue, text, Suggest::No);
    if (parsed || !parsed.problems().front().code.startsWith("unknown-"))
        return parsed;
    const QString answer = source.answers(name);
    const QString meant = answer != name ? answer : source.savedAliases(name);
    if (auto aliased =
            parse(source.scenario.catalogue,
                  QString(text).replace(text.lastIndexOf(name), name.size(), meant), Suggest::No)) {
        if (answer != name)
            source.scenario.aliases.insert(name, meant);
        return aliased;
    }
    if (suggest == Suggest::No)
        return parsed;
    Problem problem = parse(source.scenario.catalogue, text, Suggest::Yes).problems().front();
    problem.question = whichName(name, known());
    return decltype(parsed)(problem);
}

} // namespace

Result<Plant> Source::plant(const QString& text, Suggest suggest) {
    static const QRegularExpression carried(R"(\A(?:lill?y ?pad|flower ?pot|maceta)\s*\(\s*(.+?)\s*\)\z)",
                                            QRegularExpression::CaseInsensitiveOption);
    const QString inner = carried.match(text).captured(1);
    return parseKnowingAliases(
        *this, text, inner.isEmpty() ? text : inner, [this] { return plantNames(scenario.catalogue); },
        parsePlant, suggest);
}

Result<QString> Source::zombie(const QString& text, Suggest suggest) {
    return parseKnowingAliases(
        *this, text, text, [this] { return zombieNames(scenario.catalogue); }, parseZombie, suggest);
}

Result<std::vector<Tile>> Source::tiles(const QStringList& items) {
    if (items.size() > maxColumns)
        return overLimit({}, Message::tr("tiles in a lane"), maxColumns);
    std::vector<Tile> tiles;
    Problems found;
    for (const QString& item : items)
        tiles.push_back(item.isEmpty() ? Tile() : valueAt({}, plant(item), found));
    return {tiles, found};
}

Result<QStringList> Source::horde(const QStringList& items) {
    if (items.size() > maxHorde)
        return overLimit({}, Message::tr("zombies in a lane"), maxHorde);
    QStringList horde;
    Problems found;
    for (const QString& item : items)
        if (!item.isEmpty() && !hasEnoughErrors(found))
            horde << valueAt({}, zombie(item), found);
    return {horde, found};
}

QStringList splitItems(QString text) {
    text = text.trimmed();
    if (text.startsWith('[') && text.endsWith(']'))
        text = text.mid(1).chopped(1).trimmed();
    QStringList items;
    for (const QStringView item : QStringView(text.replace(';', ',')).tokenize(u',')) {
        if (text.isEmpty() || items.size() > maxHorde)
            break;
        items << item.trimmed().toString();
    }
    return items;
}

Result<Terrain> parseTerrain(const QString& text) {
    static const QStringList spanish{"tierra", "agua", "techo"};
    const qsizetype index = findToken(terrainTokens(), text).value_or(spanish.indexOf(foldName(text)));
    if (index < 0 && !text.isEmpty())
        return error("unknown-name", {}, notOneOf(text, tokenIds(terrainTokens()) + spanish));
    return index < 0 ? Terrain::Land : static_cast<Terrain>(index);
}

} // namespace playbench::lawn
