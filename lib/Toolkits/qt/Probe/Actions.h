#pragma once

#include "Probe/Core/InputDriver.h"

#include <QPoint>

#include <optional>

QT_BEGIN_NAMESPACE
class QAction;
class QWidget;
QT_END_NAMESPACE

namespace guimut::probe {

std::vector<Action> actionsOfWidget(QWidget *widget);
std::vector<Action> actionsOfItem(QAction *item, QWidget *owner);

/// A point of the widget at which a click would reach it, scrolling aside.
std::optional<QPoint> reachablePoint(QWidget *widget);

} // namespace guimut::probe
