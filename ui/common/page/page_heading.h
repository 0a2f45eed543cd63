#pragma once

#include <QWidget>

class QLabel;

namespace playbench {

/// The scenario's name and its verdict. Its height, and the place of each, never depend on their words.
class PageHeading : public QWidget {
public:
    PageHeading();

    void setName(const QString& name);
    void setVerdict(const QString& sentence, const char* role);
    [[nodiscard]] const QString& name() const { return wholeName_; }
    [[nodiscard]] QString verdict() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitWords();

    QString wholeName_;
    QLabel* name_;
    QLabel* verdict_;
};

} // namespace playbench
