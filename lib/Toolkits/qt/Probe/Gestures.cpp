#include "Toolkits/qt/Probe/Gestures.h"

#include "Protocol/Verbs.h"
#include "Toolkits/qt/Probe/WidgetReader.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QMouseEvent>
#include <QScrollArea>
#include <QSlider>
#include <QStyle>
#include <QTimer>

namespace guimut::probe {
namespace {

struct ExposedButton : QAbstractButton {
  using QAbstractButton::hitButton;
};

struct ExposedInput : QWidget {
  using QWidget::contextMenuEvent;
  using QWidget::enterEvent;
  using QWidget::keyPressEvent;
  using QWidget::mouseMoveEvent;
  using QWidget::mousePressEvent;
  using QWidget::mouseReleaseEvent;
  using QWidget::wheelEvent;
};

} // namespace

template <class Handler> static bool hasOwn(const QWidget *widget, Handler handler) {
  return !belongsToQt(virtualEntry(widget, handler));
}

bool handlesClicks(const QWidget *widget) {
  return hasOwn(widget, &ExposedInput::mousePressEvent) ||
         hasOwn(widget, &ExposedInput::mouseReleaseEvent);
}

bool handlesKeys(const QWidget *widget) { return hasOwn(widget, &ExposedInput::keyPressEvent); }

bool handlesContextMenu(const QWidget *widget) {
  return hasOwn(widget, &ExposedInput::contextMenuEvent);
}

static bool isHitAt(QWidget *widget, QPoint point) {
  if (auto *button = qobject_cast<QAbstractButton *>(widget))
    if (!(button->*&ExposedButton::hitButton)(point))
      return false;
  // Climbs to the window, or to the content of a scroll area, which can be brought into view.
  for (QWidget *inner = widget; !inner->isWindow(); inner = inner->parentWidget()) {
    QWidget *outer = inner->parentWidget();
    if (qobject_cast<QScrollArea *>(outer->parentWidget()) && outer->parentWidget()->isVisible() &&
        static_cast<QScrollArea *>(outer->parentWidget())->widget() == inner)
      return reachablePoint(outer->parentWidget()).has_value();
    point += inner->pos();
    const QWidget *topmost = outer->rect().contains(point) ? outer->childAt(point) : nullptr;
    if (topmost != inner && !inner->isAncestorOf(topmost))
      return false;
  }
  return true;
}

std::optional<QPoint> reachablePoint(QWidget *widget) {
  const int width = widget->width(), height = widget->height();
  // The indicator of a wide check box is near one of its ends.
  for (const int y : {height / 2, height / 6, height * 5 / 6})
    for (const int x : {width / 2, std::min(6, width / 2), std::max(width - 7, width / 2)})
      if (isHitAt(widget, {x, y}))
        return QPoint(x, y);
  return std::nullopt;
}

void scrollToAndFocus(const GuardedWidget &widget, Qt::FocusPolicy takesFocusBy) {
  for (QWidget *outer = widget->parentWidget(); outer; outer = outer->parentWidget())
    if (auto *area = qobject_cast<QScrollArea *>(outer))
      area->ensureWidgetVisible(widget, 0, 0);
  if (widget->window()->windowType() != Qt::Popup) {
    QT_WARNING_PUSH
    QT_WARNING_DISABLE_DEPRECATED
    // Unlike activateWindow, this needs no window manager and takes effect at once.
    QApplication::setActiveWindow(widget->window());
    QT_WARNING_POP
  }
  if (widget && (widget->focusPolicy() & takesFocusBy))
    widget->setFocus(Qt::MouseFocusReason);
}

void sendMouse(const GuardedWidget &widget, QPoint point,
               std::initializer_list<QEvent::Type> types) {
  for (const QEvent::Type type : types) {
    if (!widget)
      return;
    QMouseEvent event(type, point, widget->mapToGlobal(point), Qt::LeftButton,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
    QApplication::sendEvent(widget, &event);
  }
}

void clickAt(const GuardedWidget &widget, QPoint point) {
  if (widget)
    scrollToAndFocus(widget, Qt::ClickFocus);
  sendMouse(widget, point, {QEvent::MouseButtonPress, QEvent::MouseButtonRelease});
}

void pressKey(const GuardedWidget &widget, int key, const QString &text,
              Qt::KeyboardModifiers modifiers) {
  for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease})
    if (QKeyEvent event(type, key, modifiers, text); widget)
      QApplication::sendEvent(widget, &event);
}

QWidget *surfaceOf(QWidget *widget) {
  auto *area = qobject_cast<QAbstractScrollArea *>(widget);
  return area ? area->viewport() : widget;
}

QPoint gripPoint(QWidget *widget) {
  if (auto *view = qobject_cast<QAbstractItemView *>(widget);
      view && view->currentIndex().isValid())
    if (const QRect cell = view->visualRect(view->currentIndex()) & view->viewport()->rect();
        !cell.isEmpty())
      return view->viewport()->mapToGlobal(cell.center());
  QPoint point = reachablePoint(widget).value_or(widget->rect().center());
  if (auto *slider = qobject_cast<QSlider *>(widget)) {
    const bool isLevel = slider->orientation() == Qt::Horizontal;
    const int handle = slider->style()->pixelMetric(QStyle::PM_SliderLength, nullptr, slider);
    (isLevel ? point.rx() : point.ry()) =
        handle / 2 +
        QStyle::sliderPositionFromValue(slider->minimum(), slider->maximum(), slider->value(),
                                        (isLevel ? slider->width() : slider->height()) - handle,
                                        isLevel == slider->invertedAppearance());
  }
  return widget->mapToGlobal(point);
}

static void moveMouse(const GuardedWidget &widget, QPoint onScreen, Qt::MouseButtons buttons) {
  if (!widget)
    return;
  QMouseEvent event(QEvent::MouseMove, widget->mapFromGlobal(onScreen), onScreen, Qt::NoButton,
                    buttons, {});
  QApplication::sendEvent(widget, &event);
}

static void hoverOver(QWidget *widget) {
  static GuardedWidget &hovered = *new GuardedWidget;
  const QPoint onScreen = gripPoint(widget);
  const GuardedWidget alive = widget, surface = surfaceOf(widget);
  if (QEvent leave(QEvent::Leave); hovered && hovered != widget) {
    hovered->setAttribute(Qt::WA_UnderMouse, false);
    QApplication::sendEvent(hovered, &leave);
  }
  if (alive && std::exchange(hovered, alive) != alive) {
    widget->setAttribute(Qt::WA_UnderMouse);
    QEnterEvent enter(widget->mapFromGlobal(onScreen), widget->window()->mapFromGlobal(onScreen),
                      onScreen);
    QApplication::sendEvent(widget, &enter);
  }
  if (alive && widget->testAttribute(Qt::WA_Hover)) {
    QT_WARNING_PUSH
    QT_WARNING_DISABLE_DEPRECATED
    QHoverEvent enter(QEvent::HoverEnter, widget->mapFromGlobal(onScreen), QPoint(-1, -1));
    QT_WARNING_POP
    QApplication::sendEvent(widget, &enter);
  }
  moveMouse(surface, onScreen, Qt::NoButton);
}

static void turnWheel(QWidget *widget, int notches) {
  constexpr int eighthsOfDegree = 120;
  const QPoint onScreen = gripPoint(widget);
  const GuardedWidget surface = surfaceOf(widget);
  for (int turned = 0; turned < std::abs(notches); ++turned)
    // Qt passes on to the parents only the events of a real wheel.
    for (GuardedWidget taker = surface; taker;) {
      QWheelEvent event(taker->mapFromGlobal(onScreen), onScreen, {},
                        {0, notches > 0 ? -eighthsOfDegree : eighthsOfDegree}, Qt::NoButton, {},
                        Qt::NoScrollPhase, /*inverted=*/false);
      const bool isTaken = QApplication::sendEvent(taker, &event) && event.isAccepted();
      taker = isTaken || !taker || taker->isWindow() ? nullptr : taker->parentWidget();
    }
}

static int dragsUnderWay = 0;

bool isDragging() { return dragsUnderWay > 0; }

/// A move may start drag and drop, which returns only at the drop. So each turn asks for the next
/// before it sends its event.
static void dragOn(const GuardedWidget &surface, QPoint from, QPoint offset, int turn) {
  constexpr int moves = 8;
  if (turn <= moves + 1)
    QTimer::singleShot(0, [=] { dragOn(surface, from, offset, turn + 1); });
  else
    --dragsUnderWay;
  const QPoint onScreen = from + offset * std::min(turn, moves) / moves;
  if (turn > 0 && turn <= moves + 1)
    moveMouse(surface, onScreen, Qt::LeftButton);
  else if (surface)
    sendMouse(surface, surface->mapFromGlobal(onScreen),
              {turn == 0 ? QEvent::MouseButtonPress : QEvent::MouseButtonRelease});
}

static void dragBy(const GuardedWidget &widget, Point offset) {
  scrollToAndFocus(widget, Qt::ClickFocus);
  if (!widget)
    return;
  ++dragsUnderWay;
  dragOn(surfaceOf(widget), gripPoint(widget), {offset.x, offset.y}, 0);
}

void addPointerActions(QWidget *widget, std::vector<Action> &actions) {
  const auto add = [&actions](const Action &action, bool isExplored) {
    actions.push_back(isExplored ? action : notExplored(action));
  };
  const bool followsMouse = hasOwn(widget, &ExposedInput::mouseMoveEvent);
  const bool isWindowOfOthers = widget->isWindow() && widget->childAt(widget->rect().center());
  add(plainAction(verb::hover, [=] { hoverOver(widget); }),
      hasOwn(widget, &ExposedInput::enterEvent) ||
          (followsMouse && surfaceOf(widget)->hasMouseTracking()));
  add({verb::scroll, [=](const std::string &value) { turnWheel(widget, std::stoi(value)); }, {"1"}},
      hasOwn(widget, &ExposedInput::wheelEvent));
  add({verb::drag,
       [=](const std::string &value) { dragBy(widget, offsetOf(value)); },
       {sampleDrag}},
      followsMouse && !isWindowOfOthers);
}

} // namespace guimut::probe
