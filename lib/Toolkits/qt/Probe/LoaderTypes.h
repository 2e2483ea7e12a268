// Stand-ins for the types in the signatures of the Qt functions that the loader hides. The compiler
// makes the symbols from them, in Qt's namespace if it has one. One loader serves all versions of
// Qt, so it cannot read the headers of any. A type that is passed by value has its true size.
#pragma once

#include "Probe/Loader/Touches.h"

#ifdef QT_NAMESPACE
#define GUIMUT_BEGIN_QT namespace QT_NAMESPACE {
#define GUIMUT_END_QT }
#else
#define GUIMUT_BEGIN_QT
#define GUIMUT_END_QT
#endif

#pragma GCC visibility push(default)
GUIMUT_BEGIN_QT

struct qfloat16;
struct QLatin1String;
struct QMetaObject;
struct QObject;
struct QString;
struct QUrl;

struct QStringView {
  uintptr_t words[2];
};
struct QAnyStringView {
  uintptr_t words[2];
};
template <class Flag> struct QFlags {
  int bits;
};

namespace qxp {
template <class... Signature> struct function_ref {
  uintptr_t words[2];
};
} // namespace qxp

namespace Qt {
enum FindChildOption : int;
} // namespace Qt

namespace QTest {
enum class ComparisonOperation;
} // namespace QTest

struct QApplication {
  QApplication(int &count, char **arguments, int flags);
};
struct QGuiApplication {
  QGuiApplication(int &count, char **arguments, int flags);
};

struct QTestResult {
  static bool verify(bool holds, const char *code, const char *message, const char *file, int line);
  static bool compare(bool holds, const char *message, char *one, char *other,
                      const char *codeOfOne, const char *codeOfOther, const char *file, int line);
};

struct QAbstractButton {
  void click();
  bool isChecked() const;
};
struct QComboBox {
  int currentIndex() const;
  guimut::probe::ReturnedObject currentText() const;
};
struct QDesktopServices {
  static bool openUrl(const QUrl &url);
};
struct QLabel {
  guimut::probe::ReturnedObject text() const;
};
struct QLineEdit {
  enum EchoMode : int;
  void setEchoMode(EchoMode mode);
  guimut::probe::ReturnedObject text() const;
};
struct QSpinBox {
  int value() const;
};
struct QWidget {
  bool isVisibleTo(const QWidget *ancestor) const;
};

GUIMUT_END_QT
#pragma GCC visibility pop
