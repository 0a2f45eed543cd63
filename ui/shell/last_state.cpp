#include "ui/shell/last_state.h"

#include "core/scenario/class_kind.h"
#include "ui/common/look/ui_text.h"
#include "ui/shell/file_actions.h"
#include "ui/shell/main_window.h"

#include <QFileInfo>
#include <QSettings>

namespace playbench {
namespace {

/// The first example is left out, since its tab opens on it anyway.
bool isOtherExample(const Kind& kind, const QString& name) {
    return std::ranges::count(kind.examples, name, &Example::name) > 0 && name != kind.examples.front().name;
}

} // namespace

void rememberState(const MainWindow& window) {
    QSettings settings;
    settings.setValue("geometry", window.saveGeometry());
    settings.setValue("tab", window.currentPage().objectName());
    for (const Page* page : window.madePages()) {
        const Origin& origin = page->baseDocument().origin();
        settings.setValue(page->objectName() + "/file", origin.path);
        settings.setValue(page->objectName() + "/example",
                          origin.type == Origin::Type::Example ? origin.id : QString());
        if (const std::optional<double> share = page->splitter().choice())
            settings.setValue(page->objectName() + "/share", *share);
    }
}

void restoreLayout(MainWindow& window) {
    const QSettings settings;
    window.restoreGeometry(settings.value("geometry").toByteArray());
    window.onEachPage(&window, [](Page* page) {
        if (const QVariant share = QSettings().value(page->objectName() + "/share"); share.isValid())
            page->splitter().setChoice(share.toDouble());
    });
    QObject::connect(&window, &MainWindow::closing, &window, [&window] { rememberState(window); });
}

void reopenLastFiles(MainWindow& window) {
    const QSettings settings;
    Page* shown = window.currentPage().baseDocument().isModified() ? &window.currentPage() : nullptr;
    for (const QString& name : kindNames() + QStringList{classKind().name}) {
        const Kind& kind = *findKind(name);
        const QString path = settings.value(kind.name + "/file").toString();
        const QString example = settings.value(kind.name + "/example").toString();
        if (path.isEmpty() && !isOtherExample(kind, example) &&
            (kind.examples.empty() || kind.name != settings.value("tab")))
            continue;
        Page* page = &window.pageFor(kind);
        if (QFileInfo(path).isFile() && !page->baseDocument().isModified())
            window.files().open({path});
        else if (isOtherExample(kind, example) && !page->baseDocument().isModified())
            FileActions::loadExample(*page, example);
        else if (!path.isEmpty() && !QFileInfo::exists(path))
            page->notice().inform({}, Ui::tr("The file last open here, %1, is gone.").arg(path));
        if (!shown && page->objectName() == settings.value("tab"))
            shown = page;
    }
    if (shown)
        window.showPage(*shown);
}

} // namespace playbench
