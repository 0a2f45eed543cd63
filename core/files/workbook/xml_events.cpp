#include "core/files/workbook/xml_events.h"

#include <expat.h>

#include <charconv>
#include <exception>
#include <memory>
#include <string>

namespace playbench {
namespace {

std::string_view withoutPrefix(std::string_view name) {
    const size_t colon = name.find(':');
    return colon == std::string_view::npos ? name : name.substr(colon + 1);
}

struct XmlReading {
    const XmlEvents& events;
    XML_Parser parser = nullptr;
    std::string text;
    std::exception_ptr thrown;

    /// An exception must not unwind through Expat, which is C.
    template <class Handler>
    void handle(Handler handler) {
        try {
            handler();
            text.clear();
            if (events.shouldStop())
                XML_StopParser(parser, XML_FALSE);
        } catch (...) {
            thrown = std::current_exception();
            XML_StopParser(parser, XML_FALSE);
        }
    }
};

void onOpened(void* data, const char* name, const char** attributes) {
    auto& reading = *static_cast<XmlReading*>(data);
    reading.handle([&] { reading.events.opened({withoutPrefix(name), attributes}); });
}

void onClosed(void* data, const char* name) {
    auto& reading = *static_cast<XmlReading*>(data);
    if (reading.events.closed)
        reading.handle([&] { reading.events.closed(withoutPrefix(name), reading.text); });
}

void onText(void* data, const char* text, int size) {
    static_cast<XmlReading*>(data)->text.append(text, size);
}

/// No workbook declares entities, which could make a small file a huge one.
void onEntity(void* data, const char*, int, const char*, int, const char*, const char*, const char*,
              const char*) {
    XML_StopParser(static_cast<XmlReading*>(data)->parser, XML_FALSE);
}

} // namespace

std::string_view XmlElement::attribute(std::string_view wanted) const {
    for (const char** pair = attributes; *pair; pair += 2)
        if (withoutPrefix(pair[0]) == wanted)
            return pair[1];
    return {};
}

QString XmlElement::text(std::string_view wanted) const {
    const std::string_view value = attribute(wanted);
    return QString::fromUtf8(value.data(), std::ssize(value));
}

int XmlElement::integer(std::string_view wanted) const {
    const std::string_view value = attribute(wanted);
    int number = 0;
    std::from_chars(value.data(), value.data() + value.size(), number);
    return number;
}

QString readXmlEvents(const QByteArray& xml, const XmlEvents& events) {
    const std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> parser(XML_ParserCreate(nullptr),
                                                                         XML_ParserFree);
    XmlReading reading{events, parser.get()};
    XML_SetUserData(parser.get(), &reading);
    XML_SetElementHandler(parser.get(), onOpened, onClosed);
    XML_SetCharacterDataHandler(parser.get(), onText);
    XML_SetEntityDeclHandler(parser.get(), onEntity);

    constexpr qsizetype bytesAtOnce = 1 << 24;
    for (qsizetype done = 0; done <= xml.size() && !events.shouldStop(); done += bytesAtOnce) {
        const qsizetype size = std::min(bytesAtOnce, xml.size() - done);
        const XML_Status status =
            XML_Parse(parser.get(), xml.constData() + done, static_cast<int>(size), size < bytesAtOnce);
        if (reading.thrown)
            std::rethrow_exception(reading.thrown);
        if (status != XML_STATUS_OK && !events.shouldStop())
            return XML_ErrorString(XML_GetErrorCode(parser.get()));
    }
    return {};
}

} // namespace playbench
