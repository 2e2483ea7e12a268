// Which Qt objects a snapshot holds, and in what order.
#include "Protocol/Properties.h"
#include "Protocol/Runtime.h"
#include "Toolkits/qt/Probe/Extension.h"
#include "Toolkits/qt/Probe/Symbols.h"
#include "Toolkits/qt/Probe/WidgetReader.h"

#include <QAction>
#include <QApplication>
#include <QMenu>
#include <QVariant>

#include <algorithm>
#include <dlfcn.h>

namespace guimut::probe {

static bool isScaffolding(const QObject *object) {
  return object->dynamicPropertyNames().contains(runtime::scaffoldingMark);
}

static bool isMutated(const QObject *object) {
  return object->dynamicPropertyNames().contains(runtime::mutatedMark);
}

bool isRecorded(const QWidget *widget) {
#if QT_VERSION < QT_VERSION_CHECK(6, 11, 0)
  if (widget->windowType() == Qt::Desktop)
    return false;
#endif
  return widget->windowType() != Qt::ToolTip && !isScaffolding(widget);
}

/// Also a window, which starts a path of its own, is left out when it lies below scaffolding.
static bool isRecordedWindow(const QWidget *window) {
  // A combo box makes its list when first asked for its size; its items are in the box.
  if (window->isHidden() && window->inherits("QComboBoxPrivateContainer"))
    return false;
  for (const QWidget *widget = window; widget; widget = widget->parentWidget())
    if (!isRecorded(widget) || (widget != window && widget->inherits("QFileDialog")))
      return false;
  return true;
}

const QWidget *focusOf(const QWidget *window) {
  if (const QWidget *focus = window->focusWidget())
    return focus;
  for (const QWidget *next = window->nextInFocusChain(); next && next != window;
       next = next->nextInFocusChain())
    if ((next->focusPolicy() & Qt::TabFocus) && !next->focusProxy() && next->isEnabled() &&
        next->window() == window && next->isVisibleTo(window))
      return next;
  return nullptr;
}

bool QtWidgetReader::isBeingDestroyed(QWidget *widget) {
  const QMetaObject *&known = widgetInfo[widget].type;
  const QMetaObject *now = widget->metaObject();
  if (known && known != now && known->inherits(now))
    return true;
  known = now;
  return qt_qwidget_data(widget)->in_destructor;
}

std::vector<QWidget *> QtWidgetReader::inCreationOrder(std::vector<QWidget *> widgets) {
  // A widget with no entry has been destroyed, though its parent still lists it.
  std::erase_if(widgets, [&](QWidget *widget) {
    return !widgetInfo.contains(widget) || (isBeingDestroyed(widget) && widget != closingWindow);
  });
  const auto isOlder = [&](QWidget *a, QWidget *b) {
    return widgetInfo[a].serial < widgetInfo[b].serial;
  };
  if (!std::is_sorted(widgets.begin(), widgets.end(), isOlder))
    std::sort(widgets.begin(), widgets.end(), isOlder);
  return widgets;
}

static void readActions(Siblings &siblings, const QWidget *widget) {
  int index = 0;
  for (QAction *action : widget->actions()) {
    if (isScaffolding(action))
      continue;
    const QMenu *menu = action->menu();
    const bool takesMenuName = menu && action->objectName().isEmpty();
    Widget &item =
        siblings.add(action, utf8(takesMenuName ? menu->objectName() : action->objectName()),
                     action->metaObject()->className());
    item.isItem = true;
    item.mutated = isMutated(action);
    readActionProperties(action, item.properties);
    item.properties.number(property::index, index++);
  }
}

void QtWidgetReader::readTree(Snapshot &snapshot, Siblings &siblings, QWidget *widget,
                              const QWidget *focus, ReadLevel level) {
  Widget &entry =
      siblings.add(widget, utf8(widget->objectName()), widgetInfo[widget].type->className());
  entry.mutated = isMutated(widget);
  readWidgetProperties(widget, level, entry.properties);
  entry.properties.flag(property::focus, widget == focus);
  // A file dialog fills itself from the disk, on another thread.
  if (widget->isWindow() && widget->inherits("QFileDialog"))
    return;

  std::vector<QWidget *> children;
  for (QObject *child : widget->children())
    if (child && child->isWidgetType())
      children.push_back(static_cast<QWidget *>(child));
  const bool hostsScene = Extension::ofProcess && Extension::ofProcess->hostsScene(widget);
  if (children.empty() && widget->actions().isEmpty() && !hostsScene)
    return;
  Siblings below(snapshot, entry);
  if (hostsScene)
    Extension::ofProcess->readScene(snapshot, below, widget);
  // A tool button's action is that of its tool bar, where it is read.
  if (!widget->inherits("QToolButton"))
    readActions(below, widget);
  for (QWidget *child : inCreationOrder(std::move(children)))
    if (!child->isWindow() && isRecorded(child))
      readTree(snapshot, below, child, focus, level);
}

Snapshot QtWidgetReader::readAll(ReadLevel level) {
  findPasswords();
  std::vector<QWidget *> windows;
  for (QWidget *window : QApplication::topLevelWidgets())
    if (isRecordedWindow(window))
      windows.push_back(window);
  Snapshot snapshot;
  snapshot.reserve(widgetInfo.size());
  Siblings siblings(snapshot);
  for (QWidget *window : inCreationOrder(std::move(windows)))
    readTree(snapshot, siblings, window, focusOf(window), level);
  if (Extension::ofProcess)
    Extension::ofProcess->readWindows(snapshot, siblings);
  return snapshot;
}

std::string QtWidgetReader::testFunction() {
  static const auto current = reinterpret_cast<const char *(*)()>(
      dlsym(RTLD_DEFAULT, QtSymbol("5QTest19currentTestFunctionEv").name));
  const char *name = current ? current() : nullptr;
  return name ? name : "";
}

} // namespace guimut::probe
