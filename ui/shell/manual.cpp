#include "ui/shell/manual.h"

#include "core/common/language.h"
#include "core/common/names.h"
#include "core/files/files.h"
#include "ui/common/look/theme.h"
#include "ui/common/look/ui_text.h"
#include "ui/common/widgets/buttons.h"
#include "ui/common/widgets/layouts.h"

#include <QBoxLayout>
#include <QFile>
#include <QLineEdit>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QTreeWidget>

namespace playbench {
namespace {

constexpr int addressRole = Qt::UserRole;
constexpr int wordsRole = Qt::UserRole + 1;

/// As a Markdown link names a heading: "Files and limits" is "files-and-limits".
QString anchorOf(const QString& heading) {
    static const QRegularExpression punctuation(R"([^\w -])", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

QString markdownOf(const QString& resource) {
    const Result<Input> file = readFile(resource);
    return file ? QString::fromUtf8(file->bytes) : QString();
}

/// "qrc:/docs/lawn.es.md" in Spanish, for a page that has been translated, and otherwise "qrc:/docs/lawn.md".
QString addressOf(const QString& page) {
    const QString translated = ":/docs/" + page + '.' + currentLanguage() + ".md";
    return "qrc" + (QFile::exists(translated) ? translated : ":/docs/" + page + ".md");
}

class ManualBrowser : public QTextBrowser {
public:
    /// The pictures are of the window that is open behind the manual, so they are left out.
    QVariant loadResource(int, const QUrl& name) override {
        static const QRegularExpression picture(R"(!\[[^\]]*\]\([^)]*\))");
        return markdownOf(':' + source().resolved(name).path()).remove(picture);
    }

    /// Qt's Markdown has no anchors, and sets its tables and headings tight.
    void dress() {
        for (QTextFrame* frame : document()->rootFrame()->childFrames())
            if (auto* table = qobject_cast<QTextTable*>(frame))
                dressTable(*table);
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() == 0)
                continue;
            QTextCursor cursor(block);
            QTextBlockFormat spacing;
            spacing.setTopMargin(fontMetrics().height());
            spacing.setBottomMargin(4);
            cursor.mergeBlockFormat(spacing);
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({anchorOf(block.text())});
            cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(anchor);
        }
        if (source().hasFragment())
            scrollToAnchor(source().fragment());
    }

private:
    static void dressTable(QTextTable& table) {
        QTextTableFormat format = table.format();
        format.setBorder(1);
        format.setBorderBrush(theme().line);
        format.setBorderCollapse(true);
        format.setCellPadding(5);
        format.setCellSpacing(0);
        format.setTopMargin(6);
        format.setBottomMargin(10);
        table.setFormat(format);
        for (int column = 0; column < table.columns(); ++column) {
            QTextCharFormat heading = table.cellAt(0, column).format();
            heading.setBackground(theme().stripe);
            table.cellAt(0, column).setFormat(heading);
        }
    }
};

/// A row for the page, and under it one for each of its sections. Each keeps its words, for the search.
void addContents(QTreeWidget& contents, const QString& page) {
    const QString address = addressOf(page);
    QTreeWidgetItem* top = nullptr;
    for (const QString& section : markdownOf(address.mid(3)).split("\n## ")) {
        const QString heading = section.section('\n', 0, 0).remove('#').remove('`').trimmed();
        auto* item = top ? new QTreeWidgetItem(top, {heading}) : new QTreeWidgetItem(&contents, {heading});
        item->setData(0, addressRole, top ? address + '#' + anchorOf(heading) : address);
        item->setData(0, wordsRole, foldName(section));
        item->setToolTip(0, heading);
        top = top ? top : item;
    }
}

/// Leaves the sections that hold the text. With no text it shows all, and opens only `current`'s page.
void filterContents(QTreeWidget& contents, const QString& text, const QUrl& current) {
    const QString wanted = foldName(text);
    const auto holds = [&wanted](const QTreeWidgetItem* item) {
        return item->data(0, wordsRole).toString().contains(wanted);
    };
    for (int index = 0; index < contents.topLevelItemCount(); ++index) {
        QTreeWidgetItem* page = contents.topLevelItem(index);
        bool isFound = holds(page);
        for (int place = 0; place < page->childCount(); ++place) {
            page->child(place)->setHidden(!holds(page->child(place)));
            isFound |= holds(page->child(place));
        }
        page->setHidden(!isFound);
        page->setExpanded(!wanted.isEmpty() ||
                          page->data(0, addressRole).toUrl().fileName() == current.fileName());
    }
}

} // namespace

QWidget* makeManual(const QString& page) {
    auto* browser = named(new ManualBrowser, "manual", Ui::tr("Manual"));
    browser->setOpenExternalLinks(true);
    browser->document()->setDocumentMargin(14);
    auto* contents = named(new QTreeWidget, "contents", Ui::tr("Contents"));
    contents->setHeaderHidden(true);

    for (const QString& name : QStringList{"window", "lawn", "maze", "championship", "battle", "teachers",
                                           "classroom", "files", "lawn-reference", "maze-reference",
                                           "championship-reference", "battle-reference", "command-line"})
        addContents(*contents, name);
    auto* search = named(new QLineEdit, "searchManual", Ui::tr("Search the manual"));
    search->setPlaceholderText(search->accessibleName());
    QToolButton* back = makeToolButton(makeAction(browser, "manualBack", Ui::tr("Back"), "undo",
                                                  QKeySequence::Back, [browser] { browser->backward(); }),
                                       Qt::ToolButtonTextBesideIcon);

    const auto filter = [=] { filterContents(*contents, search->text(), browser->source()); };
    const auto goTo = [=](const QTreeWidgetItem* item) {
        browser->setSource(item->data(0, addressRole).toUrl());
        if (!search->text().isEmpty()) {
            browser->setTextCursor(browser->cursorForPosition({0, 0}));
            browser->find(search->text());
        }
    };
    QObject::connect(search, &QLineEdit::textChanged, contents, filter);
    QObject::connect(search, &QLineEdit::returnPressed, contents, [=] {
        for (QTreeWidgetItemIterator item(contents, QTreeWidgetItemIterator::NotHidden); *item; ++item)
            if ((*item)->data(0, wordsRole).toString().contains(foldName(search->text())))
                return goTo(*item);
    });
    QObject::connect(contents, &QTreeWidget::itemClicked, browser, goTo);
    QObject::connect(contents, &QTreeWidget::itemActivated, browser, goTo);
    QObject::connect(browser, &QTextBrowser::backwardAvailable, back->defaultAction(), &QAction::setEnabled);
    QObject::connect(browser, &QTextBrowser::sourceChanged, browser, [=] {
        browser->dress();
        filter();
    });
    browser->setSource(QUrl(addressOf(page)));

    QWidget* side = makeColumn({makeRow({back, search}), contents});
    side->setFixedWidth(side->fontMetrics().height() * 16);
    return makeRow({side, browser});
}

} // namespace playbench
