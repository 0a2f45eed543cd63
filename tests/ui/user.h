#pragma once

#include "tests/support/scenarios.h"
#include "tests/support/suites.h"
#include "ui/shell/main_window.h"

#include <QAbstractButton>
#include <QMessageBox>
#include <QTemporaryDir>

namespace playbench::test {

/// A real window, and the mouse and keyboard of someone using it. Every step waits for the results to catch
/// up.
class User {
public:
    /// Most tests start each tab on its sheet's example, whose answers are known.
    enum class Start { SheetExamples, AsShipped };
    explicit User(const QString& kind, Start start = Start::SheetExamples);
    ~User();

    QTemporaryDir folder;
    MainWindow window;
    int previewsSeen = 0; ///< Those that no answer was queued for.

    template <class GamePage = Page>
    [[nodiscard]] GamePage& page() const {
        return static_cast<GamePage&>(window.currentPage());
    }
    /// By object name: in the tab in view, or else anywhere in the window. Opens any fold that hides it.
    template <class Widget = QWidget>
    [[nodiscard]] Widget& find(const QString& name) const {
        Widget* widget = page().findChild<Widget*>(name);
        widget = widget ? widget : window.findChild<Widget*>(name);
        if (!widget)
            throw std::runtime_error("There is no widget " + name.toStdString());
        unfold(*widget);
        return *widget;
    }

    static void settle();
    void click(const QString& button) const;
    static void click(QWidget& widget, QPoint point, Qt::MouseButton button = Qt::LeftButton,
                      Qt::KeyboardModifiers modifiers = {});
    static void click(QAbstractItemView& view, int row, int column = 0);
    static void hover(QWidget& widget, QPoint point, Qt::MouseButtons held = {});
    /// `beforeRelease` runs with the button still down.
    static void drag(QWidget& source, QPoint from, QWidget& target, QPoint to,
                     const std::function<void()>& beforeRelease = {},
                     Qt::MouseButton button = Qt::LeftButton);
    void press(const QString& keys) const;
    void type(const QString& field, const QString& text) const;
    /// Types into a table's cell.
    static void type(QAbstractItemView& view, int row, int column, const QString& text);
    void choose(const QString& comboBox, const QString& item) const;
    /// Follows entries by their text, or the start of it, through the menu that `open` pops up.
    static void pick(const QStringList& path, const std::function<void()>& open);
    void pickFrom(const QString& button, const QStringList& path) const;
    static void rightClick(QWidget& widget, QPoint point, const QStringList& path);
    void paste(const QString& text) const;

    /// Queue what to do with the next dialogs, before the step that opens them.
    void onDialog(const std::function<void(QDialog&)>& answer);
    /// Or cancels it, if it cannot be accepted. This is what becomes of a preview that no answer was queued
    /// for.
    static void acceptPreview(QDialog& dialog);
    void onFileDialog(const QString& path, int filter = 0);
    /// The same for a file that is there, without the dialog's own question.
    void onOverwrite(const QString& path);
    void onQuestion(QMessageBox::StandardButton button);
    [[nodiscard]] bool hasAnsweredAll() const { return answers_.isEmpty(); }

    void setMode(Mode mode) const;
    /// Clicks the Library's tile with this id.
    void openFromLibrary(const QString& id) const;
    /// As the Library or the sheet's button would.
    void openExample(const QString& name) const;
    /// Goes to Build or Exercise if the table is only there.
    void showTable(const QString& name) const;
    /// Queues the answers to the export's own dialog and then to the file dialog.
    void onExport(const QString& path, const QString& choice = "allData", int filter = 0);
    /// Through the table's CSV button, and back from the disk. A table with no rows gives nothing.
    QByteArray exportCsv(const QString& table, const QString& choice = "allData");
    /// A column of the export, joined by "|".
    QString exported(const QString& table, const QString& column);
    [[nodiscard]] QString text(const QString& label) const;
    [[nodiscard]] QString undoText() const;

private:
    static void unfold(QWidget& widget);

    QList<std::function<void(QDialog&)>> answers_;
    QTimer dialogWatcher_;
};

} // namespace playbench::test
