#pragma once

#include <optional>

namespace guimut {

enum class StandardStream { Output, Error };

/// The width of the terminal that the stream goes to, or 0 if that terminal does not tell. Nothing
/// if the stream goes to no terminal.
std::optional<unsigned> terminalColumns(StandardStream stream);

} // namespace guimut
