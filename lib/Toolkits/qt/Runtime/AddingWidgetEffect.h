// Keeps one more widget visible beside the program's.
#ifndef GUIMUT_RUNTIME_QT_ADDING_WIDGET_EFFECT_H
#define GUIMUT_RUNTIME_QT_ADDING_WIDGET_EFFECT_H

#include "ExtraWidget.h"
#include "GeometryOverride.h"
#include "LayoutCell.h"
#include "SplitLayoutItem.h"

#include <QtWidgets/qaction.h>
#include <QtWidgets/qtoolbar.h>

namespace guimut {
namespace qt {

/// The extra widget joins the widget tree at once, and is given room when the widget is on screen.
class AddingWidgetEffect : public WidgetEffect {
public:
  using WidgetEffect::WidgetEffect;

  ~AddingWidgetEffect() override {
    if (toolBarEntry)
      toolBarEntry->setVisible(false);
  }

protected:
  /// Null, with `refusal` set, if there is no way to make one.
  virtual QWidget *makeExtra(QWidget *parent) = 0;
  /// Brings the extra widget up to date with the original.
  virtual void copyFromOriginal() {}
  /// Invalid for one as large as the original.
  virtual QSize extraSize() const { return QSize(); }

  ExtraWidget extra;
  const char *refusal = nullptr;

private:
  /// What the extra widget stands beside. A scroll area has room for one widget only.
  QWidget *neighbour() const {
    QWidget *area = isViewport(intendedParent()) ? intendedParent()->parentWidget() : nullptr;
    return area && area->inherits("QScrollArea") && !area->isWindow() ? area : widget;
  }

  CheckResult change(Moment moment) override {
    return moment == Moment::Settled ? findRoom() : addExtra();
  }

  CheckResult addExtra() {
    QWidget *parent = neighbour()->parentWidget();
    if (!extra.placeUnder(parent, [this](QWidget *under) { return makeExtra(under); }))
      return CheckResult::refused(refusal);
    copyFromOriginal();
    const bool visible =
        !hasNoRoom && (parent->isVisible() ? widget->isVisible() : !isHiddenOnPurpose(widget));
    if (toolBarEntry)
      toolBarEntry->setVisible(entryOfWidget() && entryOfWidget()->isVisible());
    else
      extra.setVisible(visible);
    // On screen, the effect holds only once room has been found.
    return parent->isVisible() ? CheckResult::begun() : CheckResult::holds();
  }

  CheckResult findRoom() {
    if (!extra)
      return CheckResult::waits();
    maintain();
    if (!placed || !fits() || (isLoose && neighbour()->geometry() != looseBeside)) {
      hasNoRoom = false;
      isLoose = false;
      placement.restore();
      extra.setVisible(true);
      placed = joinToolBar() || shareCell() || findFreeSpot() || shareArea();
    }
    if (placed)
      return CheckResult::holds();
    hasNoRoom = true;
    if (!toolBarEntry)
      extra.setVisible(false);
    return giveUp("there is no room for another widget beside it");
  }

  void maintain() override {
    if (!extra || !placement.widget())
      return;
    const QRect whole = placement.requested();
    const Split split{whole.height() > whole.width(), extraSize()};
    placement.apply(split.ownPart(whole));
    extra->setGeometry(split.extraPart(whole, placement.widget()->geometry()));
  }

  bool fits() const {
    // Containers that rebuild their layout, like button boxes, drop the shared item.
    if (splitItem && LayoutCell(neighbour()).item != splitItem)
      return false;
    return isFullyVisible(extra);
  }

  QAction *entryOfWidget() const {
    const QToolBar *bar = qobject_cast<QToolBar *>(intendedParent());
    const QList<QAction *> actions = bar ? bar->actions() : QList<QAction *>();
    for (QAction *action : actions)
      if (bar->widgetForAction(action) == widget)
        return action;
    return nullptr;
  }

  bool joinToolBar() {
    QAction *entry = entryOfWidget();
    if (!entry)
      return false;
    QToolBar *bar = static_cast<QToolBar *>(intendedParent());
    if (!toolBarEntry)
      toolBarEntry =
          bar->insertWidget(bar->actions().value(bar->actions().indexOf(entry) + 1), extra);
    finishLayouts(bar);
    return fits();
  }

  bool shareCell() {
    splitItem = nullptr;
    LayoutCell cell(neighbour());
    if (!cell)
      return false;
    const Qt::Alignment alignment = cell.item->alignment();
    for (const bool stacked : {cell.isInColumn(), !cell.isInColumn()}) {
      splitItem = new SplitLayoutItem(neighbour(), alignment, extra, {stacked, extraSize()});
      delete cell.exchange(splitItem);
      finishLayouts(neighbour()->parentWidget());
      if (fits())
        return true;
    }
    splitItem = nullptr;
    delete cell.exchange(new SplitLayoutItem(neighbour(), alignment, nullptr, Split()));
    finishLayouts(neighbour()->parentWidget());
    return false;
  }

  bool findFreeSpot() {
    // A dock's title looks free, and a tool bar places its widgets itself.
    if (inheritsAny(extra->parent(), {"QDockWidget", "QToolBar"}))
      return false;
    looseBeside = neighbour()->geometry();
    const QSize size = extraSize().isValid() ? extraSize() : looseBeside.size();
    std::vector<QWidget *> anchors = siblingsOf(neighbour());
    anchors.resize(std::min<size_t>(anchors.size(), 16));
    anchors.insert(anchors.begin(), neighbour());
    for (const QWidget *anchor : anchors) {
      const QRect at = anchor->geometry();
      for (const QPoint &corner :
           {QPoint(at.right() + 1 + gap, at.y()), QPoint(at.x(), at.bottom() + 1 + gap),
            QPoint(at.x() - gap - size.width(), at.y()),
            QPoint(at.x(), at.y() - gap - size.height())})
        if (anchor != extra && isClearFor(extra, QRect(corner, size))) {
          extra->setGeometry(QRect(corner, size));
          isLoose = true;
          return fits();
        }
    }
    return false;
  }

  /// Pages, panes, docks and central widgets fill their area, and give up a part of it.
  bool shareArea() {
    if (toolBarEntry)
      return false;
    placement = GeometryOverride(neighbour());
    maintain();
    if (fits())
      return true;
    placement.restore();
    return false;
  }

  /// Only compared: the layout owns it and may have deleted it.
  QLayoutItem *splitItem = nullptr;
  QPointer<QAction> toolBarEntry;
  GeometryOverride placement;
  QRect looseBeside;
  bool placed = false, hasNoRoom = false, isLoose = false;
};

} // namespace qt
} // namespace guimut

#endif
