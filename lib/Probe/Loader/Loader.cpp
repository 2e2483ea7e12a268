// Preloaded into every process of a test. It needs libc alone and does nothing until the program
// calls one of the toolkit functions that it stands in for; only then is it known which probe fits.
#include "Probe/Entry.h"
#include "Probe/Problems.h"

#include <cstdint>
#include <cstring>
#include <dlfcn.h>
#include <link.h>

#define GUIMUT_EXPORT extern "C" __attribute__((visibility("default")))

namespace guimut::probe {

static void *qtProbe;

static const char *loaderPath() {
  Dl_info self;
  dladdr(&qtProbe, &self);
  return self.dli_fname;
}

/// The definition that the loader hides. A toolkit that came in through dlopen is not in the
/// scope of RTLD_NEXT, so each loaded library is asked.
static void *findOriginal(const char *symbol) {
  if (void *next = dlsym(RTLD_NEXT, symbol))
    return next;
  for (const link_map *library = _r_debug.r_map; library; library = library->l_next) {
    if (!*library->l_name || strcmp(library->l_name, loaderPath()) == 0)
      continue;
    void *handle = dlopen(library->l_name, RTLD_LAZY | RTLD_NOLOAD);
    if (void *found = handle ? dlsym(handle, symbol) : nullptr)
      return found;
  }
  return nullptr;
}

static bool isLoaded(const char *library) { return dlopen(library, RTLD_LAZY | RTLD_NOLOAD); }

static void *loadProbe(const char *toolkit) {
  if (!getenv(traceStemVariable))
    return nullptr;
  const char *loader = loaderPath();
  char path[PATH_MAX];
  snprintf(path, sizeof path, "%.*s-%s.so", static_cast<int>(strlen(loader) - strlen(".so")),
           loader, toolkit);
  void *probe = dlopen(path, RTLD_NOW);
  if (!probe) {
    char problem[200];
    snprintf(problem, sizeof problem,
             "the %s probe could not be loaded; build guimut with the program's toolkit installed",
             toolkit);
    reportProblem(problem, dlerror());
  }
  return probe;
}

static void constructApplication(void *self, int &count, char **arguments, int flags) {
  static void *original = findOriginal("_ZN12QApplicationC2ERiPPci");
  reinterpret_cast<decltype(&constructApplication)>(original)(self, count, arguments, flags);
  const char *version = reinterpret_cast<const char *(*)()>(findOriginal("qVersion"))();
  const char toolkit[] = {'q', 't', version[0], '\0'};
  qtProbe = loadProbe(toolkit);
  if (qtProbe)
    reinterpret_cast<decltype(&guimutAttach)>(dlsym(qtProbe, "guimutAttach"))();
}

static void *findWxProbe() {
  // A program with no GUI has no list of windows.
  if (!findOriginal("wxTopLevelWindows"))
    return nullptr;
  if (*GUIMUT_WX_LIBRARY && !isLoaded(GUIMUT_WX_LIBRARY)) {
    reportProblem("the program uses another wxWidgets than the probe was built for",
                  GUIMUT_WX_LIBRARY);
    return nullptr;
  }
  return loadProbe("wx");
}

static void *findInWxProbe(const char *symbol) {
  static void *probe = findWxProbe();
  return probe ? dlsym(probe, symbol) : nullptr;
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

// The same in GTK, where wxTE_PASSWORD leads too.
GUIMUT_EXPORT void gtk_entry_set_visibility(void *entry, int visible) {
  static const auto original =
      reinterpret_cast<void (*)(void *, int)>(findOriginal("gtk_entry_set_visibility"));
  static const auto note =
      reinterpret_cast<decltype(&guimutHideEntry)>(findInWxProbe("guimutHideEntry"));
  if (note && !visible)
    note(entry);
  original(entry, visible);
}

// wxEvtHandler::ProcessEvent.
GUIMUT_EXPORT bool _ZN12wxEvtHandler12ProcessEventER7wxEvent(void *handler, void *event) {
  static const auto original =
      reinterpret_cast<EventProcessor>(findOriginal("_ZN12wxEvtHandler12ProcessEventER7wxEvent"));
  static const auto probe =
      reinterpret_cast<decltype(&guimutProcessEvent)>(findInWxProbe("guimutProcessEvent"));
  return probe ? probe(handler, event, original) : original(handler, event);
}

// For tests that set ASAN_OPTIONS themselves, and so undo what guimut put there.
GUIMUT_EXPORT const char *__asan_default_options() { return "verify_asan_link_order=0"; }

} // namespace guimut::probe
