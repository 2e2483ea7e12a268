#include "Probe/Loader/Loader.h"

#include "Probe/Problems.h"
#include "Protocol/Inspection.h"
#include "Protocol/Runtime.h"

#include <cstring>
#include <dlfcn.h>
#include <link.h>

namespace guimut::probe {

static const char *loaderPath() {
  Dl_info self;
  dladdr(reinterpret_cast<void *>(&loaderPath), &self);
  return self.dli_fname;
}

// A toolkit that came in through dlopen is not in the scope of RTLD_NEXT, so each loaded library is
// asked.
void *findOriginal(const char *symbol) {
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

void *findOriginalOf(void *hook) {
  Dl_info place;
  return dladdr(hook, &place) && place.dli_sname ? findOriginal(place.dli_sname) : nullptr;
}

static void *openQuietly(const char *toolkit) {
  const char *loader = loaderPath();
  char path[PATH_MAX];
  snprintf(path, sizeof path, "%.*s%s%s%s", static_cast<int>(strlen(loader) - strlen(loaderName)),
           loader, libraryPrefix, toolkit, librarySuffix);
  return dlopen(path, RTLD_NOW);
}

static void *openProbe(const char *toolkit) {
  void *probe = openQuietly(toolkit);
  if (!probe) {
    char problem[200];
    snprintf(problem, sizeof problem,
             "the %s probe could not be loaded; build guimut with the program's toolkit installed, "
             "or set %s to a probe that `guimut record -- PROGRAM` has built for it",
             toolkit, folderVariable);
    reportProblem(problem, dlerror());
  }
  return probe;
}

bool isTraced() { return getenv(traceStemVariable); }

void *loadProbe(const char *toolkit) { return isTraced() ? openProbe(toolkit) : nullptr; }

void *tryProbe(const char *toolkit) { return isTraced() ? openQuietly(toolkit) : nullptr; }

// Protocol/InspectionCall.h calls these two.

GUIMUT_EXPORT void guimutReachPlace(const char *toolkit, int place, const void *handles) {
  static void *probe = getenv(inspection::fileVariable) ? openProbe(toolkit) : nullptr;
  static void *inspect = probe ? dlsym(probe, "guimutInspect") : nullptr;
  if (inspect)
    reinterpret_cast<void (*)(int, const void *)>(inspect)(place, handles);
}

GUIMUT_EXPORT bool guimutIsTrial(int place) {
  const char *trial = getenv(inspection::trialVariable);
  return trial && *trial && strtol(trial, nullptr, 10) == place;
}

extern "C" {
__attribute__((visibility("default"))) runtime::TouchHook guimutTouchHook;
}

void reportTouch(void *object, const char *fact) {
  if (guimutTouchHook.touched && object)
    guimutTouchHook.touched(object, fact);
}

// For tests that set ASAN_OPTIONS themselves, and so undo what guimut put there.
GUIMUT_EXPORT const char *__asan_default_options() { return "verify_asan_link_order=0"; }

} // namespace guimut::probe
