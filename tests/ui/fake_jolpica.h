#pragma once

#include <QTcpServer>
#include <QTcpSocket>
#include <QUrlQuery>

namespace playbench::test {

/// A Jolpica on the loopback address, whose pages hold two results, so that they split its one race of three.
class FakeJolpica : public QTcpServer {
public:
    QStringList requests;
    QList<int> troubles; ///< Statuses to answer first. 0 is silence, and 200 is a page that is not JSON.

    FakeJolpica() {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this] {
            QTcpSocket* socket = nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, socket, [this, socket] {
                if (socket->peek(65'536).contains("\r\n\r\n"))
                    answer(*socket, QUrl(socket->readAll().split(' ').value(1)));
            });
        });
    }

    [[nodiscard]] QString address() const { return QString("http://127.0.0.1:%1/f1").arg(serverPort()); }

private:
    static QByteArray page(const QUrl& url) {
        const int offset = QUrlQuery(url).queryItemValue("offset").toInt();
        const bool isResults = url.fileName() == "results.json";
        QByteArrayList results;
        for (int place = offset + 1; isResults && place <= std::min(3, offset + 2); ++place)
            results << QString(
                           R"({"positionText": "%1", "Driver": {"givenName": "Car", "familyName": "No%1"}})")
                           .arg(place)
                           .toUtf8();
        QByteArray races;
        if (url.fileName() != "sprint.json")
            races = R"({"season": "2024", "round": "1", "raceName": "One", "Results": [)" +
                    results.join(',') + "]}";
        if (url.fileName() == "races.json")
            races += R"(, {"season": "2024", "round": "2", "raceName": "Two", "Sprint": {}})";
        return R"({"MRData": {"limit": "2", "total": ")" + QByteArray(isResults ? "3" : "2") +
               R"(", "RaceTable": {"Races": [)" + races + "]}}}";
    }

    void answer(QTcpSocket& socket, const QUrl& url) {
        requests << url.fileName() + ' ' + QUrlQuery(url).queryItemValue("offset");
        const QByteArray body = troubles.isEmpty() ? page(url) : "<html>";
        const int status = troubles.isEmpty() ? 200 : troubles.takeFirst();
        if (status == 0)
            return;
        socket.write("HTTP/1.1 " + QByteArray::number(status) +
                     " X\r\nConnection: close\r\nContent-Length: " + QByteArray::number(body.size()) +
                     "\r\n\r\n" + body);
        socket.disconnectFromHost();
    }
};

} // namespace playbench::test
