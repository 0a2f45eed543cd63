#pragma once

#include "core/files/files.h"

#include <QDateTime>
#include <QNetworkAccessManager>
#include <QPointer>
#include <QTimer>
#include <QUrl>

namespace playbench::championship {

/// Fetches a year's calendar, results and sprints from Jolpica, a page at a time. It only supplies the pages:
/// the importer reads them.
class SeasonDownload : public QObject {
    Q_OBJECT

public:
    struct Options {
        QString address = qEnvironmentVariable("PLAYBENCH_JOLPICA_URL", "https://api.jolpi.ca/ergast/f1");
        QString cacheFolder; ///< Empty for the user's cache.
        int gapMs = 300;     ///< The service allows four requests a second.
        int firstRetryMs = 1'000;
        int timeoutMs = 20'000;
    };

    SeasonDownload(int year, Options options, QObject* parent = nullptr);

    /// Ends in exactly one of `finished` and `failed`. Deleting the download cancels it.
    void start();

signals:
    void progressed(int pagesDone, int pagesKnown);
    void waiting(int milliseconds);
    void finished(const playbench::Inputs& pages);
    void failed(const QString& reason);

private:
    void request();
    void receive(QNetworkReply& reply);
    void retry(const QString& reason, int askedMs);
    /// False when the bytes are not a page of the list.
    bool accept(const QByteArray& bytes);
    bool loadCache();
    void saveCache() const;
    [[nodiscard]] QString cachePath() const;

    int year_;
    Options options_;
    QNetworkAccessManager network_;
    QTimer pause_;
    int list_ = 0;
    int offset_ = 0;
    int attempts_ = 0;
    Inputs pages_;
};

} // namespace playbench::championship
