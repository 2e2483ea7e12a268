#include "Platform/Memory.h"

#include <malloc.h>

namespace guimut {

void releaseFreedMemory() { malloc_trim(0); }

} // namespace guimut
