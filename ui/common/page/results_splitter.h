#pragma once

#include <QSplitter>

#include <functional>
#include <optional>

namespace playbench {

/// Divides a page between the stage and the results. Only the user, or a new size of window, moves the
/// divider.
class ResultsSplitter : public QSplitter {
public:
    /// The results' share of the room, from 0 to 1, for a splitter of this size.
    using UsualShare = std::function<double(QSize size)>;

    ResultsSplitter(Qt::Orientation orientation, QWidget* stage, QWidget* results, UsualShare usualShare);

    /// The share that the user has dragged it to, if they have.
    [[nodiscard]] std::optional<double> choice() const { return choice_; }
    void setChoice(std::optional<double> share);
    void arrange();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] int room() const;

    UsualShare usualShare_;
    std::optional<double> choice_;
};

} // namespace playbench
