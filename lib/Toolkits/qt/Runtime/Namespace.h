// A Qt may be built into a namespace, which a program need not open (QT_NO_USING_NAMESPACE).
#ifndef GUIMUT_RUNTIME_QT_NAMESPACE_H
#define GUIMUT_RUNTIME_QT_NAMESPACE_H

#include <QtCore/qglobal.h>

namespace guimut {
namespace qt {
QT_USE_NAMESPACE
} // namespace qt
} // namespace guimut

#endif
