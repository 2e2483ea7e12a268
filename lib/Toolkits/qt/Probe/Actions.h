#pragma once

#include "Probe/Core/InputDriver.h"

#include <QtGlobal>

QT_BEGIN_NAMESPACE
class QAbstractSpinBox;
class QAction;
class QWidget;
QT_END_NAMESPACE

namespace guimut::probe {

// `explores` is as in InputDriver::actionsOf.
std::vector<Action> actionsOfWidget(QWidget *widget, bool explores);
std::vector<Action> actionsOfItem(QAction *item, QWidget *owner);

// Editors.cpp
bool isEditor(const QWidget *widget);
void addEditorActions(QWidget *editor, bool explores, std::vector<Action> &actions);
Action spinBoxAction(QAbstractSpinBox *box);

// Keys.cpp
/// A verb that comes down to one key.
Action keyAction(const char *verb, QWidget *widget, int key);
void addKeyActions(QWidget *widget, bool explores, std::vector<Action> &actions);

} // namespace guimut::probe
