#pragma once

#include <QByteArrayList>
#include <QDataStream>
#include <QIODevice>
#include <QMap>

#include <zlib.h>

/// Zip files and workbooks, written by hand so that tests do not depend on the library that reads them.
namespace playbench::test {

/// With `statedSize`, each file claims to unpack to that.
inline QByteArray zipOf(const QMap<QByteArray, QByteArray>& files, quint32 statedSize = 0) {
    QByteArray body;
    QByteArray directory;
    const auto packed = [](auto... fields) {
        QByteArray bytes;
        QDataStream stream(&bytes, QIODevice::WriteOnly);
        stream.setByteOrder(QDataStream::LittleEndian);
        (stream << ... << fields);
        return bytes;
    };
    for (auto file = files.begin(); file != files.end(); ++file) {
        // Qt puts a length and zlib's header before the deflated data, and a checksum after it.
        const QByteArray data = file->isEmpty() ? QByteArray() : qCompress(*file).mid(6).chopped(4);
        const QByteArray common = packed(
            quint16{20}, quint16{0}, static_cast<quint16>(data.isEmpty() ? 0 : 8), quint32{0},
            static_cast<quint32>(crc32_z(0, reinterpret_cast<const Bytef*>(file->constData()), file->size())),
            static_cast<quint32>(data.size()),
            statedSize > 0 ? statedSize : static_cast<quint32>(file->size()),
            static_cast<quint16>(file.key().size()), quint16{0});
        directory += "PK\1\2" + packed(quint16{20}) + common +
                     packed(quint16{0}, quint32{0}, quint32{0}, static_cast<quint32>(body.size())) +
                     file.key();
        body += "PK\3\4" + common + file.key() + data;
    }
    const auto count = static_cast<quint16>(files.size());
    return body + directory + "PK\5\6" +
           packed(quint32{0}, count, count, static_cast<quint32>(directory.size()),
                  static_cast<quint32>(body.size()), quint16{0});
}

/// CSV without quotes, as a worksheet's rows.
inline QByteArray xlsxRows(const QByteArray& csv) {
    QByteArray xml = "<sheetData>";
    for (const QByteArray& line : csv.trimmed().split('\n')) {
        xml += "<row>";
        for (const QByteArray& cell : line.trimmed().split(','))
            xml += cell.isEmpty()     ? QByteArray("<c/>")
                   : cell.toInt() > 0 ? "<c><v>" + cell + "</v></c>"
                                      : "<c t='inlineStr'><is><t>" + cell + "</t></is></c>";
        xml += "</row>";
    }
    return xml + "</sheetData>";
}

/// Each sheet is a name and what stands inside its `worksheet` element.
inline QByteArray xlsxOf(const QList<std::pair<QByteArray, QByteArray>>& sheets,
                         const QByteArray& sharedStrings = {}, const QByteArray& styles = {}) {
    const QByteArray relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    QMap<QByteArray, QByteArray> files{{"xl/sharedStrings.xml", "<sst>" + sharedStrings + "</sst>"}};
    QByteArray list;
    QByteArray links =
        "<Relationship Id='s' Type='" + relations + "/sharedStrings' Target='sharedStrings.xml'/>";
    for (const auto& [name, content] : sheets) {
        const QByteArray id = "sheet" + QByteArray::number(files.size());
        list += "<sheet name='" + name + "' r:id='" + id + "'/>";
        links += "<Relationship Id='" + id + "' Type='" + relations + "/worksheet' Target='worksheets/" + id +
                 ".xml'/>";
        files["xl/worksheets/" + id + ".xml"] = "<worksheet>" + content + "</worksheet>";
    }
    if (!styles.isEmpty())
        files["xl/styles.xml"] = "<styleSheet>" + styles + "</styleSheet>";
    files["xl/workbook.xml"] =
        "<workbook xmlns:r='" + relations + "'><sheets>" + list + "</sheets></workbook>";
    files["xl/_rels/workbook.xml.rels"] = "<Relationships>" + links + "</Relationships>";
    return zipOf(files);
}

/// `tables` are `table:table` elements.
inline QByteArray odsOf(const QByteArray& tables) {
    QByteArray names;
    for (const QByteArray prefix : {"office", "table", "text"})
        names += " xmlns:" + prefix + "='urn:oasis:names:tc:opendocument:xmlns:" + prefix + ":1.0'";
    return zipOf(
        {{"mimetype", "application/vnd.oasis.opendocument.spreadsheet"},
         {"content.xml", "<office:document-content" + names + "><office:body><office:spreadsheet>" + tables +
                             "</office:spreadsheet></office:body></office:document-content>"}});
}

} // namespace playbench::test
