// Qt's part of the loader. A process is a Qt program once it constructs a QApplication, or has
// the QML library and constructs a QGuiApplication.
#include "Toolkits/qt/Probe/Entry.h"
#include "Toolkits/qt/Probe/LoaderTypes.h"
#include "Toolkits/qt/Probe/Symbols.h"

#include <climits>
#include <cstdio>
#include <cstring>
#include <dlfcn.h>

using guimut::probe::hiddenBy;

static void *qtProbe;

/// The probe needs modules that the program may not link. Left to itself, the dynamic linker would
/// take those of the system's Qt.
static void loadModuleBeside(void *ofCore, const char *module) {
  Dl_info core;
  const char *file = dladdr(ofCore, &core) ? strrchr(core.dli_fname, '/') : nullptr;
  const char *name = file ? strstr(file, "Core") : nullptr;
  if (!name)
    return;
  char path[PATH_MAX];
  snprintf(path, sizeof path, "%.*s%s%s", static_cast<int>(name - core.dli_fname), core.dli_fname,
           module, name + strlen("Core"));
  dlopen(path, RTLD_LAZY);
}

static void attachQtProbe(bool hasWidgets) {
  using namespace guimut::probe;
  const bool hasQml = findOriginal(QtSymbol("10QQmlEngine16staticMetaObjectE").name);
  if (!hasWidgets && !hasQml)
    return;
#ifdef QT_NAMESPACE
  void *version = findOriginal(QtSymbol("8qVersionEv").name);
#else
  void *version = findOriginal("qVersion");
#endif
  const bool isQt5 = reinterpret_cast<const char *(*)()>(version)()[0] == '5';
  const char *widgets = isQt5 ? "qt5" : "qt6", *both = isQt5 ? "quick5" : "quick6";
  if (hasQml && isTraced()) {
    loadModuleBeside(version, "Quick");
    loadModuleBeside(version, "Widgets");
  }
  qtProbe = hasQml && hasWidgets ? tryProbe(both) : nullptr;
  if (!qtProbe)
    qtProbe = loadProbe(hasWidgets ? widgets : both);
  if (qtProbe)
    reinterpret_cast<decltype(&guimutAttach)>(dlsym(qtProbe, "guimutAttach"))();
}

static void noteCheck(const char *file, int line) {
  if (!qtProbe)
    return;
  static void *notify = dlsym(qtProbe, "guimutCheck");
  reinterpret_cast<decltype(&guimutCheck)>(notify)(file, line);
}

static void noteEchoMode(void *edit) {
  if (qtProbe)
    reinterpret_cast<decltype(&guimutEchoMode)>(dlsym(qtProbe, "guimutEchoMode"))(edit);
}

#pragma GCC visibility push(default)
GUIMUT_BEGIN_QT

QApplication::QApplication(int &count, char **arguments, int flags) {
  using namespace guimut::probe;
  static void *original = findOriginal(QtSymbol("12QApplicationC2ERiPPci").name);
  reinterpret_cast<void (*)(void *, int &, char **, int)>(original)(this, count, arguments, flags);
  attachQtProbe(/*hasWidgets=*/true);
}

// QApplication uses another constructor of its base.
QGuiApplication::QGuiApplication(int &count, char **arguments, int flags) {
  using namespace guimut::probe;
  static void *original = findOriginal(QtSymbol("15QGuiApplicationC2ERiPPci").name);
  reinterpret_cast<void (*)(void *, int &, char **, int)>(original)(this, count, arguments, flags);
  attachQtProbe(/*hasWidgets=*/false);
}

// No event tells of this, and "show password" may undo it before any step.
void QLineEdit::setEchoMode(EchoMode mode) {
  static const auto original = hiddenBy(&QLineEdit::setEchoMode);
  noteEchoMode(this);
  (this->*original)(mode);
  noteEchoMode(this);
}

bool QDesktopServices::openUrl(const QUrl &url) {
  static const auto original = hiddenBy(&QDesktopServices::openUrl);
  if (qtProbe)
    reinterpret_cast<decltype(&guimutOpenUrl)>(dlsym(qtProbe, "guimutOpenUrl"))(&url);
  return original(url);
}

// The checks of Qt Quick Test end in these two. Qt Test's own would be noted twice, which counts
// once.
bool QTestResult::verify(bool holds, const char *code, const char *message, const char *file,
                         int line) {
  static const auto original = hiddenBy(&QTestResult::verify);
  noteCheck(file, line);
  return original(holds, code, message, file, line);
}

bool QTestResult::compare(bool holds, const char *message, char *one, char *other,
                          const char *codeOfOne, const char *codeOfOther, const char *file,
                          int line) {
  static const auto original = hiddenBy(&QTestResult::compare);
  noteCheck(file, line);
  return original(holds, message, one, other, codeOfOne, codeOfOther, file, line);
}

// Every function in which a check of Qt Test ends, from Qt 5.15 to 6.12. All take the file and the
// line last.
namespace QTest {

using Text = const char *;
using Value = const void *;
using Formatter = Text (*)(Value);
using LazyText = qxp::function_ref<Text()>;

#define GUIMUT_LIST(...) __VA_ARGS__
#define GUIMUT_CHECK(name, parameters, ...)                                                        \
  bool name(GUIMUT_LIST parameters, Text file, int line) {                                         \
    static const auto original = hiddenBy<bool (*)(GUIMUT_LIST parameters, Text, int)>(name);      \
    noteCheck(file, line);                                                                         \
    return original(__VA_ARGS__, file, line);                                                      \
  }
#define GUIMUT_COMPARE(name, Left, Right)                                                          \
  GUIMUT_CHECK(name, (Left a, Right b, Text c, Text d), a, b, c, d)

GUIMUT_CHECK(qVerify, (bool a, Text b, Text c), a, b, c)

GUIMUT_COMPARE(qCompare, int, int)
GUIMUT_COMPARE(qCompare, unsigned, unsigned)
GUIMUT_COMPARE(qCompare, long long, long long)
GUIMUT_COMPARE(qCompare, const qfloat16 &, const qfloat16 &)
GUIMUT_COMPARE(qCompare, const float &, const float &)
GUIMUT_COMPARE(qCompare, const double &, const double &)
GUIMUT_COMPARE(qCompare, QStringView, QStringView)
GUIMUT_COMPARE(qCompare, QStringView, const QLatin1String &)
GUIMUT_COMPARE(qCompare, const QLatin1String &, QStringView)
GUIMUT_COMPARE(compare_string_helper, Text, Text)
GUIMUT_COMPARE(compare_helper, bool, Text)

// QCOMPARE of other types: before Qt 6.4, before 6.8, and since.
GUIMUT_CHECK(compare_helper, (bool a, Text b, char *c, char *d, Text e, Text f), a, b, c, d, e, f)
GUIMUT_CHECK(compare_helper, (bool a, Text b, LazyText c, LazyText d, Text e, Text f), a, b, c, d,
             e, f)
GUIMUT_CHECK(compare_helper,
             (bool a, Text b, Value c, Value d, Formatter e, Formatter f, Text g, Text h), a, b, c,
             d, e, f, g, h)

// QCOMPARE_EQ and its kin: before Qt 6.8, and since.
GUIMUT_CHECK(reportResult, (bool a, LazyText b, LazyText c, Text d, Text e, ComparisonOperation f),
             a, b, c, d, e, f)
GUIMUT_CHECK(reportResult,
             (bool a, Value b, Value c, Formatter d, Formatter e, Text f, Text g,
              ComparisonOperation h),
             a, b, c, d, e, f, g, h)

GUIMUT_CHECK(compare_3way_helper,
             (bool a, Text b, Value c, Value d, Formatter e, Formatter f, Text g, Text h,
              Formatter i, Formatter j, Value k, Value l, Text m),
             a, b, c, d, e, f, g, h, i, j, k, l, m)

} // namespace QTest

GUIMUT_END_QT
#pragma GCC visibility pop
