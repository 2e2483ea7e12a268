#include "Toolkits/qt/Probe/Helpers.h"

#include "Protocol/RemoteControl.h"
#include "Toolkits/qt/Probe/WidgetReader.h"

#include <QAbstractItemView>
#include <QAction>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QMenuBar>
#include <QTextEdit>
#include <QToolBar>
#include <QToolButton>

#include <set>

namespace guimut::probe {

bool isCompleterPopup(const QWidget *widget) {
  return widget->windowType() == Qt::Popup && widget->focusProxy() &&
         qobject_cast<const QAbstractItemView *>(widget);
}

/// Of a colour or a font dialog, one value is changed and the buttons are pressed.
static bool isInsideStandardDialog(const QWidget *widget) {
  const QWidget *window = widget->window();
  if (widget == window || (!window->inherits("QColorDialog") && !window->inherits("QFontDialog")))
    return false;
  return !widget->parentWidget()->inherits("QDialogButtonBox") && !widget->inherits("QCheckBox") &&
         widget->objectName() != QLatin1String("qt_colorname_lineedit");
}

bool isToolkitHelper(const QWidget *widget) {
  static const std::set<std::string_view> classes = {
      "QToolBarExtension", "QMenuBarExtension", "QTableCornerButton", "QDockWidgetTitleButton",
      "QSizeGrip",         "QFocusFrame",       "QRubberBand",        "QMdi::ControllerWidget",
      "QMdi::ControlLabel"};
  const auto *button = qobject_cast<const QToolButton *>(widget);
  const QAction *action = button ? button->defaultAction() : nullptr;
  const bool clearsOrScrolls = action
                                   ? action->objectName().startsWith(QLatin1String("_q_"))
                                   : button && button->arrowType() != Qt::NoArrow &&
                                         button->parent() && button->parent()->inherits("QTabBar");
  return clearsOrScrolls || classes.contains(widget->metaObject()->className()) ||
         isCompleterPopup(widget->window()) || isInsideStandardDialog(widget);
}

/// Whether all that it shows is Qt's business, or is told by another widget or an action.
static bool tellsNothing(const QWidget *widget) {
  const QString name = widget->objectName();
  if (name.startsWith(QLatin1String("qt_")) || name.startsWith(QLatin1String("_q_")))
    return !name.startsWith(QLatin1String("qt_msgbox_")) &&
           name != QLatin1String("qt_tabwidget_tabbar") &&
           !name.startsWith(QLatin1String("qt_wizard_"));
  const QWidget *parent = widget->parentWidget();
  const auto *header = qobject_cast<const QHeaderView *>(widget);
  const auto *button = qobject_cast<const QToolButton *>(widget);
  return isToolkitHelper(widget) || (header && header->orientation() == Qt::Vertical) ||
         (parent && parent->objectName().startsWith(QLatin1String("qt_scrollarea_")) &&
          widget->inherits("QScrollBar")) ||
         (button && button->defaultAction() && qobject_cast<const QToolBar *>(parent)) ||
         widget->inherits("QToolBarSeparator") || widget->inherits("QSplitterHandle") ||
         widget->window()->inherits("QFontDialog") != widget->inherits("QFontDialog");
}

static void addMenusBelow(const QWidget *menu, std::set<const void *> &menus) {
  if (menus.insert(menu).second)
    for (const QAction *action : menu->actions())
      if (action->menu() && action->isVisible())
        addMenusBelow(action->menu(), menus);
}

std::vector<unsigned> factsOfWidgets(const Snapshot &snapshot) {
  std::set<const void *> menus;
  for (const Widget &entry : snapshot)
    if (const auto *widget = static_cast<QWidget *>(entry.handle);
        !entry.isItem && !entry.isForeign && widget->isVisible() &&
        (qobject_cast<const QMenuBar *>(widget) || qobject_cast<const QMenu *>(widget)))
      addMenusBelow(widget, menus);
  std::vector<unsigned> facts;
  for (const Widget &entry : snapshot) {
    unsigned &known = facts.emplace_back();
    if (entry.isForeign)
      continue;
    if (entry.isItem) {
      const auto *owner = static_cast<QWidget *>(entry.owner);
      const bool isInMenu = menus.contains(owner);
      if (static_cast<QAction *>(entry.handle)->isVisible() && (isInMenu || owner->isVisible()))
        known = remote::Shown | (isInMenu || owner->inherits("QToolBar") ? 0U : remote::Helper);
    } else if (auto *widget = static_cast<QWidget *>(entry.handle); widget->isVisible()) {
      known = remote::Shown | (tellsNothing(widget) ? remote::Helper : 0U) |
              (showsDrawing(widget) ? remote::Canvas : 0U);
    }
  }
  return facts;
}

} // namespace guimut::probe
