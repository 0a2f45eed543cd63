#pragma once

#include <QByteArray>
#include <QString>

#include <functional>
#include <string_view>

namespace playbench {

/// Names have lost their prefixes: "x:row" is "row". It is valid only while it is being handled.
struct XmlElement {
    std::string_view name;
    const char** attributes = nullptr; ///< Names and values in turn, and then null.

    /// UTF-8, and empty if there is none.
    [[nodiscard]] std::string_view attribute(std::string_view wanted) const;
    [[nodiscard]] QString text(std::string_view wanted) const;
    /// 0 if it is no number.
    [[nodiscard]] int integer(std::string_view wanted) const;
};

struct XmlEvents {
    std::function<void(const XmlElement&)> opened;
    /// `text` is the UTF-8 that came after the last tag: for `<v>12</v>`, "12". May be empty.
    std::function<void(std::string_view name, std::string_view text)> closed;
    std::function<bool()> shouldStop;
};

/// Reads XML with Expat, which is several times quicker than QXmlStreamReader on a sheet's many small
/// elements. Returns what is wrong with the XML, or nothing.
QString readXmlEvents(const QByteArray& xml, const XmlEvents& events);

} // namespace playbench
