// What the loader asks of a toolkit's probe.
#pragma once

namespace guimut::probe {

using EventProcessor = bool (*)(void *handler, void *event);

} // namespace guimut::probe

#pragma GCC visibility push(default)
extern "C" {

/// Qt: a QApplication has just been constructed.
void guimutAttach();
/// Qt: a test is about to check something.
void guimutCheck(const char *file, int line);
/// Qt: the echo mode of this QLineEdit is about to be set, or has just been.
void guimutEchoMode(void *edit);
/// wx: this GtkEntry is about to hide its text.
void guimutHideEntry(void *entry);
/// wx: stands in for wxEvtHandler::ProcessEvent, which is `original`.
bool guimutProcessEvent(void *handler, void *event, guimut::probe::EventProcessor original);
}
#pragma GCC visibility pop
