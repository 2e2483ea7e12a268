// The calls by which a test finds a Qt widget, reads it or works it, none of which sends an event.
// They tell which mutants a test is likely to kill. One that is missing here costs only time.
#include "Probe/Loader/Touches.h"

namespace guimut::probe {

// QObject::findChild.
GUIMUT_LOOK_UP(
    _Z20qt_qFindChild_helperPK7QObjectRK7QStringRK11QMetaObject6QFlagsIN2Qt15FindChildOptionEE)
GUIMUT_LOOK_UP(
    _Z20qt_qFindChild_helperPK7QObject14QAnyStringViewRK11QMetaObject6QFlagsIN2Qt15FindChildOptionEE)

GUIMUT_TOUCH(void, _ZN15QAbstractButton5clickEv, input)
GUIMUT_TOUCH(bool, _ZNK15QAbstractButton9isCheckedEv, read)
GUIMUT_TOUCH(bool, _ZNK7QWidget11isVisibleToEPKS_, read)
GUIMUT_TOUCH(int, _ZNK9QComboBox12currentIndexEv, read)
GUIMUT_TOUCH(int, _ZNK8QSpinBox5valueEv, read)
GUIMUT_TOUCH(ReturnedObject, _ZNK6QLabel4textEv, read)
GUIMUT_TOUCH(ReturnedObject, _ZNK9QLineEdit4textEv, read)
GUIMUT_TOUCH(ReturnedObject, _ZNK9QComboBox11currentTextEv, read)

} // namespace guimut::probe
