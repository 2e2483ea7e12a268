#pragma once

#include "Probe/Core/Hands.h"

#include <QPoint>

#include <optional>

class QAction;
class QWidget;

namespace guimut::probe {

std::vector<Move> movesOfWidget(QWidget *widget);
std::vector<Move> movesOfAction(QAction *action, QWidget *owner);

/// A point of the widget at which a click would reach it, scrolling aside.
std::optional<QPoint> reachablePoint(QWidget *widget);

} // namespace guimut::probe
