// What the mouse and the keyboard do to a widget. It is done with events, so that event filters,
// validators and signals of user input all take part.
#pragma once

#include "Probe/Core/InputDriver.h"

#include <QEvent>
#include <QPointer>
#include <QWidget>

#include <optional>

namespace guimut::probe {

/// A handler may delete its widget.
using GuardedWidget = QPointer<QWidget>;

/// A point of the widget at which a click would reach it, scrolling aside.
std::optional<QPoint> reachablePoint(QWidget *widget);

/// The widget that gets the mouse's events: a scroll area's viewport, or else the widget itself.
QWidget *surfaceOf(QWidget *widget);

/// On the screen: a view's current row, a slider's handle, or else where a click would be.
QPoint gripPoint(QWidget *widget);

void scrollToAndFocus(const GuardedWidget &widget, Qt::FocusPolicy takesFocusBy);
void sendMouse(const GuardedWidget &widget, QPoint point,
               std::initializer_list<QEvent::Type> types);
void clickAt(const GuardedWidget &widget, QPoint point);
void pressKey(const GuardedWidget &widget, int key, const QString &text = {},
              Qt::KeyboardModifiers modifiers = {});

/// Hovering, scrolling and dragging, which any widget takes.
void addPointerActions(QWidget *widget, std::vector<Action> &actions);

/// A drag takes several turns of the event loop.
bool isDragging();

/// Whether the widget's class has code of the program's own for that.
bool handlesClicks(const QWidget *widget);
bool handlesKeys(const QWidget *widget);
bool handlesContextMenu(const QWidget *widget);

} // namespace guimut::probe
