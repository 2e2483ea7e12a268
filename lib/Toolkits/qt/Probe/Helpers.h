// Qt makes widgets of its own inside the program's. They differ between its versions and styles,
// and some come and go with the size of a font, so no generated test depends on them.
#pragma once

#include "Probe/Core/Snapshot.h"

#include <QtGlobal>

QT_BEGIN_NAMESPACE
class QWidget;
QT_END_NAMESPACE

namespace guimut::probe {

/// A test may use it, but an exploration does not.
bool isToolkitHelper(const QWidget *widget);

bool isCompleterPopup(const QWidget *widget);

/// See InputDriver::factsOf.
std::vector<unsigned> factsOfWidgets(const Snapshot &snapshot);

} // namespace guimut::probe
