// Qt's part of the loader. A process is a Qt program once it constructs a QApplication.
#include "Probe/Loader/Loader.h"
#include "Toolkits/qt/Probe/Entry.h"

#include <cstdint>
#include <cstring>
#include <dlfcn.h>

namespace guimut::probe {

static void *qtProbe;

static void constructApplication(void *self, int &count, char **arguments, int flags) {
  static void *original = findOriginal("_ZN12QApplicationC2ERiPPci");
  reinterpret_cast<decltype(&constructApplication)>(original)(self, count, arguments, flags);
  const char *version = reinterpret_cast<const char *(*)()>(findOriginal("qVersion"))();
  const char toolkit[] = {'q', 't', version[0], '\0'};
  qtProbe = loadProbe(toolkit);
  if (qtProbe)
    reinterpret_cast<decltype(&guimutAttach)>(dlsym(qtProbe, "guimutAttach"))();
}

/// Qt Test's checks take only integers, pointers and pairs of them, at most this many words. So
/// one signature can pass on the arguments of all.
using Word = uintptr_t;
#define GUIMUT_WORDS(type)                                                                         \
  type a, type b, type c, type d, type e, type f, type g, type h, type i, type j

static bool check(void *original, int fileWord, GUIMUT_WORDS(Word)) {
  if (qtProbe) {
    static void *notify = dlsym(qtProbe, "guimutCheck");
    const Word words[] = {GUIMUT_WORDS()};
    const char *file = nullptr;
    memcpy(static_cast<void *>(&file), &words[fileWord], sizeof file);
    reinterpret_cast<decltype(&guimutCheck)>(notify)(file, static_cast<int>(words[fileWord + 1]));
  }
  return reinterpret_cast<bool (*)(GUIMUT_WORDS(Word))>(original)(GUIMUT_WORDS());
}

#define GUIMUT_CHECK(symbol, fileWord)                                                             \
  GUIMUT_EXPORT bool symbol(GUIMUT_WORDS(Word)) {                                                  \
    static void *original = findOriginal(#symbol);                                                 \
    return check(original, fileWord, GUIMUT_WORDS());                                              \
  }

GUIMUT_CHECK(_ZN5QTest7qVerifyEbPKcS1_S1_i, 3)
GUIMUT_CHECK(_ZN5QTest14compare_helperEbPKcS1_S1_S1_i, 4)
GUIMUT_CHECK(_ZN5QTest14compare_helperEbPKcPcS2_S1_S1_S1_i, 6)
GUIMUT_CHECK(_ZN5QTest14compare_helperEbPKcN3qxp12function_refIJFS1_vEEEES5_S1_S1_S1_i, 8)
GUIMUT_CHECK(_ZN5QTest21compare_string_helperEPKcS1_S1_S1_S1_i, 4)
GUIMUT_CHECK(_ZN5QTest8qCompareE11QStringViewS0_PKcS2_S2_i, 6)
GUIMUT_CHECK(_ZN5QTest8qCompareE11QStringViewRK13QLatin1StringPKcS5_S5_i, 5)
GUIMUT_CHECK(_ZN5QTest8qCompareERK13QLatin1String11QStringViewPKcS5_S5_i, 5)
GUIMUT_CHECK(_ZN5QTest8qCompareERKdS1_PKcS3_S3_i, 4)
GUIMUT_CHECK(_ZN5QTest8qCompareERKfS1_PKcS3_S3_i, 4)
GUIMUT_CHECK(_ZN5QTest8qCompareEiiPKcS1_S1_i, 4)
GUIMUT_CHECK(_ZN5QTest8qCompareEjjPKcS1_S1_i, 4)
GUIMUT_CHECK(_ZN5QTest8qCompareExxPKcS1_S1_i, 4)
GUIMUT_CHECK(
    _ZN5QTest12reportResultEbN3qxp12function_refIJFPKcvEEEES5_S3_S3_NS_19ComparisonOperationES3_i,
    8)

// QApplication's constructor, for the class itself and as a base.
GUIMUT_EXPORT void _ZN12QApplicationC1ERiPPci(void *self, int &count, char **arguments, int flags) {
  constructApplication(self, count, arguments, flags);
}

GUIMUT_EXPORT void _ZN12QApplicationC2ERiPPci(void *self, int &count, char **arguments, int flags) {
  constructApplication(self, count, arguments, flags);
}

// QLineEdit::setEchoMode. No event tells of it, and "show password" may undo it before any step.
GUIMUT_EXPORT void _ZN9QLineEdit11setEchoModeENS_8EchoModeE(void *edit, int mode) {
  static const auto original = reinterpret_cast<void (*)(void *, int)>(
      findOriginal("_ZN9QLineEdit11setEchoModeENS_8EchoModeE"));
  const auto note = reinterpret_cast<decltype(&guimutEchoMode)>(
      qtProbe ? dlsym(qtProbe, "guimutEchoMode") : nullptr);
  if (note)
    note(edit);
  original(edit, mode);
  if (note)
    note(edit);
}

} // namespace guimut::probe
