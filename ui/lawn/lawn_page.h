#pragma once

#include "ui/common/page/page.h"
#include "ui/lawn/card_tray.h"
#include "ui/lawn/lawn_picture.h"
#include "ui/lawn/query_builder.h"

class QLabel;

namespace playbench::lawn {

class LawnPage : public GamePage<Scenario> {
public:
    LawnPage();

    [[nodiscard]] LawnView& garden() const { return *garden_; }
    [[nodiscard]] Playback& playback() { return playback_; }
    [[nodiscard]] QList<std::pair<QString, QString>> stageKeys() const override;

protected:
    void showItem(const classroom::Item* item) override;
    void showSpotlight(const classroom::Spotlight& spotlight) override;
    [[nodiscard]] PicturePainter picturePainter() const override { return paintPicture; }
    void showRow(const Table& table, qint64 row, const QString& column) override;
    void showAnchor(const QList<int>& anchor) override;

private:
    QWidget* makePalette();
    QWidget* makeQuestions();
    QWidget* makeStage();
    QWidget* makeSwitch(const QString& name, const QString& text, const QString& explanation,
                        bool Scenario::* flag);
    void followPlayhead();

    Playback playback_;
    LawnView* garden_;
    QueryBuilder* queries_ = nullptr;
    QWidget* verdicts_ = nullptr;
    QWidget* playbackBar_ = nullptr;
};

} // namespace playbench::lawn
