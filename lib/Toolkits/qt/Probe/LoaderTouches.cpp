// The calls by which a test finds a Qt widget, reads it or works it, none of which sends an event.
// They tell which mutants a test is likely to kill. One that is missing here costs only time.
#include "Probe/Loader/Loader.h"
#include "Protocol/Runtime.h"

#include <cstdint>

namespace guimut::probe {

/// QObject::findChild. Its arguments fill at most five words in any version of Qt.
#define GUIMUT_LOOK_UP(symbol)                                                                     \
  GUIMUT_EXPORT void *symbol(uintptr_t a, uintptr_t b, uintptr_t c, uintptr_t d, uintptr_t e) {    \
    static void *original = findOriginal(#symbol);                                                 \
    void *found = reinterpret_cast<decltype(&(symbol))>(original)(a, b, c, d, e);                  \
    reportTouch(found, runtime::coverage::lookedUp);                                               \
    return found;                                                                                  \
  }

GUIMUT_LOOK_UP(
    _Z20qt_qFindChild_helperPK7QObjectRK7QStringRK11QMetaObject6QFlagsIN2Qt15FindChildOptionEE)
GUIMUT_LOOK_UP(
    _Z20qt_qFindChild_helperPK7QObject14QAnyStringViewRK11QMetaObject6QFlagsIN2Qt15FindChildOptionEE)

/// A QString. With a destructor it is returned as that is: in the caller's memory.
struct ReturnedObject {
  ~ReturnedObject();
};

/// A member function with at most one argument, of a word.
#define GUIMUT_TOUCH(Result, symbol, fact)                                                         \
  __attribute__((visibility("default"))) Result touch##symbol(                                     \
      void *self, uintptr_t argument) __asm__(#symbol);                                            \
  Result touch##symbol(void *self, uintptr_t argument) {                                           \
    static void *original = findOriginal(#symbol);                                                 \
    reportTouch(self, runtime::coverage::fact);                                                    \
    return reinterpret_cast<decltype(&touch##symbol)>(original)(self, argument);                   \
  }

GUIMUT_TOUCH(void, _ZN15QAbstractButton5clickEv, input)
GUIMUT_TOUCH(bool, _ZNK15QAbstractButton9isCheckedEv, read)
GUIMUT_TOUCH(bool, _ZNK7QWidget11isVisibleToEPKS_, read)
GUIMUT_TOUCH(int, _ZNK9QComboBox12currentIndexEv, read)
GUIMUT_TOUCH(int, _ZNK8QSpinBox5valueEv, read)
GUIMUT_TOUCH(ReturnedObject, _ZNK6QLabel4textEv, read)
GUIMUT_TOUCH(ReturnedObject, _ZNK9QLineEdit4textEv, read)
GUIMUT_TOUCH(ReturnedObject, _ZNK9QComboBox11currentTextEv, read)

} // namespace guimut::probe
