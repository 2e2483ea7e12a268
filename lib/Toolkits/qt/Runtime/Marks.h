// Notes that effects keep on the program's objects, as dynamic properties. Globals would not do:
// under hidden visibility each library has its own.
#ifndef GUIMUT_RUNTIME_QT_MARKS_H
#define GUIMUT_RUNTIME_QT_MARKS_H

#include "Target.h"

#include <QtCore/qvariant.h>

namespace guimut {
namespace qt {

/// The probe leaves scaffolding out, with everything below it.
inline void markAsScaffolding(QObject *object) {
  object->setProperty(runtime::scaffoldingMark, true);
}
inline bool isScaffolding(const QObject *object) {
  return object->property(runtime::scaffoldingMark).toBool();
}

inline void markAsMutated(QObject *object, const Mutation &mutation) {
  if (!object->property(runtime::mutatedMark).isValid())
    object->setProperty(runtime::mutatedMark, QString::fromLatin1(mutation.id()));
}

/// The name of a property that belongs to one mutant, and perhaps to one other object.
inline QByteArray markFor(const Mutation &mutation, const QObject *other = nullptr) {
  return QByteArray(runtime::markPrefix)
      .append(mutation.id())
      .append('.')
      .append(QByteArray::number(reinterpret_cast<quintptr>(other), 16));
}

/// Sets a mark, and says whether it is new. A site may see the same object many times.
inline bool setMarkOnce(QObject *object, const QByteArray &mark) {
  if (object->property(mark.constData()).isValid())
    return false;
  object->setProperty(mark.constData(), true);
  return true;
}

/// One site may place a whole row, whose members must not move after each other or swap twice.
inline bool isPaired(const Mutation &mutation, const QObject *object) {
  return object->property(markFor(mutation).append(".paired").constData()).isValid();
}
inline void markAsPair(const Mutation &mutation, QObject *one, QObject *other) {
  setMarkOnce(one, markFor(mutation).append(".paired"));
  setMarkOnce(other, markFor(mutation).append(".paired"));
}

} // namespace qt
} // namespace guimut

#endif
