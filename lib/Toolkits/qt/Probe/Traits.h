// What a Qt test can read, check and do.
#pragma once

#include "Probe/Core/Traits.h"

#include <QWidget>

namespace guimut::probe {

const std::vector<Getter<QObject>> &qtGetters();
const std::vector<TestAction<QObject>> &qtActions();
const std::vector<Rule<QWidget>> &qtRules();

/// Whether no check may spell out its text.
bool holdsPassword(const QObject *object);

/// The nearest of its classes that is a public one of Qt's, and so has a header of that name.
const char *publicClassOf(const QObject *object);
bool hasPublicClass(const QObject *object, std::string_view name);

/// Qt made it as a part of another widget, so its name and place may change with Qt's version.
bool isInnerPart(const QObject *object);

} // namespace guimut::probe
