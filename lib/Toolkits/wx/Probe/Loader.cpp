// wx's part of the loader. A process is a wx program once it processes an event and has wx's GUI
// library.
#include "Probe/Loader/Loader.h"
#include "Probe/Problems.h"
#include "Toolkits/wx/Probe/Entry.h"

#include <dlfcn.h>

namespace guimut::probe {

static bool isLoaded(const char *library) { return dlopen(library, RTLD_LAZY | RTLD_NOLOAD); }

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

/// For a function that a program may call before it loads wx, as Python does.
static void *findOnceLoaded(const char *symbol) {
  return findOriginal("wxTopLevelWindows") ? findInWxProbe(symbol) : nullptr;
}

// wxTE_PASSWORD leads here. No event tells of it, and "show password" may undo it before any step.
GUIMUT_EXPORT void gtk_entry_set_visibility(void *entry, int visible) {
  static const auto original =
      reinterpret_cast<void (*)(void *, int)>(findOriginal("gtk_entry_set_visibility"));
  static const auto note =
      reinterpret_cast<decltype(&guimutHideEntry)>(findInWxProbe("guimutHideEntry"));
  if (note && !visible)
    note(entry);
  original(entry, visible);
}

// wxTimer leads here, and so do timers of programs that have nothing to do with wx.
GUIMUT_EXPORT unsigned g_timeout_add(unsigned interval, int (*callback)(void *), void *data) {
  static const auto original =
      reinterpret_cast<decltype(&guimutAddTimeout)>(findOriginal("g_timeout_add"));
  const auto add =
      reinterpret_cast<decltype(&guimutAddTimeout)>(findOnceLoaded("guimutAddTimeout"));
  const unsigned id = add ? add(interval, callback, data) : 0;
  return id ? id : original(interval, callback, data);
}

template <class Result>
static Result chosenOr(const char *ofProbe, const char *ofGtk, void *chooser) {
  const auto ask = reinterpret_cast<Result (*)(void *)>(findOnceLoaded(ofProbe));
  const Result chosen = ask ? ask(chooser) : nullptr;
  return chosen ? chosen : reinterpret_cast<Result (*)(void *)>(findOriginal(ofGtk))(chooser);
}

// wxFileDialog asks these, and a dialog that was never shown would know no file.
GUIMUT_EXPORT char *gtk_file_chooser_get_filename(void *chooser) {
  return chosenOr<char *>("guimutChosenFile", "gtk_file_chooser_get_filename", chooser);
}

GUIMUT_EXPORT void *gtk_file_chooser_get_filenames(void *chooser) {
  return chosenOr<void *>("guimutChosenFiles", "gtk_file_chooser_get_filenames", chooser);
}

static bool launch(const char *symbol, const void *address, int flags) {
  const auto note = reinterpret_cast<decltype(&guimutLaunch)>(findInWxProbe("guimutLaunch"));
  return (note && note(address)) ||
         reinterpret_cast<bool (*)(const void *, int)>(findOriginal(symbol))(address, flags);
}

GUIMUT_EXPORT bool _Z22wxLaunchDefaultBrowserRK8wxStringi(const void *address, int flags) {
  return launch(__func__, address, flags);
}

GUIMUT_EXPORT bool _Z26wxLaunchDefaultApplicationRK8wxStringi(const void *address, int flags) {
  return launch(__func__, address, flags);
}

// wxEvtHandler::ProcessEvent.
GUIMUT_EXPORT bool _ZN12wxEvtHandler12ProcessEventER7wxEvent(void *handler, void *event) {
  static const auto original =
      reinterpret_cast<EventProcessor>(findOriginal("_ZN12wxEvtHandler12ProcessEventER7wxEvent"));
  static const auto probe =
      reinterpret_cast<decltype(&guimutProcessEvent)>(findInWxProbe("guimutProcessEvent"));
  return probe ? probe(handler, event, original) : original(handler, event);
}

} // namespace guimut::probe
