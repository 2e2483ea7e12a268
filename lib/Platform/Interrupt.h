#pragma once

namespace guimut {

/// From now on Ctrl-C, SIGTERM and SIGHUP make every wait for a process fail, so that the program
/// unwinds and tidies up. A second signal ends it at once.
void catchInterrupts();

/// Lets those signals end the program again.
void releaseInterrupts();

/// The signal that was caught, or 0. A program that got one should raise() it once it has unwound.
int interruptSignal();

/// Becomes readable at an interrupt, and stays so.
int interruptDescriptor();

} // namespace guimut
