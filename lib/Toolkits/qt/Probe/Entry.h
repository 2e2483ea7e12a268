// What Loader.cpp calls in the Qt probe, once it has loaded it.
#pragma once

#pragma GCC visibility push(default)
extern "C" {

/// A QApplication or a QGuiApplication has just been constructed.
void guimutAttach();
/// A test is about to check something.
void guimutCheck(const char *file, int line);
/// The echo mode of this QLineEdit is about to be set, or has just been.
void guimutEchoMode(void *edit);
/// The program asks the desktop to open this QUrl.
void guimutOpenUrl(const void *url);
}
#pragma GCC visibility pop
