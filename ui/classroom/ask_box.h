#pragma once

#include <QLineEdit>

namespace playbench {

/// A prompt: Enter asks, Up and Down go through what was asked, and the word being typed is completed.
class AskBox : public QLineEdit {
    Q_OBJECT

public:
    AskBox();

    /// `words` is asked for as the user types.
    void setVocabulary(std::function<QStringList()> words) { words_ = std::move(words); }
    /// For the box's menu.
    void setSuggestions(const QStringList& calls) { suggestions_ = calls; }
    void showCall(const QString& call);

signals:
    void asked(const QString& call);

protected:
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QString wordBeingTyped() const;
    void offerCompletions();
    void complete(const QString& word);
    void showCalls();
    void submit(const QString& call);

    QCompleter* completer_;
    std::function<QStringList()> words_;
    QStringList suggestions_;
    QStringList history_; ///< Newest first.
};

} // namespace playbench
