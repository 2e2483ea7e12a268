// Keeps one more widget visible beside the program's.
#ifndef GUIMUT_RUNTIME_QT_ADDEDWIDGET_H
#define GUIMUT_RUNTIME_QT_ADDEDWIDGET_H

#include "Companion.h"
#include "Pin.h"
#include "Seat.h"
#include "SharedItem.h"

#include <QtWidgets/qaction.h>
#include <QtWidgets/qtoolbar.h>

namespace guimut {
namespace qt {

/// The companion joins the widget tree at once, and is given room when the widget is on screen.
class AddedWidget : public WidgetKeeper {
public:
  using WidgetKeeper::WidgetKeeper;

  ~AddedWidget() override {
    if (toolBarEntry)
      toolBarEntry->setVisible(false);
  }

protected:
  /// Makes the companion, or refuses and gives null.
  virtual QWidget *make(QWidget *parent) = 0;
  /// Brings the companion up to date with the widget.
  virtual void imitate() {}
  /// Invalid for a companion as large as the widget.
  virtual QSize companionSize() const { return QSize(); }

  Companion companion;

private:
  /// What the companion stands beside. A scroll area has room for one widget only.
  QWidget *neighbour() const {
    QWidget *area = isViewport(home()) ? home()->parentWidget() : nullptr;
    return area && area->inherits("QScrollArea") && !area->isWindow() ? area : widget;
  }

  void hold() override {
    QWidget *parent = neighbour()->parentWidget();
    if (!companion.placeUnder(parent, [this](QWidget *under) { return make(under); }))
      return;
    imitate();
    const bool visible =
        !crowded && (parent->isVisible() ? widget->isVisible() : !isHiddenOnPurpose(widget));
    if (toolBarEntry)
      toolBarEntry->setVisible(entryOfWidget() && entryOfWidget()->isVisible());
    else
      companion.setVisible(visible);
    // Where a window is about to show, the verdict waits for the search for room.
    if (parent->isVisible())
      mutation.begun();
    else
      holds(false);
  }

  void arrange() override {
    if (!companion)
      return;
    follow();
    if (!placed || !fits() || (isLoose && neighbour()->geometry() != looseBeside)) {
      crowded = false;
      isLoose = false;
      pin.release();
      companion.setVisible(true);
      placed = joinToolBar() || shareSeat() || findFreeSpot() || shareArea();
    }
    if (placed)
      return holds(true);
    crowded = true;
    if (!toolBarEntry)
      companion.setVisible(false);
    giveUp("there is no room for another widget beside it");
  }

  void follow() override {
    if (!companion || !pin.widget())
      return;
    const QRect whole = pin.given();
    const Sharing sharing{whole.height() > whole.width(), companionSize()};
    pin.impose(sharing.ownPart(whole));
    companion->setGeometry(sharing.guestPart(whole, pin.widget()->geometry()));
  }

  bool fits() const {
    // Containers that rebuild their layout, like button boxes, drop the shared item.
    if (sharedItem && Seat(neighbour()).item != sharedItem)
      return false;
    return isFullyVisible(companion);
  }

  QAction *entryOfWidget() const {
    const QToolBar *bar = qobject_cast<QToolBar *>(home());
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
    QToolBar *bar = static_cast<QToolBar *>(home());
    if (!toolBarEntry)
      toolBarEntry =
          bar->insertWidget(bar->actions().value(bar->actions().indexOf(entry) + 1), companion);
    settle(bar);
    return fits();
  }

  bool shareSeat() {
    sharedItem = nullptr;
    Seat seat(neighbour());
    if (!seat)
      return false;
    const Qt::Alignment alignment = seat.item->alignment();
    for (const bool stacked : {seat.isInColumn(), !seat.isInColumn()}) {
      sharedItem = new SharedItem(neighbour(), alignment, companion, {stacked, companionSize()});
      delete seat.exchange(sharedItem);
      settle(neighbour()->parentWidget());
      if (fits())
        return true;
    }
    sharedItem = nullptr;
    delete seat.exchange(new SharedItem(neighbour(), alignment, nullptr, Sharing()));
    settle(neighbour()->parentWidget());
    return false;
  }

  bool findFreeSpot() {
    // A dock's title looks free, and a tool bar places its widgets itself.
    if (inheritsAny(companion->parent(), {"QDockWidget", "QToolBar"}))
      return false;
    looseBeside = neighbour()->geometry();
    const QSize size = companionSize().isValid() ? companionSize() : looseBeside.size();
    std::vector<QWidget *> landmarks = siblingsOf(neighbour());
    landmarks.resize(std::min<size_t>(landmarks.size(), 16));
    landmarks.insert(landmarks.begin(), neighbour());
    for (const QWidget *landmark : landmarks) {
      const QRect at = landmark->geometry();
      for (const QPoint &corner :
           {QPoint(at.right() + 1 + gap, at.y()), QPoint(at.x(), at.bottom() + 1 + gap),
            QPoint(at.x() - gap - size.width(), at.y()),
            QPoint(at.x(), at.y() - gap - size.height())})
        if (landmark != companion && isClearFor(companion, QRect(corner, size))) {
          companion->setGeometry(QRect(corner, size));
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
    pin = Pin(neighbour());
    follow();
    if (fits())
      return true;
    pin.release();
    return false;
  }

  /// Only compared: the layout owns it and may have deleted it.
  QLayoutItem *sharedItem = nullptr;
  QPointer<QAction> toolBarEntry;
  Pin pin;
  QRect looseBeside;
  bool placed = false, crowded = false, isLoose = false;
};

} // namespace qt
} // namespace guimut

#endif
