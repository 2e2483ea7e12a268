#pragma once

namespace guimut {

/// Lets this process and its children write only below the paths, which end with a null pointer,
/// and if `offline`, reach no network. Gives an errno, or 0.
int restrictWithLandlock(char **writable, bool offline);

} // namespace guimut
