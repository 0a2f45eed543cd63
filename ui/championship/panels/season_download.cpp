#include "ui/championship/panels/season_download.h"

#include "ui/common/look/ui_text.h"

#include <QCborArray>
#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QNetworkReply>
#include <QStandardPaths>

namespace playbench::championship {
namespace {

const QStringList lists{"races", "results", "sprint"};
constexpr int pageSize = 100;
constexpr int mostAttempts = 5;
/// A season needs under ten. The bound keeps a confused server from using up the hour's 500 requests.
constexpr int mostPages = 40;
constexpr int longestWaitMs = 60'000;
constexpr qint64 largestPage = 8 << 20;

} // namespace

SeasonDownload::SeasonDownload(int year, Options options, QObject* parent)
    : QObject(parent), year_(year), options_(std::move(options)) {
    pause_.setSingleShot(true);
    pause_.setTimerType(Qt::PreciseTimer);
    connect(&pause_, &QTimer::timeout, this, &SeasonDownload::request);
}

void SeasonDownload::start() {
    if (loadCache())
        emit finished(pages_);
    else
        request();
}

void SeasonDownload::request() {
    QNetworkRequest request(QUrl(
        options_.address +
        QString("/%1/%2.json?limit=%3&offset=%4").arg(year_).arg(lists[list_]).arg(pageSize).arg(offset_)));
    request.setHeader(QNetworkRequest::UserAgentHeader, "Playbench/" PLAYBENCH_VERSION);
    request.setTransferTimeout(options_.timeoutMs);
    QNetworkReply* reply = network_.get(request);
    connect(reply, &QNetworkReply::downloadProgress, reply, [reply](qint64 bytes) {
        if (bytes > largestPage)
            reply->abort();
    });
    connect(reply, &QNetworkReply::finished, this, [this, reply] {
        reply->deleteLater();
        receive(*reply);
    });
}

void SeasonDownload::receive(QNetworkReply& reply) {
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (status == 429)
        return retry(Ui::tr("Jolpica has had too many requests from here. Try again in an hour."),
                     std::min(reply.rawHeader("Retry-After").toInt(), 3'600) * 1'000);
    if (status >= 500)
        return retry(Ui::tr("Jolpica is having trouble (HTTP %1). Try again later.").arg(status), 0);
    if (reply.error() == QNetworkReply::OperationCanceledError ||
        reply.error() == QNetworkReply::TimeoutError)
        return emit failed(Ui::tr("Jolpica did not answer in time."));
    if (reply.error() != QNetworkReply::NoError)
        return emit failed(Ui::tr("Jolpica could not be reached: %1").arg(reply.errorString()));
    if (!accept(reply.readAll()))
        return emit failed(Ui::tr("Jolpica's answer was not a list of races."));
    if (list_ < lists.size())
        return pause_.start(options_.gapMs);
    saveCache();
    emit finished(pages_);
}

void SeasonDownload::retry(const QString& reason, int askedMs) {
    const int wait = std::max(askedMs, options_.firstRetryMs << attempts_);
    if (++attempts_ == mostAttempts || wait > longestWaitMs)
        return emit failed(reason);
    emit waiting(wait);
    pause_.start(wait);
}

bool SeasonDownload::accept(const QByteArray& bytes) {
    const QJsonValue data = QJsonDocument::fromJson(bytes)["MRData"];
    const int total = data["total"].toString().toInt();
    const int limit = data["limit"].toString().toInt();
    if (!data["RaceTable"]["Races"].isArray() || limit < 1 || limit > pageSize ||
        std::ssize(pages_) == mostPages)
        return false;
    pages_.push_back(
        {QString("Jolpica %1 %2 %3.json").arg(year_).arg(lists[list_]).arg(offset_ / limit + 1), bytes});
    attempts_ = 0;
    offset_ += limit;
    const int pagesLeft =
        (std::max(0, total - offset_) + limit - 1) / limit + static_cast<int>(lists.size()) - list_ - 1;
    if (offset_ >= total) {
        ++list_;
        offset_ = 0;
    }
    emit progressed(static_cast<int>(pages_.size()), static_cast<int>(pages_.size()) + pagesLeft);
    return true;
}

QString SeasonDownload::cachePath() const {
    const QString folder = options_.cacheFolder.isEmpty()
                               ? QStandardPaths::writableLocation(QStandardPaths::CacheLocation)
                               : options_.cacheFolder;
    const QByteArray server =
        QCryptographicHash::hash(options_.address.toUtf8(), QCryptographicHash::Md5).toHex().left(8);
    return folder + QString("/jolpica-%1-%2.cbor").arg(server).arg(year_);
}

/// A season is cached whole, so that its pages always agree. One fetched before its year was out lasts an
/// hour.
bool SeasonDownload::loadCache() {
    const QDateTime fetched = QFileInfo(cachePath()).lastModified();
    const Result<Input> file = readFile(cachePath());
    if (!file || (fetched.date().year() <= year_ && fetched.secsTo(QDateTime::currentDateTime()) > 3'600))
        return false;
    for (const QCborValue page : QCborValue::fromCbor(file->bytes).toArray())
        if (list_ == lists.size() || !accept(page.toByteArray()))
            break;
    if (list_ == lists.size())
        return true;
    pages_.clear();
    list_ = offset_ = 0;
    return false;
}

void SeasonDownload::saveCache() const {
    QCborArray pages;
    for (const Input& page : pages_)
        pages << page.bytes;
    // Without a cache the season is only fetched again, so a failure here is not worth a message.
    QDir().mkpath(QFileInfo(cachePath()).path());
    std::ignore = writeFile(cachePath(), {}, pages.toCborValue().toCbor());
}

} // namespace playbench::championship
