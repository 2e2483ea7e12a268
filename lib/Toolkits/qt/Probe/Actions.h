#pragma once

#include "Probe/Core/FieldValues.h"
#include "Probe/Core/InputDriver.h"

#include <QString>

QT_BEGIN_NAMESPACE
class QAbstractSpinBox;
class QAction;
class QValidator;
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
/// What an editor of one line lets through.
void describeLimits(std::string mask, int maximumLength, const QValidator *validator, Field &field);

// Keys.cpp
/// Each with its modifiers; none if the text is not a sequence of keys.
std::vector<int> keysIn(const std::string &text);

/// One of those, taken apart.
struct KeyStroke {
  explicit KeyStroke(int combined);

  int key;
  Qt::KeyboardModifiers modifiers;
  /// What it types.
  QString text;
};

/// A verb that comes down to one key.
Action keyAction(const char *verb, QWidget *widget, int key);
void addKeyActions(QWidget *widget, bool explores, std::vector<Action> &actions);

} // namespace guimut::probe
