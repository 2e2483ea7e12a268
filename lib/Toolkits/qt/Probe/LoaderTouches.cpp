// The calls by which a test finds a Qt widget, reads it or works it, none of which sends an event.
// They tell which mutants a test is likely to kill. One that is missing here costs only time.
#include "Toolkits/qt/Probe/LoaderTypes.h"

using guimut::probe::hiddenBy;
using guimut::probe::reportTouch;
using guimut::probe::ReturnedObject;
namespace coverage = guimut::runtime::coverage;

#pragma GCC visibility push(default)
GUIMUT_BEGIN_QT

// NOLINTBEGIN(bugprone-macro-parentheses): these are definitions.
#define GUIMUT_FIND_CHILD(Name)                                                                    \
  QObject *qt_qFindChild_helper(const QObject *parent, Name name, const QMetaObject &type,         \
                                QFlags<Qt::FindChildOption> options) {                             \
    using Hook = QObject *(*)(const QObject *, Name, const QMetaObject &, decltype(options));      \
    static const auto original = hiddenBy<Hook>(qt_qFindChild_helper);                             \
    QObject *found = original(parent, name, type, options);                                        \
    reportTouch(found, coverage::lookedUp);                                                        \
    return found;                                                                                  \
  }

#define GUIMUT_GETTER(Result, Class, name)                                                         \
  Result Class::name() const {                                                                     \
    static const auto original = hiddenBy(&Class::name);                                           \
    reportTouch(const_cast<Class *>(this), coverage::read);                                        \
    return (this->*original)();                                                                    \
  }
// NOLINTEND(bugprone-macro-parentheses)

// QObject::findChild: before Qt 6.7, and since.
GUIMUT_FIND_CHILD(const QString &)
GUIMUT_FIND_CHILD(QAnyStringView)

GUIMUT_GETTER(bool, QAbstractButton, isChecked)
GUIMUT_GETTER(int, QComboBox, currentIndex)
GUIMUT_GETTER(int, QSpinBox, value)
GUIMUT_GETTER(ReturnedObject, QComboBox, currentText)
GUIMUT_GETTER(ReturnedObject, QLabel, text)
GUIMUT_GETTER(ReturnedObject, QLineEdit, text)

bool QWidget::isVisibleTo(const QWidget *ancestor) const {
  static const auto original = hiddenBy(&QWidget::isVisibleTo);
  reportTouch(const_cast<QWidget *>(this), coverage::read);
  return (this->*original)(ancestor);
}

void QAbstractButton::click() {
  static const auto original = hiddenBy(&QAbstractButton::click);
  reportTouch(this, coverage::input);
  (this->*original)();
}

GUIMUT_END_QT
#pragma GCC visibility pop
