#pragma once

#include "Probe/Core/InputDriver.h"

#include <QPoint>

#include <optional>

class QAction;
class QWidget;

namespace guimut::probe {

std::vector<Action> actionsOfWidget(QWidget *widget);
std::vector<Action> actionsOfItem(QAction *item, QWidget *owner);

/// A point of the widget at which a click would reach it, scrolling aside.
std::optional<QPoint> reachablePoint(QWidget *widget);

} // namespace guimut::probe
