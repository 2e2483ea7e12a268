#pragma once

#include "Analysis/Analysis.h"

#include <istream>

// Each reader fills an empty trace whose `file` is set. Its errors start with that file and a line.

namespace guimut {

/// The plain and the compact form of JSON Lines.
llvm::Error readJsonTrace(std::istream &input, Unfinished unfinished, Trace &trace,
                          TracePart part = TracePart::All);

/// GUITAR's .GUI and .sta files.
llvm::Error readGuitarTrace(llvm::StringRef xml, Trace &trace);

/// Gives each step that names no target the widget that its event mentions, if there is one.
void findTargets(Trace &trace);

} // namespace guimut
