// What Loader.cpp calls in the wx probe, once it has loaded it.
#pragma once

namespace guimut::probe {

using EventProcessor = bool (*)(void *handler, void *event);

} // namespace guimut::probe

#pragma GCC visibility push(default)
extern "C" {

/// This GtkEntry is about to hide its text.
void guimutHideEntry(void *entry);
/// Takes the place of g_timeout_add, unless it gives 0.
unsigned guimutAddTimeout(unsigned interval, int (*callback)(void *), void *data);
/// The file that guimut chose in this GtkFileChooser, or null. Like GTK's, the results of these
/// two are the caller's to free.
char *guimutChosenFile(void *chooser);
/// The same as a GSList.
void *guimutChosenFiles(void *chooser);
/// The program asks the desktop to open what this wxString names. True if that is to be left
/// undone, because guimut drives the program.
bool guimutLaunch(const void *address);
/// Takes the place of wxEvtHandler::ProcessEvent, which is `original`.
bool guimutProcessEvent(void *handler, void *event, guimut::probe::EventProcessor original);
}
#pragma GCC visibility pop
